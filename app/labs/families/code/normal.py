precision = 1 / {tau}**2 + {n} / {sd}**2
posterior = stats.norm(({mu} / {tau}**2 + {n} * {mean} / {sd}**2) / precision, precision**-0.5)
print("mean", posterior.mean())
print("lower", posterior.ppf(cuts[0]))
print("upper", posterior.ppf(cuts[1]))
