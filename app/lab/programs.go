package lab

import (
	"strings"

	"bayeslab/app/number"
	"bayeslab/app/view"
)

// The programs of the labs about a coin. A family, a prior or a target keeps its own beside it.

func (s screening) code() code {
	var earlier code
	if s.results != "" {
		positives, negatives := countResults(s.results)
		k, m := number.Plain(positives), number.Plain(negatives)
		earlier = code{
			python: "positives, negatives = " + k + ", " + m + `  # the tests so far
ill *= sensitivity**positives * (1 - sensitivity)**negatives
well *= (1 - specificity)**positives * specificity**negatives
`,
			r: "positives <- " + k + "; negatives <- " + m + `  # the tests so far
ill <- ill * sensitivity^positives * (1 - sensitivity)^negatives
well <- well * (1 - specificity)^positives * specificity^negatives
`,
		}
	}
	return code{
		python: `prevalence, sensitivity, specificity = {prevalence}, {sensitivity}, {specificity}
ill, well = prevalence, 1 - prevalence
` + earlier.python + `print("given-positive", ill * sensitivity / (ill * sensitivity + well * (1 - specificity)))
print("given-negative", ill * (1 - sensitivity) / (ill * (1 - sensitivity) + well * specificity))`,
		r: `prevalence <- {prevalence}; sensitivity <- {sensitivity}; specificity <- {specificity}
ill <- prevalence; well <- 1 - prevalence
` + earlier.r + `show("given-positive", ill * sensitivity / (ill * sensitivity + well * (1 - specificity)))
show("given-negative", ill * (1 - sensitivity) / (ill * (1 - sensitivity) + well * specificity))`,
	}
}

func (u updating) code() code {
	h, t := number.Plain(u.data.Heads), number.Plain(u.data.Tails)
	c := code{
		python: "a, b = float({alpha} + " + h + "), float({beta} + " + t + `)  # SciPy overflows on large integers
posterior = stats.beta(a, b)
print("mean", posterior.mean())
print("sd", posterior.std())
print("log-evidence", stats.betabinom.logpmf(` + h + ", " + h + " + " + t + ", {alpha}, {beta}))\n",
		r: "a <- {alpha} + " + h + "; b <- {beta} + " + t + `
show("mean", a / (a + b))
show("sd", sqrt(a * b / (a + b + 1)) / (a + b))
show("log-evidence", lchoose(` + h + " + " + t + ", " + h + ") + lbeta(a, b) - lbeta({alpha}, {beta}))\n",
	}
	switch pieces := len(u.region()); {
	case u.Text("interval") == "central":
		return code{c.python + pythonInterval, c.r + `show(c("lower", "upper"), qbeta(cuts, a, b))`}
	case pieces == 1:
		return code{c.python + `starts = np.linspace(0, 1 - {level}, 200001)  # the HDI is the shortest interval
lower, upper = posterior.ppf(starts), posterior.ppf(np.minimum(starts + {level}, 1))
print("lower", lower[np.argmin(upper - lower)])
print("upper", upper[np.argmin(upper - lower)])`, c.r + `starts <- seq(0, 1 - {level}, length.out = 200001)  # the HDI is the shortest interval
lower <- qbeta(starts, a, b); upper <- qbeta(pmin(starts + {level}, 1), a, b)
show(c("lower", "upper"), c(lower[which.min(upper - lower)], upper[which.min(upper - lower)]))`}
	case pieces == 2:
		return code{c.python + `starts = np.linspace(0, {level}, 200001)  # a split HDI leaves out the widest gap
left, right = posterior.ppf(starts), posterior.ppf(np.minimum(starts + 1 - {level}, 1))
print("upper", left[np.argmax(right - left)])
print("lower2", right[np.argmax(right - left)])`, c.r + `starts <- seq(0, {level}, length.out = 200001)  # a split HDI leaves out the widest gap
left <- qbeta(starts, a, b); right <- qbeta(pmin(starts + 1 - {level}, 1), a, b)
show(c("upper", "lower2"), c(left[which.max(right - left)], right[which.max(right - left)]))`}
	}
	return c
}

