"""The engine is right from several threads, and leaves the process's settings alone."""

import decimal
import random
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import mpmath
import numpy as np
import pytest

from checks.in_pyodide.survey import surveyed
from srmkit import Bank, check_answer, draw


@pytest.fixture
def in_threads():
    """A `map` over eight threads that take turns as often as Python can."""
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    with ThreadPoolExecutor(8) as pool:
        yield lambda work, items: list(pool.map(work, items))
    sys.setswitchinterval(interval)


def process_settings():
    return (
        (np.geterr(), np.get_printoptions(), np.random.get_state()[1].tolist(), random.getstate()),
        (mpmath.mp.prec, mpmath.iv.prec, repr(decimal.getcontext())),
        (sys.getrecursionlimit(), sys.get_int_max_str_digits(), list(warnings.filters)),
    )


def test_formulas_are_marked_rightly_from_threads(in_threads):
    """Each batch starts together and ends unevenly, so some finish while others are at work."""
    together = Barrier(8)

    def is_correct(n):
        key = f"gamma(x + {n}.1) * exp(-x/{n})"
        right = f"(x + {n}.1 - 1) * gamma(x + {n}.1 - 1) / exp(x/{n})"
        together.wait()
        reply = right if n % 2 else f"{right} * (1 + 10^-90)"
        return check_answer(key, reply, kind="expression").is_correct

    for first in range(1, 65, 8):
        assert in_threads(is_correct, range(first, first + 8)) == [True, False] * 4


def test_problems_are_the_same_from_threads_and_set_nothing(in_threads):
    before, bank = process_settings(), Bank()
    headers = [header for header in list(bank.headers.values())[::6] for _ in range(2)]

    def studied(header):
        return surveyed(draw(bank.problem(header), 7))

    together = in_threads(studied, headers)
    assert together == list(map(studied, headers))
    assert all(found["keys are correct"] for found in together)
    assert process_settings() == before
