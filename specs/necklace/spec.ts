import { defineAssignment, review } from "fairmark";
import { comparableChecks, orderChecks } from "./bead-checks.ts";
import { api, METHODS } from "./beads.ts";
import { classCheck } from "./class-check.ts";
import { efficiencyCheck } from "./efficiency-check.ts";
import {
  addBeadChecks,
  addFirstChecks,
  addLastChecks,
  getBeadChecks,
  removeChecks,
  sizeChecks,
} from "./method-checks.ts";
import { mistakes } from "./mistakes.ts";

export default defineAssignment({
  id: "necklace",
  title: "Bead Necklace",
  total: 17,
  languages: {
    typescript: {
      reference: "../../reference/necklace/typescript",
      starter: "starter/typescript",
      given: ["Palette.ts"],
    },
    java: { reference: "../../reference/necklace/java", starter: "starter/java", given: ["Palette.java"] },
  },
  api,
  assigned: [...METHODS, "compareTo"],
  mistakes,
  items: [
    { id: "class", title: "The Necklace class", marks: 1, checks: [classCheck] },
    { id: "size", title: "size", marks: 1, checks: sizeChecks },
    { id: "add-first", title: "addFirstBead", marks: 1, checks: addFirstChecks },
    { id: "get-bead", title: "getBead", marks: 1, checks: getBeadChecks },
    { id: "add-last", title: "addLastBead", marks: 2, checks: addLastChecks },
    { id: "add-bead", title: "addBead", marks: 3, checks: addBeadChecks },
    { id: "comparable", title: "Bead is Comparable", marks: 2, checks: comparableChecks },
    { id: "bead-order", title: "The order of beads", marks: 2, checks: orderChecks },
    { id: "remove-bead", title: "removeBead", marks: 2, checks: removeChecks },
    { id: "efficiency", title: "Efficiency", marks: 1, checks: [efficiencyCheck] },
    {
      id: "partner-evaluation",
      title: "Partner evaluation",
      marks: 1,
      manual: true,
      checks: [
        {
          id: "handed-in",
          title: "was handed in",
          run: () => review("The partner evaluation is handed in separately, so a person enters this mark."),
        },
      ],
    },
  ],
});
