"""The time, which is passed in to whatever needs it."""

import time
from datetime import date, datetime, tzinfo

DAY = 86_400


class Clock:
    def __init__(self, zone: tzinfo | None = None) -> None:
        """With no zone, days are this computer's."""
        self.zone = zone

    def now(self) -> float:
        return time.time()

    def steady(self) -> float:
        """Seconds from some start, which setting the clock does not disturb."""
        return time.monotonic()

    def day_of(self, moment: float) -> date:
        return datetime.fromtimestamp(moment, self.zone).date()

    def today(self) -> date:
        return self.day_of(self.now())

    def start_of(self, day: date) -> float:
        return datetime(day.year, day.month, day.day, tzinfo=self.zone).timestamp()


def minutes_seconds(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(max(round(seconds), 0), 60))


def hours_minutes_seconds(seconds: float) -> str:
    hours, rest = divmod(max(round(seconds), 0), 3600)
    return f"{hours}:{minutes_seconds(rest):0>5}"
