package priors

import (
	"bayeslab/app/panels/code"
	"bayeslab/app/setting"
	"bayeslab/stats"
)

var logitMeans = setting.Number{Min: -20, Max: 20, Track: setting.Linear(-4, 4, 0.04)}

var logitNormal = setting.Variant[priorKind]{
	Name: "logit-normal", Label: "Logit-normal",
	Settings: []setting.Setting{
		setting.Plain("prior", "mu", "Mean of the logit", logitMeans, "0"),
		setting.Plain("prior", "sd", "Its sd", setting.Number{Min: 1e-4, Max: 20, Track: setting.Log(0.05, 5)}, "1.5"),
	},
	Of: priorKind{
		density: logitNormalDensity,
		logPrior: code.Program{
			Python: "-((np.log(x / (1 - x)) - {mu}) / {sd})**2 / 2 - np.log(x * (1 - x))",
			R:      "dnorm(qlogis(x), {mu}, {sd}, log = TRUE) - log(x * (1 - x))",
		},
	},
}

func logitNormalDensity(v setting.Values) (stats.Prior, string) {
	return stats.LogitNormal(v.Number("mu"), v.Number("sd")), ""
}
