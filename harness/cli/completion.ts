import type { Argv, CommandModule } from "yargs";

/** yargs wants a command of its own for this, which could have no example. It is not listed. */
const UNLISTED_COMMAND = "completion-script";
const TAKES_ASSIGNMENT = /^\S+ [<[]assignment/;
const isCompleting = process.argv[2] === "--get-yargs-completions";
/** yargs cannot wait for them, and no other command should have to. */
const BUILT_IN_IDS = isCompleting ? (await import("../assignment/load.ts")).builtInAssignments() : [];
const LANGUAGE_IDS = isCompleting ? (await import("../languages/registry.ts")).LANGUAGES.map(({ id }) => id) : [];

type Done = (words: string[]) => void;
type Fallback = (onCompleted?: (error: Error | null, words: string[] | undefined) => void) => void;

/** Adds the ids of assignments and languages to what yargs completes. Where nothing is offered, the shell completes file names. */
export function withCompletion(yargs: Argv, commands: readonly Pick<CommandModule, "command">[]): Argv {
  const complete = (current: string, _: unknown, fallback: Fallback, done: Done): void => {
    // The shell passes the program's name, the words that are typed, and the one that is being typed.
    const [name, ...rest] = process.argv.slice(4, -1);
    const usage = commands.map(({ command }) => String(command)).find((it) => it.split(" ")[0] === name) ?? "";
    const isOption = current.startsWith("-");
    if (!isOption && rest.length === 0 && TAKES_ASSIGNMENT.test(usage)) {
      done(BUILT_IN_IDS);
      return;
    }
    if (rest.at(-1) === "--language") {
      done(LANGUAGE_IDS);
      return;
    }
    fallback((_error, words = []) =>
      done(words.filter((word) => (isOption || !word.startsWith("-")) && !word.startsWith(UNLISTED_COMMAND))),
    );
  };
  return yargs.completion(UNLISTED_COMMAND, false, complete as never).command({
    command: "completion",
    describe: "Print a script that makes Tab complete commands",
    builder: (inner: Argv) =>
      inner
        .example("$0 completion >> ~/.bashrc", "for bash")
        .example("$0 completion >> ~/.zshrc", "for zsh")
        .epilogue("The script is for the shell that $SHELL names."),
    handler: () => void yargs.showCompletionScript(),
  });
}
