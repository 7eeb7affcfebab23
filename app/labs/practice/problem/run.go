package problem

import (
	"fmt"
	"slices"
	"strings"

	"bayeslab/app/chart"
	"bayeslab/app/panels/coin"
	"bayeslab/app/panels/walk"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

// A run is Metropolis on a coin, with every chain from one start.
type run struct {
	coin                        coinCase
	sigma, start                float64
	chains, draws, burnin, seed int
}

func (r run) link() string {
	return r.coin.link("mcmc") + fmt.Sprintf("&sigma=%v&start=%v&chains=%v&draws=%v&burnin=%v&seed=%v",
		r.sigma, r.start, r.chains, r.draws, r.burnin, r.seed)
}

var walkSettings = slices.Concat([]setting.Setting{coin.Alpha, coin.Beta}, walk.Settings)

// walk opens the run's link as the lab does, so the two have the same draws.
func (r run) walk() walk.Walk {
	_, link, _ := strings.Cut(r.link(), "#")
	values, problems := setting.Resolve(walkSettings, setting.ParseLink(link))
	if problems != nil {
		panic("problem: " + problems[0].Message)
	}
	in := view.Input{Values: values, Memo: view.Memo{}, Pause: func() {}, Report: func(string, float64) {}}
	return walk.Conjugate.At(in)
}

func traceOf(w walk.Walk) chart.Chart {
	trace, _ := w.Theta().Trace("", 0).Make()
	return trace
}
