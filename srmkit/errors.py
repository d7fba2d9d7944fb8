"""The errors that users are meant to read."""

from collections.abc import Iterable


class SrmkitError(Exception):
    """A fault in what the user supplied. Its text is the whole message that they see."""


def did_you_mean(word: str, known: Iterable[str], most: int = 1) -> str:
    """The tail of an error message that suggests near spellings, or nothing if none is near."""
    from difflib import get_close_matches

    spellings = {name.casefold(): name for name in known}
    near = get_close_matches(word.casefold()[:100], spellings, n=most)
    if not near:
        return ""
    return "; did you mean " + " or ".join(f"'{spellings[name]}'" for name in near) + "?"


def as_sentence(message: str) -> str:
    """An error's text, where it stands alone and not after "Error:"."""
    return message[:1].upper() + message[1:] + ("" if message.endswith((".", "?")) else ".")
