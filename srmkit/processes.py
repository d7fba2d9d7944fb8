"""Other processes, which never outlive their command."""

import atexit
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from itertools import islice
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

_MOST_ON_WINDOWS = 61
_BATCHES_AHEAD = 3  # For each process.


def cores_for(tasks: int) -> int:
    return min(os.cpu_count() or 1, tasks, _MOST_ON_WINDOWS)


@contextmanager
def process_pool(size: int) -> Iterator[ProcessPoolExecutor]:
    context = multiprocessing.get_context("fork" if _may_fork() else "spawn")
    pool = ProcessPoolExecutor(size, context, _follow_parent, (gc.get_threshold()[0],))
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def map_in_processes(
    work: Callable[[Task], Result], tasks: Iterable[Task], processes: int, batch_size: int
) -> Generator[Result, None, None]:
    """In order, and lazily, so that later tasks may depend on earlier results.

    Closing it waits for the few batches that have begun, so each should be brief.
    """
    if processes < 2:
        yield from map(work, tasks)
        return
    waiting, begun = iter(tasks), deque[Future[list[Result]]]()
    with process_pool(processes) as pool:
        while batch := list(islice(waiting, batch_size)):
            begun.append(pool.submit(_work_through, work, batch))
            if len(begun) == processes * _BATCHES_AHEAD:
                yield from begun.popleft().result()
        while begun:
            yield from begun.popleft().result()


def start_in_background(work: Callable[[], None]) -> BaseProcess:
    """When this process ends, for whatever reason, that one is interrupted as by Ctrl-C."""
    theirs, ours = multiprocessing.Pipe(duplex=False)
    process = multiprocessing.get_context("spawn").Process(target=_work_while, args=(theirs, work))
    process.start()
    atexit.register(ours.close)  # This runs before multiprocessing waits for its children.
    return process


def _may_fork() -> bool:
    """A fork copies only one thread, and would wait for ever on any other, such as Typst's.

    Python does not know of a library's own threads, so Linux is asked.
    """
    return sys.platform == "linux" and len(list(Path("/proc/self/task").glob("*"))) == 1


def _work_through(work: Callable[[Task], Result], batch: list[Task]) -> list[Result]:
    return list(map(work, batch))


def _follow_parent(gc_threshold: int) -> None:
    """Ctrl-C reaches every process, but only the parent knows what to tidy."""
    gc.set_threshold(gc_threshold)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work_while(pipe: Any, work: Callable[[], None]) -> None:
    def interrupt_when_closed() -> None:
        wait([pipe])
        signal.raise_signal(signal.SIGINT)

    with suppress(KeyboardInterrupt):
        signal.signal(signal.SIGINT, _interrupt_once)
        threading.Thread(target=interrupt_when_closed, daemon=True).start()
        work()
        signal.signal(signal.SIGINT, signal.SIG_IGN)


def _interrupt_once(*_: object) -> None:
    """A second interruption would cut the tidying short."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt
