package lab

import (
	"bayeslab/app/setting"
	"bayeslab/stats"
)

var logitNormal = variant[priorKind]{"logit-normal", "Logit-normal", []setting.Setting{
	declared("prior", "mu", "Mean of the logit", setting.Number{Min: -20, Max: 20, Track: setting.Linear(-4, 4, 0.04)}, "0"),
	declared("prior", "sd", "Its sd", setting.Number{Min: 1e-4, Max: 20, Track: setting.Log(0.05, 5)}, "1.5"),
}, priorKind{
	density: func(v setting.Values) (stats.Prior, string) {
		return stats.LogitNormal(v.Number("mu"), v.Number("sd")), ""
	},
	logPrior: code{
		"-((np.log(x / (1 - x)) - {mu}) / {sd})**2 / 2 - np.log(x * (1 - x))",
		"dnorm(qlogis(x), {mu}, {sd}, log = TRUE) - log(x * (1 - x))",
	},
}}
