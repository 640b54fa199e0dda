/** The students' side of the server. docs/self-checks.md describes it. */
import fs from "node:fs";
import { browserScript, styleSheets } from "../../report/assets.ts";
import { InputError } from "../../result/errors.ts";
import { hideFromStudents } from "../../sandbox/hidden.ts";
import { lockFolder } from "../../store/lock.ts";
import type { TermSettings } from "../../term/settings.ts";
import type { Desk } from "../desk.ts";
import type { Assets } from "../page.ts";
import { Checker, type CheckerOptions } from "./checker.ts";
import { lateDaysIn } from "./late-days.ts";
import { type Class, classOnDisk, linksFileOf, type Student } from "./links.ts";
import { type Offering, offeringsOf } from "./offering.ts";

export interface SiteOptions extends CheckerOptions {
  readonly roster: string;
  readonly term?: TermSettings | undefined;
}

export interface StudentSite {
  readonly offerings: readonly Offering[];
  readonly checker: Checker;
  readonly assets: Assets;
  readClass(): Class;
  /** In sentences. */
  lateDaysOf(everyone: Class, student: Student): readonly string[];
  onRemark(remark: string): void;
}

/** Two servers would give two tries one number. The claim ends with the process. */
async function claim({ tries: { store } }: Offering, onRemark: SiteOptions["onRemark"]): Promise<void> {
  try {
    fs.mkdirSync(store.folder, { recursive: true });
  } catch (error) {
    throw new InputError(`Cannot keep students' tries in ${store.folder}: ${(error as Error).message}`);
  }
  await lockFolder(store.folder, (pid) => onRemark(`Waiting for process ${pid}, which serves ${store.folder}.`));
}

export async function openSite(desks: readonly Desk[], options: SiteOptions): Promise<StudentSite> {
  const { roster, term, onRemark } = options;
  const readClass = classOnDisk(roster);
  const { students, roster: listed } = readClass();
  hideFromStudents(roster, linksFileOf(roster), ...desks.map(({ store }) => store.folder));
  const offerings = offeringsOf(desks);
  for (const offering of offerings) {
    await claim(offering, onRemark);
    offering.clearOldKits();
    if (offering.publication === undefined) {
      onRemark(`Nothing is published in ${offering.store.folder}, so students see only its released marks.`);
    }
  }
  const checker = new Checker(options);
  if (checker.lack !== undefined) onRemark(`Uploads are refused. ${checker.lack}`);
  await checker.prepare(offerings);
  onRemark(`${students.length} of the ${listed.people.length} on the roster have a link.`);
  const assets = {
    script: await browserScript("serve/students"),
    styles: styleSheets("base", "result", "evidence", "class", "colours", "student"),
  };
  return { offerings, checker, assets, readClass, lateDaysOf: lateDaysIn(desks, term, onRemark), onRemark };
}
