"""A variant's blocks -> terminal text, HTML, Markdown, Typst or JSON."""
