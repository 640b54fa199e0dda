// Installs whatever the linters and the tests need and this machine lacks.
import { installDependencies } from "./dependencies.mjs";
import { buildIfStale } from "./dist.mjs";
import { installSystemPackages } from "./system-packages.mjs";

installDependencies();
if (!installSystemPackages()) process.exit(1);
await buildIfStale();
