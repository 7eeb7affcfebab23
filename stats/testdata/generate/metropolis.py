"""Acceptance rate of random-walk Metropolis."""

from __future__ import annotations

import math

import mpmath as mp
from numpy.random import Generator
from scipy import integrate, special

from .inputs import log_uniform, random_shapes
from .precise import Beta
from .table import Table


def overlap(a: float, b: float, step: float) -> float:
    """Integral of min(f(x), f(x + step)) for a beta density f with a, b >= 1.

    A log-concave density crosses its shifted copy at most once, so the overlap
    is the mass below the crossing plus the mass above the crossing plus step.
    """
    low, high = 0.0, 1 - step
    for _ in range(60):
        x = (low + high) / 2
        rise = special.xlog1py(a - 1, step / x) + special.xlog1py(b - 1, -step / (1 - x))
        low, high = (x, high) if rise > 0 else (low, x)
    return float(special.betainc(a, b, low) + special.betaincc(a, b, min(1, low + step)))


def acceptance_rate(a: float, b: float, sigma: float) -> float:
    """At stationarity a step of a given length is accepted with probability overlap(step)."""

    def integrand(step: float) -> float:
        return math.exp(-((step / sigma) ** 2) / 2) * overlap(a, b, step)

    reach = min(1, 10 * sigma, 60 * float(Beta(a, b).sd))
    area, _ = integrate.quad(integrand, 0, reach, epsabs=0, epsrel=1e-12, limit=200)
    return area * math.sqrt(2 / math.pi) / sigma


def metropolis_table(rng: Generator) -> Table:
    table = Table({
        "model": "target Beta(a, b) with density f; proposal x + Normal(0, sd sigma); "
        "proposals outside (0, 1) count as rejected",
        "acceptance": "double integral of q(y-x) min(f(x), f(y)): the long-run share accepted",
        "accuracy": "adaptive quadrature in SciPy, 1e-10 relative",
    })  # fmt: skip
    cases: list[tuple[float, float, float]] = [
        (41, 13, 0.1), (11, 31, 0.25), (11, 31, 0.01), (11, 31, 10), (9, 5, 0.01), (9, 5, 1),
        (2, 1, 0.25), (2, 4, 0.25), (1, 1, 0.25),
    ]  # fmt: skip
    cases += [(*random_shapes(rng, 1, 300), log_uniform(rng, 0.005, 5)) for _ in range(12)]
    for a, b, sigma in cases:
        rate = acceptance_rate(a, b, sigma)
        if b == 1:  # The overlap of an increasing density is its mass below 1 - step.
            exact = 2 * mp.quad(lambda d, a=a, s=sigma: mp.npdf(d, 0, s) * (1 - d) ** a, [0, 1])
            table.compare("monotone_closed_form", rate, exact, exact, [a, b, sigma], limit=1e-10)
        table.add("cases", {"a": a, "b": b, "sigma": sigma, "acceptance": rate})
    return table
