"""Being told to stop unwinds a command as Ctrl-C does, so that it tidies up."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_STOPS = [stop for stop in signal.Signals if stop.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]


def _unwind(number: int, _: object) -> None:
    for stop in _STOPS:
        signal.signal(stop, signal.SIG_IGN)  # A second signal must not cut the tidying short.
    raise SystemExit(128 + number)


@contextmanager
def unwinding_on_signals() -> Iterator[None]:
    # Only the main thread may set a handler, and `nohup` asks that there be none.
    may_set = threading.current_thread() is threading.main_thread()
    stops = [stop for stop in _STOPS if may_set and signal.getsignal(stop) == signal.SIG_DFL]
    for stop in stops:
        signal.signal(stop, _unwind)
    try:
        yield
    finally:
        for stop in stops:
            signal.signal(stop, signal.SIG_DFL)
