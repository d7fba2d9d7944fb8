// A mock's clock. It only shows the time: the app keeps it, and decides when it is up.
import { fixture, onEachPage, warn } from "./dom.js";
import { reload } from "./navigation.js";
import { ask, queryOf } from "./requests.js";

const SECONDS_BETWEEN_TICKS = 20;
const URGENT_SECONDS = 300;
let timer = 0;

/** @param {number} seconds */
function shown(seconds) {
  const two = (/** @type {number} */ n) => String(Math.floor(n)).padStart(2, "0");
  return `${Math.floor(seconds / 3600)}:${two((seconds / 60) % 60)}:${two(seconds % 60)}`;
}

/** @param {HTMLElement} clock */
function run(clock) {
  let ends = Date.now() + 1000 * Number(clock.dataset.secondsLeft);
  let before = Number(clock.dataset.secondsLeft);
  let lastTick = Date.now();

  async function tick() {
    lastTick = Date.now();
    try {
      const reply = await ask({ method: "POST", query: queryOf(clock.dataset.tick ?? ""), body: "" });
      const state = JSON.parse(reply.body);
      ends = Date.now() + 1000 * state.secondsLeft;
      if (!state.running && clock.isConnected) reload();
    } catch (error) {
      warn(/** @type {Error} */ (error).message);
    }
  }

  function show() {
    const left = Math.max((ends - Date.now()) / 1000, 0);
    clock.textContent = shown(Math.round(left));
    clock.classList.toggle("urgent", left <= URGENT_SECONDS);
    for (const minutes of (clock.dataset.warnings ?? "").split(" ").map(Number)) {
      if (before > 60 * minutes && left <= 60 * minutes) {
        warn(`${minutes} ${minutes === 1 ? "minute" : "minutes"} left.`);
      }
    }
    before = left;
    const waited = Math.abs(Date.now() - lastTick) / 1000;
    if (waited >= (left ? SECONDS_BETWEEN_TICKS : 1)) tick();
  }

  show();
  timer = setInterval(show, 250);
}

onEachPage(() => {
  clearInterval(timer);
  const clock = fixture("page").querySelector("#clock[data-seconds-left]");
  if (clock instanceof HTMLElement) run(clock);
});
