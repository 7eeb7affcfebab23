log_density <- function(x, y) {  # up to a constant
  -(y / {depth})^2 / 2 - y / 2 - x^2 * exp(-y) / 2
}
