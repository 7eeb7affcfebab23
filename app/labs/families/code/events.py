posterior = stats.gamma({shape} + {events}, scale=1 / ({rate} + {time}))  # SciPy takes a scale
print("mean", posterior.mean())
print("lower", posterior.ppf(cuts[0]))
print("upper", posterior.ppf(cuts[1]))
