/** What any link may do. */
import { Hono } from "hono";
import { readResult } from "../report/results-folder.ts";
import { InputError } from "../result/errors.ts";
import { appealsOf } from "../store/appeals.ts";
import { answer } from "./appeals.ts";
import { overviewFor } from "./class-overview.ts";
import { groupsIn } from "./groups.ts";
import { INSTRUCTOR } from "./links.ts";
import type { ClassReply, PresenceReply, SubmissionReply } from "./replies.ts";
import { versionsOf } from "./versions.ts";
import { bodyOf, type Visit } from "./visit.ts";

/** What is wrong with the folder may name students. */
async function troubleFor({ desk, link }: Visit["Variables"]): Promise<string | undefined> {
  const trouble = await desk.catchUp();
  return trouble && link.hidesNames ? "The folder cannot be changed just now. The staff link says why." : trouble;
}

export const markerRoutes = new Hono<Visit>()
  .on("POST", ["/edit", "/saved", "/undo", "/answer"], async (context, next) => {
    const trouble = context.var.link.hidesNames && (await troubleFor(context.var));
    if (trouble) throw new InputError(trouble);
    await next();
  })
  .get("/class", async (context) => {
    const { desk, link, names, desks, site } = context.var;
    const trouble = await troubleFor(context.var);
    const visitor = { name: link.name, isInstructor: link === INSTRUCTOR, mustHideNames: link.hidesNames };
    return Response.json({
      overview: overviewFor(desk, link, names),
      visitor,
      desks,
      hasRoster: site !== undefined,
      trouble,
    } satisfies ClassReply);
  })
  .get("/submission", ({ req, var: { desk, names } }) => {
    const result = readResult(desk.store.folder, names.studentCalled(req.query("student") ?? ""));
    const reply: SubmissionReply = {
      result: names.veiled(result),
      versions: versionsOf(result),
      saved: desk.savedComments(),
      appeals: appealsOf(desk.store, result.student).map(({ id, name, item, text, earned, answer }) => ({
        id,
        item,
        earned,
        text: names.veiledWords(result, name, text),
        answer: answer && { by: answer.by, text: names.veiledWords(result, name, answer.text) },
      })),
    };
    return Response.json(reply);
  })
  .get("/groups", ({ var: { desk, names } }) => Response.json(groupsIn(desk.index.entries(), names)))
  .post("/presence", async (context) => {
    const { desk, link, names } = context.var;
    const request = await bodyOf(context, "presence");
    const student = names.studentCalled(request.student);
    const others = desk.presence.sit(link.name, student, request.item);
    return Response.json({ others, versions: versionsOf(desk.store.readResult(student)) } satisfies PresenceReply);
  })
  .post("/edit", async (context) => {
    const { desk, link, names } = context.var;
    await desk.editor.edit(link.name, names, await bodyOf(context, "edit"));
    return Response.json({});
  })
  .post("/saved", async (context) => {
    const { desk, link, names } = context.var;
    await desk.editor.editSaved(link.name, names, await bodyOf(context, "saved"));
    return Response.json({});
  })
  .post("/answer", async (context) => {
    const [{ desk, link, names }, request] = [context.var, await bodyOf(context, "answer")];
    await desk.locked(() => answer(desk.store, names.studentCalled(request.student), link.name, request));
    return Response.json({});
  })
  .post("/undo", async ({ var: { desk, link, names } }) => Response.json(await desk.editor.undo(link.name, names)));
