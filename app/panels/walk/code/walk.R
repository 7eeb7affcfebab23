log_posterior <- function(x) {  # up to a constant
  if (x <= 0 || x >= 1) return(-Inf)
  {log-prior} + {heads} * log(x) + {tails} * log(1 - x)
}

set.seed({seed})  # not the page's generator, so the draws differ
draws <- matrix(0, {draws}, {chains}); accepted <- 0
for (chain in seq_len(ncol(draws))) {
  x <- {first-rate}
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
show("mean", mean(draws[({burnin} + 1):nrow(draws), ]))
