/** The `classes` item. Method names are free, so methods are known by what their code does. */
import {
  type ClassOutline,
  classesOf,
  fail,
  judge,
  listed,
  type Observation,
  pass,
  type Submission,
  type Verdict,
} from "fairmark";
import type { MistakeId } from "./mistakes.ts";
import type { CarouselCheck } from "./played-check.ts";
import type { Survey } from "./survey.ts";

type Method = ClassOutline["methods"][number];

const LIST_NAMES = ["CircularDoublyLinkedList", "DoublyLinkedList"];
const CAROUSEL_METHODS = ["add", "goLeft", "goRight", "delete", "getInfo", "quit"];
/** The data, the previous node and the next. */
const NODE_FIELDS = 3;
/** Both links may be entries of one field, as in `self.links[LEFT]`. */
const OWN_FIELD = /\b(?:self|this)\.(#?\w+(?:\[[^\]]*\])?)/g;
const ASSIGNED_FIELD = /\b(?:self|this)\.(#?\w+(?:\[[^\]]*\])?)\s*=(?!=)/g;
const SPECIAL_METHOD = /^__\w+__$|^to(String|JSON)$/;
const ADDING_NAME = /add|insert|append|push|put/i;
const REMOVING_NAME = /remove|del|pop|drop|discard|unlink|erase|take/i;

function observe(submission: Submission, where: ClassOutline, mistake: MistakeId, message: string): Observation {
  return { mistake, subject: message, message, evidence: [submission.quote(where.place)] };
}

function ordinaryMethods({ methods }: ClassOutline): Method[] {
  return methods.filter(({ name, isInitialiser }) => !isInitialiser && !SPECIAL_METHOD.test(name));
}

/** How many different fields the methods reach. A method that reaches several counts for one. */
function fieldsReached(methods: readonly Method[], pattern: RegExp): number {
  const reached = methods.map(({ code }) => [...code.matchAll(pattern)].map(([, field]) => field).join());
  return Math.min(new Set(reached.filter((fields) => fields !== "")).size, NODE_FIELDS);
}

function nodeFaults(submission: Submission, node: ClassOutline): Observation[] {
  const methods = ordinaryMethods(node);
  const getters = methods.filter(
    ({ parameters, code }) => parameters.length === 0 && /\breturn\b|^(self|this)\./.test(code),
  );
  const setters = methods.filter(({ parameters }) => parameters.length > 0);
  const counts = { get: fieldsReached(getters, OWN_FIELD), set: fieldsReached(setters, ASSIGNED_FIELD) };
  const faults = Object.entries(counts).flatMap(([verb, count]) => {
    const message = `${node.name} has methods to ${verb} ${count} of its ${NODE_FIELDS} fields.`;
    const fault = observe(submission, node, "missing-accessor", message);
    return Array.from({ length: NODE_FIELDS - count }, (_, index) => ({ ...fault, subject: `${verb} ${index}` }));
  });
  const hasInitialiser = node.methods.some(({ isInitialiser }) => isInitialiser) || /@[\w.]*dataclass/.test(node.code);
  return hasInitialiser
    ? faults
    : [...faults, observe(submission, node, "no-initialiser", `${node.name} has no initialiser.`)];
}

function listFaults(submission: Submission, list: ClassOutline, survey: Survey): Observation[] {
  const methods = ordinaryMethods(list);
  const currentField = "status" in survey ? undefined : survey.ring?.current?.field.replace(/^_\w+?__|^#/, "");
  const current = new RegExp(`cur|active|head|peek|select|focus|index|pos|${currentField ?? "cur"}`, "i");
  const adds = ({ name, parameters, code }: Method): boolean =>
    ADDING_NAME.test(name) || (parameters.length > 0 && /\+= ?1|\+\+|\w*Node\w*(<.*>)?\(/.test(code));
  const removes = ({ name, code }: Method): boolean => REMOVING_NAME.test(name) || /-= ?1|--|- 1\b/.test(code);
  const changesLinks = (method: Method): boolean =>
    !adds(method) && /\.\w+\.\w+\s*=(?!=)|\.set_?\w+\(/.test(method.code);
  const givesCurrent = ({ name, code }: Method): boolean =>
    !ADDING_NAME.test(name) &&
    !REMOVING_NAME.test(name) &&
    /\breturn\b|^this\./.test(code) &&
    current.test(`${name} ${code}`);
  const abilities = {
    "add a node": methods.some(adds),
    "remove a node": methods.some(removes) || methods.some(changesLinks),
    "give the current node": methods.some(givesCurrent),
  };
  const lacking = Object.entries(abilities).filter(([, isThere]) => !isThere);
  return [
    ...(LIST_NAMES.includes(list.name)
      ? []
      : [observe(submission, list, "list-class-name", `The list class is named ${list.name}.`)]),
    ...lacking.map(([ability]) =>
      observe(submission, list, "missing-list-method", `${list.name} has no method to ${ability}.`),
    ),
  ];
}

/** The class that the running program makes its nodes of, or else any that looks like a node's. */
async function nodeClasses(submission: Submission, survey: Survey): Promise<ClassOutline[]> {
  const classes = await classesOf(submission);
  const running = classes.filter(({ name }) => !("status" in survey) && name === survey.ring?.layout.nodeType);
  const hasLinks = ({ name, code }: ClassOutline): boolean =>
    !/list|carousel/i.test(name) && /(self|this)\.[#_]*(next|right)\w*\s*=(?!=)/.test(code);
  return running.length > 0
    ? running
    : classes.filter((found) => /node(?!.*(error|exception|test))/i.test(found.name) || hasLinks(found));
}

async function listClasses(submission: Submission, survey: Survey): Promise<ClassOutline[]> {
  const classes = await classesOf(submission);
  const holder = "status" in survey ? undefined : survey.ring?.current?.type;
  const choices = [
    classes.filter(({ name }) => LIST_NAMES.includes(name)),
    classes.filter(({ name }) => name === holder),
    classes.filter(({ name }) => /list|ring|circ|dll/i.test(name) && !/node|error|exception|test/i.test(name)),
  ];
  return choices.find((choice) => choice.length > 0) ?? [];
}

/** Leftovers from earlier work may lie beside the real class, so the best one is marked. */
function judgeBest(faults: Observation[][], absence: string): Verdict {
  const [fewest] = faults.toSorted((a, b) => a.length - b.length);
  return fewest === undefined ? fail({ message: absence }) : judge(fewest);
}

async function judgeLimit(submission: Submission, survey: Survey): Promise<Verdict> {
  const lists = await listClasses(submission, survey);
  const [list] = lists;
  if (list === undefined) return fail({ message: "There is no list class to hold a maximum size." });
  const code = submission.code.map(({ text }) => text).join("\n");
  const isPassedIn = lists.some(({ methods }) =>
    methods.some(({ isInitialiser, parameters }) => isInitialiser && parameters.length > 0),
  );
  const isNamed = /\w\s*=\s*5\b(?!\.)|(max|cap|limit)\w*\s*(:\s*[\w[\]]+\s*)?=\s*[1-9]/i.test(code);
  // A limit that is wrong, or missing altogether, is charged to the capacity alone.
  const hasNoLimit = !("status" in survey) && survey.limit === undefined;
  if (!isPassedIn && !isNamed && !hasNoLimit) {
    const message = `The maximum size is neither passed to ${list.name} nor held as a constant.`;
    return fail({ message, evidence: [submission.quote(list.place)] });
  }
  if (lists.some((found) => /max_?size/i.test(found.code))) return pass();
  return fail(observe(submission, list, "limit-name", `${list.name} has no max_size.`));
}

async function carouselClassFindings(submission: Submission): Promise<Observation[]> {
  const carousel = (await classesOf(submission)).find(({ name }) => name === "Carousel");
  if (carousel === undefined) return [{ mistake: "no-carousel-class", message: "There is no class named Carousel." }];
  const lacking = CAROUSEL_METHODS.filter((wanted) => !carousel.methods.some(({ name }) => name === wanted));
  return lacking.length === 0
    ? []
    : [observe(submission, carousel, "no-carousel-class", `Carousel lacks ${listed(lacking)}.`)];
}

export const classChecks: CarouselCheck[] = [
  {
    id: "node",
    title: "has a node class with an initialiser and six accessors",
    weight: 4,
    async run(submission, survey) {
      const faults = (await nodeClasses(submission, survey)).map((node) => nodeFaults(submission, node));
      return judgeBest(faults, "There is no node class.");
    },
  },
  {
    id: "list",
    title: "has a list class that can add, remove and give the current node",
    weight: 4,
    async run(submission, survey) {
      const faults = (await listClasses(submission, survey)).map((list) => listFaults(submission, list, survey));
      return judgeBest(faults, `There is no class named ${LIST_NAMES.join(" or ")}.`);
    },
  },
  { id: "max-size", title: "is given its maximum size, or holds it as a constant", weight: 2, run: judgeLimit },
  {
    id: "carousel",
    title: "has a Carousel class with the handout's six methods",
    weight: 0,
    run: async (submission) => judge(await carouselClassFindings(submission)),
  },
];
