starts = np.linspace(0, {level}, 200001)  # a split HDI leaves out the widest gap
left, right = posterior.ppf(starts), posterior.ppf(np.minimum(starts + 1 - {level}, 1))
print("upper", left[np.argmax(right - left)])
print("lower2", right[np.argmax(right - left)])
