"""Other conjugate families."""

from __future__ import annotations

from collections.abc import Sequence

import mpmath as mp
from numpy.random import Generator
from scipy import special, stats

from .inputs import log_uniform, random_shapes, uniform
from .precise import Beta, gamma_quantile, normal_quantile, student_half_width
from .table import TAIL_95, Real, Record, Table, significant


def gamma_summary(table: Table, shape: Real, rate: Real) -> Record:
    ends = []
    for p in (TAIL_95, 1 - TAIL_95):
        x, at = gamma_quantile(shape, p), [float(shape), float(p)]
        table.compare("scipy_gamma_quantile_relative", special.gammaincinv(*at), x, x, at)
        ends.append(x / rate)
    sd = mp.sqrt(shape) / rate
    return {"shape": shape, "rate": rate, "mean": shape / rate, "sd": sd, "interval_95": ends}


def log_gamma_normaliser(shape: Real, rate: Real) -> Real:
    return mp.loggamma(shape) - shape * mp.log(rate)


def gamma_poisson(table: Table, shape: float, rate: float, counts: list[int], exposures: list[float]) -> Record:
    new_shape, new_rate = mp.mpf(shape) + sum(counts), rate + mp.fsum(exposures)
    base = mp.fsum(y * mp.log(t) - mp.loggamma(y + 1) for y, t in zip(counts, exposures))
    ratio = log_gamma_normaliser(new_shape, new_rate) - log_gamma_normaliser(shape, rate)
    return {
        "prior": {"shape": shape, "rate": rate},
        "counts": counts,
        "exposures": exposures,
        "posterior": gamma_summary(table, new_shape, new_rate),
        "log_evidence": base + ratio,
    }


def gamma_exponential(table: Table, shape: float, rate: float, n: int, total: float) -> Record:
    new_shape, new_rate = mp.mpf(shape) + n, mp.mpf(rate) + total
    ratio = log_gamma_normaliser(new_shape, new_rate) - log_gamma_normaliser(shape, rate)
    return {
        "prior": {"shape": shape, "rate": rate},
        "n": n,
        "total": total,
        "posterior": gamma_summary(table, new_shape, new_rate),
        "log_evidence": ratio,
    }


def normal_known_sd(mu: float, tau: float, sigma: float, n: int, mean: float, ss: float) -> Record:
    noise, spread, gap = mp.mpf(sigma) ** 2, mp.mpf(tau) ** 2, mp.mpf(mean) - mu
    inflation = 1 + n * spread / noise
    centre, sd = mu + gap * (1 - 1 / inflation), mp.sqrt(spread / inflation)
    half = normal_quantile(1 - TAIL_95) * sd
    misfit = (ss + n * gap**2 / inflation) / noise
    return {
        "prior": {"mean": mu, "sd": tau},
        "sigma": sigma,
        "data": {"n": n, "mean": mean, "ss": ss},
        "posterior": {"mean": centre, "sd": sd, "interval_95": [centre - half, centre + half]},
        "log_evidence": -(n * mp.log(2 * mp.pi * noise) + mp.log(inflation) + misfit) / 2,
    }


def normal_inverse_gamma(
    table: Table, mu: float, kappa: float, alpha: float, beta: float, n: int, mean: float, ss: float
) -> Record:
    gap, new_kappa, new_alpha = mp.mpf(mean) - mu, mp.mpf(kappa) + n, alpha + mp.mpf(n) / 2
    new_mu = mu + n * gap / new_kappa
    new_beta = beta + (ss + gap**2 * kappa * n / new_kappa) / 2
    df, scale = 2 * new_alpha, mp.sqrt(new_beta / (new_alpha * new_kappa))
    t = student_half_width(df, TAIL_95)
    table.compare("scipy_t_quantile_relative", stats.t.ppf(0.975, float(df)), t, t, float(df))
    low_precision, high_precision = gamma_summary(table, new_alpha, new_beta)["interval_95"]
    ratio = log_gamma_normaliser(new_alpha, new_beta) - log_gamma_normaliser(alpha, beta)
    return {
        "prior": {"mu": mu, "kappa": kappa, "alpha": alpha, "beta": beta},
        "data": {"n": n, "mean": mean, "ss": ss},
        "posterior": {"mu": new_mu, "kappa": new_kappa, "alpha": new_alpha, "beta": new_beta},
        "mean_marginal": {
            "df": df,
            "location": new_mu,
            "scale": scale,
            "mean": new_mu if df > 1 else None,
            "interval_95": [new_mu - t * scale, new_mu + t * scale],
        },
        "variance_marginal": {
            "mean": new_beta / (new_alpha - 1) if new_alpha > 1 else None,
            "interval_95": [1 / high_precision, 1 / low_precision],
        },
        "log_evidence": ratio + (mp.log(kappa / new_kappa) - n * mp.log(2 * mp.pi)) / 2,
    }


def dirichlet_multinomial(prior: list[float], counts: list[int]) -> Record:
    def log_normaliser(alphas: Sequence[Real]) -> Real:
        return mp.fsum(map(mp.loggamma, alphas)) - mp.loggamma(mp.fsum(alphas))

    posterior = [mp.mpf(alpha) + y for alpha, y in zip(prior, counts)]
    marginals = [Beta(alpha, mp.fsum(posterior) - alpha) for alpha in posterior]
    sequence = log_normaliser(posterior) - log_normaliser(prior)
    orders = mp.loggamma(sum(counts) + 1) - mp.fsum(mp.loggamma(y + 1) for y in counts)
    return {
        "prior": prior,
        "counts": counts,
        "posterior": posterior,
        "marginals": [{"mean": m.mean, "sd": m.sd, "interval_95": m.equal_tailed(TAIL_95)} for m in marginals],
        "log_evidence": orders + sequence,
        "log_evidence_sequence": sequence,
    }


