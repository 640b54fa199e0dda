/** Counts the work of a call. The bundle reports its loops and calls, and the library's searches are counted here. */
import vm from "node:vm";
import { Interruption } from "./load.ts";

const STEP_BUDGET = 2_000_000;

type Method = (this: unknown[], ...args: unknown[]) => unknown;

export class Steps {
  private count = 0;
  private isCounting = false;

  constructor(private readonly context: vm.Context) {
    context.fairmarkStep = () => this.add(1);
  }

  restart(): void {
    this.count = 0;
  }

  /** The first use starts the counting. */
  read(): number {
    if (!this.isCounting) this.start();
    return this.count;
  }

  private start(): void {
    this.isCounting = true;
    const [arrays, math] = vm.runInContext("[Array.prototype, Math]", this.context);
    const { indexOf, lastIndexOf } = Array.prototype;
    for (const name of ["includes", "indexOf"]) {
      this.charge(
        arrays,
        name,
        (array, [wanted, from = 0]) =>
          (indexOf.call(array, wanted, Number(from)) + 1 || array.length) - Math.max(0, Number(from)),
      );
    }
    this.charge(arrays, "lastIndexOf", (array, args) => {
      const from = Math.min(Number(args[1] ?? array.length), array.length);
      return from - lastIndexOf.call(array, args[0], from);
    });
    for (const name of ["min", "max"]) this.charge(math, name, (_, args) => args.length);
  }

  private charge(
    owner: Record<string, Method>,
    name: string,
    cost: (receiver: unknown[], args: unknown[]) => number,
  ): void {
    const method = owner[name] as Method;
    const add = (steps: number): void => this.add(steps);
    owner[name] = function (...args) {
      add(cost(this, args) || 0);
      return method.apply(this, args);
    };
  }

  private add(steps: number): void {
    this.count += steps;
    if (this.isCounting && this.count > STEP_BUDGET) throw new Interruption({ looping: STEP_BUDGET });
  }
}
