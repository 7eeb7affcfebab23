a <- {alpha} + {heads}; b <- {beta} + {tails}
show("mean", a / (a + b))
show("sd", sqrt(a * b / (a + b + 1)) / (a + b))
show("log-evidence", lchoose({heads} + {tails}, {heads}) + lbeta(a, b) - lbeta({alpha}, {beta}))
