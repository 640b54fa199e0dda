import type { Isolation } from "../result/result.ts";
import type { Command } from "../sandbox/command.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { Channel, type Received } from "./channel.ts";

const KEEP_ALIVE_MS = 60_000;

/**
 * A compiler or parser that stays up between submissions. It reads student code and must never run it. It has a sandbox
 * of its own, with no submission's files in it, and is started again after a limit has ended it.
 */
export class WarmServer {
  private readonly channels = new Map<Isolation, Channel>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly command: Omit<Command, "workplace" | "background">) {}

  /** Requests take turns. */
  ask(isolation: Isolation, request: readonly string[]): Promise<Received> {
    const turn = this.queue.then(async () => {
      const keepAlive = setInterval(() => undefined, KEEP_ALIVE_MS);
      try {
        const channel = this.channelFor(isolation);
        channel.send(request);
        return await channel.receive();
      } finally {
        clearInterval(keepAlive);
      }
    });
    this.queue = turn.catch(() => undefined);
    return turn;
  }

  private channelFor(isolation: Isolation): Channel {
    const channel =
      this.channels.get(isolation) ??
      new Channel(new Sandbox(isolation), { ...this.command, workplace: { copyOf: {} }, background: true });
    this.channels.set(isolation, channel);
    return channel;
  }
}
