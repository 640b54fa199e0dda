/** A thread that rewrites a folder's static reports, which takes seconds in a large class. */
import { parentPort, workerData } from "node:worker_threads";
import { applyMarks } from "../marks/index.ts";

await applyMarks(workerData, { onRemark: (remark) => parentPort?.postMessage(remark) });
