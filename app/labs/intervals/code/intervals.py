k, n = {heads}, {heads} + {tails}
z = stats.norm.ppf(cuts[1])
wald = lambda k, n: k / n + np.array([-z, z]) * np.sqrt(k / n * (1 - k / n) / n)
intervals = {"credible": stats.beta.ppf(cuts, {alpha} + k, {beta} + n - k)}
if n > 0:
    test = stats.binomtest(k, n)
    intervals["wald"] = wald(k, n)
    intervals["wilson"] = test.proportion_ci({level}, "wilson")
    intervals["agresti-coull"] = wald(k + z**2 / 2, n + z**2)
    intervals["clopper-pearson"] = test.proportion_ci({level}, "exact")
    intervals["jeffreys"] = stats.beta.ppf(cuts, k + 0.5, n - k + 0.5)
for name, (lower, upper) in intervals.items():
    print(f"{name}-lower", lower)
    print(f"{name}-upper", upper)
