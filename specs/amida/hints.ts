/** What a student is told of each mistake that cases.ts names. */
export const HINTS = {
  // lines
  "miscounts-lines": "Count every line once, the first and the last included.",
  "miscounts-new-board": "A board with no lines has no first node to start counting from.",
  "line-not-added": "Link one new node in at the end of the list. On an empty board it becomes the first.",
  "line-not-on-right": "The new line goes after the others, which keep their numbers and their edges.",
  "line-not-removed": "Unlink the last node, keep any count in step, and return true.",
  "only-line-not-removed": "The only line has no node before it. Removing it empties the board, and returns true.",
  "removes-from-empty-board": "With no lines there is nothing to remove: change nothing, and return false.",
  "stale-after-remove-line": "After a removal, no pointer may still lead to the removed line.",
  "edges-outlive-line":
    "The edges that reach the last line belong to the line before it. Clear that line's list, and only that one.",
  "remove-line-spoils-board": "Draw the nodes after each call, with every pointer.",

  // add-edge
  "edge-not-added": "Find the node of the line, and link a new EdgeNode into that line's list.",
  "edge-lost":
    "A new edge may go above, between or below the others. Link it to the next node before you relink the one above.",
  "refuses-last-gap": "An edge may start on any line but the rightmost.",
  "refuses-good-position": "Every position from 1 on is allowed, and there is no upper limit.",
  "refuses-distant-edge":
    "Only edges that start on this line or on a neighbour are in the way, and only when 5 or less away.",
  "add-edge-spoils-board": "Draw the line's nodes after each call, with every pointer.",
  "edge-on-absent-line":
    "Before you look for the line's node, throw an AmidaException unless the line is from 1 to numLines() - 1.",
  "edge-on-rightmost-line": "The rightmost line has no neighbour for an edge to reach, so throw an AmidaException.",
  "edge-above-top": "Throw an AmidaException when the position is negative.",
  "ignores-own-line": "Before you add the edge, throw an AmidaException if another is 5 or less away, above or below.",
  "ignores-left-line": "The edges of the line to the left end on this line, so they are in the way too.",
  "ignores-right-line": "The new edge ends on the line to the right, so that line's edges are in the way too.",
  "ignores-some-edges": "Compare the position with every edge in the list, the first and the last included.",
  "adds-at-five": "A distance of exactly 5 is still too close.",

  // read-edges
  "miscounts-edges": "Count every node in the line's own list once, the first and the last included.",
  "miscounts-bare-line":
    "A line with no edge going right from it has 0, even if edges end on it. The rightmost line always has 0.",
  "miscounts-some-edges": "If you keep a count, raise it on every path that adds an edge.",
  "first-edge-not-given": "Edges are numbered from 1, so getEdge(line, 1) is the highest edge of the line.",
  "edges-out-of-order":
    "Edges are numbered from the top down, whatever order they were added in. Keep each list sorted by position.",
  "absent-edge-not-null": "Return null when the number is below 1, or above the number of edges on the line.",
  "wrong-edge-given": "Draw the line's nodes after each addEdge, and number them from 1.",
  "num-edges-on-absent-line": "Throw an AmidaException unless the line is from 1 to numLines().",
  "get-edge-on-absent-line": "Throw an AmidaException unless the line is from 1 to numLines().",

  // remove-edges
  "edge-not-removed":
    "Match the edge by its line and position, link the node above it to the node below, and return true.",
  "top-edge-not-removed": "The top edge has no node above it, so the line's own first pointer is what changes.",
  "removes-from-other-line": "Look only in the list of the edge's start line.",
  "stale-after-remove-edge": "After a removal, no pointer may still lead to the removed node.",
  "remove-edge-spoils-board": "Draw the line's nodes after each call, with every pointer.",
  "removes-absent-edge": "Unless an edge has exactly this line and position, change nothing and return false.",
  "removes-on-absent-line": "An edge on a line that does not exist is not on the board either, so return false.",
  "board-not-cleared": "Walk along all the lines, and empty each one's list of edges. The lines themselves stay.",
  "stale-after-remove-all": "Reset everything that a line knows about its edges, and allow for a board with no lines.",
  "remove-all-spoils-board": "Draw the nodes after each call, with every pointer.",

  // too-close
  "room-not-seen": "Return false unless an edge is 5 or less away. Take the distance without its sign.",
  "close-edge-missed": "An edge is in the way whether it is above the position, level with it or below it.",
  "some-edges-missed": "Compare the position with every edge in the list, the first and the last included.",
  "five-not-close": "A distance of exactly 5 is still too close.",
  "too-wide": "A distance of 6 is far enough, and edges two or more lines away never count.",
  "closeness-misjudged": "Work out the distance to each of the line's edges by hand.",
  "too-close-crashes": "For such a line, either return false or throw an AmidaException.",

  // exit-line
  "never-goes-right":
    "Cross the next edge below you, and go on from its height. Look strictly below, or you will cross it again.",
  "never-goes-left": "The edges that lead left are in the list of the line to the left. Look there too.",
  "stops-early-or-climbs":
    "After each edge, go on from its height until no edge is left below. Edges above you are out of reach.",
  "takes-farther-edge": "With an edge on each side, take the one that is nearer below you.",
  "lost-at-the-side":
    "The first line has no line to its left, and the last has none to its right. A line with no edges leads to itself.",
  "misses-extreme-edge": "An edge may be at position 1, only 6 below the last one, or any distance down.",
  "long-path-cut-short": "A path may cross any number of edges, and come back to a line that it has been on.",
  "wrong-exit": "Trace the drawing with a finger, and compare each turn with your code's.",
};
