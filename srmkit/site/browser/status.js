// The host's notices, one to a subject, in the part of the page that the app leaves alone.

/** @typedef {"engine" | "storage" | "version"} Subject */

/** @type {Map<Subject, HTMLElement>} */
const notices = new Map();

/**
 * @param {Subject} subject
 * @param {string} text
 * @param {{label: string, act: () => void}} [action]
 */
export function showStatus(subject, text, action) {
  clearStatus(subject);
  const notice = Object.assign(document.createElement("span"), { textContent: `${text} ` });
  if (action) {
    const button = document.createElement("button");
    notice.append(
      Object.assign(button, { type: "button", textContent: action.label, onclick: action.act }),
    );
  }
  document.getElementById("host-status")?.append(notice);
  notices.set(subject, notice);
  return notice;
}

/** @param {Subject} subject */
export function clearStatus(subject) {
  notices.get(subject)?.remove();
  notices.delete(subject);
}

/** @param {number} fraction */
export function showProgress(fraction) {
  let bar = notices.get("engine")?.querySelector("progress");
  if (!bar) {
    bar = document.createElement("progress");
    bar.setAttribute("aria-label", "Loading srmkit");
    showStatus("engine", "Getting ready…").append(bar);
  }
  bar.value = fraction;
}
