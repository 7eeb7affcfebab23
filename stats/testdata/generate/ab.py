"""Comparing arms."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import cache

import mpmath as mp
import numpy as np
from numpy.random import Generator
from scipy import optimize, special

from .inputs import log_uniform, random_shapes
from .precise import Beta, log_beta
from .table import Array, Pair, Real, Record, Table

PANEL_NODES, PANEL_WEIGHTS = np.polynomial.legendre.leggauss(16)
LOGIT_GRID = np.arange(-100.0, 100.0, 2)


def panel_rule(edges: Array) -> tuple[Array, Array]:
    """Nodes and weights of Gauss-Legendre quadrature between successive edges."""
    edges = np.unique(edges)
    half = np.diff(edges)[:, None] / 2
    return (edges[:-1, None] + half * (1 + PANEL_NODES)).ravel(), (half * PANEL_WEIGHTS).ravel()


class Arm:
    """A beta posterior in double precision, for use inside integrals."""

    def __init__(self, a: float, b: float) -> None:
        self.a, self.b = a, b
        self.exact = Beta(a, b)
        self.centre = math.log(a / b)
        self.peak = float(self.exact.logit_pdf(mp.log(self.exact.a / self.exact.b)))

    def log_fall(self, t: Array) -> Array:
        """Drop of the log density of the logit below its peak, free of large cancellations."""
        small, total = min(self.a, self.b), self.a + self.b
        u = t - self.centre if self.a <= self.b else self.centre - t
        share = small / total
        near = np.log1p(share * np.expm1(np.minimum(u, 30)))
        far = np.logaddexp(math.log1p(-share), math.log(share) + u)
        return total * np.where(u < 30, near, far) - small * u

    def logit_pdf(self, t: Array) -> Array:
        return self.peak * np.exp(-self.log_fall(t))

    def tails(self, x: Array, complement: Array) -> tuple[Array, Array]:
        """Mass below and above x, computed from the smaller of x and 1 - x."""
        flip = x > complement
        first, second = np.where(flip, self.b, self.a), np.where(flip, self.a, self.b)
        point = np.clip(np.minimum(x, complement), 0, 1)
        near, far = special.betainc(first, second, point), special.betaincc(first, second, point)
        return np.where(flip, far, near), np.where(flip, near, far)

    @cache
    def edges(self, reach: int) -> Array:
        """Logits where the density has fallen as a normal's does at 0, 1, ..., reach sd."""
        scores = np.arange(-reach, reach + 1)
        inner, outer = np.zeros(scores.size), np.sign(scores) * 1e5
        for _ in range(60):
            middle = (inner + outer) / 2
            inside = self.log_fall(self.centre + middle) < scores**2 / 2
            inner, outer = np.where(inside, middle, inner), np.where(inside, outer, middle)
        own = self.centre + inner
        return np.concatenate([own, np.clip(LOGIT_GRID, own[0], own[-1])])


def best_and_loss(arms: Sequence[Arm]) -> tuple[list[float], list[float]]:
    """For each arm, P(it has the highest rate) and E[highest rate - its rate].

    With F the arm's distribution function and G the product of the others',
    these are the integrals of G dF and F (1 - G) dx. Neither subtracts nearly
    equal numbers, so tiny results keep their relative accuracy.
    """
    t, weights = panel_rule(np.concatenate([LOGIT_GRID, *(arm.edges(38) for arm in arms)]))
    x, complement = special.expit(t), special.expit(-t)
    below, above = np.swapaxes([arm.tails(x, complement) for arm in arms], 0, 1)
    with np.errstate(divide="ignore"):
        log_below = np.where(below < 0.5, np.log(below), np.log1p(-above))
    best, loss = [], []
    for i, arm in enumerate(arms):
        log_others = np.delete(log_below, i, axis=0).sum(axis=0)
        best.append(min(1.0, math.fsum(weights * arm.logit_pdf(t) * np.exp(log_others))))
        loss.append(math.fsum(weights * x * complement * below[i] * -np.expm1(log_others)))
    return best, loss


