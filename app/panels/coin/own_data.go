package coin

import (
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

// weakPrior is the most flips that a prior can be worth, and still suit anybody's data.
const weakPrior = 4

// WithoutExamplePrior puts aside an informative beta prior that the user did not choose.
func WithoutExamplePrior(v setting.Values, chosen view.Chosen) setting.Link {
	if chosen("alpha", "beta") || PriorOf(v).Strength() <= weakPrior {
		return setting.Link{}
	}
	return setting.Link{"alpha": "", "beta": ""}
}
