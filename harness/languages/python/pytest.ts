import { InputError } from "../../result/errors.ts";
import { type Sandbox, succeeded } from "../../sandbox/sandbox.ts";
import { pythonCommand } from "./toolchain.ts";

/** `pytest` itself takes ten times as long to import. */
const DESCRIBE = "import _pytest as it; print(it.__version__, it.__path__[0].removesuffix('/_pytest'), sep='\\n')";

export interface Pytest {
  readonly version: string;
  /** Where it and the packages that it needs are installed. */
  readonly folder: string;
}

let found: Pytest | undefined;

/** The pytest of the system's Python. */
export async function findPytest(sandbox: Sandbox): Promise<Pytest> {
  if (found !== undefined) return found;
  const finished = await sandbox.run(await pythonCommand(sandbox, {}, ["-c", DESCRIBE]));
  if (!succeeded(finished)) {
    throw new InputError("Running Python tests needs pytest. Install it with `sudo apt-get install python3-pytest`.");
  }
  const [version = "", folder = ""] = finished.output.split("\n");
  found = { version, folder };
  return found;
}
