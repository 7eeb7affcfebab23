"""Priors that are not conjugate."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import mpmath as mp
from mpmath.calculus.quadrature import GaussLegendre
from numpy.random import Generator

from .evidence import log_evidence
from .inputs import log_uniform, random_counts, random_shapes, uniform
from .precise import Beta, logit, sigmoid, solve_increasing
from .table import TAIL_95, Pair, Real, Record, Table

PRECISE_RULE = GaussLegendre(mp.mp).calc_nodes(3, mp.mp.prec)
LOGIT_LIMIT = 200


@dataclass(frozen=True)
class Prior:
    """A prior density for a rate, its support, and the rates around which it changes quickly."""

    description: Record
    pdf: Callable[[Real], Real]  # Takes the logit of the rate.
    landmarks: Sequence[Real]
    low: float = 0
    high: float = 1


def around(centre: Real, spread: Real) -> list[Real]:
    return [centre + z * spread for z in (-12, -6, -3, 0, 3, 6, 12)]


def logit_normal(mu: float, sigma: float) -> Prior:
    return Prior(
        {"family": "logit_normal", "mu": mu, "sigma": sigma},
        lambda t: mp.npdf(t, mu, sigma) / (sigmoid(t) * sigmoid(-t)),
        [sigmoid(t) for t in around(mu, sigma)],
    )


def triangular(low: float, peak: float, high: float) -> Prior:
    def pdf(t: Real) -> Real:
        x = sigmoid(t)
        foot = mp.mpf(low if x < peak or peak == high else high)
        return 2 * (x - foot) / ((peak - foot) * (mp.mpf(high) - low))

    description = {"family": "triangular", "low": low, "peak": peak, "high": high}
    return Prior(description, pdf, [peak], low, high)


def truncated_normal(mu: float, sigma: float) -> Prior:
    mass = mp.ncdf(1, mu, sigma) - mp.ncdf(0, mu, sigma)
    return Prior(
        {"family": "truncated_normal", "mu": mu, "sigma": sigma},
        lambda t: mp.npdf(sigmoid(t), mu, sigma) / mass,
        around(mu, sigma),
    )


def beta_mixture(weight: float, first: Pair, second: Pair) -> Prior:
    one, two = Beta(*first), Beta(*second)
    return Prior(
        {"family": "beta_mixture", "weight": weight, "first": first, "second": second},
        lambda t: weight * mp.exp(one.log_pdf(t)) + (1 - mp.mpf(weight)) * mp.exp(two.log_pdf(t)),
        around(one.mean, one.sd) + around(two.mean, two.sd),
    )


def moments(density: Callable[[Real], Real], low: Real, high: Real) -> list[Real]:
    """Integrals of 1, x and x^2 against a density of logit(x), on one panel."""
    half = (high - low) / 2
    nodes = [(low + half * (1 + u), half * w) for u, w in PRECISE_RULE]
    masses = [(sigmoid(t), w * density(t)) for t, w in nodes]
    return [mp.fsum(mass * x**power for x, mass in masses) for power in range(3)]


@dataclass(frozen=True)
class Panel:
    low: Real
    high: Real
    moments: list[Real]
    error: Real


def adaptive_panels(density: Callable[[Real], Real], edges: Sequence[Real]) -> list[Panel]:
    """Halve the least accurate panel until the total mass has settled."""

    def halves(low: Real, high: Real, coarse: Real) -> list[Panel]:
        spans = list(pairwise((low, (low + high) / 2, high)))
        fine = [moments(density, *span) for span in spans]
        error = abs(fine[0][0] + fine[1][0] - coarse)
        return [Panel(*span, values, error) for span, values in zip(spans, fine)]

    panels = [p for span in pairwise(edges) for p in halves(*span, moments(density, *span)[0])]
    while sum(p.error for p in panels) > 1e-16 * sum(p.moments[0] for p in panels):
        i = max(range(len(panels)), key=lambda j: panels[j].error)
        panels[i : i + 1] = halves(panels[i].low, panels[i].high, panels[i].moments[0])
    return panels


def panel_quantile(density: Callable[[Real], Real], panels: Sequence[Panel], mass: Real) -> Real:
    """The rate below which the unnormalised density has the given mass."""
    for panel in panels:
        if mass <= panel.moments[0]:
            break
        mass -= panel.moments[0]
    width = panel.high - panel.low

    def excess(position: Real) -> tuple[Real, Real]:
        t = panel.low + width * sigmoid(position)
        slope = density(t) * width * sigmoid(position) * sigmoid(-position)
        return moments(density, panel.low, t)[0] - mass, slope

    return sigmoid(panel.low + width * sigmoid(solve_increasing(excess, 0)))


def nonconjugate_case(prior: Prior, k: int, n: int) -> Record:
    # The likelihood times dx/dt is the logit density of Beta(k+1, n-k+1), divided by n+1.
    flat = Beta(k + 1, n - k + 1)

    def density(t: Real) -> Real:
        return prior.pdf(t) * flat.logit_pdf(t) / (n + 1)

    low, high = max(logit(prior.low), -LOGIT_LIMIT), min(logit(prior.high), LOGIT_LIMIT)
    inner = [logit(x) for x in prior.landmarks if 0 < x < 1]
    inner += around(logit(flat.mean), mp.sqrt(1 / flat.a + 1 / flat.b))
    edges = sorted({mp.mpf(t) for t in (low, high, *inner) if low <= t <= high})
    panels = adaptive_panels(density, edges)
    total, first, second = (mp.fsum(p.moments[power] for p in panels) for power in range(3))
    return {
        "prior": prior.description,
        "k": k,
        "n": n,
        "mean": first / total,
        "sd": mp.sqrt(second / total - (first / total) ** 2),
        "interval_95": [panel_quantile(density, panels, p * total) for p in (TAIL_95, 1 - TAIL_95)],
        "log_evidence": mp.log(total),
    }


def nonconjugate_table(rng: Generator) -> Table:
    table = Table({
        "model": "k ~ Binomial(n, rate); log_evidence includes C(n, k); interval_95 is equal-tailed",
        "logit_normal": "logit(rate) ~ Normal(mu, sigma^2)",
        "triangular": "density rises linearly from low to peak and falls linearly to high",
        "truncated_normal": "Normal(mu, sigma^2) restricted to [0, 1] and renormalised",
        "beta_mixture": "weight Beta(first) + (1-weight) Beta(second)",
        "accuracy": "adaptive Gauss-Legendre quadrature in mpmath, 1e-13 or better",
    })  # fmt: skip
    standard = [
        logit_normal(0, 1.5), triangular(0, 0.5, 1), truncated_normal(0.5, 0.1),
        beta_mixture(0.5, (20, 5), (5, 20)),
    ]  # fmt: skip
    counts = [(0, 0), (39, 50), (0, 20), (300_000, 10**6)]
    cases = [(prior, k, n) for prior in standard for k, n in counts] + [
        (logit_normal(0, 3), 1, 1), (logit_normal(-3, 0.1), 90, 100), (triangular(0, 0, 1), 10, 10),
        (triangular(0, 1, 1), 7, 10), (triangular(0.2, 0.3, 0.5), 900, 1000),
        (truncated_normal(0.2, 0.01), 800, 1000), (truncated_normal(-0.2, 0.15), 0, 5),
        (beta_mixture(0.9, (1000, 1000), (0.5, 0.5)), 15, 20),
        (beta_mixture(0.4, (30, 3), (3, 30)), 5, 10),
    ]  # fmt: skip
    for most in (30, 100, 300, 3000, 1e6):
        corners = uniform(rng, 0, 0.2), uniform(rng, 0.25, 0.75), uniform(rng, 0.8, 1)
        components = random_shapes(rng, 0.5, 60), random_shapes(rng, 0.5, 60)
        for prior in (
            logit_normal(uniform(rng, -2, 2), log_uniform(rng, 0.2, 3)),
            triangular(*corners),
            truncated_normal(uniform(rng, 0, 1), log_uniform(rng, 0.03, 1)),
            beta_mixture(uniform(rng, 0.05, 0.95), *components),
        ):
            cases.append((prior, *random_counts(rng, most, rng.uniform(0.2, 0.8))))
    for prior, k, n in cases:
        case, spec = nonconjugate_case(prior, k, n), prior.description
        value, at = case["log_evidence"], [spec, k, n]
        if n == 0:
            table.compare("prior_integrates_to_one", value, 0, 1, at, limit=1e-13)
            case["log_evidence"] = 0
        if spec["family"] == "beta_mixture":
            one, two = (mp.exp(log_evidence(a, b, k, n)) for a, b in (spec["first"], spec["second"]))
            exact = mp.log(two + spec["weight"] * (one - two))
            table.compare("mixture_closed_form", value, exact, 1, at, limit=1e-13)
        table.add("cases", case)
    return table
