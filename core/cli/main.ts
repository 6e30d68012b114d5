#!/usr/bin/env node
import module from "node:module";

// Compiling is a third of a short run. From Node 22 on, later runs can reuse that work.
module.enableCompileCache?.();
await import("./program.ts");
