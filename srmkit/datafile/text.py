"""The text of a user's file, in any encoding that Excel or Notepad saves."""

import json
import logging
from pathlib import Path

from bs4 import UnicodeDammit

from srmkit.errors import SrmkitError

# Its warning about bytes that are no text would come before our own error.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def read_text(path: Path) -> str:
    """UTF-8, UTF-16 or Windows-1252, without a byte-order mark, and with "\\n" ending lines."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise SrmkitError(f"{path}: {error.strerror}") from error
    # These are tried in order. Detectors that score the text garble a short list of names.
    encodings = [json.detect_encoding(data), "cp1252"]
    decoded = UnicodeDammit(data, user_encodings=encodings)
    text = decoded.unicode_markup
    if text is None or "\0" in text or (text and decoded.contains_replacement_characters):
        raise SrmkitError(f"{path}: not a text file in UTF-8, UTF-16 or Windows-1252")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
