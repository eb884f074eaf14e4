export interface EditorProps {
  /** Shown above the box. */
  label: string;
  /** The part name of the editable element, a textarea. It is also its id. */
  part: string;
  value: string;
  /** "python", "javascript", "typescript", "cpp" or "java". Anything else is plain text. */
  language?: string | undefined;
  /** The line to mark and to scroll to, from 1. */
  markedLine?: number | undefined;
  onInput: (value: string) => void;
  /** Ctrl or Cmd with Enter. */
  onRun?: () => void;
}
