// What `srmkit site` writes as build.js.
export const VERSION: string;
/** The site's root, from this folder. */
export const ROOT: string;
/** Each url is from the site's root. */
export const ARCHIVES: Record<
  "loader" | "wasm" | "stdlib" | "libraries" | "app",
  { url: string; bytes: number }
>;
/** Pyodide's description of itself, with no packages for it to fetch. */
export const LOCK_FILE: object;

declare global {
  /** What it writes at the top of service-worker.js. Each file has its integrity hash. */
  const BUILD: { version: string; files: Record<string, string> };
}
