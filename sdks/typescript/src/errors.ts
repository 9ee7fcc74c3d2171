import type { ErrorCode, ErrorInfo } from "./generated/error.js";

/** What the engine throws. An argument that does not fit is a TypeError or a RangeError instead. */
export class KaratError extends Error implements ErrorInfo {
  /** What kind of failure it is. */
  readonly code: ErrorCode;
  /** What might mend it. It may be empty. */
  readonly hint: string;
  /** The asset or other file that is at fault. It may be empty. */
  readonly file: string;
  /** The line in that file, or 0. */
  readonly line: number;
  /** What the engine was doing. It may be empty. */
  readonly context: string;

  constructor(code: ErrorCode, message: string, details: Partial<ErrorInfo> = {}) {
    super(message);
    this.code = code;
    this.hint = details.hint ?? "";
    this.file = details.file ?? "";
    this.line = details.line ?? 0;
    this.context = details.context ?? "";
  }

  override get name(): string {
    return "KaratError";
  }

  /** With the file, the line and the hint. */
  override toString(): string {
    const place = this.file && `${this.file}${this.line ? `:${this.line}` : ""}: `;
    return `${this.name}: ${place}${this.message}${this.hint && `\n  hint: ${this.hint}`}`;
  }
}
