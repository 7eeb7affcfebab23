log_density <- function(x, y) {  # up to a constant
  term <- function(dose, n, deaths) deaths * (x + y * dose) + n * plogis(-x - y * dose, log.p = TRUE)
  Reduce("+", Map(term, c({doses}), c({animals}), c({deaths})))
}
