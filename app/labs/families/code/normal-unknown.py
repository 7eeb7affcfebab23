n, mean = {n}, {mean}
kappa, alpha = {kappa} + n, {alpha} + n / 2
mu = ({kappa} * {mu} + n * mean) / kappa
beta = {beta} + max(n - 1, 0) * {sd}**2 / 2 + {kappa} * n * (mean - {mu})**2 / (2 * kappa)
posterior = stats.t(2 * alpha, mu, np.sqrt(beta / (alpha * kappa)))
print("variance-upper", stats.invgamma(alpha, scale=beta).ppf(cuts[1]))
print("lower", posterior.ppf(cuts[0]))
print("upper", posterior.ppf(cuts[1]))
