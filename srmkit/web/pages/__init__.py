"""A module for each part of the app. A page takes a visit, and gives a template or a move on."""
