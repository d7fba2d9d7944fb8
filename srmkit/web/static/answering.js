// The answer box: its preview, its keys, and keeping what has been typed but not sent.
import { forThisTab, on, onEachPage, warn } from "./dom.js";
import { submit } from "./navigation.js";
import { ask, queryOf } from "./requests.js";

const TYPING_PAUSE = 150;
let timer = 0;

/** @param {HTMLInputElement} box */
async function preview(box) {
  const [text, query] = [box.value, queryOf(box.dataset.reading ?? "")];
  const typed = String(new URLSearchParams({ text }));
  const saves = "posts" in box.dataset;
  try {
    const reply = await ask(
      saves ? { method: "POST", query, body: typed } : { method: "GET", query: `${query}&${typed}` },
    );
    const reading = box.parentElement?.querySelector(".reading");
    if (reading && reply.status === 200 && box.isConnected && box.value === text) {
      reading.innerHTML = reply.body;
    }
  } catch (error) {
    if (saves) warn(/** @type {Error} */ (error).message);
  }
}

on("input", "[data-reading]", (box) => {
  box.ariaInvalid = null;
  clearTimeout(timer);
  timer = setTimeout(() => box.isConnected && preview(box), TYPING_PAUSE);
});
on("input", "[data-draft]", (box) => {
  if (box.dataset.draft) forThisTab.set("draft", `${box.dataset.draft} ${box.value}`);
});
document.addEventListener("srmkit:submit", () => clearTimeout(timer));

onEachPage(() => {
  const box = document.querySelector("[data-draft]");
  const isBox = box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement;
  if (!isBox || !box.dataset.draft || box.value) return;
  const [saved, prefix] = [forThisTab.get("draft"), `${box.dataset.draft} `];
  if (saved.startsWith(prefix)) {
    box.value = saved.slice(prefix.length);
    if (box instanceof HTMLInputElement) preview(box);
  }
});

// A static site shows a box while its engine starts. What was typed there goes to the real one.
document.getElementById("early-reply")?.focus();
on("submit", "form[data-early]", (form, event) => {
  event.preventDefault();
  form.dataset.early = "sent";
});
document.addEventListener("srmkit:page", (event) => {
  const early = /** @type {CustomEvent} */ (event).detail.querySelector("#early-reply");
  const box = document.getElementById("reply");
  if (!early?.value || !(box instanceof HTMLInputElement)) return;
  box.value = early.value;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  if (early.form.dataset.early) box.form?.requestSubmit(box.form.querySelector("button.primary"));
});

// In a mock, a change is saved at once, and only a change can overwrite a saved answer.
on("input", "form[data-saves]", (form) => {
  form.elements.edited.value = "yes";
});
on("change", "form[data-saves] :is([name=pick], [name=match])", (option) => submit(option.form));

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") document.documentElement.dataset.keyboard = "yes";
});

// Typing an option's letter picks it.
on("keydown", "fieldset.options", (options, event) => {
  if (/^[a-z]$/i.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey)) {
    const option = options.querySelector(`[name=pick][value="${event.key.toUpperCase()}"]`);
    option?.focus();
    option?.click();
  }
});

/** @param {Element} key */
function boxOf(key) {
  return /** @type {HTMLInputElement} */ (key.closest(".answer")?.querySelector("input[type=text]"));
}

// A key must not take the focus, or the phone's own keyboard would close.
on("mousedown", "[data-key], [data-letters]", (_, event) => event.preventDefault());
on("click", "[data-key]", (key) => {
  const box = boxOf(key);
  box.focus();
  box.setRangeText(key.dataset.key, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
});
on("click", "[data-letters]", (key) => {
  const box = boxOf(key);
  box.blur();
  box.inputMode = box.inputMode === "decimal" ? "text" : "decimal";
  box.focus();
});
