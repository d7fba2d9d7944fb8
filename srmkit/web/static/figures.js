// A lesson's figures. The app draws them: this passes on where the controls stand.
import { announce, on, warn } from "./dom.js";
import { pageFor, requestOf } from "./requests.js";

const QUIET_BEFORE_SPEAKING = 700;
/** @type {WeakSet<HTMLFormElement>} */
const drawing = new WeakSet();
let speaking = 0;

/** Moves that are made during a redraw are passed over, all but the latest. @param {HTMLFormElement} form */
async function redraw(form) {
  if (drawing.has(form)) return;
  drawing.add(form);
  try {
    for (let drawn = ""; form.isConnected && drawn !== requestOf(form).query; ) {
      const request = requestOf(form);
      swap(form, await pageFor(request));
      drawn = request.query;
    }
  } catch (error) {
    warn(/** @type {Error} */ (error).message);
  } finally {
    drawing.delete(form);
    form.dispatchEvent(new CustomEvent("srmkit:figure"));
  }
}

/** @param {HTMLFormElement} form @param {Document} fresh */
function swap(form, fresh) {
  const fault = fresh.querySelector("main p");
  if (fault) throw new Error(fault.textContent ?? "");
  const controls = /** @type {HTMLElement} */ (form.querySelector(".controls"));
  const before = controls.getBoundingClientRect().top;
  for (const part of [...fresh.body.children]) {
    const old = form.querySelector(`#${CSS.escape(part.id)}`);
    if (old instanceof HTMLElement && part instanceof HTMLElement) replace(old, part);
  }
  for (const value of form.querySelectorAll("[data-value]")) {
    const slider = form.elements.namedItem(value.getAttribute("data-value") ?? "");
    if (slider instanceof Element) slider.ariaValueText = value.textContent;
  }
  // A figure that outgrows the room kept for it must not take the slider from under a finger.
  scrollBy(0, controls.getBoundingClientRect().top - before);
  clearTimeout(speaking);
  speaking = setTimeout(() => announce(form.querySelector(".caption")?.textContent ?? ""), QUIET_BEFORE_SPEAKING);
}

/** The new part takes no less room than the old, and its plots exactly as much. @param {HTMLElement} old @param {HTMLElement} part */
function replace(old, part) {
  const [plots, descriptions] = [old.querySelectorAll("svg.plot"), old.querySelectorAll("details")];
  part.querySelectorAll("svg.plot").forEach((plot, n) => {
    const size = plots[n]?.getBoundingClientRect();
    if (size && plot instanceof SVGElement) plot.style.height = `${size.height}px`;
  });
  part.querySelectorAll("details").forEach((details, n) => (details.open = descriptions[n]?.open));
  // With the controls between two panels, it is the upper one that holds them in place.
  const isSplit = getComputedStyle(old).gridTemplateRows.startsWith("subgrid");
  const [was, now] = isSplit ? [old.firstElementChild, part.firstElementChild] : [old, part];
  if (was && now instanceof HTMLElement && !old.querySelector("details[open]")) {
    now.style.minHeight = `${was.getBoundingClientRect().height}px`;
  }
  old.replaceWith(part);
}

on("input", "form[data-figure]", redraw);
on("click", "[data-step]", (button) => {
  button.parentElement.querySelector("input").stepUp(Number(button.dataset.step));
  redraw(button.form);
});
on("click", "[data-state]", (button) => {
  for (const [name, position] of new URLSearchParams(button.dataset.state)) {
    button.form.elements[name].value = position;
  }
  redraw(button.form);
});