def prob_below_line(first: Arm, second: Arm, log_slope: float, shift: float) -> float:
    """P(second <= exp(log_slope) * first + shift)."""
    slope, lift = math.exp(log_slope), math.expm1(log_slope)
    own, other = first.edges(9), second.edges(9)
    # Panels must also resolve the second arm, including where the line leaves [0, 1].
    scaled = special.expit(other) - shift
    scaled_complement = np.where(other > 0, special.expit(-other) + (lift + shift), slope - scaled)
    valid = (scaled > 0) & (scaled_complement > 0)
    mapped = np.log(scaled[valid]) - np.log(scaled_complement[valid])
    t, weights = panel_rule(np.concatenate([own, np.clip(mapped, own.min(), own.max())]))
    x = special.expit(t)
    below, _ = second.tails(slope * x + shift, special.expit(-t) - lift * x - shift)
    return math.fsum(weights * first.logit_pdf(t) * below)


def central_95(cdf: Callable[[float], float], low: float, high: float) -> list[float]:
    tolerance = 1e-14 * (high - low)
    return [optimize.brentq(lambda x, p=p: cdf(x) - p, low, high, xtol=tolerance, rtol=1e-15) for p in (0.025, 0.975)]


def contrast_intervals(first: Arm, second: Arm) -> tuple[list[float], list[float]]:
    """Equal-tailed 95% intervals of second - first and second / first - 1."""
    # By Bonferroni's inequality, the arms' 1% and 99% points bracket both intervals.
    (low_1, high_1), (low_2, high_2) = (a.exact.equal_tailed(mp.mpf(0.01)) for a in (first, second))
    difference = central_95(
        lambda d: prob_below_line(first, second, 0, d), float(low_2 - high_1), float(high_2 - low_1)
    )
    log_ratio = central_95(
        lambda s: prob_below_line(first, second, s, 0), float(mp.log(low_2 / high_1)), float(mp.log(high_2 / low_1))
    )
    return difference, [math.expm1(s) for s in log_ratio]


def exact_prob_greater(winner: Beta, loser: Beta) -> Real:
    """P(winner > loser) as a finite sum, valid when winner.a is an integer."""
    a, b, d = loser.a, loser.b, winner.b
    term, total = mp.exp(log_beta(a, b + d) - log_beta(a, b)), mp.mpf(0)
    for i in range(int(winner.a)):
        total += term
        term *= (a + i) * (d + i) / ((a + b + d + i) * (i + 1))
    return total


type Experiment = tuple[Pair, list[tuple[int, int]]]

EXPERIMENT_EDGE_CASES: list[Experiment] = [
    ((1, 1), [(48, 500), (63, 480)]), ((0.5, 0.5), [(48, 500), (63, 480)]),
    ((1, 1), [(0, 0), (0, 0)]), ((0.5, 0.5), [(0, 0), (0, 0)]), ((1, 1), [(0, 1), (1, 1)]),
    ((0.5, 0.5), [(0, 1), (1, 1)]), ((1, 1), [(0, 100), (0, 100)]), ((1, 1), [(10, 10), (9, 10)]),
    ((0.5, 0.5), [(0, 50), (3, 50)]), ((0.1, 0.1), [(0, 10), (0, 20)]),
    ((0.5, 0.5), [(20, 20), (200, 200)]), ((2.5, 17.3), [(12, 100), (19, 110)]),
    ((1, 1), [(1, 3), (10**8, 10**9)]), ((0.5, 0.5), [(10**8, 10**9), (0, 2)]),
    ((1, 1), [(0, 0), (5000, 10**6)]), ((1, 1), [(100, 1000), (200, 1000)]),
    ((1, 1), [(500, 1000), (100, 1000)]), ((1, 1), [(0, 100), (100, 100)]),
    ((1, 1), [(0, 10**9), (3, 10**9)]), ((1, 1), [(10**9, 10**9), (10**9 - 3, 10**9)]),
    ((1, 1), [(10**5, 10**6), (100_500, 10**6)]), ((1, 1), [(10**8, 10**9), (2 * 10**8, 10**9)]),
    ((1, 1), [(5 * 10**8, 10**9), (500_030_000, 10**9)]),
    ((0.5, 0.5), [(10**8, 10**9), (100_100_000, 10**9)]),
    ((1, 1), [(0, 0)] * 3), ((0.5, 0.5), [(5, 20)] * 6),
    ((1, 1), [(48, 500), (63, 480), (55, 510)]), ((0.5, 0.5), [(0, 10), (1, 10), (10, 10), (0, 0)]),
    ((1, 1), [(1, 4), (300, 1000), (3 * 10**8, 10**9)]),
    ((1, 1), [(10, 1000), (12, 1000), (300, 1000), (11, 900), (0, 50)]),
    ((1, 1), [(10**8 + 5000 * i, 10**9) for i in range(6)]),
]  # fmt: skip


