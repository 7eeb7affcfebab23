package intervals

import "bayeslab/app/panels/code"

var intervalsCode = code.Program{
	Python: `k, n = {heads}, {heads} + {tails}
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
    print(f"{name}-upper", upper)`,
	R: `k <- {heads}; n <- {heads} + {tails}
z <- qnorm(cuts[2])
wald <- function(k, n) k / n + c(-z, z) * sqrt(k / n * (1 - k / n) / n)
ends <- function(name, interval) show(paste0(name, c("-lower", "-upper")), interval)
ends("credible", qbeta(cuts, {alpha} + k, {beta} + n - k))
if (n > 0) {
  ends("wald", wald(k, n))
  ends("wilson", suppressWarnings(prop.test(k, n, conf.level = {level}, correct = FALSE))$conf.int)
  ends("agresti-coull", wald(k + z^2 / 2, n + z^2))
  ends("clopper-pearson", qbeta(cuts, c(k, k + 1), c(n - k + 1, n - k)))
  ends("jeffreys", qbeta(cuts, k + 0.5, n - k + 0.5))
}`,
}
