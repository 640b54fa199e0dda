import type { Language } from "../language.ts";
import { type Toolchain, versionOf } from "../toolchain.ts";
import { buildDriver } from "./driver.ts";
import { EXTENSIONS, pythonNaming } from "./modules.ts";
import { buildProgram } from "./program.ts";
import { findPytest } from "./pytest.ts";
import { buildSuite, holdsSuite, pythonLibrary } from "./suite.ts";
import { pythonSyntax } from "./syntax.ts";
import { buildTests } from "./tests.ts";
import { pythonStamps, systemPython } from "./toolchain.ts";

const toolchain: Toolchain = {
  packages: { python3: "/usr/bin/python3" },
  framework: {
    title: "pytest",
    packages: { "python3-pytest": "/usr/lib/python3/dist-packages/pytest" },
    onMac: "sudo /usr/bin/python3 -m pip install pytest",
    async describe(sandbox) {
      const { version, folder } = await findPytest(sandbox).catch(() =>
        Promise.reject(new Error("the system's Python lacks it")),
      );
      return `version ${version}, in ${folder}`;
    },
  },
  onMac: "xcode-select --install",
  library: pythonLibrary,
  version: (sandbox) => versionOf(systemPython(), sandbox),
  identity: pythonStamps,
  sample: { path: "main.py", text: 'print(f"Hello, {input()}!")' },
};

export const python: Language = {
  ...pythonNaming,
  title: "Python",
  extensions: EXTENSIONS,
  syntax: pythonSyntax,
  supplied: [],
  // IDLE adds no ending, unless it is asked to.
  pathMeantFor: ({ path, text }) =>
    /(^|\/)[^./]+$/.test(path) && /^\s*print\(.*\)\s*$/m.test(text) ? `${path}.py` : undefined,
  toolchain,
  program: buildProgram,
  driverTakesEdits: true,
  driver: buildDriver,
  suite: { isIn: holdsSuite, build: buildSuite },
  tests: buildTests,
};
