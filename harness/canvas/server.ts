/** Serves the page that shows a program's window: on loopback only, and only to whoever has the address's token. */
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { InputError, messageOf } from "../result/errors.ts";
import { packageRoot } from "../sandbox/package-root.ts";
import { MOUSE_ACTIONS } from "./events.ts";
import type { Programme, Request } from "./page/protocol.ts";
import type { Stage } from "./stage.ts";

const LOOPBACK = "127.0.0.1";
const PAGE_FOLDER = path.join(packageRoot, "harness", "canvas", "page");
const TOKEN_BYTES = 24;
const LARGEST_REQUEST = 64 * 1024;
const SAVED_PREFIX = "saved/";
const HEADERS = {
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Cache-Control": "no-store",
};

interface Reply {
  readonly status?: number;
  readonly type: string;
  readonly body: string | Uint8Array;
}

export interface WindowServer {
  readonly address: string;
  close(): Promise<void>;
}

function refusal(status: number, body: string): Reply {
  return { status, type: "text/plain; charset=utf-8", body };
}

function asJson(value: object): Reply {
  return { type: "application/json", body: JSON.stringify(value) };
}

async function pageFiles(programme: Programme): Promise<Map<string, Reply>> {
  const { build } = await import("esbuild");
  const entryPoints = [path.join(PAGE_FOLDER, "main.ts")];
  const { outputFiles } = await build({ entryPoints, bundle: true, target: "es2022", tsconfigRaw: {}, write: false });
  const read = (name: string): string => fs.readFileSync(path.join(PAGE_FOLDER, name), "utf8");
  return new Map([
    ["", { type: "text/html; charset=utf-8", body: read("index.html") }],
    ["page.css", { type: "text/css; charset=utf-8", body: read("page.css") }],
    ["page.js", { type: "text/javascript; charset=utf-8", body: outputFiles.map(({ text }) => text).join("") }],
    ["programme", asJson(programme)],
  ]);
}

function isRequest(fields: Record<string, unknown>, { programs }: Programme): fields is typeof fields & Request {
  const areText = (...names: string[]): boolean => names.every((name) => typeof fields[name] === "string");
  if (fields.kind === "start") return programs.some((program) => program === fields.program);
  if (!Number.isInteger(fields.run)) return false;
  if (fields.kind === "control") return areText("id", "value");
  if (fields.kind === "key") return areText("key");
  if (fields.kind === "answer") return fields.text === undefined || areText("text");
  const isPoint = [fields.x, fields.y].every((value) => Number.isInteger(value));
  return fields.kind === "mouse" && isPoint && MOUSE_ACTIONS.some((action) => action === fields.action);
}

/** Undefined if it is too large, or is not a JSON object. */
async function bodyOf(request: http.IncomingMessage): Promise<Record<string, unknown> | undefined> {
  let text = "";
  for await (const chunk of request.setEncoding("utf8")) if (text.length <= LARGEST_REQUEST) text += chunk;
  try {
    return text.length <= LARGEST_REQUEST ? { ...JSON.parse(text) } : undefined;
  } catch {
    return undefined;
  }
}

function startsWithSecret(text: string, secret: string): boolean {
  const [given, wanted] = [Buffer.from(text).subarray(0, secret.length), Buffer.from(secret)];
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}

/** A `port` of 0 takes any that is free. */
export async function serveWindow(stage: Stage, programme: Programme, port: number): Promise<WindowServer> {
  const files = await pageFiles(programme);
  const root = `/${randomBytes(TOKEN_BYTES).toString("hex")}/`;

  const replyTo = async (request: http.IncomingMessage): Promise<Reply> => {
    const { url = "", method, headers } = request;
    // Another site's name, pointed at loopback, is refused even with the token.
    const isLocal = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? "");
    if (!isLocal || !startsWithSecret(url, root)) return refusal(403, "Open the whole address that fairmark printed.");
    const [name = ""] = url.slice(root.length).split("?");
    if (method === "POST" && name === "act") {
      const fields = await bodyOf(request);
      const isValid = fields !== undefined && isRequest(fields, programme);
      return isValid ? asJson(await stage.handle(fields)) : refusal(400, "That is not a request that the page makes.");
    }
    const saved = name.startsWith(SAVED_PREFIX) && stage.savedFile(decodeURIComponent(name.slice(SAVED_PREFIX.length)));
    // A student's file is only ever downloaded, never shown as a page of this site.
    if (saved) return { type: "application/octet-stream", body: saved };
    return files.get(name) ?? refusal(404, "There is nothing here.");
  };

  const server = http.createServer(async (request, response) => {
    const { status = 200, type, body } = await replyTo(request).catch((error) => refusal(500, messageOf(error)));
    response.writeHead(status, { ...HEADERS, "Content-Type": type }).end(body);
  });
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    throw new InputError(`Cannot serve the page on port ${port} (${messageOf(error)}). Choose another with --port.`);
  }
  return {
    address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${root}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
