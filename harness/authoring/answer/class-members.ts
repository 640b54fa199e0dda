/** Reads a class of the model answer: which of its methods students write, and the signature of each in a spec. */
import { showsClass } from "../../languages/cpp/class-files.ts";
import { OPERATORS, TO_TEXT } from "../../languages/operators.ts";
import { isScalar, type Parameter, plainName, type Signature, type Type, typesIn } from "../../languages/types.ts";
import type { FairInputs } from "../../probes/inputs/fair-input.ts";
import type { Input } from "../../probes/inputs/subject.ts";
import { CONSTRUCTOR, isOwnClass } from "../../probes/sequences/sequences.ts";
import { guessMemberInputs } from "./member-inputs.ts";
import { isConstructor, type ModelAnswer, mentions, type Routine } from "./model-answer.ts";
import { isAnnotated, isKnown, signatureOf } from "./signature.ts";
import { givesNothing, obstacleIn } from "./study-function.ts";

export interface Member {
  readonly routine: Routine;
  readonly signature: Signature;
  readonly inputs: FairInputs;
}

export interface Members {
  /** By the name that the spec gives each. */
  readonly members: ReadonlyMap<string, Member>;
  /** The rest, each with the reason. */
  readonly unchecked: ReadonlyMap<Routine, string>;
}

/** Python's other special methods are not called by name, or may rightly be left to another. */
const CALLABLE =
  /^(__(len|contains|[gs]etitem|delitem|str|repr|abs|int|float|bool|neg|pow|add|sub|mul|(true|floor)div|mod|and|x?or|eq|ne|[lg][te])__|[A-Za-z]\w*)$/;

/** The class whose operator a function of C++ is, though it is no member. */
export function operandClass({ routines }: ModelAnswer, { name, params, owner, head }: Routine): string | undefined {
  if (!/^operator\W/.test(name) || (owner !== undefined && !/\bfriend\b/.test(head))) return undefined;
  const texts = params.map(({ text }) => text);
  const isOperand = (className: string): boolean =>
    name === "operator<<" ? showsClass(texts, className) : mentions(texts[0] ?? "", className);
  return routines.flatMap((it) => it.owner ?? []).find(isOperand);
}

export function methodsOf(answer: ModelAnswer, className: string): Routine[] {
  return answer.routines.filter(
    (it) => (operandClass(answer, it) ?? it.owner) === className && !it.isHelper && !/\bstatic\b/.test(it.head),
  );
}

function idOf(answer: ModelAnswer, routine: Routine): string {
  if (isConstructor(routine)) return CONSTRUCTOR;
  const isFree = operandClass(answer, routine) !== undefined;
  if (isFree && routine.name === "operator<<") return TO_TEXT;
  if (!isFree && /\bfriend\b/.test(routine.head)) return `friend ${routine.name}`;
  const count = routine.params.length + Number(!isFree);
  const found = [...OPERATORS].find(([, it]) => routine.name === `operator${it.symbol}` && it.operands === count);
  return found?.[0] ?? routine.name;
}

/** An operator such as `+`, as against `+=`. It is expected to leave its own object as it was. */
export function isPureOperator(id: string): boolean {
  return OPERATORS.has(id) && !/^__(i|getitem)/.test(id);
}

