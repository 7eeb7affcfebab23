counts <- list({r-counts})  # successes, failures
arms <- lapply(counts, function(n) n + c({alpha}, {beta}))
for (key in names(arms)) {
  a <- arms[[key]][1]; b <- arms[[key]][2]
  # Average, over this arm's quantiles, the chance of beating every other arm.
  wins <- function(p) Reduce("*", lapply(arms[names(arms) != key], function(other) pbeta(qbeta(p, a, b), other[1], other[2], lower.tail = {lower-tail})))
  show(paste0("best-", key), integrate(wins, 0, 1, rel.tol = 1e-8)$value)
  show(paste0(c("mean-", "lower-", "upper-"), key), c(a / (a + b), qbeta(cuts, a, b)))
}
