// The static site's host: the app's requests go to the engine, in a worker.
import { keepForOffline } from "./offline.js";
import { clearStatus, showProgress, showStatus } from "./status.js";

/** @typedef {{method: string, query: string, body?: string | Blob}} Request */
/** @typedef {{status: number, type: string, location: string, filename: string, body: string}} Reply */
/** @typedef {{resolve: (reply: Reply) => void, reject: (error: Error) => void}} Waiter */

const NOT_LOADED = "srmkit could not be loaded. Check your connection, and reload the page.";

/** The worker answers in the order that it was asked. @type {Waiter[]} */
const waiting = [];
let fatal = "";
let askedToPersist = false;

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
showProgress(0);

worker.onerror = () => stop(NOT_LOADED);
worker.onmessage = ({ data }) => {
  if (data.kind === "progress") showProgress(data.fraction);
  if (data.kind === "fatal") stop(data.message ?? NOT_LOADED);
  if (data.kind === "ready") {
    clearStatus("engine");
    keepForOffline();
  }
  if (data.kind === "storage") {
    if (data.message) showStatus("storage", data.message);
    else noteSaved();
  }
  if (data.kind === "reply") waiting.shift()?.resolve(data.reply);
  if (data.kind === "refusal") waiting.shift()?.reject(new Error(data.message));
};

/**
 * Whatever the request stored is on disk before this resolves.
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
export function send({ method, query, body }) {
  if (fatal) return Promise.reject(new Error(fatal));
  return new Promise((resolve, reject) => {
    worker.postMessage({ method, query, body });
    waiting.push({ resolve, reject });
  });
}

/** @param {string} message */
function stop(message) {
  fatal = message;
  worker.terminate();
  showStatus("engine", message, { label: "Reload", act: () => location.reload() });
  for (const waiter of waiting.splice(0)) waiter.reject(new Error(message));
}

function noteSaved() {
  clearStatus("storage");
  // Not sooner, since Firefox puts the question to the student.
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}
