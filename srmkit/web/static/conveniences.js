// What only the browser can do for a page: files, the clipboard, the theme, and unfolding steps.
import { forThisBrowser, on, onEachPage, warn } from "./dom.js";
import { navigate } from "./navigation.js";
import { ask, queryOf, uploadOf } from "./requests.js";

on("click", "[data-reveal]", (button) => {
  const hidden = [...button.closest("[data-steps]").querySelectorAll(".passage[hidden]")];
  const wanted = button.dataset.reveal === "all" ? hidden : hidden.slice(0, 1);
  for (const passage of wanted) passage.hidden = false;
  if (wanted.length === hidden.length) {
    button.parentElement.remove();
    wanted[0].focus();
  } else {
    button.scrollIntoView({ block: "nearest" });
  }
});

on("click", "a[data-download]", async (link, event) => {
  event.preventDefault();
  try {
    const { body, type, filename } = await ask({ method: "GET", query: queryOf(link.href) });
    if (!filename) throw new Error("The file could not be made.");
    const href = URL.createObjectURL(new Blob([body], { type }));
    Object.assign(document.createElement("a"), { href, download: filename }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    warn(/** @type {Error} */ (error).message);
  }
});

on("click", "[data-print]", () => print());

on("change", "[data-upload]", async (input) => {
  if (input.files.length) await navigate(uploadOf(input.dataset.upload, input.files[0]));
  input.value = "";
});

/** @param {HTMLElement} button @param {string} text */
async function copy(button, text) {
  try {
    await navigator.clipboard.writeText(text);
    const label = button.textContent;
    button.textContent = "Copied";
    setTimeout(() => label !== "Copied" && (button.textContent = label), 1500);
  } catch {
    prompt("Copy this:", text);
  }
}

on("click", "[data-copy-link]", (button) =>
  copy(button, new URL(button.dataset.copyLink, location.href).href),
);
on("click", "[data-copy]", (button) => {
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById(button.dataset.copy));
  copy(button, box.value);
});

// Each exam has its own date. One that has just been typed is kept.
on("change", "select[data-dated]", (exams) => {
  const day = exams.form.elements.day;
  if (day.value !== day.defaultValue) return;
  day.value = day.defaultValue = exams.selectedOptions[0].dataset.day;
});

on("change", "input[data-theme]", (option) => {
  document.documentElement.dataset.theme = option.value;
  forThisBrowser.set("theme", option.value);
});
onEachPage(() => {
  const theme = document.documentElement.dataset.theme ?? "";
  for (const option of document.querySelectorAll("input[data-theme]")) {
    if (option instanceof HTMLInputElement) option.checked = option.value === theme;
  }
});
