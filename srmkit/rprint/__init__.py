"""Numbers, tables and model summaries, laid out as R prints them."""
