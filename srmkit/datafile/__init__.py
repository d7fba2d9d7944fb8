"""A user's table, CSV, TSV or .xlsx, as people save it."""
