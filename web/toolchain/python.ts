// Pyodide, with its standard library compiled here. Otherwise each start spends much of its time
// compiling the modules that it imports.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { filesIn, packages, type Files } from "./files.ts";

const library = "python_stdlib.zip";
const script = readFileSync(join(import.meta.dirname, "bytecode.py"));

function pyodideFiles(): Files {
  return filesIn(join(packages, "pyodide"), /^pyodide\.asm\.wasm$|\.zip$|-lock\.json$/);
}

/** All that decides what `pythonFiles` gives. */
export function pythonInputs(): Files {
  return pyodideFiles()
    .set("script", script)
    .set("recipe", readFileSync(import.meta.filename));
}

export async function pythonFiles(): Promise<Files> {
  const pyodide = await loadPyodide();
  const { FS: disk } = pyodide as unknown as { FS: Disk };
  disk.writeFile("/tmp/sources.zip", readFileSync(join(packages, "pyodide", library)));
  pyodide.runPython(script.toString());
  pyodide.runPython('compile_library("/tmp/sources.zip", "/tmp/bytecode.zip")');
  return pyodideFiles().set(library, disk.readFile("/tmp/bytecode.zip"));
}

interface Disk {
  writeFile: (path: string, data: Uint8Array) => void;
  readFile: (path: string) => Uint8Array;
}
