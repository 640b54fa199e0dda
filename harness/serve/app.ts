/** Every address of the desk's starts with a link's secret: /<secret>/<the folder's number>/… */
import { getConnInfo } from "@hono/node-server/conninfo";
import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { InputError, messageOf } from "../result/errors.ts";
import { hashOf } from "../result/hash.ts";
import type { Desk } from "./desk.ts";
import { Conflict, LowersReleased } from "./editor.ts";
import { guardsFor, rateLimit, sizeLimit } from "./guards.ts";
import { instructorRoutes } from "./instructor-routes.ts";
import { LIMITS } from "./limits.ts";
import { INSTRUCTOR, type Link, linkWith } from "./links.ts";
import { markerRoutes } from "./marker-routes.ts";
import { Names } from "./names.ts";
import { type Assets, PAGE } from "./page.ts";
import type { Refusal } from "./replies.ts";
import { studentRoutes } from "./students/routes.ts";
import type { StudentSite } from "./students/site.ts";
import type { Visit } from "./visit.ts";

export interface AppParts {
  readonly desks: readonly Desk[];
  readonly hostNames: readonly string[];
  readonly assets: Assets;
  /** Undefined if there is no roster. */
  readonly site: StudentSite | undefined;
  readonly staffLink: { readonly secret: string; replace(): void };
  onRemark(remark: string): void;
}

function refusalOf(error: Error, onRemark: AppParts["onRemark"]): [Refusal, status: number] {
  if (error instanceof Conflict) return [{ message: error.message, clashes: error.clashes }, 409];
  if (error instanceof LowersReleased) return [{ message: error.message, falls: error.falls }, 409];
  if (error instanceof HTTPException) return [{ message: error.message }, error.status];
  if (error instanceof InputError) return [{ message: error.message }, 400];
  onRemark(`The desk failed: ${error.stack ?? messageOf(error)}`);
  return [{ message: "The desk failed. Its terminal says why." }, 500];
}

export function appFor({ desks, hostNames, assets, site, staffLink, onRemark }: AppParts): Hono<Visit> {
  const [countRequest, countWrongSecret] = [
    rateLimit(LIMITS.requestsPerMinute),
    rateLimit(LIMITS.wrongSecretsPerMinute),
  ];

  function countGuess(context: Context): Promise<unknown> {
    return countWrongSecret(getConnInfo(context).remote.address ?? "");
  }

  async function refuse(context: Context): Promise<never> {
    await countGuess(context);
    throw new HTTPException(403, { message: "This needs a link to the desk. Yours is wrong, or has been withdrawn." });
  }

  /** The folders that the address's secret opens. Hashes are compared, so that timing tells nothing. */
  function openedBy(context: Context): { number: number; desk: Desk; link: Link }[] {
    const secret = context.req.param("secret") ?? "";
    const isStaff = hashOf([secret]) === hashOf([staffLink.secret]);
    return desks.flatMap((desk, place) => {
      const link = isStaff ? INSTRUCTOR : linkWith(desk.store, secret);
      return link === undefined ? [] : { number: place + 1, desk, link };
    });
  }

  function toFirstDesk(context: Context): Response | Promise<never> {
    const [first] = openedBy(context);
    return first ? context.redirect(`/${context.req.param("secret")}/${first.number}/`) : refuse(context);
  }

  const app = new Hono<Visit>().use(...guardsFor(hostNames));
  if (site !== undefined) app.route("/student", studentRoutes(site, countGuess));
  return app
    .use(sizeLimit(LIMITS.requestBytes))
    .get("/:secret", toFirstDesk)
    .get("/:secret/", toFirstDesk)
    .use("/:secret/:number/*", async (context, next) => {
      const opened = openedBy(context);
      const { desk, link, number } =
        opened.find(({ number }) => String(number) === context.req.param("number")) ?? (await refuse(context));
      await countRequest(`${number} ${link.name}`);
      context.set("desk", desk);
      context.set("link", link);
      context.set("site", site);
      const areHidden = link.hidesNames || context.req.query("names") === "hidden";
      const rosterNameOf = (student: string): string | undefined =>
        site?.offerings.find((offering) => offering.desk === desk)?.nameOf(site.readClass().roster, student);
      context.set("names", new Names(desk, areHidden, !link.hidesNames, rosterNameOf));
      context.set(
        "desks",
        opened.map(({ number, desk }) => ({ number, title: desk.title })),
      );
      await next();
    })
    .get("/:secret/:number/", (context) => context.html(PAGE))
    .get("/:secret/:number/desk.js", (context) =>
      context.body(assets.script, 200, { "Content-Type": "text/javascript; charset=utf-8" }),
    )
    .get("/:secret/:number/desk.css", (context) =>
      context.body(assets.styles, 200, { "Content-Type": "text/css; charset=utf-8" }),
    )
    .route("/:secret/:number/api", markerRoutes)
    .route("/:secret/:number/api/staff", instructorRoutes)
    .post("/:secret/:number/api/staff/new-link", () => {
      staffLink.replace();
      return Response.json({ secret: staffLink.secret });
    })
    .all("*", (context) => (context.var.link === undefined ? refuse(context) : context.notFound()))
    .onError((error, { req }) => {
      const [refusal, status] = refusalOf(error, onRemark);
      if (req.path.includes("/api/")) return Response.json(refusal, { status });
      return new Response(`${refusal.message}\n`, { status, headers: { "Content-Type": "text/plain; charset=utf-8" } });
    });
}
