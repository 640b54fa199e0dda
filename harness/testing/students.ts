/** A small course that is served to its students, and the requests that their pages make. */
import { expect } from "vitest";
import { loadCourse } from "../course/load.ts";
import { loadAssignment } from "../index.ts";
import { publishKit } from "../kit/student/publish.ts";
import { updateLinks } from "../serve/students/links.ts";
import { Store } from "../store/store.ts";
import { type Client, serve } from "./desk.ts";
import { greeter, greeterSpec, SmallCourse, type Started } from "./small-course.ts";
import type { Tree } from "./work.ts";

/** None of these may ever reach a student. */
export const SECRETS = {
  hiddenInput: "Zebedee",
  hiddenTitle: "an odd name",
  reference: "model-answer",
  seed: 987654321,
};

const ROSTER =
  "name,username,email\nAda Quillfeather,ada,ada@example.edu\nBo Marrowby,bo,bo@example.edu\nCy Tull,cy,\n";

function specWithSecrets(): string {
  const spec = JSON.parse(greeterSpec());
  const { hiddenInput: name, hiddenTitle: title } = SECRETS;
  const transcript = `Name? «${name}»\nHello, ${name}!\nAgain? «no»\n{{*}}\n`;
  spec.items[0].checks.push({ title, transcript, audience: "staff" });
  return JSON.stringify({ ...spec, languages: ["python"] });
}

export class StudentClient {
  constructor(readonly link: string) {}

  async page(rest = ""): Promise<string> {
    return (await fetch(this.link + rest)).text();
  }

  upload(files: Tree): Promise<Response> {
    const body = new FormData();
    for (const [name, contents] of Object.entries(files)) body.append("file", new Blob([contents]), name);
    return fetch(`${this.link}greeter/tries`, { method: "POST", body });
  }

  /** The page of a try, once it has its answer. */
  async answerTo(number: number): Promise<string> {
    const page = (): Promise<string> => this.page(`greeter/tries/${number}`);
    await expect.poll(page, { timeout: 100_000, interval: 250 }).toContain("The checks have finished");
    return page();
  }

  appeal(item: string, text: string): Promise<Response> {
    return fetch(`${this.link}greeter/appeals`, { method: "POST", body: JSON.stringify({ item, text }) });
  }
}

export interface Served {
  readonly staff: Client;
  readonly server: Started;
  student(id: string): StudentClient;
}

/** `cy` is on the roster, and hands nothing in. */
export class ServedCourse extends SmallCourse {
  constructor(more: Tree = {}) {
    super({
      "greeter/spec.json": specWithSecrets(),
      "greeter/brief.md": "Ask for a **name**, and greet it. <script>alert(1)</script>\n",
      "greeter/reference/main.py": greeter("Hello", SECRETS.reference),
      "greeter/starter/main.py": "# Your code goes here.\n",
      "course.json": JSON.stringify({ seed: SECRETS.seed }),
      "roster.csv": ROSTER,
      ...more,
    });
  }

  async publish(): Promise<void> {
    const assignment = await loadAssignment(this.pathOf("greeter"));
    await publishKit(assignment, new Store(this.out), {
      course: await loadCourse(assignment, this.pathOf("course.json")),
    });
  }

  async serve(...more: string[]): Promise<Served> {
    const roster = this.pathOf("roster.csv");
    const links = updateLinks(roster, { url: "https://marks.example.edu", withdraw: [], renew: [], onRemark: Boolean });
    const { staff, server } = await serve(this.out, ...more, "--roster", roster);
    const pathOf = (id: string): string => new URL(links.find(({ person }) => person.id === id)?.link ?? "").pathname;
    return { staff, server, student: (id) => new StudentClient(new URL(pathOf(id), staff.link).href) };
  }
}
