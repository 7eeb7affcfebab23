a, b = float({alpha} + {heads}), float({beta} + {tails})  # SciPy overflows on large integers
posterior = stats.beta(a, b)
print("mean", posterior.mean())
print("sd", posterior.std())
print("log-evidence", stats.betabinom.logpmf({heads}, {heads} + {tails}, {alpha}, {beta}))
