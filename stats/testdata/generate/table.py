"""A table of cases, and what all tables have in common."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import Any

import mpmath as mp
import numpy as np
from numpy.typing import NDArray

mp.mp.dps = 50

type Real = Any  # An mpmath number, or an int or float that converts to one exactly.
type Array = NDArray[np.float64]
type Record = dict[str, Any]
type Pair = tuple[float, float]

LEVELS = (0.5, 0.89, 0.95, 0.999)
TAIL_95 = mp.mpf("0.025")


def significant(x: float, digits: int = 4) -> float:
    return float(f"{x:.{digits}g}")


@dataclass
class Table:
    """Cases grouped by section, with their definitions and cross-checks."""

    definitions: dict[str, str]
    sections: dict[str, list[Record]] = field(default_factory=dict)
    checks: dict[str, Record] = field(default_factory=dict)

    def add(self, section: str, case: Record) -> None:
        self.sections.setdefault(section, []).append(case)

    def compare(self, name: str, value: Real, reference: Real, scale: Real, at: Any, limit: float = math.inf) -> None:
        """Keep the worst |value - reference| / scale, and fail if it exceeds limit."""
        error = abs(float(value) - float(reference)) / max(abs(float(scale)), 1e-290)
        if not error <= limit:
            raise ArithmeticError(f"{name}: {value} against {reference} at {at}")
        if name not in self.checks or error > self.checks[name]["worst"]:
            self.checks[name] = {"worst": significant(error, 2), "at": at}
