k <- {heads}; n <- {heads} + {tails}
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
}
