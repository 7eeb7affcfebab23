starts <- seq(0, 1 - {level}, length.out = 200001)  # the HDI is the shortest interval
lower <- qbeta(starts, a, b); upper <- qbeta(pmin(starts + {level}, 1), a, b)
show(c("lower", "upper"), c(lower[which.min(upper - lower)], upper[which.min(upper - lower)]))
