log_density <- function(x, y) {  # up to a constant
  -(x^2 - 2 * {rho} * x * y + y^2) / (2 * (1 - ({rho})^2))
}