def random_experiment(rng: Generator, arms: int, most: float) -> Experiment:
    prior = (1.0, 1.0) if rng.random() < 0.4 else random_shapes(rng, 0.3, 30)
    rate, typical = log_uniform(rng, 0.003, 0.95), log_uniform(rng, 5, most)
    spread = 100 if rng.random() < 0.25 else 1.5
    data = []
    for _ in range(arms):
        n = min(10**9, round(typical * log_uniform(rng, 1 / spread, spread)))
        own_rate = special.expit(special.logit(rate) + rng.normal(0, 3 / math.sqrt(typical)))
        data.append((int(rng.binomial(n, own_rate)), n))
    return prior, data


def ab_table(rng: Generator) -> Table:
    table = Table({
        "model": "independent arms with k successes in n trials and a shared Beta(prior) prior; "
        "in pairs, arms[0] is A and arms[1] is B",
        "p_b_better, p_a_better": "P(B > A) and P(A > B), each accurate even when tiny",
        "loss_a, loss_b": "E[max(B-A, 0)] on choosing A and E[max(A-B, 0)] on choosing B",
        "difference_95, lift_95": "equal-tailed 95% intervals of B-A and of B/A-1",
        "p_best, loss": "per arm, P(its rate is the highest) and E[highest rate - its rate]",
        "accuracy": "Gauss-Legendre panels on the logit scale over SciPy's incomplete beta: "
        "1e-9 relative (interval ends: of the interval's width); treat values below 1e-250 as 0",
    })  # fmt: skip
    experiments = list(EXPERIMENT_EDGE_CASES)
    experiments += [random_experiment(rng, 2, most) for most in [5000] * 14 + [1e9] * 14]
    experiments += [random_experiment(rng, n, most) for n in range(3, 7) for most in (500, 1e5, 1e9)]
    for prior, data in experiments:
        arms = [Arm(prior[0] + k, prior[1] + (n - k)) for k, n in data]
        best, loss = best_and_loss(arms)
        at = [prior, data]
        table.compare("p_best_sums_to_one", sum(best), 1, 1, at, limit=1e-9)
        case: Record = {"prior": prior, "arms": [{"k": k, "n": n} for k, n in data]}
        if len(arms) > 2:
            table.add("multi_arm", case | {"p_best": best, "loss": loss})
            continue
        first, second = (arm.exact for arm in arms)
        gap = second.mean - first.mean
        table.compare("losses_differ_by_mean_gap", loss[0] - loss[1], gap, max(loss), at, limit=1e-9)
        for winner, loser, value in ((first, second, best[0]), (second, first, best[1])):
            if mp.isint(winner.a) and winner.a <= 20_000:
                exact = exact_prob_greater(winner, loser)
                table.compare("finite_sum_relative", value, exact, exact + 1e-250, at, limit=1e-9)
        difference, lift = contrast_intervals(*arms)
        table.add("pairs", case | {
            "p_b_better": best[1], "p_a_better": best[0], "loss_a": loss[0], "loss_b": loss[1],
            "difference_95": difference, "lift_95": lift,
        })  # fmt: skip
    return table
