/** Students' personal links, which are kept beside the roster: roster.csv has roster.links.json. */
import fs from "node:fs";
import path from "node:path";
import { folded, People } from "../../course/people.ts";
import { InputError } from "../../result/errors.ts";
import { hashOf } from "../../result/hash.ts";
import { counted, listed } from "../../result/words.ts";
import { Store } from "../../store/store.ts";
import { type Roster, type RosterPerson, readRoster } from "../../term/roster.ts";
import { newSecret } from "../links.ts";

const OWNER_ONLY = 0o600;

interface LinkHolder extends Pick<RosterPerson, "id" | "name" | "email"> {
  /** Names their tries, and outlasts a link. */
  readonly key: string;
  /** Null once it is withdrawn. It is kept whole, so that a lost link can be printed again. */
  readonly secret: string | null;
}

interface LinksFile {
  readonly format: 1;
  readonly url: string;
  readonly students: readonly LinkHolder[];
}

/** Someone on the roster who has a link that works. */
export interface Student {
  readonly person: RosterPerson;
  readonly key: string;
  /** The path of their first page, which holds the secret. */
  readonly home: string;
}

export function linksFileOf(roster: string): string {
  const { dir, name } = path.parse(roster);
  return path.join(dir, `${name}.links.json`);
}

function readLinks(roster: string): LinksFile | undefined {
  const file = linksFileOf(roster);
  if (!fs.existsSync(file)) return undefined;
  const links = new Store(path.dirname(file)).readJson<LinksFile>(path.basename(file), 1);
  if (Array.isArray(links?.students) && URL.canParse(links.url)) return links;
  throw new InputError(`${file} is damaged. Restore it, or delete it to give everyone a new link.`);
}

/** An id alone is not enough: a list that numbers its rows gives the same id to someone else next term. */
function isFor({ name, email }: LinkHolder, person: RosterPerson): boolean {
  const known = [
    [name, person.name],
    [email, person.email],
  ].filter(([ours, theirs]) => ours && theirs);
  return known.length === 0 || known.some(([ours = "", theirs = ""]) => folded(ours) === folded(theirs));
}

function entryFinder({ students }: LinksFile): (person: RosterPerson) => LinkHolder | undefined {
  const byId = new Map(students.map((entry) => [folded(entry.id), entry]));
  return (person) => [byId.get(folded(person.id))].find((entry) => entry && isFor(entry, person));
}

function studentsOf({ people }: Roster, links: LinksFile): Student[] {
  const entryOf = entryFinder(links);
  return people.flatMap((person) => {
    const entry = entryOf(person);
    return entry?.secret ? { person, key: entry.key, home: homeOf(entry.secret) } : [];
  });
}

function homeOf(secret: string): string {
  return `/student/${secret}/`;
}

function idsCalled({ file, people }: Roster, names: readonly string[]): string[] {
  const known = new People(
    people.map(({ id, name, username, email, sid }) => ({
      student: id,
      origin: { layout: "folders", name, ids: { username, email, sid } },
    })),
  );
  return names.map((name) => {
    const found = name.trim() === "" ? [] : known.called(name);
    if (found.length > 1) throw new InputError(`"${name}" could be ${listed(found)}. Give one of those.`);
    if (found[0] === undefined) throw new InputError(`${file} has no student "${name}".`);
    return found[0];
  });
}

export interface LinksChange {
  readonly url: string | undefined;
  readonly withdraw: readonly string[];
  readonly renew: readonly string[];
  onRemark(remark: string): void;
}

export interface PrintedLink {
  readonly person: RosterPerson;
  readonly link: string;
  readonly isNew: boolean;
}

/** Makes a link for everyone who has never had one, and gives all that work. */
export function updateLinks(rosterFile: string, change: LinksChange): PrintedLink[] {
  const [roster, earlier, file] = [readRoster(rosterFile), readLinks(rosterFile), linksFileOf(rosterFile)];
  const url = change.url ?? earlier?.url;
  if (url === undefined) throw new InputError("Say where students reach the server: --url https://marks.example.edu");
  const [withdrawn, renewed] = [idsCalled(roster, change.withdraw), idsCalled(roster, change.renew)];
  const entryOf = entryFinder(earlier ?? { format: 1, url, students: [] });
  const entries = roster.people.map((person): LinkHolder => {
    const { id, name, email } = person;
    const { key = hashOf([newSecret()]), secret = newSecret() } = entryOf(person) ?? {};
    return {
      id,
      name,
      email,
      key,
      secret: renewed.includes(id) ? newSecret() : withdrawn.includes(id) ? null : secret,
    };
  });
  const present = new Set(entries.map(({ id }) => folded(id)));
  // They keep their entry, so that a student who was dropped by mistake comes back to the same link.
  const absent = earlier?.students.filter(({ id }) => !present.has(folded(id))) ?? [];
  const links: LinksFile = { format: 1, url, students: [...entries, ...absent] };
  new Store(path.dirname(file)).place(path.basename(file), (draft) =>
    fs.writeFileSync(draft, `${JSON.stringify(links, null, 2)}\n`, { mode: OWNER_ONLY, flush: true }),
  );

  const oldHomes = new Set(earlier?.students.map(({ secret }) => homeOf(secret ?? "")));
  const printed = studentsOf(roster, links).map(({ person, home }) => ({
    person,
    link: url + home,
    isNew: !oldHomes.has(home),
  }));
  const tell = (what: string, those: readonly { readonly id: string }[]): void => {
    if (those.length > 0) change.onRemark(`${what}: ${listed(those.map(({ id }) => id))}.`);
  };
  const fresh = printed.filter(({ isNew }) => isNew).map(({ person }) => person);
  change.onRemark(`${file} has ${counted(printed.length, "link")}. Keep it private.`);
  if (earlier !== undefined) tell("New, so send them out", fresh);
  tell(
    "Withdrawn",
    entries.filter(({ secret }) => secret === null),
  );
  tell("Not on the roster, so their links do not work", absent);
  return printed;
}

export interface Class {
  readonly roster: Roster;
  readonly url: string;
  readonly students: readonly Student[];
  studentWith(secret: string): Student | undefined;
}

/** The roster and its links as they are on disk now. While either cannot be read, no link works. */
export function classOnDisk(rosterFile: string): () => Class {
  let known: { readonly stamp: string; readonly value: Class } | undefined;
  const read = (): Class => {
    const [roster, links] = [readRoster(rosterFile), readLinks(rosterFile)];
    if (links === undefined) throw new InputError(`${rosterFile} has no links yet. Run \`fairmark links\` on it.`);
    const students = studentsOf(roster, links);
    // Hashes are compared, so that timing tells nothing.
    const byHash = new Map(students.map((student) => [hashOf([student.home]), student]));
    return { roster, url: links.url, students, studentWith: (secret) => byHash.get(hashOf([homeOf(secret)])) };
  };
  return () => {
    const stats = [rosterFile, linksFileOf(rosterFile)].map((file) => fs.statSync(file, { throwIfNoEntry: false }));
    const stamp = String(stats.map((it) => [it?.ino, it?.ctimeMs, it?.size]));
    if (known?.stamp !== stamp) known = { stamp, value: read() };
    return known.value;
  };
}
