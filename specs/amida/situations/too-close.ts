import type { Trial } from "../trial.ts";
import { type Aspect, absentLines, on } from "./aspect.ts";

function asking(last: number, edges: string, line: number, positions: readonly number[]): Trial[] {
  return positions.map((position) => on(last, edges, ["tooClose", line, position]));
}

export const knowsWhatIsClose: Aspect = {
  id: "distance",
  title: "is true up to 5 from an edge of the line, and false beyond",
  operation: "tooClose",
  marks: 5.5,
  situations: [
    {
      mistake: "room-not-seen",
      cost: 4,
      hint: "Return false unless an edge is 5 or less away. Take the distance without its sign.",
      passedByStub: true,
      trials: (last) => [...asking(last, "2@40", 2, [20, 60]), ...asking(last, "", 2, [40, 3])],
    },
    {
      mistake: "close-edge-missed",
      cost: 3,
      hint: "An edge is in the way whether it is above the position, level with it or below it.",
      trials: (last) => [2, 1, last - 1].flatMap((line) => asking(last, `${line}@40`, line, [40, 43, 37])),
    },
    {
      mistake: "some-edges-missed",
      cost: 2,
      hint: "Compare the position with every edge in the list, the first and the last included.",
      trials: (last) => asking(last, "2@40 2@60 2@80", 2, [38, 42, 58, 62, 78, 82, 50, 70]),
    },
    {
      mistake: "five-not-close",
      cost: 1.5,
      hint: "A distance of exactly 5 is still too close.",
      trials: (last) => asking(last, "2@40", 2, [45, 35]),
    },
    {
      mistake: "too-wide",
      cost: 1.5,
      hint: "A distance of 6 is far enough, and edges two or more lines away never count.",
      passedByStub: true,
      trials: (last) => [
        ...asking(last, "2@40", 2, [46, 34]),
        ...asking(last, "1@40", 3, [40]),
        ...asking(last, "4@40", 2, [40]),
      ],
    },
  ],
  random: {
    mistake: "closeness-misjudged",
    cost: 1.5,
    hint: "Work out the distance to each of the line's edges by hand.",
  },
};

export const survivesAbsentLine: Aspect = {
  id: "absent-line",
  title: "does not crash on a line where no edge can start",
  operation: "tooClose",
  marks: 0.5,
  isRefusal: true,
  situations: [
    {
      mistake: "too-close-crashes",
      cost: 0.5,
      hint: "For such a line, either return false or throw an AmidaException.",
      passedByStub: true,
      trials: (last) => [last, ...absentLines(last)].map((line) => on(last, "", ["tooClose", line, 40])),
    },
  ],
};
