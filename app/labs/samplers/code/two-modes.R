log_density <- function(x, y) {  # up to a constant
  log(0.3 * dnorm(x, -{gap} / 2) + 0.7 * dnorm(x, {gap} / 2)) - y^2 / 2
}
