import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import type { SourceFile } from "../../result/source.ts";
import { packageRoot } from "../../sandbox/package-root.ts";
import { folderWith, projectFiles, testSandbox } from "../../testing/work.ts";
import { runtimeSources } from "../files.ts";
import { Project, unitsIn } from "./project.ts";
import { findJdk, strictJavac, toolchain } from "./toolchain.ts";

function javaIn(folder: string): SourceFile[] {
  if (!fs.existsSync(path.join(packageRoot, folder))) return [];
  const files = Object.entries(projectFiles(folder)).filter(([name]) => name.endsWith(".java"));
  return files.map(([name, text]) => ({ path: name, text }));
}

const ours = fs.readdirSync(path.join(packageRoot, "reference")).flatMap((id) => {
  const reference = javaIn(`reference/${id}/java`);
  const starter = javaIn(`specs/${id}/starter/java`);
  // A file that the reference has too is checked there, since it may use a class that the student has yet to write.
  const roots = unitsIn([...starter, ...javaIn(`specs/${id}/faults/java`)]).filter(
    (unit) => !reference.some(({ text }) => text === unit.text),
  );
  const withFaults = new Project(unitsIn(starter)).with(roots).neededBy(roots);
  const library = javaIn(`specs/${id}/library/java`);
  return [
    { title: `the ${id} reference`, sources: [...reference, ...library] },
    { title: `the ${id} starter and faults`, sources: [...withFaults, ...library] },
  ];
});

describe("our own Java", () => {
  const parts = [{ title: "the runtime", sources: runtimeSources("java") }, ...ours];
  it.each(parts.filter(({ sources }) => sources.length > 0))(
    "$title is clean under -Xlint:all",
    async ({ sources }) => {
      const sandbox = testSandbox();
      const tools = await toolchain(sandbox);
      const files = sources.map((file) => file.path);
      const finished = await sandbox.run(
        strictJavac(tools, sandbox.scratch.folder({ sources }), files, [tools.runtime]),
      );
      expect(finished).toEqual({ ending: { kind: "exit", code: 0 }, output: "" });
    },
  );
});

describe("the JDK", () => {
  it("is asked for, with the command that installs it, when there is none", () => {
    expect(() => findJdk(folderWith({}))).toThrow(/there is no JDK.*sudo apt-get install default-jdk-headless/);
  });

  it("is refused when it is too old", () => {
    const home = folderWith({ "bin/javac": "", release: 'JAVA_VERSION="11.0.2"\n' });
    expect(() => findJdk(path.join(home, "bin"))).toThrow("older than 17");
  });
});
