export interface EditorProps {
  /** Shown above the box. */
  label: string;
  /** The part name of the editable element, a textarea. It is also its id. */
  part: string;
  value: string;
  /** Which text this is. Undo takes back a new `value` of the same draft, and never leads to another. */
  draft?: string;
  /** "python", "javascript", "typescript", "cpp" or "java". Anything else is plain text. */
  language?: string | undefined;
  /** The line to mark and to scroll to, from 1. */
  markedLine?: number | undefined;
  onInput: (value: string) => void;
  /** Ctrl or Cmd with Enter. */
  onRun?: () => void;
}

/** What the textarea is drawn from. If `value` is only the start of the text, it is `readOnly`. */
export type BoxProps = EditorProps & { readOnly: boolean };
