show("mean", {mean})  # under a flat prior
show(c("lower", "upper"), qnorm(cuts, {mean}, {sd} / sqrt({n})))
