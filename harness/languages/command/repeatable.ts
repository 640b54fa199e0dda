/** Fixes the clock and the random numbers of a program that a spec's own command starts, by the kinds of file that it has. */
import path from "node:path";
import { InputError } from "../../result/errors.ts";
import type { Files, SourceFile } from "../../result/source.ts";
import type { Command } from "../../sandbox/command.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { preloadedLibrary } from "../c/runtime.ts";
import { hasExtension, isCodeFile } from "../files.ts";
import { agentLauncher } from "../java/agent.ts";
import { runtimeFolder } from "../python/toolchain.ts";
import { consoleCommands } from "../surroundings.ts";
import { toolchain } from "../typescript/toolchain.ts";

type Addition = Required<Pick<Command, "env" | "readable">>;

interface Runtime {
  readonly extensions: readonly string[];
  /** The first line of a script that has no ending. */
  readonly shebang?: RegExp;
  addition(sandbox: Sandbox): Promise<Addition>;
}

const RUNTIMES: readonly Runtime[] = [
  {
    extensions: [".py"],
    shebang: /^#!.*python/,
    async addition(sandbox) {
      const folder = await runtimeFolder(sandbox);
      return { env: { PYTHONPATH: folder, PYTHONHASHSEED: "0" }, readable: [folder] };
    },
  },
  {
    extensions: [".js", ".cjs", ".mjs", ".ts", ".cts", ".mts"],
    shebang: /^#!.*node/,
    async addition() {
      const { runtime } = await toolchain();
      return {
        env: { NODE_OPTIONS: `--require ${JSON.stringify(path.join(runtime, "preload.cjs"))}` },
        readable: [runtime],
      };
    },
  },
  {
    extensions: [".java"],
    async addition(sandbox) {
      const { folder, readable } = await agentLauncher(sandbox);
      return { env: { PATH: `${folder}:${(await consoleCommands()).PATH}` }, readable };
    },
  },
];

/** Any other program asks the C library. */
async function throughTheLibrary(sandbox: Sandbox): Promise<Addition> {
  const library = await preloadedLibrary(sandbox);
  return { env: { LD_PRELOAD: library, ASAN_OPTIONS: "verify_asan_link_order=0" }, readable: [library] };
}

/** A runtime that is not installed here can run no program, and the run itself will say so. */
function unlessMissing(error: unknown): Addition {
  if (error instanceof InputError) return { env: {}, readable: [] };
  throw error;
}

export async function repeatable(sandbox: Sandbox, command: Command, { sources }: Files): Promise<Command> {
  const runtimeOf = (file: SourceFile): Runtime | undefined =>
    RUNTIMES.find(({ extensions, shebang }) => hasExtension(file, extensions) || shebang?.test(file.text));
  const code = sources.filter((file) => isCodeFile(file) || runtimeOf(file));
  const makers = [
    ...new Set(
      code.length === 0 ? [throughTheLibrary] : code.map((file) => runtimeOf(file)?.addition ?? throughTheLibrary),
    ),
  ];
  const additions = await Promise.all(makers.map((make) => make(sandbox).catch(unlessMissing)));
  const { folder } = await consoleCommands();
  const seeding = { BASH_ENV: path.join(folder, "seed.bash"), PERL5LIB: folder, PERL5OPT: "-MFairmarkSeed" };
  return {
    ...command,
    env: Object.assign(seeding, command.env, ...additions.map(({ env }) => env)),
    readable: [...(command.readable ?? []), ...additions.flatMap(({ readable }) => readable)],
  };
}
