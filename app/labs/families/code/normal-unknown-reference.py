n, mean, sd = {n}, {mean}, {sd}
posterior = stats.t(n - 1, mean, sd / np.sqrt(n))  # under a prior of 1/sigma
print("variance-upper", (n - 1) * sd**2 / stats.chi2(n - 1).ppf(cuts[0]))
print("lower", posterior.ppf(cuts[0]))
print("upper", posterior.ppf(cuts[1]))
