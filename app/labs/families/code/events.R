shape <- {shape} + {events}
rate <- {rate} + {time}
show("mean", shape / rate)
show(c("lower", "upper"), qgamma(cuts, shape, rate = rate))
