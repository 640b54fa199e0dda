import type { Api, Instance, Script, Submission } from "fairmark";

export const api = {
  Palette: {
    operations: {
      getColors: { params: [], returns: "array", static: true, aliases: ["getPalette"] },
    },
  },
  Bead: {
    operations: {
      getColor: { params: [], returns: "object" },
      getSize: { params: [], returns: "int" },
      compareTo: { params: ["object"], returns: "int" },
    },
  },
  Necklace: {
    // The starter has none, and Bead's marks can be earned without it.
    optional: true,
    operations: {
      size: { params: [], returns: "int" },
      addFirstBead: { params: ["object"], returns: "void" },
      getBead: { params: ["int"], returns: "object" },
      addLastBead: { params: ["object"], returns: "void" },
      addBead: { params: ["object"], returns: "void" },
      removeBead: { params: ["object"], returns: "object" },
    },
  },
} as const satisfies Api;

export type NecklaceApi = typeof api;
export type NecklaceSubmission = Submission<NecklaceApi>;
export type NecklaceScript = Script<NecklaceApi>;
export type StudentNecklace = Instance<NecklaceApi["Necklace"]>;
export type StudentBead = Instance<NecklaceApi["Bead"]>;

export type Method = keyof NecklaceApi["Necklace"]["operations"];
export const METHODS = Object.keys(api.Necklace.operations) as Method[];
