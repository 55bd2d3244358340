// Loaded before a program, this leaves nothing on standard error but the exception that ends it.
"use strict";
const { writeSync } = require("fs");

process.stderr.write = () => true;
process.on("uncaughtException", (error) => {
  if (process.listenerCount("uncaughtException") > 1) return;
  writeSync(2, `\nUncaught ${error instanceof Error ? error.stack : error}\n`);
  process.exit(1);
});
