// Makes the folder that lies beside the page: the stress tester, Clang and Python, with their
// licences. It takes Emscripten's folder as its argument.
import { build } from "esbuild";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { clangFiles, clangInputs } from "./clang.ts";
import { built, web, type Files } from "./files.ts";
import { licences } from "./licences.ts";
import { linearWrites } from "./linear_writes.ts";
import { folder, pack } from "./pack.ts";
import { pythonFiles, pythonInputs } from "./python.ts";

async function judgeFiles(): Promise<Files> {
  const threads = ["worker", "compiler", "cpp_runner", "python_runner"];
  const { outputFiles } = await build({
    entryPoints: threads.map((name) => join(web, `src/judge/${name}.ts`)),
    alias: { "gridlock-judge": join(built, "web/judge.mjs") },
    // A worker of an opaque origin cannot be a module.
    format: "iife",
    define: { "import.meta.url": '"toolchain:/"' },
    external: ["node:*", "ws"],
    loader: { ".py": "text" },
    plugins: [linearWrites],
    bundle: true,
    minify: true,
    write: false,
    outdir: "/",
    logLevel: "error",
  });
  return new Map(outputFiles.map(({ path, contents }) => [path.slice(1), contents]));
}

mkdirSync(folder, { recursive: true });
const judge = await judgeFiles();
const packs = {
  judge: await pack("judge", judge),
  python: await pack("python", pythonInputs(), pythonFiles),
  clang: await pack("clang", clangInputs(), clangFiles),
};
const current = Object.values(packs).flatMap(({ parts }) => parts);
for (const name of readdirSync(folder)) {
  if (!current.includes(name)) rmSync(join(folder, name));
}
writeFileSync(join(folder, "licences.txt"), licences(process.argv[2] ?? ""));
writeFileSync(join(built, "packs.json"), JSON.stringify(packs));
