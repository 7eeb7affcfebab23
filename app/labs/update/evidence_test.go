package update_test

import (
	"testing"

	"bayeslab/app/labs/labtest"
)

// Under a flat prior, each count of heads in n flips has a chance of 1 / (n + 1).
func TestTheBayesFactorIsWordedTheRightWayUp(t *testing.T) {
	for link, words := range map[string]string{
		"heads=4&tails=0&null=0.5": "3.2 times as likely under your prior as at a rate of 0.5.", // 1/5 against 1/16
		"heads=1&tails=1&null=0.5": "1.5 times as likely at a rate of 0.5 as under your prior.", // 1/2 against 1/3
		"heads=1&tails=0&null=0.5": "about as likely under your prior as at a rate of 0.5.",
		"heads=1&tails=1&null=0":   "impossible at a rate of 0.",
	} {
		labtest.ExpectSaid(t, labtest.Open("lab=update&alpha=1&beta=1&"+link), words)
	}
}
