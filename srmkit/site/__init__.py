"""The engine as a static site, which runs in the browser."""
