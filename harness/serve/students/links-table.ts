/** Students' links as a CSV file: for a mail merge, or as a column of text in an LMS's gradebook. */
import { csvRow } from "../../report/spreadsheet.ts";
import { listed } from "../../result/words.ts";
import type { RosterPerson } from "../../term/roster.ts";
import type { PrintedLink } from "./links.ts";

const COLUMN = "Self-check link";

interface TableFormat {
  readonly header: readonly string[];
  /** What the link is delivered by. */
  readonly needs: "email" | "username";
  rowOf(person: RosterPerson, link: string): string[];
}

const LAYOUTS = {
  csv: {
    header: ["name", "email", "username", "student id", "link"],
    needs: "email",
    rowOf: ({ name, email, username, sid }, link) => [name, addressOf({ email, username }), username, sid, link],
  },
  blackboard: { header: ["Username", COLUMN], needs: "username", rowOf: ({ username }, link) => [username, link] },
  brightspace: {
    header: ["Username", `${COLUMN} Text Grade`, "End-of-Line Indicator"],
    needs: "username",
    rowOf: ({ username }, link) => [`#${username}`, link, "#"],
  },
} satisfies Record<string, TableFormat>;

export type LinksFormat = keyof typeof LAYOUTS;

/** Canvas's export has no addresses, but a login is often one. */
function addressOf({ email, username }: Pick<RosterPerson, "email" | "username">): string {
  return email || (username.includes("@") ? username : "");
}

export function linksTable(
  format: LinksFormat,
  links: readonly PrintedLink[],
  onRemark: (remark: string) => void,
): string {
  const { header, needs, rowOf }: TableFormat = LAYOUTS[format];
  const lacking = links.filter(({ person }) => (needs === "email" ? addressOf(person) : person.username) === "");
  if (lacking.length > 0) onRemark(`The roster has no ${needs} for ${listed(lacking.map(({ person }) => person.id))}.`);
  return [header, ...links.map(({ person, link }) => rowOf(person, link))].map(csvRow).join("");
}
