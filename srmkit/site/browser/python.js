// Downloads Python and the engine, all at once, and starts them.
import { ARCHIVES, LOCK_FILE, ROOT } from "./build.js";

const DOWNLOAD_SHARE = 0.8; // Of the progress bar.
const SECONDS_TO_START = 90;
const UNPACK = `
import io, site, zipfile
from compression import zstd

lambda data: zipfile.ZipFile(io.BytesIO(zstd.decompress(data.to_bytes()))).extractall(
    site.getsitepackages()[0]
)
`;

/** @typedef {Promise<ArrayBuffer>} Download */

export class UnfitBrowserError extends Error {
  message =
    "This browser cannot run srmkit. It needs WebAssembly, in a recent Chrome, Edge, Firefox or Safari.";
}

/**
 * @param {(fraction: number) => void} report
 * @returns {Promise<any>} Pyodide, with srmkit installed.
 */
export async function startPython(report) {
  if (!("WebAssembly" in self && "DecompressionStream" in self)) throw new UnfitBrowserError();
  const download = downloader(report);
  const [loader, wasm, stdlib] = [ARCHIVES.loader, ARCHIVES.wasm, ARCHIVES.stdlib].map((archive) =>
    download(archive, new DecompressionStream("gzip")),
  );
  const packages = [ARCHIVES.libraries, ARCHIVES.app].map((archive) => download(archive));

  // Pyodide only logs its failure to fetch or compile, and then waits for ever.
  const failure = Promise.all([loader, wasm, stdlib, ...packages]).then(tooLong);
  const pyodide = await Promise.race([boot(loader, wasm, stdlib), failure]);

  const unpack = pyodide.runPython(UNPACK);
  for (const data of packages) unpack(await data);
  report((1 + DOWNLOAD_SHARE) / 2);
  return pyodide;
}

/** @param {(fraction: number) => void} report */
function downloader(report) {
  const total = Object.values(ARCHIVES).reduce((sum, { bytes }) => sum + bytes, 0);
  let received = 0;
  /** @type {(archive: {url: string}, unpacker?: GenericTransformStream) => Download} */
  return async ({ url }, unpacker = new TransformStream()) => {
    const response = await fetch(new URL(ROOT + url, import.meta.url));
    if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, onward) {
        received += chunk.length;
        report((DOWNLOAD_SHARE * received) / total);
        onward.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter).pipeThrough(unpacker)).arrayBuffer();
  };
}

/** @type {(loader: Download, wasm: Download, stdlib: Download) => Promise<any>} */
async function boot(loader, wasm, stdlib) {
  // Pyodide fetches its two files by name, and has no option to be handed them. From here on the
  // worker can fetch nothing else.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(await wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(await stdlib);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(new URL("pyodide.js", import.meta.url).href),
    loader.then((code) => import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })))),
  ]);
  return loadPyodide({ indexURL: "./", createPyodideModule, lockFileContents: LOCK_FILE });
}

function tooLong() {
  return new Promise((_, reject) => {
    setTimeout(() => reject(new UnfitBrowserError()), SECONDS_TO_START * 1000);
  });
}
