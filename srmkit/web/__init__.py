"""The browser app: one request handler, which a local server and a static site both run."""
