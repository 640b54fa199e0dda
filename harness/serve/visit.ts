/** What a route knows of its request, once the link has been checked. */
import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import type { Desk } from "./desk.ts";
import type { Link } from "./links.ts";
import type { Names } from "./names.ts";
import type { ClassReply } from "./replies.ts";
import { REQUESTS, type Requests } from "./requests.ts";
import type { StudentSite } from "./students/site.ts";

export interface Visit {
  Variables: {
    desk: Desk;
    link: Link;
    names: Names;
    site: StudentSite | undefined;
    desks: ClassReply["desks"];
  };
}

export async function bodyOf<Name extends keyof Requests>({ req }: Context, name: Name): Promise<Requests[Name]> {
  const { data, error } = REQUESTS[name].safeParse(await req.json().catch(() => undefined));
  if (error !== undefined) throw new HTTPException(400, { message: error.issues[0]?.message });
  return data as Requests[Name];
}
