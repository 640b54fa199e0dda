/** Takes a student out of an output folder, or gives them another key. */
import type { SeenStudent } from "../intake/seen.ts";
import { markableIn, readBook, saveBook } from "../marks/book.ts";
import { COMMENTS_FILE, type GivenComment } from "../marks/comments.ts";
import { applyMarks, type Listener } from "../marks/index.ts";
import { EVERYONE } from "../marks/markable.ts";
import { byKey } from "../marks/sheet.ts";
import { refreshReports } from "../report/refresh.ts";
import { VERDICTS_FILE, type Verdicts } from "../report/verdicts.ts";
import type { Changes } from "../result/changes.ts";
import { InputError } from "../result/errors.ts";
import type { PairNames, Similarity } from "../result/similarity.ts";
import { historyFile } from "../store/history.ts";
import { resultFile, Store } from "../store/store.ts";
import { readAttempts, writeAttempts } from "./memory.ts";

/** What becomes of a key: itself, another, or none. */
type Fate = (student: string) => string[];

function rekeyedSeen({ member, partners, credited, attempts }: SeenStudent, fate: Fate): SeenStudent[] {
  // The old key becomes one of their ids, so that an extension or a group which names it still finds them.
  const origin = { ...member.origin, ids: { ...member.origin.ids, [`formerly ${member.student}`]: member.student } };
  return fate(member.student).map((student) => ({
    member: student === member.student ? member : { ...member, student, origin },
    partners: partners.flatMap(fate),
    credited: credited.flatMap(fate),
    attempts: attempts.map((attempt) => ({ ...attempt, by: attempt.by && fate(attempt.by)[0] })),
  }));
}

function rekeyedPairs<T extends PairNames>(pairs: readonly T[], fate: Fate): T[] {
  return pairs.flatMap((pair) => fate(pair.a).flatMap((a) => fate(pair.b).map((b) => ({ ...pair, a, b }))));
}

function rekeyedSimilarity({ format, pairs, clusters, closest, identical }: Similarity, fate: Fate): Similarity {
  return {
    format,
    pairs: rekeyedPairs(pairs, fate),
    closest: closest && rekeyedPairs(closest, fate),
    identical: identical
      ?.map(({ lines, holders }) => ({
        lines,
        holders: holders.flatMap((holder) => fate(holder.name).map((name) => ({ ...holder, name }))),
      }))
      .filter(({ holders }) => holders.length > 1),
    clusters: clusters.map(({ members, score }) => ({
      members: members.flatMap((member) => fate(member.name).map((name) => ({ ...member, name }))),
      score,
    })),
  };
}

/** Changes the key in each file that covers the whole class. */
function rekey(store: Store, fate: Fate, { onRemark }: Listener): void {
  const edit = <T extends { readonly format: 1 }>(name: string, change: (value: T) => T): void => {
    const value = store.readJson<T>(name, 1);
    if (value !== undefined) store.writeJson(name, change(value));
  };
  const rows = [...readBook(store, markableIn(store), onRemark).marks.values()];
  if (rows.some(({ student }) => fate(student)[0] !== student)) {
    saveBook(store, byKey(rows.flatMap((row) => fate(row.student).map((student) => ({ ...row, student })))));
  }
  const attempts = readAttempts(store);
  writeAttempts(store, { ...attempts, students: attempts.students.flatMap((seen) => rekeyedSeen(seen, fate)) });
  edit<{ format: 1; given: GivenComment[] }>(COMMENTS_FILE, (file) => ({
    ...file,
    given: file.given.flatMap((comment) => fate(comment.student).map((student) => ({ ...comment, student }))),
  }));
  edit<Similarity>("similarity.json", (similarity) => rekeyedSimilarity(similarity, fate));
  edit<Verdicts>(VERDICTS_FILE, ({ format, verdicts }) => ({ format, verdicts: rekeyedPairs(verdicts, fate) }));
  edit<Changes>("changes.json", ({ format, students }) => ({
    format,
    students: students.flatMap((change) => fate(change.student).map((student) => ({ ...change, student }))),
  }));
  edit<{ format: 1; aliases: Record<string, string> }>("aliases.json", ({ format, aliases }) => ({
    format,
    aliases: Object.fromEntries(
      Object.entries(aliases).map(([alias, student]) => [alias, fate(student)[0] ?? student]),
    ),
  }));
}

function keyOfOne(store: Store, name: string): string {
  if (name === EVERYONE) throw new InputError("Name each student.");
  return markableIn(store).studentCalled(name);
}

async function changeClass<T>(folder: string, listener: Listener, change: (store: Store) => T): Promise<T> {
  const store = Store.existing(folder);
  const outcome = await store.locked(async () => {
    const value = change(store);
    await refreshReports(store, listener.onRemark);
    return value;
  }, listener.onRemark);
  await applyMarks(folder, listener);
  return outcome;
}

/** Gives the folder in kept/ that now has their results and histories, and marks.csv as it was. */
export function removeStudents(folder: string, names: readonly string[], listener: Listener = {}): Promise<string> {
  return changeClass(folder, listener, (store) => {
    const students = names.map((name) => keyOfOne(store, name));
    if (store.students().every((student) => students.includes(student))) {
      throw new InputError(`That would leave nobody in ${folder}. Grade into a new folder instead.`);
    }
    const files = students.flatMap((student) => [historyFile(student), resultFile(student)]);
    const copies = [...files, "marks.csv", COMMENTS_FILE].map((file) => [file, store.read(file)] as const);
    const kept = `kept/removed-${store.namesIn("kept").filter((name) => name.startsWith("removed-")).length + 1}`;
    rekey(store, (student) => (students.includes(student) ? [] : [student]), listener);
    for (const [file, bytes] of copies) if (bytes !== undefined) store.write(`${kept}/${file}`, bytes);
    for (const file of files) store.remove(file);
    return store.pathOf(kept);
  });
}

/** Their attempts, their history, people's marks and what was released to them all go with the new key. */
export function renameStudent(folder: string, name: string, key: string, listener: Listener = {}): Promise<void> {
  return changeClass(folder, listener, (store) => {
    const old = keyOfOne(store, name);
    if (/^\.|[/\0]|^\*?$/.test(key)) throw new InputError(`"${key}" cannot be the name of a student's folder.`);
    if (store.students().includes(key)) {
      throw new InputError(
        `${folder} already has ${key}. \`fairmark remove\` takes a student out with the marks and comments that people ` +
          `gave them. To keep ${old}'s, remove ${key}, rename ${old}, and grade again.`,
      );
    }
    const [history, result] = [store.read(historyFile(old)), store.readResult(old)];
    rekey(store, (student) => [student === old ? key : student], listener);
    const { [old]: earlier = [], ...others } = store.state.formerKeys ?? {};
    store.updateState({ formerKeys: { ...others, [key]: [...earlier, old] } });
    if (history !== undefined) store.write(historyFile(key), history);
    store.writeJson(resultFile(key), { ...result, student: key });
    for (const file of [resultFile(old), historyFile(old)]) store.remove(file);
  });
}
