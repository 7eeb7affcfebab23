package update

import (
	"bayeslab/app/number"
	"bayeslab/app/panels/code"
)

func (u updating) code() code.Program {
	h, t := number.Plain(u.data.Heads), number.Plain(u.data.Tails)
	c := code.Program{
		Python: "a, b = float({alpha} + " + h + "), float({beta} + " + t + `)  # SciPy overflows on large integers
posterior = stats.beta(a, b)
print("mean", posterior.mean())
print("sd", posterior.std())
print("log-evidence", stats.betabinom.logpmf(` + h + ", " + h + " + " + t + ", {alpha}, {beta}))\n",
		R: "a <- {alpha} + " + h + "; b <- {beta} + " + t + `
show("mean", a / (a + b))
show("sd", sqrt(a * b / (a + b + 1)) / (a + b))
show("log-evidence", lchoose(` + h + " + " + t + ", " + h + ") + lbeta(a, b) - lbeta({alpha}, {beta}))\n",
	}
	switch pieces := len(u.region()); {
	case u.Text("interval") == "central":
		return code.Program{Python: c.Python + code.PythonInterval, R: c.R + `show(c("lower", "upper"), qbeta(cuts, a, b))`}
	case pieces == 1:
		return code.Program{Python: c.Python + `starts = np.linspace(0, 1 - {level}, 200001)  # the HDI is the shortest interval
lower, upper = posterior.ppf(starts), posterior.ppf(np.minimum(starts + {level}, 1))
print("lower", lower[np.argmin(upper - lower)])
print("upper", upper[np.argmin(upper - lower)])`, R: c.R + `starts <- seq(0, 1 - {level}, length.out = 200001)  # the HDI is the shortest interval
lower <- qbeta(starts, a, b); upper <- qbeta(pmin(starts + {level}, 1), a, b)
show(c("lower", "upper"), c(lower[which.min(upper - lower)], upper[which.min(upper - lower)]))`}
	case pieces == 2:
		return code.Program{Python: c.Python + `starts = np.linspace(0, {level}, 200001)  # a split HDI leaves out the widest gap
left, right = posterior.ppf(starts), posterior.ppf(np.minimum(starts + 1 - {level}, 1))
print("upper", left[np.argmax(right - left)])
print("lower2", right[np.argmax(right - left)])`, R: c.R + `starts <- seq(0, {level}, length.out = 200001)  # a split HDI leaves out the widest gap
left <- qbeta(starts, a, b); right <- qbeta(pmin(starts + 1 - {level}, 1), a, b)
show(c("upper", "lower2"), c(left[which.max(right - left)], right[which.max(right - left)]))`}
	}
	return c
}
