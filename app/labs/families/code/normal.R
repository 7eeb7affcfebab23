precision <- 1 / {tau}^2 + {n} / {sd}^2
centre <- ({mu} / {tau}^2 + {n} * {mean} / {sd}^2) / precision
show("mean", centre)
show(c("lower", "upper"), qnorm(cuts, centre, precision^-0.5))
