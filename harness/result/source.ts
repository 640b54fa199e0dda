/** A file of a submission, a reference or a starter. `path` is relative and uses forward slashes. */
export interface SourceFile {
  readonly path: string;
  readonly text: string;
}

/** A file that is not text, such as a picture. It is copied beside the program, and never read by the grader. */
export interface BinaryFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** Everything in one folder of work. */
export interface Files {
  readonly sources: readonly SourceFile[];
  readonly binaries: readonly BinaryFile[];
}

/** A place in a student's code. Lines count from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly endLine?: number;
}
