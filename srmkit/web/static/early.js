// Runs before the first paint, so that neither the wrong theme nor the wrong greeting flashes.
{
  const root = document.documentElement;
  const query = new URLSearchParams(location.search);
  root.dataset.start = query.has("problem") ? "problem" : location.search ? "other" : "newcomer";
  try {
    root.dataset.theme = localStorage.getItem("srmkit theme") ?? "";
    if (!location.search && localStorage.getItem(`srmkit used ${location.pathname}`)) {
      root.dataset.start = "other";
    }
  } catch {
    // A browser that refuses storage gets the defaults.
  }
}
