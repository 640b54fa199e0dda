/** What a spec needs to drive a program that has a window. */
export type { Control, Question } from "../../canvas/events.ts";
export { describeFault, isHang, type WindowFault } from "../../canvas/fault.ts";
export type { DataFile } from "../../canvas/folder.ts";
export { decodePng, encodePng, type Pixels } from "../../canvas/pictures.ts";
export type { Answerer, Step, WindowSession } from "../../canvas/session.ts";
export type { Box, ImageShape, Point, Scene, Shape } from "../../result/canvas.ts";
export { type CanvasView, canvasEvidence, faultEvidence } from "./evidence.ts";
