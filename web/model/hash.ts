/** The 32-bit FNV-1a hash, in a few letters and digits. */
export function hashOf(source: string): string {
  const hash = new TextEncoder()
    .encode(source)
    .reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(36);
}
