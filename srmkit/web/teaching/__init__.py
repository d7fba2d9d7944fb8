"""An instructor's pages, for choosing problems and exporting them. Only `srmkit web` has them."""
