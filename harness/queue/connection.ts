import { Redis, type RedisOptions } from "ioredis";
import { InputError, messageOf } from "../result/errors.ts";

const CONNECT_TIMEOUT_MS = 5_000;
const RECONNECT_MS = 500;
const DEFAULT_PORT = 6379;

export interface Address {
  /** With no password, for messages. */
  readonly shown: string;
  readonly options: RedisOptions;
}

export function parseAddress(text: string): Address {
  try {
    const { protocol, hostname, port, pathname, username, password } = new URL(text);
    const db = Number(pathname.slice(1));
    if (!/^rediss?:$/.test(protocol) || hostname === "" || !Number.isInteger(db)) throw new Error("not Redis");
    const host = hostname.replace(/^\[(.*)\]$/, "$1");
    const isName = /[a-z]/i.test(host) && !host.includes(":");
    const options: RedisOptions = {
      host,
      port: Number(port || DEFAULT_PORT),
      db,
      username: decodeURIComponent(username) || undefined,
      password: decodeURIComponent(password) || undefined,
      tls: protocol === "rediss:" ? { servername: isName ? host : undefined } : undefined,
    };
    return { shown: `${protocol}//${hostname}:${options.port}`, options };
  } catch {
    // The text is not repeated, since it may hold a password.
    throw new InputError(
      "--queue takes a URL like redis://:password@host:6379/0, or rediss:// for TLS. " +
        "In a password, write # / ? @ and % as %23 %2F %3F %40 and %25.",
    );
  }
}

/** Connects, or refuses at once. After that, a lost connection is made again and commands wait for it. */
export async function connect({ shown, options }: Address, onRemark: (remark: string) => void): Promise<Redis> {
  let hasConnected = false;
  // Not `lazyConnect`: BullMQ's copy of the client would inherit it, and give up for good if its first try failed.
  const redis = new Redis({
    ...options,
    connectTimeout: CONNECT_TIMEOUT_MS,
    maxRetriesPerRequest: null,
    retryStrategy: () => (hasConnected ? RECONNECT_MS : null),
  });
  let cause: unknown;
  redis.on("error", (error) => {
    cause ??= error;
  });
  // A server that accepts the connection and says nothing would otherwise be waited on for ever.
  const silence = setTimeout(() => {
    cause ??= new Error("it did not answer");
    redis.disconnect();
  }, 2 * CONNECT_TIMEOUT_MS);
  try {
    // This waits for the connection, and fails with it.
    await redis.ping();
    if (cause !== undefined) throw cause;
  } catch (error) {
    redis.disconnect();
    const reason = messageOf(cause ?? error) || (cause as NodeJS.ErrnoException).code;
    const told = reason?.startsWith("NOAUTH") ? "it wants a password, as in redis://:password@host" : reason;
    throw new InputError(`Cannot use Redis at ${shown}: ${told}`);
  } finally {
    clearTimeout(silence);
  }
  hasConnected = true;
  tellOfOutages(redis, shown, onRemark);
  return redis;
}

function tellOfOutages(redis: Redis, shown: string, onRemark: (remark: string) => void): void {
  let isLost = false;
  redis.on("reconnecting", () => {
    if (!isLost) onRemark(`Lost Redis at ${shown}. Waiting for it to come back.`);
    isLost = true;
  });
  redis.on("ready", () => {
    if (isLost) onRemark(`Redis at ${shown} is back.`);
    isLost = false;
  });
}
