// Installs the service worker, and offers a new version once it has been downloaded whole.
//
// A new version takes over by itself when every tab of the site has closed. Before that it does so
// only when asked, by the one tab that is open, and that tab does not ask during a mock.
import { ROOT } from "./build.js";
import { clearStatus, showStatus } from "./status.js";

const root = new URL(ROOT, import.meta.url);

export async function keepForOffline() {
  try {
    const script = new URL("service-worker.js", root);
    watch(await navigator.serviceWorker.register(script, { updateViaCache: "none" }));
  } catch {
    // Plain http and some private windows have no service workers. The site works online.
  }
}

/** @param {ServiceWorkerRegistration} registration */
function watch(registration) {
  const review = () => offerUpdate(registration);
  const follow = () => registration.installing?.addEventListener("statechange", review);
  registration.addEventListener("updatefound", follow);
  new MutationObserver(review).observe(document.body, { attributeFilter: ["data-sitting"] });
  // A site on a home screen can stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  follow();
  review();
}

/** @param {ServiceWorkerRegistration} registration */
function offerUpdate({ waiting, active }) {
  if (!waiting || !active || document.body.dataset.sitting === "mock") {
    clearStatus("version");
    return;
  }
  const update = { label: "Update", act };
  function act() {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: isOnlyTab }) => {
      if (!isOnlyTab) showStatus("version", "Close srmkit's other tabs first.", update);
    };
    waiting?.addEventListener("statechange", () => {
      if (waiting.state === "activated") location.reload();
    });
    waiting?.postMessage("take over", [port2]);
  }
  showStatus("version", "A new version is ready. Your progress will be kept.", update);
}
