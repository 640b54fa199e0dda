import { LANGUAGES } from "../languages/registry.ts";
import type { Diagnosis } from "./diagnosis.ts";
import { examineMachine } from "./machine.ts";
import { examineCatch, examineLanguage, examinePytest } from "./toolchains.ts";

export { type Diagnosis, mendingCommand } from "./diagnosis.ts";

/** Each part as it is found, since a toolchain's first use takes a while. With `only`, other languages are left out. */
export async function* examine(only?: string): AsyncGenerator<Diagnosis> {
  yield* examineMachine();
  for (const language of LANGUAGES.filter(({ id }) => only === undefined || id === only)) {
    yield await examineLanguage(language);
    if (language.id === "cpp") yield examineCatch();
    if (language.id === "python") yield await examinePytest();
  }
}
