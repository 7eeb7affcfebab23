"""Distribution functions in high precision.

Rates are handled on the logit scale t = log(x / (1 - x)): there every beta
density is bounded and log-concave, and both tails keep their relative accuracy.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from itertools import count

import mpmath as mp
from scipy import special

from .table import Real


def sigmoid(t: Real) -> Real:
    return 1 / (1 + mp.exp(-t))


def log_sigmoid(t: Real) -> Real:
    return -mp.log1p(mp.exp(-t))


def logit(x: Real) -> Real:
    return mp.log(x) - mp.log1p(-x)


@cache
def log_beta(a: Real, b: Real) -> Real:
    return mp.loggamma(a) + mp.loggamma(b) - mp.loggamma(mp.mpf(a) + b)


def log_choose(n: int, k: int) -> Real:
    return mp.loggamma(n + 1) - mp.loggamma(k + 1) - mp.loggamma(n - k + 1)


def tail_mass(level: float) -> Real:
    return (1 - mp.mpf(str(level))) / 2


def normal_quantile(p: Real) -> Real:
    return mp.sqrt(2) * mp.erfinv(2 * p - 1)


def continued_fraction(first: Real, terms: Iterator[tuple[Real, Real]]) -> Real:
    """Evaluate first + a1 / (b1 + a2 / (b2 + ...)) by Lentz's method."""
    value, c, d = first, first, mp.mpf(0)
    tolerance, settled = mp.mpf("1e-32"), 0
    while settled < 2:  # Even and odd steps can differ greatly in size.
        numerator, denominator = next(terms)
        d = 1 / (denominator + numerator * d)
        c = denominator + numerator / c
        value *= c * d
        settled = settled + 1 if abs(c * d - 1) < tolerance else 0
    return value


def solve_increasing(f: Callable[[Real], tuple[Real, Real]], start: Real) -> Real:
    """Find the root of an increasing f, given as (value, slope), by bracketed Newton steps."""
    x, low, high = mp.mpf(start), -mp.inf, mp.inf
    for _ in range(500):
        value, slope = f(x)
        low, high = (x, high) if value < 0 else (low, x)
        reach = 1 + abs(x)
        step = max(-reach, min(reach, -value / slope))
        if abs(step) < 1e-20 * reach:
            return x + step
        x = x + step if low < x + step < high else (low + high) / 2
    raise ArithmeticError("root not found")


