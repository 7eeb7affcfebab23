print("lower", posterior.ppf(cuts[0]))
print("upper", posterior.ppf(cuts[1]))
