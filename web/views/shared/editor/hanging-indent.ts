// On a touch screen, a wrapped line keeps its indentation. The lines that the reader sees can do
// that, but the invisible textarea on top of them cannot. So the textarea is moved until the two
// agree at the character that matters: the one under the finger, or else the one at the caret.
import type { PrismEditor } from "prism-code-editor";

/** Measures a character where it now stands. */
type Character = () => DOMRect;

/** A line's last character is its line break. */
function characterIn(line: Element, column: number): Character {
  const nodes = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
  const range = new Range();
  for (let node = nodes.nextNode(); node instanceof Text; node = nodes.nextNode()) {
    if (column < node.length) {
      range.setStart(node, column);
      range.setEnd(node, column + 1);
      break;
    }
    column -= node.length;
  }
  return () => [...range.getClientRects()].at(-1) ?? new DOMRect();
}

function characterAtOffset({ value, lines }: PrismEditor, offset: number): Character {
  const before = value.slice(0, offset).split("\n");
  return characterIn(lines[before.length] as Element, before.at(-1)?.length ?? 0);
}

/** The last character that starts before the point, or else the first of the point's row. */
function characterAtPoint({ lines }: PrismEditor, { x, y }: PointerEvent): Character {
  // The first element holds the textarea.
  const line = [...lines]
    .slice(1)
    .reduce((last, next) => (next.getBoundingClientRect().top <= y ? next : last));
  let [low, high] = [0, line.textContent.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const { top, bottom, left } = characterIn(line, middle)();
    const startsRow = characterIn(line, middle - 1)().top < top;
    if (bottom <= y || (top <= y && (left <= x || startsRow))) low = middle;
    else high = middle - 1;
  }
  return characterIn(line, low);
}

function setIndents({ value, lines, options }: PrismEditor): void {
  const tab = " ".repeat(options.tabSize ?? 4);
  value.split("\n").forEach((code, index) => {
    const indent = String(Math.max(0, code.replaceAll("\t", tab).search(/\S/)));
    const { style } = lines[index + 1] as HTMLElement;
    if (style.getPropertyValue("--indent") !== indent) style.setProperty("--indent", indent);
  });
}

export function addHangingIndent(editor: PrismEditor): void {
  if (!matchMedia("(pointer: coarse)").matches) return;
  const { container, wrapper, textarea } = editor;

  /** If no one shift suits all of `characters`, the lines wrap as the textarea does. */
  const alignAt = (characters: Character[], further = 0): void => {
    const measure = (isHanging: boolean): DOMRect[] => {
      wrapper.classList.toggle("hanging", isHanging);
      return characters.map((character) => character());
    };
    // The plain layout is shorter, and the box would scroll back to fit it.
    wrapper.style.minHeight = `${String(wrapper.offsetHeight)}px`;
    const [plain, hanging] = [measure(false), measure(true)];
    wrapper.style.minHeight = "";
    const [shift = "", ...others] = hanging.map(({ x, y }, index) =>
      [x - (plain[index]?.x ?? x) + further, y - (plain[index]?.y ?? y)]
        .map((length) => `${String(Math.round(length))}px`)
        .join(" "),
    );
    const fits = others.every((other) => other === shift);
    wrapper.classList.toggle("hanging", fits);
    textarea.style.translate = fits ? shift : "";
  };
  const alignAtSelection = (): void => {
    const [start, end] = editor.getSelection();
    const offsets = editor.focused ? new Set([start, end]) : [];
    alignAt(Array.from(offsets, (offset) => characterAtOffset(editor, offset)));
  };
  const alignAtFinger = (event: PointerEvent): void => {
    if (!wrapper.matches(".hanging")) return;
    const character = characterAtPoint(editor, event);
    // A finger beside a row means that row's end.
    const { left, right } = character();
    alignAt([character], event.x - Math.min(Math.max(event.x, left), right));
  };

  editor.on("update", () => setIndents(editor));
  editor.on("selectionChange", alignAtSelection);
  container.addEventListener("pointerdown", alignAtFinger);
  for (const type of ["click", "pointercancel", "focusout"])
    container.addEventListener(type, alignAtSelection);
  new ResizeObserver(() => requestAnimationFrame(alignAtSelection)).observe(container);
  wrapper.classList.add("hanging");
  setIndents(editor);
}
