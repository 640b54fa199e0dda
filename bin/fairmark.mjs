#!/usr/bin/env node
import { buildIfStale } from "../scripts/dist.mjs";

await buildIfStale();
await import("../dist/cli.js");
