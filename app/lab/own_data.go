package lab

import "bayeslab/app/setting"

// weakPrior is the most flips that a prior can be worth, and still suit anybody's data.
const weakPrior = 4

// withoutExamplePrior puts aside an informative beta prior that the user did not choose.
func withoutExamplePrior(v setting.Values, chosen Chosen) setting.Link {
	if chosen("alpha", "beta") || priorOf(v).Strength() <= weakPrior {
		return setting.Link{}
	}
	return setting.Link{"alpha": "", "beta": ""}
}
