package lab

import (
	"bayeslab/app/setting"
	"bayeslab/stats"
)

var mixture = variant[priorKind]{"mixture", "Two humps", []setting.Setting{
	declared("prior", "weight", "Weight of the first", share, "0.5"),
	declared("prior", "alpha", "First alpha", shape, "20"),
	declared("prior", "beta", "First beta", shape, "5"),
	declared("prior", "alpha2", "Second alpha", shape, "5"),
	declared("prior", "beta2", "Second beta", shape, "20"),
}, priorKind{
	density: func(v setting.Values) (stats.Prior, string) {
		return stats.Mixture(v.Number("weight"), priorOf(v), stats.NewBeta(v.Number("alpha2"), v.Number("beta2"))), ""
	},
	logPrior: code{
		"np.log({weight} * stats.beta.pdf(x, {alpha}, {beta}) + (1 - {weight}) * stats.beta.pdf(x, {alpha2}, {beta2}))",
		"log({weight} * dbeta(x, {alpha}, {beta}) + (1 - {weight}) * dbeta(x, {alpha2}, {beta2}))",
	},
}}
