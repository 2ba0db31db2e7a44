"""Work measured in calls, which is the same on any machine."""

import math
import sys
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass
class Work:
    calls: int = 0


@contextmanager
def counted(most=math.inf):
    """Fails as soon as the count passes `most`, so that a runaway search ends."""
    work, before = Work(), sys.getprofile()

    def count(frame, event, argument):
        if event in ("call", "c_call"):
            work.calls += 1
            assert work.calls <= most, "too much work"

    sys.setprofile(count)
    try:
        yield work
    finally:
        sys.setprofile(before)
