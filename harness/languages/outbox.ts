import type { Channel, Received } from "./channel.ts";

interface Letter {
  readonly request: readonly string[];
  readonly work: string | undefined;
  resolve(received: Received): void;
  reject(error: unknown): void;
}

function ignore(): void {}

/** Sends together the requests that are made together, since waking the other process costs more than most calls do. */
export class Outbox {
  private unsent: Letter[] = [];
  private sending: Promise<void> = Promise.resolve();

  constructor(private readonly channel: Pick<Channel, "send" | "receive">) {}

  ask(request: readonly string[], work?: string): Promise<Received> {
    this.sending = this.sending.then(() => this.sendAll());
    return new Promise((resolve, reject) => this.unsent.push({ request, work, resolve, reject }));
  }

  /** A request whose answer is of no interest. It goes ahead of the next one that is asked. */
  postpone(request: readonly string[]): void {
    this.unsent.push({ request, work: undefined, resolve: ignore, reject: ignore });
  }

  private async sendAll(): Promise<void> {
    if (this.unsent.every(({ resolve }) => resolve === ignore)) return;
    const letters = this.unsent.splice(0);
    try {
      this.channel.send(...letters.map(({ request }) => request));
      let last: Received | undefined;
      for (const { work, resolve } of letters) {
        if (last?.ending === undefined) last = await this.channel.receive(work);
        resolve(last);
      }
    } catch (error) {
      for (const { reject } of letters) reject(error);
    }
  }
}
