// Runs a Python module in Pyodide: node run.mjs PYODIDE_FOLDER MODULE FOLDER...
// Each folder is mounted and put on sys.path.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, module, ...folders] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL: runtime });
const sys = pyodide.pyimport("sys");
sys.dont_write_bytecode = true;
for (const [position, folder] of folders.entries()) {
  pyodide.mountNodeFS(`/mounted/${position}`, folder);
  sys.path.append(`/mounted/${position}`);
}
try {
  pyodide.pyimport(module).main();
} catch (error) {
  // Left uncaught, Node would print a megabyte of Pyodide's source before the message.
  console.error(error.message);
  process.exitCode = 1;
}
