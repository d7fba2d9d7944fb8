// The instructor's pages: a setting is sent as it changes, and what is slow is fetched afterwards.
import { announce, on, warn } from "../dom.js";
import { pageFor, queryOf, requestOf, uploadOf } from "../requests.js";

const PAUSE_MS = 300;
let waiting = 0;

/** Puts each element of a reply in the place of its namesake. @param {Document} reply */
function swapIn(reply) {
  for (const part of [...reply.body.children]) document.getElementById(part.id)?.replaceWith(part);
}

/** @param {import("../requests.js").AppRequest} request @returns {Promise<boolean>} Whether it was taken. */
async function post(request) {
  try {
    const reply = await pageFor(request);
    warn("");
    announce(reply.querySelector("[data-announce]")?.textContent ?? "");
    swapIn(reply);
    return true;
  } catch (error) {
    warn(/** @type {Error} */ (error).message);
    return false;
  }
}

on("change", "[data-saves] [name]:not(button)", async (control) => {
  const value = control.type === "checkbox" && !control.checked ? "" : control.value;
  const body = String(new URLSearchParams({ key: control.name, value }));
  const query = queryOf(control.closest("[data-saves]").dataset.saves);
  control.ariaInvalid = (await post({ method: "POST", query, body })) ? null : "true";
});

on("change", "[data-saves-whole] [name]", async (control) => {
  control.ariaInvalid = (await post(requestOf(control.form))) ? null : "true";
});

// Leaving a box is what saves it.
addEventListener("beforeunload", () => {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
});

on("change", "[data-sends]", async (input) => {
  if (input.files.length) await post(uploadOf(input.dataset.sends, input.files[0]));
  input.value = "";
});

on("input", "[data-implies]", (input) => document.getElementById(input.dataset.implies)?.click());

// Not through the queue of requests, so that no click waits behind these.
function fetchParts() {
  for (const part of document.querySelectorAll("[data-fetch]:not([data-asked])")) {
    part.setAttribute("data-asked", "");
    fetch(part.getAttribute("data-fetch") ?? "")
      .then((response) => response.text())
      .then((text) => {
        const fresh = new DOMParser().parseFromString(text, "text/html").getElementById(part.id);
        if (!fresh || !part.isConnected) return;
        part.replaceWith(fresh);
        const news = fresh.querySelector("[data-announce]")?.textContent;
        if (news && !fresh.dataset.fetch) announce(news);
      })
      .catch(() => warn("srmkit is not running. Start it again with “srmkit web”, and reload."));
  }
}

function fetchSoon() {
  clearTimeout(waiting);
  waiting = setTimeout(fetchParts, PAUSE_MS);
}

new MutationObserver(fetchSoon).observe(document.body, { childList: true, subtree: true });
fetchSoon();

document.addEventListener("srmkit:page", () => {
  if (document.activeElement?.closest(".entries")) document.activeElement.scrollIntoView({ block: "nearest" });
});
