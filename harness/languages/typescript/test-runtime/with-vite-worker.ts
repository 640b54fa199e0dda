/** The runner that with-vite.ts gives to each of vitest's workers. */
import { inject, type TestRunner } from "vitest";
import { installVirtualClock } from "../runtime/clock.ts";
import { disconnectFromOutside, requireWith } from "../runtime/load.ts";
import { ReportingRunner } from "./reporting-runner.ts";

export default class extends ReportingRunner {
  constructor(config: TestRunner["config"]) {
    super(config, inject("fairmarkRun"), requireWith({}));
    disconnectFromOutside();
    installVirtualClock(false);
  }
}
