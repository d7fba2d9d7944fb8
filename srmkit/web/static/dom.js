// Small helpers for the page's own elements.

/** @param {string} id  An element that every page has. */
export function fixture(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Listens for an event on any element that matches, now or after the page is replaced.
 * @template {keyof DocumentEventMap} Kind
 * @param {Kind} kind
 * @param {string} selector
 * @param {(element: any, event: DocumentEventMap[Kind]) => unknown} listener
 */
export function on(kind, selector, listener) {
  document.addEventListener(kind, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element) listener(element, event);
  });
}

/** @param {() => void} listener  Called for the first page, and for each that replaces it. */
export function onEachPage(listener) {
  document.addEventListener("srmkit:page", listener);
  listener();
}

/** Shows a message until the next thing that the student does. @param {string} message */
export function warn(message) {
  fixture("alert").textContent = message;
}

/** Tells a screen reader. @param {string} message */
export function announce(message) {
  fixture("announcer").textContent = message;
}

/**
 * Storage for conveniences only, so one that is refused is done without.
 * @param {() => Storage} open
 */
function lenient(open) {
  /** @template T @param {(storage: Storage) => T} use */
  const attempt = (use) => {
    try {
      return use(open());
    } catch {
      return null;
    }
  };
  return {
    /** @param {string} key */
    get: (key) => attempt((storage) => storage.getItem(`srmkit ${key}`)) ?? "",
    /** @param {string} key @param {string} value */
    set: (key, value) => attempt((storage) => storage.setItem(`srmkit ${key}`, value)),
  };
}

export const forThisTab = lenient(() => sessionStorage);
export const forThisBrowser = lenient(() => localStorage);
