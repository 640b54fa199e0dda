import type { Api, Instance, Script, Submission } from "fairmark";

export const api = {
  AmidaBoard: {
    implements: "AmidaInterface",
    operations: {
      numLines: { params: [], returns: "int" },
      addLine: { params: [], returns: "void" },
      removeLine: { params: [], returns: "boolean" },
      addEdge: { params: ["int", "int"], returns: "void" },
      numEdges: { params: ["int"], returns: "int" },
      getEdge: { params: ["int", "int"], returns: "object" },
      removeEdge: { params: ["object"], returns: "boolean" },
      removeAll: { params: [], returns: "void" },
      tooClose: { params: ["int", "int"], returns: "boolean" },
      exitLine: { params: ["int"], returns: "int" },
    },
  },
  Edge: {
    operations: {
      getStartLine: { params: [], returns: "int" },
      getVerticalPosition: { params: [], returns: "int" },
    },
  },
  AmidaException: { operations: {} },
} as const satisfies Api;

export type AmidaApi = typeof api;
export type AmidaSubmission = Submission<AmidaApi>;
export type AmidaScript = Script<AmidaApi>;
export type StudentBoard = Instance<AmidaApi["AmidaBoard"]>;

export type Operation = keyof AmidaApi["AmidaBoard"]["operations"];
export const OPERATIONS = Object.keys(api.AmidaBoard.operations) as Operation[];

/** The rubric item that owns each operation. */
export const ITEM_OF = {
  numLines: "lines",
  addLine: "lines",
  removeLine: "lines",
  addEdge: "add-edge",
  numEdges: "read-edges",
  getEdge: "read-edges",
  removeEdge: "remove-edges",
  removeAll: "remove-edges",
  tooClose: "too-close",
  exitLine: "exit-line",
} as const satisfies Record<Operation, string>;

/** The files of the starter that a student's code needs, without their extension. */
export const GIVEN = ["AmidaInterface", "Edge", "AmidaException"];
