/** The marking desk: a web app on output folders. docs/serve.md describes it. */
import { once } from "node:events";
import fs from "node:fs";
import type { AddressInfo } from "node:net";
import { createAdaptorServer } from "@hono/node-server";
import { InputError, messageOf } from "../result/errors.ts";
import { appFor } from "./app.ts";
import { Desk } from "./desk.ts";
import { hostNamesFor, isLoopback } from "./guards.ts";
import { newSecret } from "./links.ts";
import { buildAssets } from "./page.ts";
import { openSite, type SiteOptions } from "./students/site.ts";

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
  /** The origin of a reverse proxy. */
  readonly url?: string | undefined;
  readonly students?: SiteOptions | undefined;
  /** Is given the staff link, and any that takes its place. */
  onLink(link: string): void;
  onRemark(remark: string): void;
}

export async function serveDesk(
  folders: readonly string[],
  { port, host, url, students, onLink, onRemark }: ServeOptions,
): Promise<void> {
  if (host === "") throw new InputError("--host needs a name or an address.");
  const named = folders.map((folder) => new Desk(folder, onRemark));
  const desks = [...new Map(named.map((desk) => [fs.realpathSync(desk.store.folder), desk])).values()];
  for (const desk of desks) {
    const trouble = await desk.catchUp();
    if (trouble !== undefined) onRemark(trouble);
  }
  const site = students && (await openSite(desks, students));
  const proxies = [url, site?.readClass().url].flatMap((origin) => (origin ? new URL(origin).hostname : []));
  const hostNames = [...hostNamesFor(host), ...proxies];
  const tellLink = (): void =>
    onLink(`${url ?? `http://${hostNames[0]}:${(server.address() as AddressInfo).port}`}/${staffLink.secret}/`);
  const staffLink = {
    secret: newSecret(),
    replace(): void {
      staffLink.secret = newSecret();
      tellLink();
    },
  };
  const app = appFor({ desks, hostNames, assets: await buildAssets(), site, staffLink, onRemark });
  const server = createAdaptorServer({ fetch: app.fetch, overrideGlobalObjects: false });
  await once(server.listen(port, host), "listening").catch((error) => {
    const wayOn =
      error.code === "EADDRINUSE"
        ? "Pass another --port, or --port 0 for any that is free."
        : "Check --host and --port.";
    throw new InputError(`Cannot listen on ${host}, port ${port}: ${messageOf(error)}. ${wayOn}`);
  });
  // Only now, so that a server which cannot listen leaves nothing running.
  site?.checker.resume(site.offerings);
  if (!isLoopback(host))
    onRemark("Other machines can reach the desk, and its traffic is not encrypted. Use a network that you trust.");
  tellLink();
}
