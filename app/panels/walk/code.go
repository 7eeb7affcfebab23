package walk

import (
	"bayeslab/app/panels/code"
	"bayeslab/app/view"
)

// Code takes the log prior, and a random start, as an expression in each language.
func Code(in view.Input, logPrior, start code.Program) code.Program {
	if in.Has("start") {
		start = code.Program{Python: "{start}", R: "{start}"}
	}
	return code.Program{
		Python: `def log_posterior(x):  # up to a constant
    if not 0 < x < 1:
        return -np.inf
    return ` + logPrior.Python + ` + {heads} * np.log(x) + {tails} * np.log(1 - x)

rng = np.random.default_rng({seed})  # not the page's generator, so the draws differ
draws, accepted = np.empty(({chains}, {draws})), 0
for chain in draws:
    x = ` + start.Python + `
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
		R: `log_posterior <- function(x) {  # up to a constant
  if (x <= 0 || x >= 1) return(-Inf)
  ` + logPrior.R + ` + {heads} * log(x) + {tails} * log(1 - x)
}

set.seed({seed})  # not the page's generator, so the draws differ
draws <- matrix(0, {draws}, {chains}); accepted <- 0
for (chain in seq_len(ncol(draws))) {
  x <- ` + start.R + `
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
