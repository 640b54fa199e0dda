import fs from "node:fs";
import path from "node:path";
import type { Assignment } from "../../assignment/assignment.ts";
import { reviveAssignment } from "../../assignment/load.ts";
import { runsTestsIn } from "../../assignment/needs.ts";
import type { Course } from "../../course/course.ts";
import { languageOf } from "../../grading/materials.ts";
import { isSystemLitter } from "../../intake/litter.ts";
import { decodeText } from "../../result/decode-text.ts";
import { InputError, messageOf } from "../../result/errors.ts";
import type { BinaryFile } from "../../result/source.ts";
import { packParcel, requirePortable, writeInto } from "../parcel.ts";
import { PARCEL_FILE, RUNTIME_FOLDER, WORK_FOLDER } from "../places.ts";
import { debianPackagesFor, filledIn, inFolder, jsonFile, runtimeFiles, textFile } from "../runtime.ts";
import { publicAnswers } from "./answers.ts";
import { briefFor, servedBriefFor, taskOf } from "./brief.ts";
import { publicCode } from "./public-code.ts";
import { type PublicFiles, publicFiles } from "./public-files.ts";
import { publicSettings } from "./public-rubric.ts";
import { type Container, workflows } from "./workflows.ts";

const LAUNCHER = "fairmark.mjs";
const KEEPER = ".gitkeep";
const CONTAINER_IMAGE = "node:20-bookworm";

export interface KitOptions {
  readonly course?: Course;
  /** The default is all that the spec accepts. */
  readonly language?: string;
  /** False leaves the fault code out, and a student's tests unchecked. */
  readonly faults?: boolean;
  /** The file that the spec was loaded from, if it is not called spec.ts. */
  readonly specFile?: string;
}

export interface WrittenKit {
  /** The files beside the spec that went in because a public check names them. */
  readonly data: readonly string[];
  /** The files that were left out because they look like an editor's backups. */
  readonly backups: readonly string[];
  readonly hiddenChecks: number;
  readonly hasFaultCode: boolean;
  readonly statesTask: boolean;
}

export interface Kit {
  readonly summary: WrittenKit;
  readonly files: readonly BinaryFile[];
  /** The public checks and their files, packed. */
  readonly parcel: Uint8Array;
  /** The starter and what is supplied with it, for a student who does without the kit. */
  readonly starter: readonly BinaryFile[];
  readonly brief: string;
}

function requireEmpty(folder: string): void {
  if (!fs.existsSync(folder)) return;
  if (fs.statSync(folder).isDirectory() && fs.readdirSync(folder).every(isSystemLitter)) return;
  throw new InputError(`${folder} already holds something, which a kit would overwrite. Name a new or empty folder.`);
}

/** A starter's notes give commands for an installed fairmark, which a student does not have. */
function withKitCommands(file: BinaryFile): BinaryFile {
  if (!file.path.endsWith(".md")) return file;
  const launcher = path.posix.relative(path.posix.dirname(file.path), LAUNCHER);
  const text = Buffer.from(file.bytes).toString("latin1");
  return {
    ...file,
    bytes: Buffer.from(text.replaceAll(/^fairmark(?= (check|play)\b)/gm, `node ${launcher}`), "latin1"),
  };
}

/** A starter's notes are written for each option's default. */
function withCourseOptions(file: BinaryFile, { options = {} }: Assignment, course: Course): BinaryFile {
  const written = file.path.endsWith(".md") ? decodeText(Buffer.from(file.bytes))?.text : undefined;
  if (written === undefined) return file;
  const chosen = Object.entries(course.options ?? {});
  const reworded = chosen.reduce((text, [name, value]) => options[name]?.reword?.(text, value) ?? text, written);
  return reworded === written ? file : textFile(file.path, reworded);
}

/** The files of each folder of work, by its path in the kit. */
function startersOf({ languages }: Assignment, { within }: PublicFiles): Map<string, BinaryFile[]> {
  const starters = Object.entries(languages).filter(([, { starter }]) => within(starter).length > 0);
  if (starters.length === 0) return new Map([[WORK_FOLDER, [textFile(KEEPER, "")]]]);
  const folderFor = (id: string): string => (starters.length === 1 ? WORK_FOLDER : `${WORK_FOLDER}/${id}`);
  return new Map(starters.map(([id, { starter }]) => [folderFor(id), within(starter)]));
}

