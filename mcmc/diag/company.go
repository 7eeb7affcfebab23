package diag

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mathext"

	"bayeslab/mcmc/fast"
)

// A Company is the parameters that are judged together. R-hat and the ESS are
// estimates, so the worst of many misses the usual standards even in a healthy run.
type Company struct {
	Count      int     // of those that move
	TypicalESS float64 // their median
	Passing    int     // those that meet the usual standards
}

// CompanyOf describes all the parameters of a run.
func CompanyOf(summaries []Summary) Company {
	var sizes []float64
	passing := 0
	for i := range summaries {
		if s := &summaries[i]; s.Frozen < s.Chains {
			sizes = append(sizes, s.ESS())
			passing += fast.OneIf(s.MeetsStandards())
		}
	}
	if len(sizes) == 0 {
		return Company{}
	}
	slices.Sort(sizes)
	return Company{len(sizes), sizes[len(sizes)/2], passing}
}

// allowsForChance holds where there are several parameters, and at least half of them need no allowance.
func (c Company) allowsForChance() bool { return c.Count > 1 && 2*c.Passing >= c.Count }

// isFixed reports whether every draw of every chain is the same.
func (s Summary) isFixed() bool { return s.Percentiles[0] == s.Percentiles[100] }

// missesByChance reports whether a parameter that is in truth worth enough could look this bad,
// as the worst of its company.
func (e Evidence) missesByChance() bool {
	if !e.Company.allowsForChance() {
		return false
	}
	const falseAlarms = 0.001 // for the whole company
	count, total := float64(e.Company.Count), float64(e.Chains*e.Draws)
	sds := -mathext.NormalQuantile(falseAlarms / count)

	// The correlation at one lag is known far better than the ESS, and shows a parameter that really is slow.
	leastLagOne := e.LagOne - math.Sqrt(2*math.Log(count)*(1-e.LagOne*e.LagOne)/total)
	if total/autocorrelationTime(leastLagOne) < MinESS && !e.rareEvent() {
		return false
	}
	expectedESS := max(MinESS, min(e.Company.TypicalESS, total/autocorrelationTime(e.LagOne)))

	// Among m half chains that agree, R-hat² − 1 is about m/ESS times χ²(m−1) / (m−1).
	halves := float64(2 * e.Chains)
	mostRhat := math.Sqrt(1 + halves/expectedESS*meanSquareAt(sds, halves-1))
	leastESS := expectedESS / (2 + math.Log(count)) // a rule of thumb, which company_test.go checks
	return e.Rhat <= max(MaxRhat, mostRhat) && e.ESS() >= min(MinESS, leastESS)
}

// meanSquareAt is the quantile of χ²(k) / k that matches so many sds of a normal (Wilson and Hilferty 1931).
func meanSquareAt(sds, k float64) float64 {
	variance := 2 / (9 * k)
	root := 1 - variance + sds*math.Sqrt(variance)
	return root * root * root
}

// startsFarOut asks for a wider gap among many. With tails as heavy as a Cauchy's,
// a gap n times as wide is n times as rare.
func (e Evidence) startsFarOut() bool {
	const mostGap = 0.5
	if !e.Company.allowsForChance() {
		return e.StartGap > mostGap
	}
	return e.StartGap > mostGap*float64(e.Company.Count) && !e.rareEvent()
}
