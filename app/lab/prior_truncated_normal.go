package lab

import (
	"bayeslab/app/setting"
	"bayeslab/stats"
)

var truncatedNormal = variant[priorKind]{"truncated-normal", "Truncated normal", []setting.Setting{
	declared("prior", "mu", "Centre", setting.Number{Min: -10, Max: 10, Track: share.Track}, "0.5"),
	declared("prior", "sd", "Sd", setting.Number{Min: 1e-4, Max: 100, Track: setting.Log(0.01, 1)}, "0.1"),
}, priorKind{
	density: func(v setting.Values) (stats.Prior, string) {
		return stats.TruncatedNormal(v.Number("mu"), v.Number("sd")), ""
	},
	logPrior: code{"-((x - {mu}) / {sd})**2 / 2", "dnorm(x, {mu}, {sd}, log = TRUE)"},
}}
