log_density <- function(x, y) {  # up to a constant
  Reduce("+", lapply(c({values}), function(value) dt((value - x) / exp(y), {freedom}, log = TRUE) - y))
}
