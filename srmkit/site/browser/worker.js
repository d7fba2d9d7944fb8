// The engine's thread. It answers requests one at a time, and warms up between them.
import { ROOT, VERSION } from "./build.js";
import { ProgressFile, StorageError } from "./progress_file.js";
import { startPython, UnfitBrowserError } from "./python.js";

const BROKEN = "Something went wrong, and that was not saved. Reload the page, and try again.";
const QUIET_MILLISECONDS = 30;

/** @type {any} srmkit.site.engine.Engine */
let engine;
/** @type {ProgressFile} */
let progress;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let warming;

let queue = start().catch((error) => {
  console.error(error);
  postMessage({ kind: "fatal", message: error instanceof UnfitBrowserError ? error.message : null });
  return new Promise(() => {});
});

onmessage = ({ data }) => {
  clearTimeout(warming);
  queue = queue.then(() => answer(data)).then(() => warmUp(QUIET_MILLISECONDS));
};

async function start() {
  const pyodide = await startPython((fraction) => postMessage({ kind: "progress", fraction }));
  engine = pyodide.pyimport("srmkit.site.engine").Engine();
  // Each site on an origin has its own progress.
  const name = `srmkit ${new URL(ROOT, import.meta.url).pathname}`;
  const where = { path: engine.progress_path, name, site: VERSION };
  progress = new ProgressFile(pyodide.FS, where, () => engine.reopen());
  postMessage({ kind: "ready" });
}

/** @param {import("./host.js").Request} request */
async function answer({ method, query, body }) {
  /** @type {import("./host.js").Reply | undefined} */
  let reply;
  try {
    // One byte past the limit is enough for the app to refuse it.
    const start = new Blob([body ?? ""]).slice(0, engine.longest_body + 1);
    const bytes = new Uint8Array(await start.arrayBuffer());
    const wrote = await progress.transact(() => {
      reply = JSON.parse(engine.handle(method, query, bytes));
    });
    if (wrote && method !== "GET") postMessage({ kind: "storage" });
    postMessage({ kind: "reply", reply });
  } catch (error) {
    if (!(error instanceof StorageError)) {
      console.error(error);
      postMessage({ kind: "refusal", message: BROKEN });
      return;
    }
    postMessage({ kind: "storage", message: error.message });
    // Showing a page writes only caches, so with full storage a student can still read and export.
    const isOnlyShown = method === "GET" && reply && ["", query].includes(reply.location);
    postMessage(isOnlyShown ? { kind: "reply", reply } : { kind: "refusal", message: error.message });
  }
}

/** @param {number} delay */
function warmUp(delay) {
  clearTimeout(warming);
  warming = setTimeout(() => {
    queue = queue.then(() => engine.warm_up() && warmUp(0)).catch(console.error);
  }, delay);
}
