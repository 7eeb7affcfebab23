n <- {n}; xbar <- {mean}
kappa <- {kappa} + n; alpha <- {alpha} + n / 2
mu <- ({kappa} * {mu} + n * xbar) / kappa
beta <- {beta} + max(n - 1, 0) * {sd}^2 / 2 + {kappa} * n * (xbar - {mu})^2 / (2 * kappa)
show("variance-upper", 1 / qgamma(cuts[1], alpha, rate = beta))
show(c("lower", "upper"), mu + sqrt(beta / (alpha * kappa)) * qt(cuts, 2 * alpha))
