log_density <- function(x, y) {  # up to a constant
  -x^2 / 2 - 2 * (y - {bend} * (x^2 - 1))^2
}
