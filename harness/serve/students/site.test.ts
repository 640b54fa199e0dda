import fs from "node:fs";
import http from "node:http";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { loadAssignment } from "../../assignment/load.ts";
import { renameStudent } from "../../grading/class-list.ts";
import { WorkerProcess } from "../../grading/worker-process.ts";
import { releaseMarks, setMark } from "../../marks/index.ts";
import { historyOf } from "../../marks/timeline.ts";
import { Store } from "../../store/store.ts";
import { gradedFolder, pupil } from "../../testing/desk.ts";
import { greeter, SmallCourse, start } from "../../testing/small-course.ts";
import { SECRETS, ServedCourse, StudentClient } from "../../testing/students.ts";
import { FAIRMARK } from "../../testing/work.ts";
import { STUDENT_LIMITS } from "../limits.ts";
import { requireTryLeft, triesLeft } from "./upload.ts";

const HIDDEN = new RegExp(Object.values(SECRETS).join("|"));
/** The clock of a student's own program is virtual, so it has another do the sleeping. */
const SLEEPER = { "main.py": `import os\nos.system("sleep 1")\n${greeter()}` };

const textOf = (page) => page.replaceAll(/<[^>]+>/g, " ").replaceAll(/\s+/g, " ");
const scoreIn = (page) => /<strong>(.*?)<\/strong> \/ ([\d.]+)/.exec(page).slice(1).join(" / ");
const refusalOf = async (sent) => `${(await sent).status} ${(await (await sent).json()).message}`;

function everyFileIn(zip) {
  return Object.entries(unzipSync(zip)).flatMap(([name, bytes]) =>
    name.endsWith(".zip")
      ? everyFileIn(bytes)
      : /\.fairmark\/(dist|harness)/.test(name)
        ? []
        : `${name}\n${strFromU8(bytes)}`,
  );
}

