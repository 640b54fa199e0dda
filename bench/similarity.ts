// Times the copying probe on an invented class, and counts its mistakes. docs/copying.md says how to run it.

import { serialize } from "node:v8";
import { typescriptSyntax } from "../harness/languages/typescript/syntax.ts";
import {
  disguised,
  filesOf,
  GIVEN,
  honestStudent,
  type Student,
} from "../harness/probes/similarity/fixtures/invented-class.ts";
import { type FingerprintedWork, findCopies, fingerprint } from "../harness/probes/similarity/index.ts";

const CLASS_SIZE = Number(process.argv[2] ?? 3_000);
const COPIES_OF_EACH_KIND = Math.ceil(CLASS_SIZE / 150);
const RING_SIZE = Math.ceil(CLASS_SIZE / 30);

type Copier = (source: Student, seed: number) => Student;

const COPIERS: Record<string, Copier> = {
  "whole, verbatim": (source) => source,
  "whole, disguised": disguised,
  "solution, verbatim": ({ methods }, seed) => ({ ...honestStudent(seed), methods }),
  "solution, disguised": (source, seed) => ({ ...honestStudent(seed), methods: disguised(source, seed).methods }),
  "tests, verbatim": ({ tests }, seed) => ({ ...honestStudent(seed), tests }),
  "tests, disguised": (source, seed) => ({ ...honestStudent(seed), tests: disguised(source, seed).tests }),
};

interface Member {
  readonly kind: string;
  /** The seed of the honest student whose work this is. */
  readonly author: number;
  readonly student: Student;
}

function inventClass(): Member[] {
  const members: Member[] = [];
  const addSource = (): number => {
    const author = members.length;
    members.push({ kind: "honest", author, student: honestStudent(author) });
    return author;
  };
  const addCopy = (kind: string, copier: Copier, author: number) =>
    members.push({ kind, author, student: copier(honestStudent(author), members.length) });

  for (const [kind, copier] of Object.entries(COPIERS)) {
    for (let count = 0; count < COPIES_OF_EACH_KIND; count++) addCopy(kind, copier, addSource());
  }
  const ringSource = addSource();
  for (let count = 0; count < RING_SIZE; count++) addCopy("one ring, disguised", disguised, ringSource);
  while (members.length < CLASS_SIZE) addSource();
  return members;
}

const members = inventClass();
const started = performance.now();
const entries: FingerprintedWork[] = [];
for (const [position, { student }] of members.entries()) {
  const print = await fingerprint(typescriptSyntax, filesOf(student), GIVEN);
  entries.push({ name: String(position), archived: false, fingerprint: print });
}
const fingerprinted = performance.now();
const { pairs, clusters } = findCopies(entries);
const finished = performance.now();

const authorOf = (name: string) => members[Number(name)]?.author;
const rightPairs = pairs.filter(({ a, b }) => authorOf(a) === authorOf(b));
const caught = new Set(rightPairs.flatMap(({ a, b }) => [Number(a), Number(b)]));

console.log(`submissions: ${members.length}`);
console.log(`fingerprint: ${((fingerprinted - started) / members.length).toFixed(1)} ms each`);
console.log(`serialised: ${(serialize(entries).length / members.length / 1024).toFixed(1)} KiB each`);
console.log(`findCopies: ${((finished - fingerprinted) / 1000).toFixed(1)} s`);
console.log(`peak memory of the process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MiB`);
console.log(`false pairs: ${pairs.length - rightPairs.length}`);
console.log(`cluster sizes: ${clusters.map((cluster) => cluster.members.length).join(", ")}`);
for (const kind of new Set(members.map((member) => member.kind))) {
  if (kind === "honest") continue;
  const positions = [...members.keys()].filter((position) => members[position]?.kind === kind);
  console.log(`found, ${kind}: ${positions.filter((position) => caught.has(position)).length} of ${positions.length}`);
}
