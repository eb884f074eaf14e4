/** An environment for short Java programs, which end before the optimising compiler pays off. */
export const quickJava = {
  ...process.env,
  JAVA_TOOL_OPTIONS: "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
};