test("no link reaches another student's data, the staff's pages or anything hidden", async () => {
  const course = new ServedCourse({ "class/bo/main.py": greeter("Hullo", "bo-handed-in") });
  await course.publish();
  await course.grade({ seed: SECRETS.seed });
  await setMark(course.out, { student: "bo", item: "design", marks: 1, comment: "said-to-bo", marker: "kimberley" });
  await setMark(course.out, { student: "ada", item: "design", marks: 2, comment: "said-to-ada", marker: "kimberley" });
  const unreleased = gradedFolder([pupil("ada", 2, { title: "Next week's exam" })]);
  const { staff, student } = await course.serve(unreleased);
  const [ada, bo, cy] = ["ada", "bo", "cy"].map(student);
  expect(textOf(await bo.page("greeter/mark"))).toContain("Marks have not been released yet");
  expect((await bo.appeal("design", "too soon")).status).toBe(404);

  await releaseMarks(course.out);
  await setMark(course.out, { student: "ada", item: "design", marks: 0, comment: "not-released" });
  for (const comment of ["bo-tried", "bo-tried-again"]) await bo.upload({ "main.py": greeter("Hullo", comment) });
  await bo.appeal("greets", "bo-appealed");
  const places = ["greeter", "out", "roster.links.json"].map((name) => course.pathOf(name));
  for (const place of [course.folder, ...places]) fs.chmodSync(place, 0o755);
  await ada.upload({
    "main.py": `import os\nprint("Sees", [os.path.exists(it) for it in ${JSON.stringify(places)}])\n`,
  });
  expect(textOf(await ada.answerTo(1))).toContain("Sees [False, False, False]");
  expect(await bo.answerTo(2)).toContain("bo-tried-again");

  const addresses = ["", "greeter/brief", "greeter/tries", "greeter/tries/1", "greeter/mark?student=bo&names=shown"];
  const seenBy = async (client) => (await Promise.all(addresses.map((it) => client.page(it)))).join("\n");
  const [byAda, byBo, byCy] = await Promise.all([ada, bo, cy].map(seenBy));
  for (const own of ["said-to-bo", "bo-handed-in", "bo-appealed", "A hidden check did not pass"])
    expect(byBo).toContain(own);
  expect(byAda).toContain("said-to-ada");
  expect(byCy).toContain("none was found for you");
  expect(byAda + byCy).not.toMatch(/Marrowby|said-to-bo|bo-(handed|tried|appealed)|Hullo/);
  expect(byAda + byBo + byCy).not.toMatch(/not-released|kimberley|exam\b/);
  expect(byAda + byBo + byCy).not.toMatch(HIDDEN);

  for (const [what, holds] of Object.entries({ kit: "manifest.json", starter: "greeter/work/main.py" })) {
    const files = everyFileIn(new Uint8Array(await (await fetch(`${ada.link}greeter/download/${what}`)).arrayBuffer()));
    expect(files.join()).toContain(holds);
    expect(files.join()).not.toMatch(HIDDEN);
  }

  const { origin, pathname } = new URL(ada.link);
  const [secret, staffSecret] = [pathname.split("/")[2], new URL(staff.link).pathname.split("/")[1]];
  const statusOf = async (address) => (await fetch(address)).status;
  const exam = new Store(unreleased).readResult("ada").assignment;
  for (const rest of [
    "greeter/tries/2",
    "greeter/tries/..%2F1",
    "greeter/download/parcel",
    `${exam}/mark`,
    "1/api/class",
  ]) {
    expect(await statusOf(ada.link + rest), rest).toBe(404);
  }
  for (const rest of [
    `${secret}/1/api/class`,
    `student/${staffSecret}/`,
    "student/guess/student.js",
    "student/null/",
  ]) {
    expect(await statusOf(`${origin}/${rest}`), rest).toBe(403);
  }
  expect((await staff.ask("staff/roster")).rows).toMatchObject([
    { id: "ada", student: "ada", latest: { number: 1 } },
    { id: "bo", student: "bo", latest: { number: 2, marks: { score: 2, possible: 5 } } },
    { id: "cy", hasLink: true },
  ]);

  // A fault that names another student goes to the terminal.
  course.write("out/results/bo.json", "{");
  fs.utimesSync(course.pathOf("out/results"), 1, 1);
  expect(textOf(await ada.page("greeter/mark"))).toMatch(/^(?!.*\bbo\b).*cannot do that just now/);
  const { status, stderr } = await course.run("links", "roster.csv", "--withdraw", "ada");
  expect([status, stderr, await statusOf(`${ada.link}greeter/brief`)]).toEqual([
    0,
    expect.stringContaining("Withdrawn: ada."),
    403,
  ]);
});

