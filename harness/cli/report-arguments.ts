import { GRADEBOOKS } from "../report/gradebook/formats.ts";

export const FORMATS = ["html", "md", "csv", "junit", "gradescope", ...GRADEBOOKS] as const;

export interface ReportArguments {
  dir: string;
  more: string[];
  term: string | undefined;
  format: (typeof FORMATS)[number];
  out: string | undefined;
  student: string | undefined;
  each: boolean | undefined;
  reveal: boolean | undefined;
  split: string[] | undefined;
  by: "student" | "item" | undefined;
  anonymous: boolean | undefined;
  roster: string | undefined;
  column: string | undefined;
  feedback: string | undefined;
}
