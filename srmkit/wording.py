"""Small phrases that every front end uses."""


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def how_soon(days: int) -> str:
    return f"in {counted(days, 'day')}" if days else "today"
