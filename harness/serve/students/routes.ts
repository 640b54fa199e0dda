/** What a student's link opens: /student/<secret>/… No address here names a student, so none can ask for another. */
import fs from "node:fs";
import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { PUBLISHED } from "../../kit/student/publish.ts";
import { InputError, messageOf } from "../../result/errors.ts";
import { appeal, type Sent, sentTo } from "../appeals.ts";
import { rateLimit, sizeLimit } from "../guards.ts";
import { STUDENT_LIMITS } from "../limits.ts";
import { bodyOf } from "../visit.ts";
import type { Class, Student } from "./links.ts";
import type { Offering } from "./offering.ts";
import { briefPage } from "./pages/brief.ts";
import { checkPage } from "./pages/check.ts";
import { type PageContext, refusalPage } from "./pages/frame.ts";
import { homePage } from "./pages/home.ts";
import { markPage } from "./pages/mark.ts";
import type { ServedKit } from "./served-kit.ts";
import type { StudentSite } from "./site.ts";
import { handInFrom, requireTryLeft } from "./upload.ts";

interface StudentVisit {
  Variables: { class: Class; student: Student; offering: Offering };
}

const NO_LINK = "This link is wrong, or has been withdrawn. Ask your course's staff for another.";

function notFound(): never {
  throw new HTTPException(404, { message: "There is no such page." });
}

function sentOf(
  { class: { roster }, student }: Omit<StudentVisit["Variables"], "offering">,
  offering: Offering,
): Sent | undefined {
  const key = offering.isReleased ? offering.keyOf(roster, student.person) : undefined;
  return key === undefined ? undefined : sentTo(offering.store, key);
}

function placeOf({ var: { student, offering } }: Context<StudentVisit>): PageContext {
  const { title, name, publication, isReleased } = offering;
  return { student, title, name, isPublished: publication !== undefined, isReleased };
}

function kitOf({ var: { offering } }: Context<StudentVisit>): Promise<ServedKit> {
  return offering.kit() ?? notFound();
}

/** `onWrongSecret` counts a guess. */
export function studentRoutes(
  site: StudentSite,
  onWrongSecret: (context: Context) => Promise<unknown>,
): Hono<StudentVisit> {
  const { checker, assets, onRemark } = site;
  const countRequest = rateLimit(STUDENT_LIMITS.requestsPerMinute);
  const countUpload = rateLimit(STUDENT_LIMITS.uploadsPerMinute);
  const offered = (): Offering[] => site.offerings.filter((each) => each.publication !== undefined || each.isReleased);

  async function showTry(context: Context<StudentVisit>, wanted?: number): Promise<Response> {
    const { offering, student } = context.var;
    const { caveat } = await kitOf(context);
    const tries = offering.tries.of(student.key);
    const shown = wanted === undefined ? tries.at(-1) : (tries.find(({ number }) => number === wanted) ?? notFound());
    const result = shown?.marks && offering.tries.resultOf(shown);
    const progress = shown && !shown.marks ? checker.progressOf(offering, shown) : undefined;
    const isOpen = checker.lack === undefined;
    return context.html(checkPage(placeOf(context), { caveat, tries, shown, result, progress, isOpen }));
  }

  return new Hono<StudentVisit>()
    .use("/:secret/*", async (context, next) => {
      const everyone = site.readClass();
      const student = everyone.studentWith(context.req.param("secret"));
      if (student === undefined) {
        await onWrongSecret(context);
        throw new HTTPException(403, { message: NO_LINK });
      }
      await countRequest(student.key);
      context.set("class", everyone);
      context.set("student", student);
      await next();
    })
    .get("/:secret", (context) => context.redirect(context.var.student.home))
    .get("/:secret/", (context) => {
      const { student } = context.var;
      const rows = offered().map((offering) => ({
        name: offering.name,
        title: offering.title,
        latest: offering.tries.of(student.key).at(-1),
        isPublished: offering.publication !== undefined,
        sent: sentOf(context.var, offering),
      }));
      return context.html(homePage(student, rows, site.lateDaysOf(context.var.class, student)));
    })
    .get("/:secret/student.js", (context) =>
      context.body(assets.script, 200, { "Content-Type": "text/javascript; charset=utf-8" }),
    )
    .get("/:secret/student.css", (context) =>
      context.body(assets.styles, 200, { "Content-Type": "text/css; charset=utf-8" }),
    )
    .use("/:secret/:name/*", (context, next) => {
      context.set("offering", offered().find(({ name }) => name === context.req.param("name")) ?? notFound());
      return next();
    })
    .get("/:secret/:name/brief", async (context) => {
      const hasStarter = context.var.offering.store.has(PUBLISHED.starter);
      return context.html(briefPage(placeOf(context), (await kitOf(context)).brief, hasStarter));
    })
    .get("/:secret/:name/download/:what", async (context) => {
      const { store, publication } = context.var.offering;
      const what = (["kit", "starter"] as const).find((each) => each === context.req.param("what")) ?? notFound();
      if (publication === undefined || !store.has(PUBLISHED[what])) notFound();
      const headers = {
        "Content-Type": "application/zip",
        "Content-Disposition": `attachment; filename="${encodeURIComponent(publication.id)}-${what}.zip"`,
      };
      return new Response(await fs.promises.readFile(store.pathOf(PUBLISHED[what])), { headers });
    })
    .get("/:secret/:name/tries", (context) => showTry(context))
    .get("/:secret/:name/tries/:number", (context) => showTry(context, Number(context.req.param("number"))))
    .post(
      "/:secret/:name/tries",
      async ({ var: { offering, student } }, next) => {
        if (checker.lack !== undefined) throw new HTTPException(503, { message: "This server takes no uploads." });
        requireTryLeft(offering.tries.of(student.key));
        await countUpload(student.key);
        await next();
      },
      sizeLimit(STUDENT_LIMITS.uploadBytes + STUDENT_LIMITS.uploadOverheadBytes),
      async (context) => {
        const { offering, student } = context.var;
        const handIn = await handInFrom(context.req.raw, (await kitOf(context)).accepted);
        // Another upload of theirs may have been taken meanwhile.
        requireTryLeft(offering.tries.of(student.key));
        return Response.json({ number: checker.take(offering, student.key, handIn).number });
      },
    )
    .get("/:secret/:name/mark", (context) => {
      const { offering, student } = context.var;
      const lateDays = site.lateDaysOf(context.var.class, student);
      return context.html(markPage(placeOf(context), sentOf(context.var, offering), lateDays));
    })
    .post("/:secret/:name/appeals", sizeLimit(STUDENT_LIMITS.appealBytes), async (context) => {
      const request = await bodyOf(context, "appeal");
      const sent = sentOf(context.var, context.var.offering) ?? notFound();
      appeal(context.var.offering.store, sent, context.var.student.person.name, request);
      return Response.json({});
    })
    .all("*", notFound)
    .onError((error, context) => {
      // What is wrong with a folder may name other students, so only what is worded here reaches this one.
      const isWorded = error instanceof HTTPException;
      if (!isWorded)
        onRemark(`A student's page failed: ${error instanceof InputError ? messageOf(error) : error.stack}`);
      const message = isWorded ? error.message : "The server cannot do that just now. Try again in a few minutes.";
      const status = isWorded ? error.status : 500;
      if (context.req.method === "POST") return Response.json({ message }, { status });
      return context.html(refusalPage(context.var.student, message), status);
    });
}
