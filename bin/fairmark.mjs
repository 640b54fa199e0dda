#!/usr/bin/env node
import { importBuilt } from "../scripts/dist.mjs";

await importBuilt("cli");
