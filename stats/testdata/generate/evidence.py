"""Evidence and prediction."""

from __future__ import annotations

import mpmath as mp
from numpy.random import Generator
from scipy import stats

from .inputs import random_counts, random_shapes, uniform
from .precise import log_beta, log_choose
from .table import Real, Table


def log_sequence_evidence(a: Real, b: Real, k: int, n: int) -> Real:
    return log_beta(mp.mpf(a) + k, mp.mpf(b) + n - k) - log_beta(a, b)


def log_evidence(a: Real, b: Real, k: int, n: int) -> Real:
    return log_choose(n, k) + log_sequence_evidence(a, b, k, n)


def evidence_table(rng: Generator) -> Table:
    table = Table({
        "model": "k successes in n trials, rate ~ Beta(a, b)",
        "log_evidence": "log[C(n, k) B(a+k, b+n-k) / B(a, b)], natural logarithm",
        "log_evidence_sequence": "the same without C(n, k): one particular order of outcomes",
        "log_bf10": "log evidence of the beta prior minus log likelihood of rate = theta0; "
        "positive values count against the point null",
        "predictive": "posterior probability of 0..m successes in m further trials",
        "accuracy": "mpmath rounded to the nearest double",
    })  # fmt: skip
    cases: list[tuple[float, float, int, int, float, int]] = [
        (1, 1, 0, 0, 0.5, 4), (1, 1, 0, 1, 0.5, 1), (1, 1, 1, 1, 0.5, 1), (2, 2, 39, 50, 0.5, 10),
        (2, 2, 7, 10, 0.5, 5), (1, 1, 8, 10, 0.5, 10), (1, 1, 10, 40, 0.5, 5),
        (0.5, 0.5, 0, 20, 0.1, 6), (0.5, 0.5, 20, 20, 0.5, 6), (0.01, 0.01, 0, 5, 0.5, 3),
        (0.01, 0.01, 3, 5, 0.5, 3), (1, 1, 49581, 98451, 0.5, 2), (1e6, 1e6, 7, 10, 0.5, 4),
        (1e9, 1e9, 60, 100, 0.5, 4), (1, 1, 0, 10**9, 1e-9, 3), (1, 1, 10**9, 10**9, 0.5, 3),
        (1, 1, 5 * 10**8, 10**9, 0.5, 5), (2, 2, 500_050_000, 10**9, 0.5, 5),
    ]  # fmt: skip
    for most in [200] * 25 + [1e9] * 25:
        rate = uniform(rng, 0.01, 0.99)
        null = rate if rng.random() < 0.5 else 0.5
        prior, data = random_shapes(rng, 0.05, 200), random_counts(rng, most, rate)
        cases.append((*prior, *data, null, int(rng.integers(1, 13))))
    for a, b, k, n, null, m in cases:
        evidence, sequence = log_evidence(a, b, k, n), log_sequence_evidence(a, b, k, n)
        post_a, post_b = mp.mpf(a) + k, mp.mpf(b) + n - k
        pmf = [mp.exp(log_evidence(post_a, post_b, j, m)) for j in range(m + 1)]
        at, size = [a, b, k, n], max(1, abs(evidence))
        table.compare("scipy_log_evidence", stats.betabinom.logpmf(k, n, a, b), evidence, size, at)
        table.compare("predictive_sums_to_one", sum(pmf), 1, 1, at, limit=1e-15)
        table.add("cases", {
            "a": a, "b": b, "k": k, "n": n, "theta0": null, "m": m,
            "log_evidence": evidence,
            "log_evidence_sequence": sequence,
            "log_bf10": sequence - k * mp.log(null) - (n - k) * mp.log1p(-null),
            "predictive": pmf,
        })  # fmt: skip
    return table
