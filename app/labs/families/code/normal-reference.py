posterior = stats.norm({mean}, {sd} / np.sqrt({n}))  # under a flat prior
print("mean", posterior.mean())
print("lower", posterior.ppf(cuts[0]))
print("upper", posterior.ppf(cuts[1]))
