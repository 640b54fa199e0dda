/** Buttons, text fields, sliders, keys and the mouse. */
import { host } from "./host.ts";

export type UIButtonListener = () => unknown;
/** `key` is the typed character, or a name such as "Up" or "Space". */
export type UIKeyListener = (key: string) => unknown;
/** `action` is "pressed", "released" or "clicked", and for a motion listener also "moved" or "dragged". */
export type UIMouseListener = (action: string, x: number, y: number) => unknown;
export type UISliderListener = (value: number) => unknown;
export type UITextFieldListener = (text: string) => unknown;

let added = 0;

function register(listener: (value: string) => unknown): string {
  const id = `control ${++added}`;
  host.listen(id, ([value = ""]) => listener(value));
  return id;
}

/** A program may keep its button, and later change the label or disable it. */
export class JButton {
  private enabled = true;

  constructor(
    private readonly id: string,
    private label: string,
  ) {
    this.report();
  }

  getText(): string {
    return this.label;
  }

  setText(label: string): void {
    this.label = label;
    this.report();
  }

  isEnabled(): boolean {
    return this.enabled;
  }

  setEnabled(enabled: boolean): void {
    this.enabled = enabled;
    this.report();
  }

  private report(): void {
    host.emit({ kind: "control", control: "button", id: this.id, label: String(this.label), enabled: this.enabled });
  }
}

function listenToMouse(to: "mouse" | "motion", listener: UIMouseListener): void {
  host.listen("mouse", ([action = "", x, y]) => listener(action, Number(x), Number(y)));
  host.emit({ kind: "listen", to });
}

type SliderRest = [listener: UISliderListener] | [initial: number, listener: UISliderListener];

export const controls = {
  addButton(label: string, listener: UIButtonListener): JButton {
    const id = register(() => listener());
    return new JButton(id, label);
  },
  addTextField(label: string, listener: UITextFieldListener): void {
    host.emit({ kind: "control", control: "field", id: register(listener), label });
  },
  addSlider(label: string, min: number, max: number, ...rest: SliderRest): void {
    const [value, listener] = rest.length === 2 ? rest : [(min + max) / 2, rest[0]];
    const id = register((text) => listener(Number(text)));
    host.emit({ kind: "control", control: "slider", id, label, min, max, value });
  },
  setKeyListener(listener: UIKeyListener): void {
    host.listen("keys", ([key = ""]) => listener(key));
    host.emit({ kind: "listen", to: "keys" });
  },
  setMouseListener: (listener: UIMouseListener): void => listenToMouse("mouse", listener),
  setMouseMotionListener: (listener: UIMouseListener): void => listenToMouse("motion", listener),
};
