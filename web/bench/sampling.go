package main

import (
	"cmp"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"

	"bayeslab/mcmc/diag"
	"bayeslab/web/chrome"
)

//go:embed probes.js
var probes string

func (b bench) sampling() {
	p := b.open("mcmc.html")
	defer p.Close()
	heading("Metropolis on Beta(41, 13), fresh seed", "Ours, ns a draw", "JavaScript, ns a draw", "Ratio")
	for _, c := range [][2]int{{4, 250_000}, {1, 1_000_000}, {4, 20_000}} {
		total := float64(c[0] * c[1])
		var ours, theirs []float64
		ratio := medianOf(9, func(round int) float64 {
			const coin = "alpha=2&beta=2&heads=39&tails=11&sigma=0.1"
			p.SetHash(fmt.Sprintf(coin+"&chains=%d&draws=%d&seed=%d", c[0], c[1], round))
			ours = append(ours, p.Stat("sample-ms"))
			theirs = append(theirs, chrome.Eval[float64](p, "probes.metropolis(%v)", total))
			return theirs[round] / ours[round]
		})
		row("%d × %d | %.0f | %.0f | %.1f×", c[0], c[1], 1e6*median(ours)/total, 1e6*median(theirs)/total, ratio)
	}
}

const timeArviZ = `
import sys, timeit, numpy as np
from arviz_stats.base import array_stats as az
draws = np.loadtxt(sys.argv[1], delimiter=",", skiprows=1)[:, 2].reshape(4, -1)
def diagnose():
    bulk, tail = az.ess(draws, method="bulk"), az.ess(draws, method="tail", prob=(0.05, 0.95))
    return az.rhat(draws), bulk, tail, az.mcse(draws, method="mean")
print(1000 * np.median(timeit.repeat(diagnose, number=1, repeat=11)), *diagnose())
`

// diagnostics gives ArviZ the very draws that the page exports.
func (b bench) diagnostics() {
	p := b.open("mcmc.html")
	defer p.Close()
	folder, _ := os.MkdirTemp("", "bayeslab")
	defer func() { _ = os.RemoveAll(folder) }()
	heading("R-hat, both ESS and MCSE of 4 × 20,000",
		"Ours", "Native ArviZ", "Share of its time", "Largest relative difference")
	for _, sigma := range []string{"0.25", "0.002", "30"} {
		ours := medianOf(7, func(round int) float64 {
			return p.SetHash(fmt.Sprintf("draws=22000&burnin=2000&sigma=%s&seed=%d", sigma, round)).Stat("diagnose-ms")
		})
		file := p.Download(folder, func() { p.Press("Download the draws") })
		output, err := exec.Command(cmp.Or(os.Getenv("PYTHON"), "python3"), "-c", timeArviZ, file).Output()
		_ = os.Remove(file)
		if err != nil {
			row("sigma %s | %.1f ms | not run: set PYTHON to one with arviz-stats | | ", sigma, ours)
			continue
		}
		var theirs []float64
		for field := range strings.FieldsSeq(string(output)) {
			value, _ := strconv.ParseFloat(field, 64)
			theirs = append(theirs, value)
		}
		worst := 0.0
		for i, name := range []string{"rhat", "ess-bulk", "ess-tail", "mcse"} {
			worst = max(worst, p.Stat(name)/theirs[i+1]-1, 1-p.Stat(name)/theirs[i+1])
		}
		row("sigma %s | %.1f ms | %.1f ms | %.2f | %.0e", sigma, ours, theirs[0], ours/theirs[0], worst)
	}
}

func (b bench) scaling() {
	p := b.open("mcmc.html")
	defer p.Close()
	heading("From link to finished page", "Small", "Large", "Ratio of times", "Longest task")
	compare := func(name string, rounds int, small, large string) {
		time := func(link string) float64 {
			return medianOf(rounds, func(round int) float64 {
				return chrome.Eval[float64](p, "probes.follow(%q)", fmt.Sprintf(link, round+1))
			})
		}
		few, many := time(small), time(large)
		row("%s | %.0f ms | %.0f ms | %.1f× | %s", name, few, many, many/few, longestTask(p))
	}
	compare("`ab`, a thousand and a billion visitors", 9,
		"lab=ab&a=100/1000&b=12%d/1000", "lab=ab&a=100000000/1000000000&b=10002%d000/1000000000")
	compare("`mcmc`, 8 chains of 100,000 and of 1,000,000", 1,
		"chains=8&draws=100000&seed=%d", "chains=8&draws=1000000&seed=%d")
	compare("The same, creeping at sigma 0.00001", 1,
		"chains=8&draws=100000&sigma=1e-5&seed=%d", "chains=8&draws=1000000&sigma=1e-5&seed=%d")
	compare("The same, sticky at sigma 100", 1,
		"chains=8&draws=100000&sigma=100&seed=%d", "chains=8&draws=1000000&sigma=100&seed=%d")
}

// dose sets our best sampler against a plain random walk, whose steps are the best of a search.
func (b bench) dose() {
	const draws = 400_000
	p := b.open("samplers.html")
	defer p.Close()
	heading("Dose and response", "Lower bulk ESS", "Sampling time", "ESS a second", "Against JavaScript")
	plain := func(stepX, stepY float64) (ess, milliseconds float64) {
		run := chrome.Eval[struct {
			Milliseconds float64
			Draws        [][]float64
		}](p, "probes.doseWalk(%d, %v, %v)", draws, stepX, stepY)
		quiet := func(float64) {}
		x, y := diag.Summarise(run.Draws[:1], 0.95, quiet), diag.Summarise(run.Draws[1:], 0.95, quiet)
		return min(x.BulkESS, y.BulkESS), run.Milliseconds
	}
	bestESS, times := 0.0, []float64(nil)
	for _, steps := range [][2]float64{{1, 6}, {1, 9}, {1.5, 6}, {1.5, 9}, {1.5, 12}, {2, 9}, {2, 12}} {
		ess, milliseconds := plain(steps[0], steps[1])
		bestESS, times = max(bestESS, ess), append(times, milliseconds)
	}
	baseline := bestESS / median(times)
	row("JavaScript random walk | %.0f | %.0f ms | %.2f million | 1×", bestESS, median(times), baseline/1000)
	for _, sampler := range []string{"metropolis", "gibbs", "hmc", "nuts"} {
		milliseconds := medianOf(3, func(round int) float64 {
			return p.SetHash(fmt.Sprintf("sampler=%s&draws=%d&burnin=2000&seed=%d", sampler, draws/4, round)).Stat("sample-ms")
		})
		ess := min(p.Stat("ess-bulk-x"), p.Stat("ess-bulk-y"))
		row("`%s` | %.0f | %.0f ms | %.2f million | %.1f×",
			sampler, ess, milliseconds, ess/milliseconds/1000, ess/milliseconds/baseline)
	}

	slowest, which := 0.0, ""
	for _, target := range []string{"dose", "robust", "correlated", "banana", "funnel", "two-modes"} {
		for _, sampler := range []string{"metropolis", "gibbs", "hmc", "nuts"} {
			p.SetHash("lab=bayes")
			if took := chrome.Eval[float64](p, "probes.follow(%q)", "target="+target+"&sampler="+sampler); took > slowest {
				slowest, which = took, sampler+" on "+target
			}
		}
	}
	fmt.Printf("\nThe slowest default run, with the folded race, is finished in %.0f ms: %s. Longest task: %s.\n",
		slowest, which, longestTask(p))
}
