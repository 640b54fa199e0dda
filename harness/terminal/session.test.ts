import { describe, expect, test } from "vitest";
import { RUN_LIMITS } from "../sandbox/limits.ts";
import { testSandbox } from "../testing/work.ts";
import { replay } from "./replay.ts";
import { Session } from "./session.ts";
import { parseTranscript } from "./transcript.ts";

function start(script, sandbox = testSandbox()) {
  return Session.start(sandbox, { argv: ["bash", "-c", script], workplace: { copyOf: {} }, limits: RUN_LIMITS });
}

describe("a session", () => {
  test("runs on a terminal, and keeps the echo apart from the output", async () => {
    const session = await start('[ -t 0 -a -t 1 ] && read -p "Name? " name && echo "Hello, $name"');
    expect(session.reply).toMatchObject({ text: "Name? ", ending: undefined });
    expect(await session.type("Ada")).toMatchObject({ text: "Hello, Ada\n", ending: { kind: "exit", code: 0 } });
    expect(session.events.map(({ kind }) => kind)).toEqual(["output", "wait", "input", "output", "exit"]);
  });

  test("does not take a silence for a wait", async () => {
    const session = await start("printf 'Na'; sleep 0.3; for ((i = 0; i < 50000; i++)); do :; done; read -p 'me? '");
    expect(session.reply.text).toBe("Name? ");
  });

  test("sees a wait that has no prompt, and one in select", async () => {
    const session = await start("read first; read -t 60 second; echo $first$second");
    expect((await session.type("a")).ending).toBeUndefined();
    expect((await session.type("b")).text).toBe("ab\n");
  });

  test("stays in step over many quick exchanges", async () => {
    const session = await start('while read number; do echo "got $number"; done');
    for (let number = 0; number < 300; number++) expect((await session.type(`${number}`)).text).toBe(`got ${number}\n`);
  });

  test("never loses a last burst of output", async () => {
    const sandbox = testSandbox();
    for (let run = 0; run < 25; run++) {
      const { reply } = await start("printf '%060000d' 7", sandbox);
      expect(reply.text).toHaveLength(60_000);
    }
  });

  test("strips colours, joins a split character, and escapes bytes that are not UTF-8", async () => {
    const { reply } = await start("printf '\\033[31m\\303'; sleep 0.05; printf '\\251\\033[0m \\351'");
    expect(reply.text).toBe("é \\xe9");
  });

  test("stops a program that prints without end", async () => {
    const { reply } = await start("yes | head -c 50M");
    expect(reply.ending).toMatchObject({ kind: "limit", limit: "output" });
  });

  test("refuses an input that the terminal would cut", async () => {
    const session = await start("read");
    await expect(session.type("x".repeat(5000))).rejects.toThrow("at most 4000 bytes");
  });

  test("ends the input of a program that reads it all", async () => {
    const session = await start('count=$(wc -l); read -p "$count lines. More? "');
    await session.type("one");
    await session.type("two");
    expect(await session.endInput()).toMatchObject({ text: "2 lines. More? ", ending: undefined });
  });

  test("leaves the scratch folder's random name out of the output", async () => {
    const sandbox = testSandbox();
    expect((await start(`echo at ${sandbox.scratch.folder()}/main.ts:3`, sandbox)).reply.text).toBe("at main.ts:3\n");
  });

  test("its terminal is hidden from a process that starts meanwhile", async () => {
    const sandbox = testSandbox();
    await start("read", sandbox);
    const { output } = await sandbox.run({
      argv: ["ls", "-l", "/proc/self/fd"],
      workplace: { copyOf: {} },
      limits: RUN_LIMITS,
    });
    expect(output).toContain("0 -> /dev/null");
    expect(output).not.toContain("ptmx");
  });
});

describe("replaying a transcript", () => {
  const transcript = parseTranscript("Welcome\nName? «Ada»\nAge? «9»\nHello, Ada\nAgain? «no»\nBye\n");
  const differencesIn = ({ turns }) =>
    turns.flatMap(({ inputs, differences }) =>
      differences.map(({ expected, actual }) => ({ inputs, expected, actual })),
    );

  test("an early difference hides no later one, and fails nothing between", async () => {
    const session = await start(
      "echo Welcom; read -p 'Name? ' n; read -p 'Age? '; echo Hello, $n; read -p 'Again? '; echo Ciao",
    );
    expect(differencesIn(await replay(session, transcript, []))).toEqual([
      { inputs: [], expected: ["Welcome"], actual: ["Welcom"] },
      { inputs: ["Ada", "9", "no"], expected: ["Bye"], actual: ["Ciao"] },
    ]);
  });

  test("it keeps in step with a program that leaves out a question", async () => {
    const session = await start(
      "echo Welcome; read -p 'Name? ' n; echo Hello, $n; read -p 'Again? ' a; [ $a = no ] && echo Bye",
    );
    const played = await replay(session, transcript, []);
    expect(differencesIn(played).map(({ inputs }) => inputs)).toEqual([["Ada"]]);
    expect(played.outcome).toBe("finished");
  });

  test.each([
    ["cut-short", "echo Welcome; read -p 'Name? '"],
    ["still-waiting", "while read; do :; done"],
  ])("it says when the program is %s", async (outcome, script) => {
    expect((await replay(await start(script), transcript, [])).outcome).toBe(outcome);
  });
});
