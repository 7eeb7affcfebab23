package ab

import (
	"strings"

	"bayeslab/app/number"
	"bayeslab/app/panels/code"
)

func (t trial) code() code.Program {
	var python, r []string
	for _, a := range t.arms {
		counts := number.Plain(a.data.Heads) + ", " + number.Plain(a.data.Tails)
		python, r = append(python, `"`+a.key+`": (`+counts+")"), append(r, a.key+" = c("+counts+")")
	}
	beaten, lowerTail := "cdf", "TRUE"
	if t.lowerWins {
		beaten, lowerTail = "sf", "FALSE"
	}
	return code.Program{
		Python: "counts = {" + strings.Join(python, ", ") + `}  # successes, failures
arms = {key: stats.beta({alpha} + s, {beta} + f) for key, (s, f) in counts.items()}
for key, arm in arms.items():
    # Average, over this arm's quantiles, the chance of beating every other arm.
    wins = lambda p: np.prod([other.` + beaten + `(arm.ppf(p)) for other in arms.values() if other is not arm])
    print(f"best-{key}", integrate.quad(wins, 0, 1, limit=200)[0])
    print(f"mean-{key}", arm.mean())
    print(f"lower-{key}", arm.ppf(cuts[0]))
    print(f"upper-{key}", arm.ppf(cuts[1]))`,
		R: "counts <- list(" + strings.Join(r, ", ") + `)  # successes, failures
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
