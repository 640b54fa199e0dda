/** What every request passes before its link is looked at. */
import os from "node:os";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import { RateLimiterMemory } from "rate-limiter-flexible";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
const EVERY_ADDRESS = ["0.0.0.0", "::"];

function inUrl(host: string): string {
  return (host.includes(":") ? `[${host}]` : host).toLowerCase();
}

export function isLoopback(host: string): boolean {
  return LOOPBACK.includes(inUrl(host));
}

/** The names that a desk which listens on `host` answers to. The first is for its link. */
export function hostNamesFor(host: string): [string, ...string[]] {
  if (!EVERY_ADDRESS.includes(host)) return [inUrl(host), ...(isLoopback(host) ? LOOPBACK : [])];
  const addresses = Object.values(os.networkInterfaces()).flatMap((each = []) => each.map(({ address }) => address));
  return [inUrl(os.hostname()), ...LOOPBACK, ...addresses.map(inUrl)];
}

/** The port is not held to ours, since a tunnel may change it. */
function ownPagesOnly(names: readonly string[]): MiddlewareHandler {
  return ({ req }, next) => {
    const host = req.header("host")?.toLowerCase() ?? "";
    if (!names.includes(host.replace(/:\d+$/, "")))
      throw new HTTPException(403, { message: "The desk has no such host name." });
    const origin = req.header("origin");
    const isForeignOrigin = origin !== undefined && origin.replace(/^https?:\/\//, "") !== host;
    // A link may be followed from anywhere, such as a page of e-mail.
    const isFollowedLink = req.method === "GET" && req.header("sec-fetch-dest") === "document";
    const isForeignSite = /^(cross|same)-site$/.test(req.header("sec-fetch-site") ?? "") && !isFollowedLink;
    if (isForeignOrigin || isForeignSite)
      throw new HTTPException(403, { message: "The desk answers only its own pages." });
    return next();
  };
}

const HEADERS = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'"],
    // Bars and meters have their lengths in style attributes.
    styleSrcAttr: ["'unsafe-inline'"],
    imgSrc: ["data:"],
    connectSrc: ["'self'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
  referrerPolicy: "no-referrer",
  xFrameOptions: "DENY",
  strictTransportSecurity: false,
});

const neverCached: MiddlewareHandler = async (context, next) => {
  await next();
  context.header("Cache-Control", "no-store");
};

export function sizeLimit(bytes: number): MiddlewareHandler {
  return bodyLimit({
    maxSize: bytes,
    onError: () => {
      throw new HTTPException(413, { message: `A request has ${bytes} bytes at most.` });
    },
  });
}

export function guardsFor(hostNames: readonly string[]): MiddlewareHandler[] {
  return [HEADERS, neverCached, ownPagesOnly(hostNames)];
}

/** Gives a function that counts one more for a key, and refuses it past the limit. */
export function rateLimit(perMinute: number): (key: string) => Promise<unknown> {
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  return (key) =>
    limiter.consume(key).catch(() => {
      throw new HTTPException(429, { message: `That is more than ${perMinute} in a minute. Wait, and try again.` });
    });
}