class Beta:
    """Beta(a, b), with points given on the logit scale."""

    def __init__(self, a: Real, b: Real) -> None:
        self.a, self.b = mp.mpf(a), mp.mpf(b)
        self.mean = self.a / (self.a + self.b)
        self.sd = mp.sqrt(self.mean * (1 - self.mean) / (self.a + self.b + 1))

    def mirrored(self) -> Beta:
        return Beta(self.b, self.a)

    def log_pdf(self, t: Real) -> Real:
        """Log density of the rate at sigmoid(t)."""
        kernel = (self.a - 1) * log_sigmoid(t) + (self.b - 1) * log_sigmoid(-t)
        return kernel - log_beta(self.a, self.b)

    def logit_pdf(self, t: Real) -> Real:
        """Density of the logit of the rate."""
        return mp.exp(self.a * log_sigmoid(t) + self.b * log_sigmoid(-t) - log_beta(self.a, self.b))

    def tails(self, t: Real) -> tuple[Real, Real]:
        """Mass below and above sigmoid(t), by DLMF 8.17.22."""
        a, b, x = self.a, self.b, sigmoid(t)
        if x > (a + 1) / (a + b + 2) + 1e-40 * x:
            above, below = self.mirrored().tails(-t)
            return below, above

        def terms() -> Iterator[tuple[Real, Real]]:
            for m in count():
                s = a + 2 * m
                yield -(a + m) * (a + b + m) * x / (s * (s + 1)), 1
                yield (m + 1) * (b - m - 1) * x / ((s + 1) * (s + 2)), 1

        below = self.logit_pdf(t) / (a * continued_fraction(mp.mpf(1), terms()))
        return below, 1 - below

    def logit_quantile(self, p: Real) -> Real:
        if p > 0.5:
            return -self.mirrored().logit_quantile(1 - p)

        def excess(t: Real) -> tuple[Real, Real]:
            below = self.tails(t)[0]
            return mp.log(below / p), self.logit_pdf(t) / below

        guess = float(special.betaincinv(float(self.a), float(self.b), float(p)))
        return solve_increasing(excess, logit(guess if 0 < guess < 1 else self.mean))

    def quantile(self, p: Real) -> Real:
        return sigmoid(self.logit_quantile(p))

    def equal_tailed(self, tail: Real) -> list[Real]:
        return [self.quantile(tail), self.quantile(1 - tail)]

    def equal_density_ends(self, mass: Real) -> list[Real]:
        """Two points of equal density, either side of the mode or antimode, enclosing mass."""
        p, q = abs(self.a - 1), abs(self.b - 1)
        centre = mp.log(p / q)

        def height(t: Real) -> Real:
            return p * log_sigmoid(t) + q * log_sigmoid(-t)

        def steepness(t: Real) -> Real:
            return abs(p * sigmoid(-t) - q * sigmoid(t))

        def end(side: int, drop: Real) -> Real:
            def excess(log_distance: Real) -> tuple[Real, Real]:
                distance = mp.exp(log_distance)
                t = centre + side * distance
                fall = height(centre) - height(t)
                return mp.log(fall / drop), steepness(t) * distance / fall

            start = mp.log(2 * drop * (1 / p + 1 / q)) / 2
            return centre + side * mp.exp(solve_increasing(excess, start))

        def excess_mass(log_drop: Real) -> tuple[Real, Real]:
            drop = mp.exp(log_drop)
            low, high = end(-1, drop), end(1, drop)
            slope = drop * sum(self.logit_pdf(t) / steepness(t) for t in (low, high))
            return self.tails(high)[0] - self.tails(low)[0] - mass, slope

        normal_drop = normal_quantile((1 + mass) / 2) ** 2 / 2
        drop = mp.exp(solve_increasing(excess_mass, mp.log(normal_drop)))
        return [sigmoid(end(-1, drop)), sigmoid(end(1, drop))]


def gamma_tails(shape: Real, x: Real) -> tuple[Real, Real]:
    """Mass of Gamma(shape, 1) below and above x, by DLMF 8.9."""
    front = mp.exp(shape * mp.log(x) - x - mp.loggamma(shape))
    if x > shape + 1:
        upper_terms = ((m * (shape - m), x - shape + 2 * m + 1) for m in count(1))
        above = front / continued_fraction(x - shape + 1, upper_terms)
        return 1 - above, above

    def lower_terms() -> Iterator[tuple[Real, Real]]:
        for m in count():
            yield -(shape + m) * x, shape + 2 * m + 1
            yield (m + 1) * x, shape + 2 * m + 2

    below = front / continued_fraction(shape, lower_terms())
    return below, 1 - below


def gamma_quantile(shape: Real, p: Real) -> Real:
    def excess(log_x: Real) -> tuple[Real, Real]:
        x = mp.exp(log_x)
        below = gamma_tails(shape, x)[0]
        return mp.log(below / p), mp.exp(shape * log_x - x - mp.loggamma(shape)) / below

    guess = float(special.gammaincinv(float(shape), float(p)))
    return mp.exp(solve_increasing(excess, mp.log(guess or shape)))


def student_half_width(df: Real, tail: Real) -> Real:
    """Upper quantile of Student's t, using df / (df + t^2) ~ Beta(df / 2, 1 / 2)."""
    return mp.sqrt(df * mp.exp(-Beta(df / 2, 0.5).logit_quantile(2 * tail)))
