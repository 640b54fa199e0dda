import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { expect, test } from "vitest";
import firstRelease from "../marks/fixtures/first-release-folder.json" with { type: "json" };
import { applyMarks, setMark } from "../marks/index.ts";
import { historyOf } from "../marks/timeline.ts";
import { Store } from "../store/store.ts";
import { Client, gradedFolder, pupil, serve } from "../testing/desk.ts";
import { fairmark, folderWith } from "../testing/work.ts";
import { LIMITS } from "./limits.ts";

const mark = (marks) => ({ kind: "mark", marks: String(marks) });
const designOf = (folder, student) => new Store(folder).readResult(student).items[1];

/** fetch would not send these headers as they are given. */
function statusWith(link, headers) {
  return new Promise((resolve) => http.get(link, { headers }, (response) => resolve(response.resume().statusCode)));
}

test("nothing is served without a link, to another origin, or past a limit", async () => {
  const [folder, other] = [gradedFolder([pupil("ada")]), gradedFolder([pupil("zed")])];
  const { staff } = await serve(folder, other);
  const { origin, hostname, port } = new URL(staff.link);
  expect(hostname).toBe("127.0.0.1");
  const statusOf = async (address) => (await fetch(address)).status;
  for (const place of ["/", "/desk.js", "/guess/", "/guess/1/desk.css", "/guess/1/api/class"]) {
    expect(await statusOf(origin + place), place).toBe(403);
  }
  const page = await fetch(staff.link);
  expect(page.headers.get("content-security-policy")).toMatch(/^default-src 'none'; script-src 'self';/);
  expect([page.headers.get("referrer-policy"), page.headers.get("cache-control")]).toEqual(["no-referrer", "no-store"]);

  const address = `${staff.link}1/api/class`;
  expect(await statusWith(address, { host: `localhost:${port}`, origin: `http://localhost:${port}` })).toBe(200);
  for (const headers of [
    { host: `desk.invalid:${port}` },
    { origin: "http://desk.invalid" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site" },
  ]) {
    expect(await statusWith(address, headers), JSON.stringify(headers)).toBe(403);
  }

  const kim = await staff.invite("kim");
  expect(fs.readFileSync(path.join(folder, "links.json"), "utf8")).not.toContain(kim.link.split("/")[3]);
  expect([await statusOf(`${staff.link}2/api/class`), await statusOf(`${kim.link}2/api/class`)]).toEqual([200, 403]);
  for (const place of ["release", "new-link", "link"]) expect((await kim.send(`staff/${place}`, {})).status).toBe(403);
  await expect(staff.invite("KIM")).rejects.toThrow("has a link already");
  await expect(kim.open("../grading")).rejects.toThrow("There is no student");
  await expect(kim.edit("ada", "design", { kind: "comment", wording: { text: "x".repeat(4001) } })).rejects.toThrow(
    "4000 characters",
  );
  await expect(kim.edit("ada", "design", { kind: "comment", wording: { text: "x", cost: 5 } })).rejects.toThrow(
    "4 at most",
  );
  const lines = { file: 0, line: 3, endLine: 4 };
  await expect(kim.edit("ada", "design", { kind: "comment", wording: { text: "x" }, lines })).rejects.toThrow(
    "no such lines",
  );
  const tooLong = await new Promise((resolve) => {
    const headers = { "content-length": LIMITS.requestBytes + 1 };
    http
      .request(`${kim.link}1/api/edit`, { method: "POST", headers }, resolve)
      .on("error", () => undefined)
      .flushHeaders();
  });
  expect(tooLong.destroy().statusCode).toBe(413);
  await expect(staff.ask("staff/prices")).rejects.toThrow("does not say what it was graded from");

  const { secret } = await staff.ask("staff/new-link", {});
  expect([await statusOf(staff.link), await statusOf(`${origin}/${secret}/`)]).toEqual([403, 200]);
  for (let guess = 0; guess < LIMITS.wrongSecretsPerMinute; guess++) await statusOf(`${origin}/guess/`);
  expect([await statusOf(`${origin}/guess/`), await statusOf(kim.link)]).toEqual([429, 200]);

  const refusals = [[folder, "--port", port], [folder, "--port", "http"], [folderWith({})]].map((args) =>
    fairmark(["serve", ...args]),
  );
  expect((await Promise.all(refusals)).map(({ status, stderr }) => `${status} ${stderr}`)).toEqual([
    expect.stringMatching(/^2 .*Pass another --port/),
    expect.stringMatching(/^2 .*--port takes a number/),
    expect.stringMatching(/^2 .*There are no results/),
  ]);
});

test("markers have shares of their own, hidden names never leave the server, and nobody is overwritten", async () => {
  const named = (student) =>
    pupil(student, 2, {
      origin: { layout: "canvas", name: `${student} Quillfeather`, ids: {} },
      sources: [{ path: `${student}.py`, text: `# by ${student}\n` }],
    });
  const students = ["adalbert", "bonifacy", "cyriacus", "dionysia"];
  const folder = gradedFolder(students.map(named));
  const { staff } = await serve(folder);
  const [kim, lee] = [await staff.invite("kim", { hidesNames: true }), await staff.invite("lee")];
  const shareOf = async (marker) =>
    (await marker.ask("class")).overview.rows.filter(({ cells }) => cells[1].queue).map(({ student }) => student);
  const [aliases, leesShare] = [await shareOf(kim), await shareOf(lee)];
  await kim.edit(aliases[0], "design", {
    kind: "comment",
    wording: { text: "Terse", cost: 1 },
    lines: { file: 0, line: 1, endLine: 1 },
  });
  const [marked] = students.filter((student) => designOf(folder, student).comments);
  expect([aliases.length, leesShare.length, leesShare.includes(marked)]).toEqual([2, 2, false]);
  expect(designOf(folder, marked).comments[0].place.file).toBe(`${marked}.py`);
  expect(await shareOf(lee)).toEqual(leesShare);
  const seenByKim = [await kim.ask("class"), await kim.ask("groups"), await kim.open(aliases[0])];
  expect(JSON.stringify(seenByKim)).not.toMatch(new RegExp([...students, "Quillfeather"].join("|")));
  await expect(kim.open(marked)).rejects.toThrow("There is no student");

  const seen = (await lee.open(marked)).versions.design;
  await setMark(folder, { student: marked, item: "design", marks: 1, marker: "max" });
  const clash = await lee.send("edit", { item: "design", students: [{ student: marked, seen }], action: mark(4) });
  expect([clash.status, (await clash.json()).clashes[0].item.marked.by]).toEqual([409, "max"]);
  await expect(kim.ask("undo", {})).rejects.toThrow("409");
  await lee.edit(leesShare[0], "design", mark(4));
  expect([marked, leesShare[0]].map((student) => designOf(folder, student).earned)).toEqual([1, 4]);

  fs.appendFileSync(path.join(folder, "marks.csv"), `${leesShare[1]},design,2\n`);
  expect((await lee.ask("class")).overview.rows.find(({ student }) => student === leesShare[1]).cells[1].earned).toBe(
    2,
  );
  await expect.poll(() => new Store(folder).state.reportsDue, { timeout: 60_000 }).toBeUndefined();
  expect(fs.readFileSync(path.join(folder, "index.html"), "utf8")).toContain('"by":"lee"');

  fs.appendFileSync(path.join(folder, "marks.csv"), "nobody,design,2\n");
  expect((await staff.ask("class")).trouble).toMatch(/no student "nobody".*adalbert/);
  expect((await kim.ask("class")).trouble).toContain("The staff link says why");
  await expect(kim.edit(aliases[1], "design", mark(1))).rejects.toThrow("The staff link says why");
});

test("a download goes into a roster, is refused if it would be empty, and names no path of the server's", async () => {
  const { staff } = await serve(gradedFolder([pupil("ada"), pupil("bo", 2)]));
  for (const student of ["ada", "bo"]) await staff.edit(student, "design", mark(4));
  const download = (what, format, text) =>
    staff.ask("staff/download", {
      what,
      format,
      roster: text && Buffer.from(`\ufeff${text}`, "utf16le").toString("base64"),
    });
  const roster = "Student,ID,SIS Login ID,Section\r\nAda Sample,1,ada,A\r\nBo Sample,2,bo,A\r\nCy Sample,3,cy,A\r\n";
  const { name, warnings } = await download("gradebook", "canvas", roster);
  expect(warnings.join()).toContain("Cy Sample");
  expect(await (await staff.send(`staff/download/${name}`)).text()).toMatch(/Ada Sample,1,ada,A,7\n.*bo,A,5\n/);
  await expect(download("gradebook", "canvas", "nothing,of,use\n")).rejects.toThrow(
    /"message":"[^/]*roster\.csv[^/]*$/,
  );
  await expect(download("gradebook", "csv", roster)).rejects.toThrow("Choose the LMS");
  await expect(download("feedback", "canvas")).rejects.toThrow(/No file was made[^/]*$/);
});

test("a folder of the first release opens whole, and takes a mark", async () => {
  const files = Object.entries(firstRelease).map(([name, it]) => [
    name,
    typeof it === "string" ? it : JSON.stringify(it),
  ]);
  const folder = folderWith(Object.fromEntries(files));
  const { staff } = await serve(folder);
  expect((await staff.ask("class")).trouble).toBeUndefined();
  expect((await staff.open("ada")).result).toEqual(firstRelease["results/ada.json"]);
  await staff.edit("bo", "design", mark(2));
  expect((await staff.open("bo")).result.items).toMatchObject([
    { marked: { by: "kim" } },
    {},
    { earned: 2, marked: { comment: "See me" } },
  ]);
});

test("with six markers at once, and kill -9, no change that was confirmed is lost", async () => {
  const [MARKERS, EACH, CONFIRMED_BEFORE_A_KILL] = [6, 30, 25];
  const folder = gradedFolder(Array.from({ length: MARKERS * EACH }, (_, number) => pupil(`s${number}`)));
  let { staff, server } = await serve(folder);
  const secrets = [];
  for (let marker = 0; marker < MARKERS; marker++)
    secrets.push(new URL((await staff.invite(`m${marker}`)).link).pathname);
  const confirmed = new Map();
  const next = secrets.map((_, marker) => marker * EACH);
  for (const kill of [1, 2, 3]) {
    const work = async (secret, marker) => {
      const client = new Client(new URL(secret, staff.link).href);
      for (;;) {
        const number = next[marker]++;
        const action =
          number % 2
            ? mark(number % 4)
            : { kind: "comment", wording: { text: `note ${number}`, cost: 4 - (number % 4) } };
        await client.edit(`s${number}`, "design", action);
        confirmed.set(`s${number}`, { earned: number % 4, pending: 0, marked: { by: `m${marker}` } });
        if (confirmed.size === kill * CONFIRMED_BEFORE_A_KILL) server.child.kill("SIGKILL");
      }
    };
    const endings = await Promise.allSettled(secrets.map(work));
    for (const { reason } of endings) expect(reason.message).toMatch(/fetch failed|terminated/);
    await server.status;
    if (kill < 3) ({ staff, server } = await serve(folder));
  }
  const expectAllThere = () => {
    for (const [student, expected] of confirmed) expect(designOf(folder, student), student).toMatchObject(expected);
  };
  expect(confirmed.size).toBeGreaterThanOrEqual(3 * CONFIRMED_BEFORE_A_KILL);
  expectAllThere();
  const [last, { marked }] = [...confirmed].at(-1);
  expect(historyOf(folder, last).events.at(-1).causes).toContain(`design was marked by ${marked.by}`);
  // The results are made again from marks.csv and comments.json, which shows that those have every change too.
  new Store(folder).updateState({ marks: undefined });
  await applyMarks(folder);
  expectAllThere();
  expect(new Store(folder).namesIn("kept").length).toBeLessThan(12);
});
