import { expect, test } from "vitest";
import { workWith } from "../../testing/programs.ts";
import { Driver } from "../driver.ts";
import { buildDriver } from "./builds.ts";
import { typescriptNaming } from "./sources.ts";

const api = {
  Chain: { operations: { push: { params: ["int"], returns: "void" }, spin: { params: [], returns: "void" } } },
} as const;

const chain = `
  class Link { #next; constructor(next) { this.#next = next; this.self = this; } }
  export class Chain {
    #top = null;
    push(item) { if (item < 0) throw new Error("negative"); this.#top = new Link(this.#top); }
    spin() { for (let link = this.#top; link; link = link.self); }
  }`;

test("calls that are sent together build a long chain, whose newest link is watched, and stop at a failure", async () => {
  const work = workWith({ "Chain.ts": chain }, { api });
  const driver = new Driver(work.sandbox, await buildDriver(work), api, typescriptNaming);
  const items = Array.from({ length: 40 }, (_, item) => [item]);
  await driver.script(async (script) => {
    const long = await script.construct("Chain");
    await script.callEach(long, "push", items);
    expect((await script.snapshot(long)).objects).toHaveLength(41);
    await expect(long.spin()).rejects.toMatchObject({ call: { outcome: { ending: { limit: "visits" } } } });

    await expect(script.callEach(long, "push", [[1], [-2], [-3], [4]])).rejects.toMatchObject({ call: { args: [-2] } });
    expect(script.calls.slice(-2).map(({ args }) => args)).toEqual([[1], [-2]]);
  });
});