function suppliedFiles({ languages, given }: Assignment, { within }: PublicFiles): BinaryFile[] {
  const libraries = Object.entries(languages).flatMap(([id, { library }]) => inFolder(id, within(library)));
  return [...inFolder("given", within(given)), ...inFolder("library", libraries)];
}

function containerFor(assignment: Assignment): Container {
  const packages = debianPackagesFor(assignment);
  const install = packages && `apt-get update && apt-get install -y --no-install-recommends ${packages}`;
  return { image: CONTAINER_IMAGE, install };
}

function devContainer(name: string, { image, install }: Container): BinaryFile {
  const settings = { name, image, ...(install && { onCreateCommand: install }) };
  return jsonFile(".devcontainer/devcontainer.json", { ...settings, postCreateCommand: `node ${LAUNCHER} --version` });
}

/** All that a student needs to start and to check their work, with no reference and no hidden check. */
export async function kitOf(assignment: Assignment, options: KitOptions): Promise<Kit> {
  const { language, faults: withFaults = true, specFile = path.join(assignment.bundle.folder, "spec.ts") } = options;
  requirePortable(assignment);
  const languages = language === undefined ? Object.keys(assignment.languages) : [languageOf(assignment, language).id];
  const code = await publicCode(assignment, specFile);
  const chosen = publicFiles(assignment, { languages, withFaults, code });
  const folders = Object.entries(assignment.languages).filter(([id]) => languages.includes(id));
  const kitSpec = {
    ...(await reviveAssignment({ ...assignment.bundle, code })),
    languages: Object.fromEntries(folders),
  };
  const course = publicSettings(kitSpec, options.course ?? {});

  const parcel = packParcel(
    {
      code,
      format: assignment.bundle.format,
      answers: await publicAnswers(assignment, code),
      home: chosen.home,
      languages,
      course,
    },
    chosen.files,
  );
  const starters = startersOf(kitSpec, chosen);
  const supplied = suppliedFiles(kitSpec, chosen);
  const suppliedFolders = new Set(supplied.map((file) => file.path.replace(/\/.*/s, "")));
  const container = containerFor(kitSpec);
  const work = [...starters]
    .flatMap(([folder, starter]) => inFolder(folder, starter))
    .map((file) => withCourseOptions(file, kitSpec, course));
  const files = [
    textFile("README.md", briefFor({ assignment: kitSpec, course }, [...starters.keys()], [...suppliedFolders])),
    textFile(LAUNCHER, filledIn(`student/files/${LAUNCHER}`)),
    devContainer(kitSpec.title, container),
    ...workflows(container, `node ${LAUNCHER} check`),
    ...work.map(withKitCommands),
    ...supplied,
    ...inFolder(RUNTIME_FOLDER, [
      ...runtimeFiles(runsTestsIn(kitSpec, "typescript") && (withFaults || !kitSpec.faults?.length)),
      { path: PARCEL_FILE, bytes: parcel },
      // A repository's own rules may well ignore dist/ and zips.
      textFile(".gitignore", "!dist/\n!*.zip\nnode_modules/\n"),
    ]),
  ];
  return {
    files,
    parcel,
    starter: [...work.filter((file) => path.posix.basename(file.path) !== KEEPER), ...supplied],
    brief: servedBriefFor({ assignment: kitSpec, course }),
    summary: {
      data: chosen.data,
      backups: chosen.backups,
      statesTask: taskOf(assignment) !== undefined,
      hiddenChecks: kitSpec.items.flatMap(({ checks }) => checks).filter(({ audience }) => audience === "staff").length,
      hasFaultCode: folders.some(([, { faults }]) => chosen.within(faults).length > 0),
    },
  };
}

export async function writeKit(assignment: Assignment, folder: string, options: KitOptions = {}): Promise<WrittenKit> {
  requireEmpty(folder);
  const { files, summary } = await kitOf(assignment, options);
  try {
    writeInto(folder, files);
    fs.chmodSync(path.join(folder, LAUNCHER), 0o755);
  } catch (error) {
    throw new InputError(`Cannot write the kit in ${folder}: ${messageOf(error)}`);
  }
  return summary;
}
