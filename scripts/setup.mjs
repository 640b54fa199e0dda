// Installs whatever the linters and the tests need and this machine lacks.
import { installDependencies } from "./dependencies.mjs";
import { importBuilt } from "./dist.mjs";
import { installSystemPackages, TESTING_PACKAGES } from "./system-packages.mjs";

installDependencies();
const { GRADING_PACKAGES } = await importBuilt("packages");
if (!installSystemPackages({ ...GRADING_PACKAGES, ...TESTING_PACKAGES })) process.exit(1);
