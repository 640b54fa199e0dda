/** A class uploads a Python lab to `fairmark serve`, at 200 students a minute. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { packageRoot } from "../../harness/sandbox/package-root.ts";
import { POLL_MS } from "../../harness/serve/limits.ts";
import { CLEAN_ENV, timed } from "./timing.ts";
import { FAIRMARK } from "./workshop.ts";

const GAP_MS = 60_000 / 200;
const GIVE_UP_MS = 600_000;
const LAB = path.join(packageRoot, "examples", "functions");
const ANSWER = path.join(LAB, "reference", "functions.py");

/** No two are alike. One in 50 loops for ever in one function, and one in four gets another wrong. */
function workOf(student: number): { text: string; score: number } {
  const text = `# Student ${student}\n${fs.readFileSync(ANSWER, "utf8")}\n`;
  if (student % 50 === 10) return { text: `${text}def digit_sum(n):\n    while True:\n        pass\n`, score: 8 };
  if (student % 4 === 3) return { text: `${text}def mean(values):\n    return sum(values) // len(values)\n`, score: 9 };
  return { text, score: 10 };
}

/** Uploads, and asks for the page as its script does. Gives the wait, which is endless if the right mark never came. */
async function selfCheck(link: string, student: number): Promise<number> {
  const [address, { text, score }, started] = [`${link}functions/tries`, workOf(student), performance.now()];
  const body = new FormData();
  body.append("file", new Blob([text]), "functions.py");
  if (!(await fetch(address, { method: "POST", body })).ok) return Infinity;
  for (let wait: number = POLL_MS.first; performance.now() - started < GIVE_UP_MS; wait *= POLL_MS.growth) {
    const page = await (await fetch(address)).text();
    const isRight = page.includes(`<strong>${score}</strong> / 10`);
    if (!page.includes("data-live")) return isRight ? performance.now() - started : Infinity;
    await sleep(Math.min(wait, POLL_MS.most));
  }
  return Infinity;
}

/** Each student's wait, in milliseconds, on a server that has just started in the empty folder `cwd`. */
export async function uploadWaits(cwd: string, students: number): Promise<number[]> {
  const rows = Array.from({ length: students }, (_, number) => `s${number}\n`);
  fs.writeFileSync(path.join(cwd, "roster.csv"), `username\n${rows.join("")}`);
  await timed([...FAIRMARK, "publish", LAB, "--out", "out"], { cwd });
  const { output } = await timed([...FAIRMARK, "links", "roster.csv", "--url", "http://localhost"], { cwd });
  const homes = output.match(/\/student\/.*/g) ?? [];
  if (homes.length !== students) throw new Error(`${homes.length} links were made for ${students} students`);

  const [node = "", ...args] = [...FAIRMARK, "serve", "out", "--roster", "roster.csv", "--port", "0"];
  const server = spawn(node, args, { cwd, env: CLEAN_ENV, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(server, "close");
  try {
    const [staffLink] = await Promise.race([once(server.stdout, "data"), closed]);
    if (!Buffer.isBuffer(staffLink)) throw new Error("the server did not start");
    const { origin } = new URL(String(staffLink));
    const arrive = async (home: string, student: number): Promise<number> => {
      await sleep(student * GAP_MS);
      return selfCheck(origin + home, student).catch(() => Infinity);
    };
    return await Promise.all(homes.map(arrive));
  } finally {
    server.kill();
    await closed;
  }
}
