import type { Ending } from "../result/ending.ts";
import type { Place } from "../result/source.ts";
import type { Command } from "../sandbox/command.ts";
import type { Sandbox, ServingProcess } from "../sandbox/sandbox.ts";
import { endingOf } from "../sandbox/supervisor.ts";

/** A heap snapshot or a visit count is the largest honest answer, at well under a megabyte. */
const MOST_UNREAD_CHARACTERS = 16 * 1024 * 1024;

const NEEDS_NO_ENCODING = /^[\w-]*$/;

export type Message = Readonly<Record<string, unknown>>;
/** `ending` is set when the process has died, or when it reports that the child doing the work has. */
export type Received = { readonly message: Message; readonly ending?: undefined } | { readonly ending: Ending };

export function parseMessage(line: string): Message | undefined {
  // A blank line comes before most answers, and an exception for each would cost more than the answer does.
  if (line === "") return undefined;
  try {
    const value: unknown = JSON.parse(line);
    return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Message) : undefined;
  } catch {
    return undefined; // Student code shares the descriptor, and may write to it by accident.
  }
}

/** Half a surrogate pair cannot be encoded, so it becomes the replacement character, as it would in a file. */
function encodeField(field: string): string {
  if (NEEDS_NO_ENCODING.test(field)) return field;
  return encodeURIComponent(field.replace(/\p{Surrogate}/gu, "\uFFFD"));
}

/**
 * A line each way with a process in the sandbox. A request is URL-encoded fields with tabs between them, since C++
 * has no JSON parser, and a line may hold several with spaces between them. An answer is a JSON object. The process
 * is started when needed, and again after it has died.
 */
export class Channel {
  private process: ServingProcess | undefined;
  private readonly name: string;
  private unread = "";
  private ending: Ending | undefined;
  private wake: () => void = () => undefined;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly command: Command,
    private readonly locateCrash?: (stack: string) => Place | undefined,
  ) {
    this.name = command.argv.join(" ");
  }

  /** Requests that are sent together are answered in turn. Those after one that ends the process are lost with it. */
  send(...requests: (readonly string[])[]): void {
    this.process ??= this.start();
    this.process.requests.write(`${requests.map((fields) => fields.map(encodeField).join("\t")).join(" ")}\n`);
  }

  /** `work` names what the process is doing, so that it is not waited for in full again if it has run away before. */
  async receive(work?: string, occasion?: string): Promise<Received> {
    const supervisor = this.process?.supervisor;
    supervisor?.beginTurn(work && `${work} ${this.name}`, occasion);
    for (;;) {
      const message = this.takeMessage();
      if (message !== undefined) {
        supervisor?.rest();
        if (typeof message.childExit !== "number") return { message };
        return { ending: this.childEnding(message.childExit, message) };
      }
      if (this.ending !== undefined) {
        this.process = undefined;
        supervisor?.throwIfMachineFailed();
        return { ending: this.ending };
      }
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
  }

  async close(): Promise<void> {
    this.process?.supervisor.stop();
    await this.process?.ended;
    this.process = undefined;
  }

  private childEnding(code: number, { childSignal, stack }: Message): Ending {
    const natural = endingOf(code, typeof childSignal === "number" ? childSignal : 0);
    const ending = this.process?.supervisor.childEnding(natural) ?? natural;
    const place = typeof stack === "string" ? this.locateCrash?.(stack) : undefined;
    return ending.kind === "crash" && place !== undefined ? { ...ending, place } : ending;
  }

  private takeMessage(): Message | undefined {
    for (let end = this.unread.indexOf("\n"); end !== -1; end = this.unread.indexOf("\n")) {
      const message = parseMessage(this.unread.slice(0, end));
      this.unread = this.unread.slice(end + 1);
      if (message !== undefined) return message;
    }
    return undefined;
  }

  private start(): ServingProcess {
    const started = this.sandbox.serve(this.command);
    this.unread = "";
    this.ending = undefined;
    started.answers.setEncoding("utf8").on("data", (text: string) => {
      if (this.unread.length < MOST_UNREAD_CHARACTERS) this.unread += text;
      else started.supervisor.stop({ kind: "limit", limit: "output", amount: MOST_UNREAD_CHARACTERS });
      if (text.includes("\n")) this.wake();
    });
    started.ended.then((ending) => {
      this.ending = ending;
      this.wake();
    });
    return started;
  }
}
