"""The kinds of small slip: how often each is made, and what a tutor says of it."""

from msgspec import Struct

# The share of wrong replies that one slip of a kind, at one place, is taken to explain.
COMMON, ORDINARY, RARE = 0.03, 0.008, 0.002


class Kind(Struct, frozen=True):
    """`did` finishes "You seem to have ...", with the terms that it is about in its braces."""

    weight: float
    did: str
    did_unnamed: str = ""  # For when the terms have no symbols fit to be said.


# Sums
DROPPED_TERM = Kind(2 * ORDINARY, "left out the term {0}", "left out a term")
ADDED = Kind(ORDINARY, "added {0} where it is subtracted", "added a term that is subtracted")
SUBTRACTED = Kind(ORDINARY, "subtracted {0} where it is added", "subtracted a term that is added")
REVERSED = Kind(ORDINARY, "used {1} in place of {0}", "subtracted the wrong way round")
NO_MINUS = Kind(RARE, "lost the minus sign before {0}", "lost a minus sign")
NO_COMPLEMENT = Kind(COMMON, "used {1} in place of {0}", "forgotten to subtract from 1")
COMPLEMENT = Kind(RARE, "used {1} in place of {0}", "used a proportion's complement")

# Counts
UNADJUSTED = Kind(COMMON, "used {1} in place of {0}", "used a count without adjusting it")
ONE_MORE = Kind(ORDINARY, "used {1} in place of {0}", "used a count that is one too large")
ONE_FEWER = Kind(ORDINARY, "used {1} in place of {0}", "used a count that is one too small")
DIVISOR_N = Kind(COMMON, "divided by the sample size, and not by one less")

# Products
DROPPED_FACTOR = Kind(2 * ORDINARY, "left out the factor {0}", "left out a factor")
DROPPED_DIVISOR = Kind(2 * ORDINARY, "forgotten to divide by {0}", "left out a division")
MULTIPLIED = Kind(ORDINARY, "multiplied by {0} instead of dividing", "multiplied where you divide")
DIVIDED = Kind(RARE, "divided by {0} instead of multiplying", "divided where you multiply")
INVERTED = Kind(1.5 * ORDINARY, "turned the ratio {0} upside down", "turned a ratio upside down")
PERCENT = Kind(RARE, "used {0} as a percentage, not a proportion", "mixed percent and proportion")

# Functions
NO_ROOT = Kind(COMMON, "forgotten the square root of {0}", "forgotten a square root")
NO_SQUARE = Kind(COMMON, "forgotten to square {0}", "forgotten a square")
NO_POWER = Kind(ORDINARY, "left out the power in {0}", "left out a power")
SQUARED = Kind(RARE, "used {1} in place of {0}", "squared a value that needs no square")
ROOTED = Kind(RARE / 2, "used {1} in place of {0}", "taken a square root that is not needed")
SHORT_ROOT = Kind(ORDINARY, "left {0} outside the square root", "left a factor outside a root")
SUM_SQUARED = Kind(ORDINARY, "squared the sum instead of adding the squares")
NO_LOG = Kind(COMMON, "forgotten to take the log of {0}", "forgotten to take a log")
LOG_10 = Kind(ORDINARY, "used logs to base 10 instead of natural logs")
NO_EXP = Kind(COMMON, "forgotten to exponentiate {0}", "forgotten to exponentiate")
NO_ABS = Kind(ORDINARY, "forgotten the absolute value of {0}", "forgotten an absolute value")
NO_CAP = Kind(2 * ORDINARY, "ignored the upper limit of {0}", "ignored an upper limit")
NO_FLOOR = Kind(2 * ORDINARY, "ignored the lower limit of {0}", "ignored a lower limit")
SMALLEST = Kind(ORDINARY, "taken the smallest value instead of the largest")
LARGEST = Kind(ORDINARY, "taken the largest value instead of the smallest")
TOTAL = Kind(COMMON, "taken the total instead of the mean")
MEAN = Kind(ORDINARY, "taken the mean instead of the total")
MEDIAN = Kind(RARE, "taken the median instead of the mean")
ROUNDED_DOWN = Kind(COMMON, "rounded down instead of up")
ROUNDED_UP = Kind(COMMON, "rounded up instead of down")

# Tables
OTHER_TAIL = Kind(COMMON, "taken the area of the wrong tail")
ONE_TAIL = Kind(COMMON, "used the table's value for one tail, where two are needed")
TWO_TAILS = Kind(COMMON, "used the table's value for two tails, where one is needed")
Z_FOR_T = Kind(COMMON, "used the normal table instead of the t table")
TWO_FOR_Z = Kind(ORDINARY, "used 2 in place of the table's value")
NO_AREA = Kind(ORDINARY, "used the z value itself, and not its area from the normal table")
NO_QUANTILE = Kind(ORDINARY, "used the probability itself, and not its z value")

# Misreading
NEIGHBOUR = Kind(ORDINARY / 2, "used {1} in place of {0}", "used a neighbouring figure")
NEXT_ENTRY = Kind(ORDINARY / 2, "read the entry after the right one")
ENTRY_BEFORE = Kind(ORDINARY / 2, "read the entry before the right one")
