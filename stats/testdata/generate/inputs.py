"""Random inputs."""

from __future__ import annotations

import math

from numpy.random import Generator

from .table import Pair, significant


def uniform(rng: Generator, low: float, high: float) -> float:
    return significant(rng.uniform(low, high))


def log_uniform(rng: Generator, low: float, high: float) -> float:
    return significant(math.exp(rng.uniform(math.log(low), math.log(high))))


def random_shapes(rng: Generator, low: float, high: float) -> Pair:
    return log_uniform(rng, low, high), log_uniform(rng, low, high)


def random_counts(rng: Generator, most: float, rate: float) -> tuple[int, int]:
    n = round(log_uniform(rng, 1, most))
    return int(rng.binomial(n, rate)), n