test("an answer sends its own item and no other change, and a restart loses no upload and no appeal", async () => {
  const course = new ServedCourse();
  await course.publish();
  await course.grade();
  await releaseMarks(course.out);
  const first = await course.serve("--jobs", "1");
  expect((await first.student("bo").appeal("greets", "Bo Marrowby thinks Hullo will do")).status).toBe(200);
  const uploads = ["ada", "ada", "bo"].map((id) => first.student(id).upload(SLEEPER));
  expect((await Promise.all(uploads)).map(({ status }) => status)).toEqual([200, 200, 200]);
  first.server.child.kill("SIGKILL");
  await first.server.status;
  expect(new Store(course.out).namesIn("tries/waiting").length).toBeGreaterThan(1);

  await renameStudent(course.out, "bo", "greeter-bo");
  const { staff, student } = await course.serve();
  const [ada, bo] = [student("ada"), student("bo")];
  expect((await Promise.all([ada.answerTo(1), ada.answerTo(2), bo.answerTo(1)])).map(scoreIn)).toEqual(
    Array(3).fill("5 / 5"),
  );
  expect(await refusalOf(bo.appeal("greets", "again"))).toMatch(/^409 /);
  expect(await refusalOf(bo.appeal("leaves", " "))).toMatch(/^400 Say what/);

  const kim = await staff.invite("kim", { hidesNames: true });
  const { student: alias } = (await kim.ask("class")).overview.rows.find(({ cells }) => cells[0].queue === "appeal");
  const { appeals, versions } = await kim.open(alias);
  expect(appeals).toMatchObject([{ item: "greets", earned: 0, text: "▒▒▒ thinks Hullo will do" }]);
  expect((await staff.ask("staff/team"))[0].link).toMatchObject({ share: 3, waiting: 3 });
  await kim.edit(alias, "greets", { kind: "mark", marks: "4" });
  await kim.edit(alias, "design", { kind: "mark", marks: "2" });
  expect(scoreIn(await bo.page("greeter/mark"))).toBe("2 / 10");
  const answer = { student: alias, id: appeals[0].id, text: "Fair enough" };
  await expect(kim.ask("answer", { ...answer, seen: versions.greets })).rejects.toThrow("has changed since you saw it");
  const seen = (await kim.open(alias)).versions.greets;
  await kim.ask("answer", { ...answer, seen });
  await expect(staff.ask("answer", { ...answer, seen })).rejects.toThrow("kim has answered this already");
  await kim.edit(alias, "greets", { kind: "mark", marks: "5" });
  expect(scoreIn(await bo.page("greeter/mark"))).toBe("6 / 10");
  expect(
    historyOf(course.out, "greeter-bo")
      .events.flatMap(({ causes }) => causes)
      .slice(2, 6),
  ).toEqual([
    'the student appealed greets: "Bo Marrowby thinks Hullo will do"',
    "greets was marked by kim",
    "design was marked by kim",
    'kim answered the appeal of greets: "Fair enough"',
  ]);
  await releaseMarks(course.out);
  expect(scoreIn(await bo.page("greeter/mark"))).toBe("9 / 10");
});

test("a link that hides names is not told them by the names of files", async () => {
  const course = new ServedCourse({
    "named/bo/Bo Marrowby lab.py": greeter("Hullo"),
    "named/cy/Cy Tull's essay.docx": "words",
  });
  await course.grade(undefined, {}, "named");
  const kim = await (await course.serve()).staff.invite("kim", { hidesNames: true });
  const { overview } = await kim.ask("class");
  const opened = await Promise.all(overview.rows.map(({ student }) => kim.open(student)));
  const seen = JSON.stringify([overview, opened, await kim.ask("groups")]);
  expect(seen).toContain("No work could be read");
  expect(seen).not.toMatch(/Marrowby|Tull|in cy\b/);
});

test("each student sees the late days that they have left, before and after a grading", async () => {
  const course = new ServedCourse({
    "term.json": JSON.stringify({ lateDays: { budget: 3, except: ["exam"], students: { bo: 5 } } }),
  });
  await course.publish();
  const { student } = await course.serve("--term", course.pathOf("term.json"));
  expect(await student("ada").page()).toContain("You have 3 of 3 free late days left.");
  const times = { ada: "2024-03-03T09:00Z", bo: "2024-03-01T09:00Z" };
  await course.grade({ due: "2024-03-01", timeZone: "UTC", late: { percentPerDay: 10 }, times });
  expect(textOf(await student("ada").page())).toContain("You have 1 of 3 free late days left. 2 days went to Greeter.");
  expect(await student("bo").page()).toContain("You have 5 of 5 free late days left.");
});

