/** What only the staff link may do. */
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { applyMarks, releaseMarks } from "../marks/index.ts";
import { classFilesIn } from "../report/class-report.ts";
import { pairDetailsOf } from "../report/similar-work.ts";
import { saveVerdict } from "../report/verdicts.ts";
import { InputError } from "../result/errors.ts";
import { isUnsettled } from "../result/result.ts";
import { readReleases } from "../store/releases.ts";
import { openAppealsIn } from "./appeals.ts";
import { makeDownload } from "./downloads.ts";
import { addLink, INSTRUCTOR, linksIn, withdrawLink } from "./links.ts";
import type { DownloadReply, ReleasesReply } from "./replies.ts";
import { rosterReply } from "./students/roster-reply.ts";
import { progressOf } from "./team.ts";
import { bodyOf, type Visit } from "./visit.ts";

export const instructorRoutes = new Hono<Visit>()
  .use((context, next) => {
    if (context.var.link !== INSTRUCTOR) throw new HTTPException(403, { message: "This needs the staff link." });
    return next();
  })
  .get("/team", ({ var: { desk } }) =>
    Response.json(progressOf(desk.index.results(), linksIn(desk.store), openAppealsIn(desk.store))),
  )
  .get("/roster", ({ var: { desk, site } }) => Response.json(rosterReply(desk, site)))
  .post("/link", async (context) => {
    const [{ desk }, link] = [context.var, await bodyOf(context, "link")];
    return Response.json({ secret: await desk.locked(() => addLink(desk.store, link)) });
  })
  .post("/withdrawal", async (context) => {
    const [{ store }, { name }] = [context.var.desk, await bodyOf(context, "withdrawal")];
    await store.lockedAsItIs(async () => withdrawLink(store, name));
    return Response.json({});
  })
  .get("/prices", async ({ var: { desk } }) => Response.json(await desk.regrader.priceList()))
  .post("/regrade", async (context) => {
    await context.var.desk.regrader.start(await bodyOf(context, "regrade"));
    return Response.json({});
  })
  .get("/regrade", ({ var: { desk, names } }) => {
    const { job } = desk.regrader;
    if (job === undefined) throw new InputError("No regrade has been started.");
    const moves = job.moves && names.sorted(job.moves.map((move) => ({ ...move, student: names.shown(move.student) })));
    return Response.json({ ...job, moves });
  })
  .get("/releases", ({ var: { desk } }) => {
    const all = readReleases(desk.store);
    const releases = all.map(({ number, at, students }) => ({
      number,
      at,
      students: students.length,
    }));
    const unsettled = desk.index.results().filter((result) => isUnsettled(result) && !result.excused).length;
    const sent = new Map(all.at(-1)?.students.map(({ student, score }) => [student, score]));
    const changed = desk.index.results().filter(({ student, score }) => (sent.get(student) ?? score) !== score).length;
    return Response.json({ releases, unsettled, changed } satisfies ReleasesReply);
  })
  .post("/release", async ({ var: { desk } }) => {
    const { number } = await releaseMarks(desk.store.folder, { onRemark: desk.onRemark });
    return Response.json({ number });
  })
  .post("/download", async (context) => {
    const [{ desk }, request] = [context.var, await bodyOf(context, "download")];
    await applyMarks(desk.store.folder, { onRemark: desk.onRemark });
    desk.download = await makeDownload(desk.store, request);
    return Response.json({ name: desk.download.name, warnings: desk.download.warnings } satisfies DownloadReply);
  })
  .get("/download/:name", ({ req, var: { desk } }) => {
    if (desk.download?.name !== req.param("name")) throw new InputError("That file is gone. Ask for it again.");
    const { name, bytes } = desk.download;
    const headers = {
      "Content-Type": "application/octet-stream",
      "Content-Disposition": `attachment; filename="${name}"`,
    };
    return new Response(Buffer.from(bytes), { headers });
  })
  .get("/pair", ({ req, var: { desk } }) => {
    const details = pairDetailsOf(classFilesIn(desk.store.folder))[Number(req.query("place"))];
    if (details === undefined) throw new InputError("There is no such pair.");
    return Response.json(details);
  })
  .post("/verdict", async (context) => {
    const [{ desk }, { finding, note, ...pair }] = [context.var, await bodyOf(context, "verdict")];
    const verdict = finding === null ? undefined : { finding, note, at: new Date().toISOString() };
    await desk.change(() => saveVerdict(desk.store, pair, verdict), Boolean);
    return Response.json({});
  });
