show(c("lower", "upper"), qbeta(cuts, a, b))