test("uploads are held to the limits, and a new publication is taken up", async () => {
  const course = new ServedCourse();
  await course.publish();
  const { student } = await course.serve();
  const [ada, bo, cy] = ["ada", "bo", "cy"].map(student);
  const large = zipSync(
    { "main.py": strToU8(greeter()), "data.bin": new Uint8Array(STUDENT_LIMITS.uploadBytes) },
    { level: 1 },
  );
  expect(await refusalOf(ada.upload({ "work.zip": large }))).toMatch(/^413 Unpacked, your upload is larger than 20 MB/);
  expect(await refusalOf(ada.upload({ "work.zip": "no zip" }))).toMatch(/^400 work.zip could not be unpacked/);
  expect(await refusalOf(fetch(`${ada.link}greeter/tries`, { method: "POST", body: "x" }))).toMatch(
    /^400 .*not arrive whole/,
  );
  const tooLong = await new Promise((resolve) => {
    const headers = { "content-length": 2 * STUDENT_LIMITS.uploadBytes };
    http.request(`${ada.link}greeter/tries`, { method: "POST", headers }, resolve).on("error", Boolean).flushHeaders();
  });
  expect(tooLong.destroy().statusCode).toBe(413);

  const notWork = () => refusalOf(cy.upload({ "essay.pdf": "words" }));
  for (let sent = 0; sent < STUDENT_LIMITS.uploadsPerMinute; sent++)
    expect(await notWork()).toMatch(/^400 .*essay\.pdf/);
  expect(await notWork()).toMatch(/^429 /);
  const flood = await Promise.all(Array.from({ length: 5 }, () => bo.upload(SLEEPER)));
  expect(flood.map(({ status }) => status).sort()).toEqual([200, 200, 200, 429, 429]);
  expect(textOf(await bo.page("greeter/tries/3"))).toMatch(/You are (next|2nd) in the queue/);

  course.write("greeter/spec.json", course.read("greeter/spec.json").replace("Bye", "Farewell"));
  await course.publish();
  await ada.upload({ "../../lab/main.py": greeter() });
  expect(scoreIn(await ada.answerTo(1))).toBe("3 / 5");
});

test("tries are counted over the last hour", () => {
  const triesAt = (minutes) => ({ at: new Date(Date.now() - minutes * 60_000).toISOString(), marks: {} });
  const tries = [61, 50, ...Array(STUDENT_LIMITS.triesPerHour - 1).fill(1)].map(triesAt);
  expect(() => requireTryLeft(tries)).toThrow("You have had 30 tries in an hour. The next is in 10 minutes.");
  expect([triesLeft(tries), triesLeft(tries.slice(0, -1)), requireTryLeft(tries.slice(0, -1))]).toEqual([
    0,
    1,
    undefined,
  ]);
});

test("a self-check tells of each check as it ends, and is stopped at its limit", async () => {
  const spec = (await loadAssignment(new SmallCourse().pathOf("greeter"))).bundle;
  const handIn = {
    kind: "work",
    language: "python",
    files: { sources: [{ path: "main.py", text: greeter() }], binaries: [] },
    notes: [],
  };
  const job = { spec, handIn, isolation: "bubblewrap", checks: ["greets/one", "leaves/one"] };
  const [worker, heard] = [new WorkerProcess(), []];
  expect(await worker.run({ ...job, selfCheck: { limitMs: 1 } })).toMatchObject({ isOutOfTime: true });
  await worker.run({ ...job, selfCheck: { limitMs: 100_000 } }, (runs) => heard.push(runs.map(({ item }) => item)));
  worker.stop();
  expect(heard).toEqual([["greets"], ["greets", "leaves"]]);
});

test("without the sandbox it takes no uploads, and still gives the brief", async () => {
  const course = new ServedCourse();
  await course.publish();
  const { stdout } = await course.run("links", "roster.csv", "--url", "https://marks.example.edu");
  const command = [process.execPath, FAIRMARK, "serve", "out", "--roster", "roster.csv", "--port", "0"];
  const hiding = 'mount --bind /dev/null /usr/bin/bwrap && exec "$@"';
  const asRoot = process.getuid() === 0 ? [] : ["--map-root-user"];
  const server = start("unshare", ["--mount", ...asRoot, "sh", "-c", hiding, "sh", ...command], course.folder);
  await server.said(/That is the staff link/);
  expect(server.output()).toContain("Uploads are refused. Students' code needs a sandbox");
  const ada = new StudentClient(/^http:\/\/[^/]+/m.exec(server.output())[0] + /\/student\/.*/.exec(stdout)[0]);
  expect(await refusalOf(ada.upload({ "main.py": greeter() }))).toBe("503 This server takes no uploads.");
  expect(await ada.page("greeter/brief")).toContain("<strong>name</strong>");
});
