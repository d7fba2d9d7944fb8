// Requests go to the app one at a time, so that they take effect in the order in which they were made.
import { send } from "./host.js";

/** @typedef {{method: string, query: string, body?: string | Blob}} AppRequest */

/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/** Rejects with a message for the student. @param {AppRequest} request */
export function ask(request) {
  const reply = latest.then(() => send(request));
  latest = reply.catch(() => {});
  return reply.then((response) => {
    if (response.status < 400 || response.status === 404) return response;
    throw new Error(response.type === "text/plain" ? response.body : "Something went wrong.");
  });
}

/** @param {string} address */
export function queryOf(address) {
  return new URL(address, location.href).search.slice(1);
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} [button] @returns {AppRequest} */
export function requestOf(form, button) {
  const fields = new URLSearchParams();
  new FormData(form).forEach((value, name) => fields.append(name, String(value)));
  if (button instanceof HTMLButtonElement && button.name) fields.append(button.name, button.value);
  if (form.method !== "post") return { method: "GET", query: String(fields) };
  return { method: "POST", query: queryOf(form.getAttribute("action") ?? ""), body: String(fields) };
}

/** @param {string} address @param {File} file @returns {AppRequest} */
export function uploadOf(address, file) {
  return { method: "POST", query: `${queryOf(address)}&${new URLSearchParams({ name: file.name })}`, body: file };
}

/** @param {AppRequest} request */
export async function pageFor(request) {
  return new DOMParser().parseFromString((await ask(request)).body, "text/html");
}