/** Whether a type, as it is written, is the class and nothing around it. */
function isClass(written: string, className: string): boolean {
  const bare = written.replaceAll(/\b(const|final|public|friend|inline|virtual|constexpr)\b|@\w+|["'&*\s]/g, "");
  return new RegExp(`^(${className}(<\\w+>)?|Self)$`).test(bare);
}

function writtenType(answer: ModelAnswer, { params }: Routine, name: string): string {
  const { text = "" } = params.find((it) => it.name === name) ?? {};
  return isAnnotated(answer) ? (/:([^=]*)/.exec(text)?.[1]?.trim() ?? "") : text.replace(/\w+\s*$/, "");
}

function takesObject(answer: ModelAnswer, routine: Routine, className: string, name: string): boolean {
  const type = writtenType(answer, routine, name);
  if (isClass(type, className)) return true;
  if (!/^(final )?(|object|Object|Any|unknown)\s*$/.test(type)) return false;
  const { body } = routine;
  const fields = [...body.matchAll(new RegExp(String.raw`\b${name}\.(\w+)\b(?!\()`, "g"))].map(([, field]) => field);
  const isNumber = new RegExp(String.raw`\.\w+\s*[-+*/]\s*${name}\b(?!\.)|\b${name}\s*[-+*/]\s*self\.`).test(body);
  return (
    /^(equals|__eq__)$/.test(routine.name) ||
    fields.some((field) => mentions(answer.code, `self.${field}`)) ||
    (/^(other|that|rhs)/.test(name) && !isNumber)
  );
}

function resultsOf({ body }: Routine): string[] {
  const found = [...body.matchAll(/\breturn[ \t]+([^;\n]+)/g)].map(([, result = ""]) => result.trim());
  return found.filter((result) => result !== "NotImplemented");
}

function writtenResult(answer: ModelAnswer, { head, name }: Routine): string {
  if (isAnnotated(answer)) return /\)\s*(?:->|:)([^()]*?):?\s*$/.exec(head)?.[1] ?? "";
  const before = head.slice(
    0,
    head.search(/^operator\W/.test(name) ? /\boperator\b/ : new RegExp(`\\b${name}\\s*\\(`)),
  );
  return before.replace(/^\s*template\s*<[^>]*>/, "").replace(/\w+(<\w+>)?::$/, "");
}

function givesObject(answer: ModelAnswer, routine: Routine, className: string, asked: Routine[] = []): boolean {
  const written = writtenResult(answer, routine);
  if (written.trim() !== "") return isClass(written, className);
  const makes = String.raw`(new )?(${className}|type\(self\)|self\.__class__)\(`;
  return resultsOf(routine).some((result) => {
    const called = /^(?:self|this)\.(\w+)\(/.exec(result)?.[1];
    const callee = answer.routines.find((it) => it.owner === className && it.name === called && !asked.includes(it));
    if (callee !== undefined) return givesObject(answer, callee, className, [...asked, routine]);
    if (result === "self") return isPureOperator((asked[0] ?? routine).name);
    if (/^\w+$/.test(result)) return new RegExp(String.raw`\b${result}\s*=\s*${makes}`).test(routine.body);
    return new RegExp(String.raw`^(${makes}|-self$|self\s*[-+*/%&|^])`).test(result);
  });
}

/** Another of the answer's classes, as a record of what its constructor takes. Python and Java make one from that. */
async function otherClassIn(answer: ModelAnswer, routine: Routine, name: string): Promise<Type | undefined> {
  if (answer.language.id !== "python" && answer.language.id !== "java") return undefined;
  const written = writtenType(answer, routine, name);
  const [made] = answer.routines
    .filter((it) => isConstructor(it) && !it.isHelper && it.owner !== routine.owner)
    .filter(({ owner = "" }) => isClass(written, owner) || (written === "" && plainName(name) === plainName(owner)))
    .toSorted((a, b) => b.params.length - a.params.length);
  const fields = made ? (await signatureOf(answer, made)).params : [];
  const isDrawn = fields.length > 0 && fields.every(({ type }) => isKnown(type) && isScalar(type));
  return isDrawn ? { kind: "record", name: made?.owner ?? "", fields } : undefined;
}

/** A generic class holds strings. A method that only gives its own object back is judged by what it does to it. */
async function signatureIn(
  answer: ModelAnswer,
  routine: Routine,
  className: string,
): Promise<Signature & { examples: readonly Input[] }> {
  if (idOf(answer, routine) === TO_TEXT) return { params: [], returns: { kind: "str" }, examples: [] };
  const { params, returns, examples } = await signatureOf(answer, routine);
  const own: Type = { kind: "record", name: className, fields: [] };
  const isGeneric = (text: string): boolean => /(^|[\s:])[A-Z]\b[\s&]*(\w+)?$/.test(text.trim());
  const held = async ({ name, type }: Parameter): Promise<Parameter> => {
    if (!isConstructor(routine) && takesObject(answer, routine, className, name)) return { name, type: own };
    const other = await otherClassIn(answer, routine, name);
    if (other !== undefined) return { name, type: other };
    const written = routine.params.find((it) => it.name === name)?.text ?? "";
    return { name, type: !isKnown(type) && isGeneric(written) ? { kind: "str" } : type };
  };
  const results = resultsOf(routine);
  const isChained =
    !isPureOperator(idOf(answer, routine)) && results.length > 0 && results.every((it) => /^(self|\*?this)$/.test(it));
  const isSilent = isConstructor(routine) || isChained || (returns.kind === "any" && givesNothing(routine));
  return {
    params: await Promise.all(params.slice(operandClass(answer, routine) === undefined ? 0 : 1).map(held)),
    returns: isSilent ? { kind: "none" } : givesObject(answer, routine, className) ? own : returns,
    examples: isConstructor(routine) ? examples : [],
  };
}

/** `__repr__` is for debugging, unless something describes it or nothing else shows the object. */
function hasFreeText(answer: ModelAnswer, routine: Routine, id: string): boolean {
  if (!/^(__str__|__repr__|toString)$/.test(id)) return false;
  const { doc, file, start, end, owner = "" } = routine;
  const written = answer.sources.find(({ path }) => path === file)?.text.slice(start, end);
  if (/\bdebug|\bany (format|form|text)\b/i.test(`${doc} ${written}`)) return true;
  const shows = (it: Routine): boolean =>
    it !== routine && it.params.length === 0 && !givesNothing(it) && !givesObject(answer, it, owner);
  return id === "__repr__" && doc === "" && methodsOf(answer, owner).some(shows);
}

function obstacleTo(answer: ModelAnswer, routine: Routine, id: string, signature: Signature): string | undefined {
  const { params, returns } = signature;
  const odd = params.find(({ type }) => !isKnown(type));
  if (odd !== undefined) return `no value can be drawn for its parameter ${odd.name}`;
  if (id === CONSTRUCTOR) return obstacleIn(answer, routine);
  if (/^(hashCode|__hash__)$/.test(id)) return "right answers may give different numbers";
  const isCallable = CALLABLE.test(id) || (answer.language.id === "cpp" && OPERATORS.has(id));
  if (!isCallable || /@\w|^set /.test(routine.head.replace(/@(Override|property)\b/, "")))
    return "checks cannot call a method of its kind";
  if (hasFreeText(answer, routine, id)) return "nothing says what its text must be";
  const isOpen = typesIn(returns).some(({ kind }) => kind === "any");
  if (isOpen && answer.classes.some(({ name }) => mentions(writtenResult(answer, routine), name)))
    return "its result holds objects";
  if (returns.kind === "none" && /\b(print\w*|console\.log)\(|\bcout\b/.test(routine.body))
    return "it prints, and what a method prints is not compared";
  return obstacleIn(answer, routine);
}

function isAbstract({ head }: Routine): boolean {
  return /@(abc\.)?abstractmethod\b/.test(head);
}

/** A destructor, or what copies an object of C++ that has one to write. */
export function managesMemory({ name, owner, params }: Routine): boolean {
  const copies =
    name === owner && params.length === 1 && new RegExp(String.raw`\b${owner}\b[^&]*&`).test(params[0]?.text ?? "");
  return copies || name.startsWith("~") || name === "operator=";
}

export async function membersOf(answer: ModelAnswer, className: string): Promise<Members> {
  const members = new Map<string, Member>();
  const unchecked = new Map<Routine, string>();
  const all = methodsOf(answer, className).filter((it) => !isAbstract(it) && !managesMemory(it));
  for (const it of methodsOf(answer, className).filter(managesMemory))
    unchecked.set(it, "checks do not see what it copies or frees");
  // Of several constructors, the fullest makes the most different objects.
  const constructors = all.filter(isConstructor).toSorted((a, b) => b.params.length - a.params.length);
  for (const routine of [...constructors, ...all.filter((it) => !isConstructor(it))]) {
    const id = idOf(answer, routine);
    const { examples, ...signature } = await signatureIn(answer, routine, className);
    const obstacle =
      obstacleTo(answer, routine, id, signature) ?? (members.has(id) ? "another method has its name" : undefined);
    if (obstacle !== undefined) {
      unchecked.set(routine, obstacle);
      continue;
    }
    const plain = signature.params.filter(({ type }) => !isOwnClass(type, className));
    members.set(id, { routine, signature, inputs: guessMemberInputs(answer, routine, plain, examples) });
  }
  return { members, unchecked };
}
