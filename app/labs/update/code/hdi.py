starts = np.linspace(0, 1 - {level}, 200001)  # the HDI is the shortest interval
lower, upper = posterior.ppf(starts), posterior.ppf(np.minimum(starts + {level}, 1))
print("lower", lower[np.argmin(upper - lower)])
print("upper", upper[np.argmin(upper - lower)])
