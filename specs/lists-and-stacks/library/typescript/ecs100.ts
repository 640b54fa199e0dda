/** A stand-in for the course's window library, with no display. Programs import it as "ecs100". */
export { Color } from "./ecs100/color.ts";
export type {
  JButton,
  UIButtonListener,
  UIKeyListener,
  UIMouseListener,
  UISliderListener,
  UITextFieldListener,
} from "./ecs100/controls.ts";
export { loadImage, saveImage, UIFileChooser } from "./ecs100/files.ts";
export { Trace } from "./ecs100/text.ts";
export { UI } from "./ecs100/ui.ts";
