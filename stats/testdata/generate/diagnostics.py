"""Convergence diagnostics."""

from __future__ import annotations

import math

import numpy as np
from arviz_stats.base import array_stats
from numpy.random import Generator
from scipy import special, stats

from .inputs import significant
from .table import Array, Table


def autoregressive(rng: Generator, chains: int, draws: int, rho: float) -> Array:
    x = rng.normal(size=(chains, draws))
    for i in range(1, draws):
        x[:, i] = rho * x[:, i - 1] + math.sqrt(1 - rho**2) * x[:, i]
    return x


def metropolis_chains(rng: Generator, chains: int, draws: int, sigma: float) -> Array:
    """Random-walk Metropolis on Beta(11, 31) from uniform starting points."""
    x = np.empty((chains, draws))
    x[:, 0] = rng.uniform(0.05, 0.95, chains)
    for i in range(1, draws):
        current = x[:, i - 1]
        proposal = current + rng.normal(0, sigma, chains)
        log_ratio = stats.beta.logpdf(proposal, 11, 31) - stats.beta.logpdf(current, 11, 31)
        x[:, i] = np.where(-rng.exponential(size=chains) < log_ratio, proposal, current)
    return x


def rhat_from_halves(draws: Array) -> float:
    """Rank-normalised split R-hat, which the definition also allows for a single chain."""
    half = draws.shape[1] // 2
    split = np.vstack([draws[:, :half], draws[:, -half:]])

    def classic(values: Array) -> float:
        ranks = stats.rankdata(values).reshape(values.shape)
        scores = special.ndtri((ranks - 0.375) / (values.size + 0.25))
        return float(array_stats.rhat(scores, method="identity"))

    return max(classic(split), classic(np.abs(split - np.median(split))))


def diagnostics_table(rng: Generator) -> Table:
    table = Table({
        "source": "Vehtari, Gelman, Simpson, Carpenter and Buerkner (2021), as in ArviZ",
        "draws": "[chain][draw], rounded to 6 significant digits before any calculation",
        "split": "every chain is halved, dropping the middle draw of an odd length",
        "rhat": "larger of the split R-hats of the normal scores of the draws and of their absolute "
        "deviations from the median; scores use average ranks r as (r - 3/8)/(S + 1/4); "
        "null for constant draws, and for one chain, which ArviZ declines",
        "median": "(low + high) / 2 of the middle two split draws, in double precision; "
        "its rounding decides whether their deviations tie",
        "rhat_from_halves": "the same formula, also applied to one chain; not an ArviZ output",
        "ess_bulk": "ESS of the split normal scores with Geyer's initial monotone sequence, at most "
        "S log10(S) for S split draws; ArviZ reports S for constant input",
        "ess_tail": "smaller ESS of the split indicators draw <= q at the 5% and 95% quantiles "
        "(linear interpolation); ArviZ 1.x would default to 11% and 89%",
        "ess_mean, mcse_mean": "ESS of the split raw draws, and sd (ddof 1) / sqrt(ess_mean)",
        "mcse_quantiles": "at 2.5%, 50% and 97.5%",
        "bfmi": "of each chain, taking its draws as energies",
        "autocorrelation": "per chain at lags 1 to 10, autocovariance divided by the chain length; "
        "null for a constant chain",
    })  # fmt: skip
    steps = np.arange(1.0, 101.0)
    one_stuck = autoregressive(rng, 3, 100, 0.3)
    one_stuck[2] = 0.25
    scenarios = {
        "constant": np.full((2, 50), 0.5),
        "linear_trend": np.vstack([steps, steps + 0.5]),
        "periodic": np.sin(np.vstack([steps, 2.5 * steps])),
        "well_mixed": rng.normal(size=(4, 250)),
        "autocorrelated_odd_length": autoregressive(rng, 2, 501, 0.8),
        "single_chain": autoregressive(rng, 1, 400, 0.5),
        "metropolis_tuned": metropolis_chains(rng, 2, 501, 0.25),
        "metropolis_sticky": metropolis_chains(rng, 4, 250, 2),
        "metropolis_creeping": metropolis_chains(rng, 2, 250, 0.01),
        "shifted_chains": rng.normal(size=(4, 250)) + np.array([[0], [0], [0], [2]]),
        "different_variances": rng.normal(size=(4, 250)) * np.array([[1], [1], [1], [5]]),
        "antithetic": autoregressive(rng, 4, 250, -0.3),
        "antithetic_at_cap": autoregressive(rng, 2, 200, -0.9),
        "heavy_tailed": rng.standard_cauchy((2, 200)),
        "discrete": rng.poisson(2, (2, 200)).astype(float),
        "one_chain_stuck": one_stuck,
        "short": rng.normal(size=(2, 13)),
    }
    for name, raw in scenarios.items():
        draws = np.vectorize(significant)(raw, 6)
        with np.errstate(divide="ignore", invalid="ignore"):
            rhat, from_halves = float(array_stats.rhat(draws)), rhat_from_halves(draws)
            lags = array_stats.autocorr(draws)[:, 1:11]
            bfmi = array_stats.bfmi(draws)
        if math.isfinite(rhat):
            table.compare("rhat_from_halves", from_halves, rhat, rhat, name, limit=1e-12)
        table.add("cases", {
            "name": name,
            "rhat": None if math.isnan(rhat) else rhat,
            "rhat_from_halves": None if math.isnan(from_halves) else from_halves,
            "ess_bulk": float(array_stats.ess(draws, method="bulk")),
            "ess_tail": float(array_stats.ess(draws, method="tail", prob=(0.05, 0.95))),
            "ess_mean": float(array_stats.ess(draws, method="mean")),
            "mcse_mean": float(array_stats.mcse(draws, method="mean")),
            "mcse_quantiles": [
                float(array_stats.mcse(draws, method="quantile", prob=p)) for p in (0.025, 0.5, 0.975)
            ],
            "bfmi": [float(x) if math.isfinite(x) else None for x in bfmi],
            "autocorrelation": [
                row.tolist() if np.ptp(chain) > 0 else None for row, chain in zip(lags, draws)
            ],
            "draws": draws.tolist(),
        })  # fmt: skip
    return table
