n <- {n}; xbar <- {mean}; s <- {sd}  # under a prior of 1/sigma
show("variance-upper", (n - 1) * s^2 / qchisq(cuts[1], n - 1))
show(c("lower", "upper"), xbar + s / sqrt(n) * qt(cuts, n - 1))
