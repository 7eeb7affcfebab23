"""Intervals for a proportion and their coverage."""

from __future__ import annotations

import mpmath as mp
import numpy as np
from numpy.random import Generator
from scipy import stats

from .inputs import log_uniform, random_counts, uniform
from .precise import Beta, normal_quantile, tail_mass
from .table import LEVELS, Array, Real, Table


def proportion_intervals(k: int, n: int, level: float) -> dict[str, list[Real]]:
    tail = tail_mass(level)
    z, rate = normal_quantile(1 - tail), mp.mpf(k) / n
    padded = n + z**2
    centre = (k + z**2 / 2) / padded
    wald = z * mp.sqrt(rate * (1 - rate) / n)
    wilson = z * mp.sqrt(n * rate * (1 - rate) + z**2 / 4) / padded
    agresti_coull = z * mp.sqrt(centre * (1 - centre) / padded)
    return {
        "wald": [rate - wald, rate + wald],
        "wilson": [centre - wilson if k > 0 else 0, centre + wilson if k < n else 1],
        "agresti_coull": [centre - agresti_coull, centre + agresti_coull],
        "clopper_pearson": [
            Beta(k, n - k + 1).quantile(tail) if k > 0 else 0,
            Beta(k + 1, n - k).quantile(1 - tail) if k < n else 1,
        ],
        "jeffreys": Beta(k + 0.5, n - k + 0.5).equal_tailed(tail),
        "flat": Beta(k + 1, n - k + 1).equal_tailed(tail),
    }


def all_proportion_intervals(n: int, level: float) -> dict[str, Array]:
    """The same intervals from SciPy, with one row for each k = 0..n."""
    k, tail = np.arange(n + 1.0)[:, None], float(tail_mass(level))
    z, probs, rate = stats.norm.isf(tail), np.array([tail, 1 - tail]), k / n
    padded, signed_z = n + z**2, np.array([-z, z])
    centre = (k + z**2 / 2) / padded
    clopper_pearson = stats.beta.ppf(probs, k + [0, 1], n - k + [1, 0])
    clopper_pearson[0, 0], clopper_pearson[n, 1] = 0, 1
    return {
        "wald": rate + signed_z * np.sqrt(rate * (1 - rate) / n),
        "wilson": centre + signed_z * np.sqrt(n * rate * (1 - rate) + z**2 / 4) / padded,
        "agresti_coull": centre + signed_z * np.sqrt(centre * (1 - centre) / padded),
        "clopper_pearson": clopper_pearson,
        "jeffreys": stats.beta.ppf(probs, k + 0.5, n - k + 0.5),
        "flat": stats.beta.ppf(probs, k + 1, n - k + 1),
    }


def exact_coverage(n: int, p: float, level: float) -> dict[str, Real] | None:
    """Coverage of each method, or None if p is so near an end that rounding decides it."""
    pmf = [(1 - mp.mpf(p)) ** n]
    for k in range(n):
        pmf.append(pmf[-1] * (n - k) / (k + 1) * p / (1 - mp.mpf(p)))
    coverage = {}
    for method, ends in all_proportion_intervals(n, level).items():
        if np.abs(ends - p).min() < 1e-9:
            return None
        covering = np.flatnonzero((ends[:, 0] <= p) & (p <= ends[:, 1]))
        coverage[method] = mp.fsum(pmf[k] for k in covering)
    return coverage


def intervals_table(rng: Generator) -> Table:
    table = Table({
        "z": "the exact normal quantile (1.959964 at 95%), not 1.96",
        "wald": "k/n +- z sqrt((k/n)(1-k/n)/n), not clipped to [0, 1]",
        "wilson": "score interval without continuity correction",
        "agresti_coull": "Wald after adding z^2/2 successes and z^2/2 failures, not clipped",
        "clopper_pearson": "lower quantile of Beta(k, n-k+1), upper quantile of Beta(k+1, n-k); "
        "0 at k=0 and 1 at k=n",
        "jeffreys": "equal-tailed Beta(k+1/2, n-k+1/2), with no adjustment at k=0 or k=n",
        "flat": "equal-tailed Beta(k+1, n-k+1)",
        "coverage": "sum of Binomial(k; n, p) over the k whose closed interval contains p; "
        "p is never within 1e-9 of an end",
        "accuracy": "mpmath rounded to the nearest double",
    })  # fmt: skip
    counts = [
        (0, 1), (1, 1), (1, 2), (0, 10), (1, 10), (5, 10), (7, 10), (8, 10), (10, 10), (39, 50),
        (48, 500), (63, 480), (0, 1000), (999, 1000), (0, 10**9), (1, 10**9), (10**9, 10**9),
        (3 * 10**8, 10**9),
    ]  # fmt: skip
    observed = [(k, n, 0.95) for k, n in counts] + [(8, 10, 0.5), (8, 10, 0.89), (0, 3, 0.999)]
    for most in [100] * 16 + [1e9] * 12:
        observed.append((*random_counts(rng, most, rng.random()), float(rng.choice(LEVELS))))
    for k, n, level in observed:
        intervals = proportion_intervals(k, n, level)
        table.add("intervals", {"k": k, "n": n, "level": level} | intervals)
        if n <= 1000:
            for method, ends in all_proportion_intervals(n, level).items():
                for value, exact in zip(ends[k], intervals[method]):
                    table.compare("scipy_ends", value, exact, 1, [k, n, level], limit=1e-12)
    designs = [(n, p, 0.95) for n in (1, 10, 40, 100) for p in (0.005, 0.2, 0.5, 0.8, 0.99)]
    designs += [(50, 0.7, 0.95), (591, 0.005, 0.95), (592, 0.005, 0.95), (2000, 0.3, 0.95)]
    for _ in range(30):
        n = round(log_uniform(rng, 2, 1000))
        designs.append((n, uniform(rng, 0.001, 0.999), float(rng.choice(LEVELS))))
    for n, p, level in designs:
        if (coverage := exact_coverage(n, p, level)) is not None:
            table.add("coverage", {"n": n, "p": p, "level": level} | coverage)
    return table
