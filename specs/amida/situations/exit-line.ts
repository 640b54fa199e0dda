import { lineNumbers, type Step } from "../model.ts";
import type { Trial } from "../trial.ts";
import { type Aspect, on } from "./aspect.ts";

function fromEveryLine(lines: number, edges: string): Trial {
  return on(lines, edges, ...lineNumbers({ lines }).map((line): Step => ["exitLine", line]));
}

export const findsTheExit: Aspect = {
  id: "path",
  title: "follows the path from every line of any board",
  operation: "exitLine",
  marks: 10,
  situations: [
    {
      mistake: "never-goes-right",
      cost: 7,
      hint: "Cross the next edge below you, and go on from its height. Look strictly below, or you will cross it again.",
      trials: (last) => [on(last, "2@40", ["exitLine", 2])],
    },
    {
      mistake: "never-goes-left",
      cost: 5,
      hint: "The edges that lead left are in the list of the line to the left. Look there too.",
      trials: (last) => [on(last, "2@40", ["exitLine", 3])],
    },
    {
      mistake: "stops-early-or-climbs",
      cost: 5,
      hint: "After each edge, go on from its height until no edge is left below. Edges above you are out of reach.",
      trials: (last) => [
        on(last, "2@40 2@60", ["exitLine", 2]),
        on(last, "2@40 3@60", ["exitLine", 2]),
        on(last, "3@40 2@60", ["exitLine", 2]),
        on(last, "3@40 2@60", ["exitLine", 4]),
      ],
    },
    {
      mistake: "takes-farther-edge",
      cost: 4,
      hint: "With an edge on each side, take the one that is nearer below you.",
      trials: (last) => ["2@40 3@60", "3@40 2@60"].map((edges) => on(last, edges, ["exitLine", 3])),
    },
    {
      mistake: "lost-at-the-side",
      cost: 3,
      hint: "The first line has no line to its left, and the last has none to its right. A line with no edges leads to itself.",
      passedByStub: true,
      trials: (last) => [
        fromEveryLine(last, ""),
        fromEveryLine(1, ""),
        fromEveryLine(2, "1@40"),
        fromEveryLine(last, `1@40 ${last - 1}@60`),
      ],
    },
    {
      mistake: "misses-extreme-edge",
      cost: 2,
      hint: "An edge may be at position 1, only 6 below the last one, or any distance down.",
      trials: (last) => ["2@1", "2@100000", "1@40 2@46 3@52 3@58"].map((edges) => fromEveryLine(last, edges)),
    },
    {
      mistake: "long-path-cut-short",
      cost: 2,
      hint: "A path may cross any number of edges, and come back to a line that it has been on.",
      trials: (last) => {
        const woven = Array.from({ length: 24 }, (_, index) => `${1 + (index % 3)}@${40 + 10 * index}`);
        return [fromEveryLine(last, woven.slice(1).join(" "))];
      },
    },
  ],
  random: {
    mistake: "wrong-exit",
    cost: 3,
    hint: "Trace the drawing with a finger, and compare each turn with your code's.",
  },
};