var intervalsCode = code{
	python: `k, n = {heads}, {heads} + {tails}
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
	r: `k <- {heads}; n <- {heads} + {tails}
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

func (t trial) code() code {
	var python, r []string
	for _, a := range t.arms {
		counts := number.Plain(a.data.Heads) + ", " + number.Plain(a.data.Tails)
		python, r = append(python, `"`+a.key+`": (`+counts+")"), append(r, a.key+" = c("+counts+")")
	}
	beaten, lowerTail := "cdf", "TRUE"
	if t.lowerWins {
		beaten, lowerTail = "sf", "FALSE"
	}
	return code{
		python: "counts = {" + strings.Join(python, ", ") + `}  # successes, failures
arms = {key: stats.beta({alpha} + s, {beta} + f) for key, (s, f) in counts.items()}
for key, arm in arms.items():
    # Average, over this arm's quantiles, the chance of beating every other arm.
    wins = lambda p: np.prod([other.` + beaten + `(arm.ppf(p)) for other in arms.values() if other is not arm])
    print(f"best-{key}", integrate.quad(wins, 0, 1, limit=200)[0])
    print(f"mean-{key}", arm.mean())
    print(f"lower-{key}", arm.ppf(cuts[0]))
    print(f"upper-{key}", arm.ppf(cuts[1]))`,
		r: "counts <- list(" + strings.Join(r, ", ") + `)  # successes, failures
arms <- lapply(counts, function(n) n + c({alpha}, {beta}))
for (key in names(arms)) {
  a <- arms[[key]][1]; b <- arms[[key]][2]
  # Average, over this arm's quantiles, the chance of beating every other arm.
  wins <- function(p) Reduce("*", lapply(arms[names(arms) != key], function(other) pbeta(qbeta(p, a, b), other[1], other[2], lower.tail = ` + lowerTail + `)))
  show(paste0("best-", key), integrate(wins, 0, 1, rel.tol = 1e-8)$value)
  show(paste0(c("mean-", "lower-", "upper-"), key), c(a / (a + b), qbeta(cuts, a, b)))
}`,
	}
}

// walkCode takes the log prior, and a random start, as an expression in each language.
func walkCode(in view.Input, logPrior, start code) code {
	if in.Has("start") {
		start = code{"{start}", "{start}"}
	}
	return code{
		python: `def log_posterior(x):  # up to a constant
    if not 0 < x < 1:
        return -np.inf
    return ` + logPrior.python + ` + {heads} * np.log(x) + {tails} * np.log(1 - x)

rng = np.random.default_rng({seed})  # not the page's generator, so the draws differ
draws, accepted = np.empty(({chains}, {draws})), 0
for chain in draws:
    x = ` + start.python + `
    height = log_posterior(x)
    for i in range(len(chain)):
        candidate = x + {sigma} * rng.normal()
        candidate_height = log_posterior(candidate)
        if np.log(rng.uniform()) < candidate_height - height:
            x, height = candidate, candidate_height
            accepted += 1
        chain[i] = x  # after a rejection, the old value again
print("acceptance", accepted / draws.size)
print("mean", draws[:, {burnin}:].mean())`,
		r: `log_posterior <- function(x) {  # up to a constant
  if (x <= 0 || x >= 1) return(-Inf)
  ` + logPrior.r + ` + {heads} * log(x) + {tails} * log(1 - x)
}

set.seed({seed})  # not the page's generator, so the draws differ
draws <- matrix(0, {draws}, {chains}); accepted <- 0
for (chain in seq_len(ncol(draws))) {
  x <- ` + start.r + `
  height <- log_posterior(x)
  for (i in seq_len(nrow(draws))) {
    candidate <- x + {sigma} * rnorm(1)
    candidate_height <- log_posterior(candidate)
    if (log(runif(1)) < candidate_height - height) {
      x <- candidate; height <- candidate_height
      accepted <- accepted + 1
    }
    draws[i, chain] <- x  # after a rejection, the old value again
  }
}
show("acceptance", accepted / length(draws))
show("mean", mean(draws[({burnin} + 1):nrow(draws), ]))`,
	}
}
