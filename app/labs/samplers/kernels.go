package samplers

import (
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc"
	"bayeslab/stats"
)

// A sampler is one of the kernels on offer.
type sampler struct {
	short  string // a name that fits beside a chart on a phone
	story  string
	rates  stats.Interval // healthy shares of steps that move
	kernel mcmc.Sampler
}

var samplerList = setting.Variants[sampler]{
	{Name: "metropolis", Label: "Random-walk Metropolis", Of: sampler{
		short: "Metropolis", story: "Proposes a random step in both parameters at once.",
		rates: stats.Interval{Low: 0.1, High: 0.8}, kernel: mcmc.Metropolis,
	}},
	{Name: "gibbs", Label: "Metropolis-within-Gibbs", Of: sampler{
		short: "Gibbs", story: "Takes a Metropolis step in each parameter in turn.",
		rates: stats.Interval{Low: 0.15, High: 0.8}, kernel: mcmc.Gibbs,
	}},
	{Name: "hmc", Label: "Hamiltonian (HMC)", Settings: []setting.Setting{leapfrogs}, Of: sampler{
		short: "HMC", story: "Kicks the point, and lets it glide along the gradient.",
		rates: stats.Interval{Low: 0.4, High: 1}, kernel: mcmc.HMC(0),
	}},
	{Name: "nuts", Label: "No-U-turn (NUTS)", Of: sampler{
		short: "NUTS", story: "Glides until its path would turn back.",
		rates: stats.Interval{Low: 0.4, High: 1}, kernel: mcmc.NUTS,
	}},
}

var stepSizeRange = setting.Number{Min: 1e-9, Max: 1e6, Blank: "auto", Track: setting.Log(0.01, 10)}

var stepSize = setting.Setting{
	Key: "step-size", Label: "Step size", Role: "data", Kind: stepSizeRange,
	Help: "In the parameters’ units; tuned during the burn-in, if left out",
}

var leapfrogs = setting.Setting{
	Key: "leapfrogs", Label: "Leapfrogs", Help: "Steps along each path; chosen to suit the step size, if left out",
	Kind: setting.Number{Min: 1, Max: 500, Whole: true, Blank: "auto", Track: setting.Counts(1, 60)},
}

func samplerOf(in view.Input) setting.Variant[sampler] { return samplerList.Named(in.Text("sampler")) }
