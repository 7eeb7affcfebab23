"""The beta distribution."""

from __future__ import annotations

import mpmath as mp
from numpy.random import Generator
from scipy import special, stats

from .inputs import random_shapes
from .precise import Beta, logit, tail_mass
from .table import LEVELS, Pair, Real, Record, Table, significant

BETA_EDGE_CASES: list[Pair] = [
    (1, 1), (2, 2), (5, 4), (16, 8), (41, 13), (9, 5), (9, 3), (11, 31), (49, 453), (64, 418),
    (2, 1), (1, 2), (2, 4), (1, 0.5), (0.5, 1), (0.5, 0.5), (0.01, 0.01), (0.2, 0.7),
    (0.99, 0.99), (0.01, 0.99), (0.01, 1), (0.01, 100), (100, 0.01), (0.5, 10.5), (10.5, 0.5),
    (1.01, 1.01), (1.001, 50), (50, 1.001), (1, 1e9), (1e9, 1), (0.01, 1e9), (1e9, 0.01),
    (0.5, 1e6), (2, 1e9), (1e9, 2), (1000, 1e9), (1e3, 1e3), (1e4, 1e4), (1e5, 1e5), (1e6, 1e6),
    (1e7, 1e7), (1e8, 1e8), (1e9, 1e9), (3e4, 7e4), (3e8, 7e8), (1e6, 1e9),
]  # fmt: skip


def beta_shape(a: float, b: float) -> str:
    if a == 1 and b == 1:
        return "uniform"
    if a > 1 and b > 1:
        return "unimodal"
    if a < 1 and b < 1:
        return "u_shaped"
    return "decreasing" if a < b else "increasing"


def highest_density_region(dist: Beta, shape: str, level: float) -> list[list[Real]] | None:
    mass = mp.mpf(str(level))
    if shape == "unimodal":
        return [dist.equal_density_ends(mass)]
    if shape == "u_shaped":
        low, high = dist.equal_density_ends(1 - mass)
        return [[0, low], [high, 1]]
    if shape == "decreasing":
        return [[0, dist.quantile(mass)]]
    if shape == "increasing":
        return [[dist.quantile(1 - mass), 1]]
    return None


def beta_points(table: Table, a: float, b: float) -> list[Record]:
    dist, points = Beta(a, b), []
    quantiles = special.betaincinv(a, b, [1e-6, 0.1, 0.49, 0.975])
    for x in sorted({0.25, *(significant(q, 12) for q in quantiles)}):
        if not 1e-290 < x < 1:
            continue
        log_pdf, (cdf, sf) = dist.log_pdf(logit(x)), dist.tails(logit(x))
        points.append({"x": x, "logpdf": log_pdf, "cdf": cdf, "sf": sf})
        at, size = [a, b, x], max(1, abs(log_pdf))
        table.compare("scipy_logpdf", stats.beta.logpdf(x, a, b), log_pdf, size, at)
        table.compare("scipy_cdf_relative", special.betainc(a, b, x), cdf, cdf, at)
        table.compare("scipy_sf_relative", special.betaincc(a, b, x), sf, sf, at)
    return points


def beta_case(table: Table, a: float, b: float) -> Record:
    dist, shape = Beta(a, b), beta_shape(a, b)
    mode = {"decreasing": 0, "increasing": 1}.get(shape)
    if shape == "unimodal":
        mode = (dist.a - 1) / (dist.a + dist.b - 2)
    intervals = []
    for level in LEVELS:
        tail = tail_mass(level)
        ends = dist.equal_tailed(tail)
        for p, x in zip((float(tail), float(1 - tail)), ends):
            table.compare("scipy_quantile_in_sd", stats.beta.ppf(p, a, b), x, dist.sd, [a, b, p])
        region = highest_density_region(dist, shape, level)
        intervals.append({"level": level, "equal_tailed": ends, "hdr": region})
    return {
        "a": a,
        "b": b,
        "shape": shape,
        "mean": dist.mean,
        "sd": dist.sd,
        "median": dist.quantile(mp.mpf(0.5)),
        "mode": mode,
        "pdf_at_0": None if a < 1 else b if a == 1 else 0,
        "pdf_at_1": None if b < 1 else a if b == 1 else 0,
        "points": beta_points(table, a, b),
        "intervals": intervals,
    }


def beta_table(rng: Generator) -> Table:
    table = Table({
        "model": "Beta(a, b), density x^(a-1) (1-x)^(b-1) / B(a, b)",
        "shape": "uniform (a=b=1), unimodal (a,b>1), u_shaped (a,b<1), decreasing or increasing",
        "mode": "interior if unimodal, 0 if decreasing, 1 if increasing (even where the density "
        "is unbounded there); null if uniform (every point) or u_shaped (both ends)",
        "pdf_at_0, pdf_at_1": "limit of the density at the boundary; null if unbounded",
        "points": "log density, P(X <= x) and P(X > x) at the double x",
        "equal_tailed": "quantiles (1-level)/2 and (1+level)/2",
        "hdr": "highest-density region as a list of [low, high]: one piece if unimodal, one "
        "anchored at the boundary if monotone, two if u_shaped, null if uniform (not unique)",
        "accuracy": "mpmath rounded to the nearest double, so extreme ends read exactly 0 or 1",
    })  # fmt: skip
    shapes = BETA_EDGE_CASES + [random_shapes(rng, 0.01, 1e9) for _ in range(24)]
    shapes += [random_shapes(rng, 0.3, 500) for _ in range(16)]
    shapes += [random_shapes(rng, 0.01, 1) for _ in range(4)]
    for a, b in shapes:
        table.add("cases", beta_case(table, a, b))
    return table