def conjugate_table(rng: Generator) -> Table:
    table = Table({
        "gamma_poisson": "counts[i] ~ Poisson(lambda exposures[i]), lambda ~ Gamma(shape, rate)",
        "gamma_exponential": "n waits ~ Exponential(rate lambda) adding up to total, "
        "lambda ~ Gamma(shape, rate)",
        "normal_known_sd": "x ~ Normal(m, sigma^2), m ~ Normal(prior.mean, prior.sd^2)",
        "normal_inverse_gamma": "x ~ Normal(m, v), m | v ~ Normal(mu, v/kappa), v ~ InverseGamma("
        "shape alpha, scale beta); m is marginally Student's t; a mean is null if it does not exist",
        "dirichlet_multinomial": "counts ~ Multinomial(p), p ~ Dirichlet(prior); beta marginals",
        "ss": "sum of squared deviations from the sample mean",
        "interval_95": "equal-tailed",
        "log_evidence": "log joint mass or density of the individual observations, with every "
        "constant; log_evidence_sequence omits the multinomial coefficient",
        "accuracy": "mpmath rounded to the nearest double",
    })  # fmt: skip
    poisson: list[tuple[float, float, list[int], list[float]]] = [
        (2, 1, [], []), (1, 1, [0], [1]), (2, 1, [3, 5, 4, 0, 2], [1] * 5),
        (0.01, 0.01, [0, 0], [1, 1]), (0.5, 0.001, [7], [2.5]), (1, 1, [10**6], [1000]),
        (1, 0.001, [10**9], [365]),
    ]  # fmt: skip
    exponential: list[tuple[float, float, int, float]] = [
        (1, 1, 0, 0), (1, 1, 1, 0.5), (0.01, 0.01, 1, 1e-3), (2, 3, 10, 42.5),
        (0.5, 1, 10**5, 2e3), (1, 1, 10**9, 5e9),
    ]  # fmt: skip
    normal: list[tuple[float, float, float, int, float, float]] = [
        (0, 1, 1, 0, 0, 0), (0, 1, 1, 1, 2, 0), (170, 10, 7, 25, 174.2, 1100),
        (0, 1e6, 0.001, 3, 5, 2e-6), (0, 1e-6, 100, 10, 50, 9e4), (1e9, 10, 1, 10**9, 1e9 + 1, 1e9),
    ]  # fmt: skip
    unknown_sd: list[tuple[float, float, float, float, int, float, float]] = [
        (0, 1, 1, 1, 0, 0, 0), (0, 1, 0.25, 1, 0, 0, 0), (0, 0.01, 0.01, 0.01, 1, 3, 0),
        (0, 1, 2, 2, 5, 1, 0), (170, 1, 2, 100, 25, 174.2, 1100), (0, 1, 1, 1, 10**6, 0.3, 4e6),
        (0, 1, 1, 1, 10**9, -2, 1e9),
    ]  # fmt: skip
    dirichlet: list[tuple[list[float], list[int]]] = [
        ([1, 1, 1], [0, 0, 0]), ([2, 2], [39, 11]), ([1] * 6, [8, 12, 9, 11, 5, 15]),
        ([0.5] * 3, [10, 0, 0]), ([0.01] * 4, [0, 1, 0, 5]), ([1] * 3, [6 * 10**8, 4 * 10**8, 1]),
    ]  # fmt: skip
    for most in [50] * 6 + [1e8] * 4:
        rate, n = log_uniform(rng, 0.1, most), round(log_uniform(rng, 2, most))
        exposures = [uniform(rng, 0.2, 5) for _ in range(rng.integers(1, 7))]
        counts = [int(rng.poisson(rate * t)) for t in exposures]
        poisson.append((*random_shapes(rng, 0.05, 50), counts, exposures))
        exponential.append((*random_shapes(rng, 0.05, 50), n, significant(rng.gamma(n) / rate)))
        mu, sigma = uniform(rng, -100, 100), log_uniform(rng, 0.05, 50)
        mean, ss = rng.normal(mu, 2 * sigma), sigma**2 * rng.chisquare(n - 1)
        sample = (n, significant(mean, 6), significant(ss, 6))
        normal.append((mu, log_uniform(rng, 0.1, 100), sigma, *sample))
        unknown_sd.append((mu, log_uniform(rng, 0.01, 20), *random_shapes(rng, 0.1, 20), *sample))
        prior = [log_uniform(rng, 0.1, 20) for _ in range(rng.integers(2, 7))]
        dirichlet.append((prior, rng.multinomial(n, rng.dirichlet([1] * len(prior))).tolist()))
    table.sections = {
        "gamma_poisson": [gamma_poisson(table, *case) for case in poisson],
        "gamma_exponential": [gamma_exponential(table, *case) for case in exponential],
        "normal_known_sd": [normal_known_sd(*case) for case in normal],
        "normal_inverse_gamma": [normal_inverse_gamma(table, *case) for case in unknown_sd],
        "dirichlet_multinomial": [dirichlet_multinomial(*case) for case in dirichlet],
    }
    return table
