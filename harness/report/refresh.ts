import { InputError, messageOf } from "../result/errors.ts";
import type { Store } from "../store/store.ts";
import { CLASS_REPORT, writeClassReport } from "./class-report.ts";
import { isUsers } from "./own-files.ts";
import { WrittenFiles } from "./written-files.ts";

/** Call this, holding the folder's lock, after any change to its results. It rewrites every page that shows them. */
export async function refreshReports(store: Store, onRemark?: (remark: string) => void): Promise<void> {
  const page = store.pathOf(CLASS_REPORT);
  if (isUsers(page)) onRemark?.(`There is no class report, since ${page} is not a page that fairmark wrote.`);
  else await writeClassReport(store.folder);
  try {
    new WrittenFiles(store).refresh(onRemark);
  } catch (error) {
    // The marks are right, and a page that lies where it can no longer be written must not hold them up.
    if (!(error instanceof InputError || "syscall" in (error as Error))) throw error;
    onRemark?.(`Some students' reports are out of date. ${messageOf(error)}`);
  }
}
