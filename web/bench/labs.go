package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"bayeslab/app/labs"
	"bayeslab/app/view"
	"bayeslab/web/chrome"
)

// largeSettings are far from the defaults, with sections unfolded.
var largeSettings = map[string]string{
	"bayes":     "prevalence=0.37&open=frequencies,second",
	"grid":      "points=1000&prior=1,3,0,2,1&heads=731&tails=269&interval=hdi&open=draws",
	"update":    "alpha=0.37&beta=61&heads=73000017&tails=912000003&interval=hdi&open=weights,range,evidence",
	"intervals": "heads=61803&tails=38197&open=repeats",
	"ab":        "a=31415926/900000000&b=31420000/900000000&c=3141/90000&d=1570000/45000000&e=17/400&f=31430000/900000000",
	"mcmc":      "heads=731&tails=269&sigma=0.03&chains=7&draws=23000",
	"families":  "family=categorical&prior=0.3,1,2,5,0.7,9&counts=7310000,26900,0,913,55000000,4100000",
	"priors":    "prior=mixture&heads=731&tails=269&sigma=0.03&chains=7&draws=23000",
	"samplers":  "target=robust&sampler=nuts&chains=7&draws=2300",
	"diagnose":  "example=creeping&compare=1&open=diagnostics",
	"model":     "chains=7&draws=2300",
	"practice":  "problem=guess&seed=731",
}

// otherSettings name and give the links that take a lab down another path.
var otherSettings = map[string][][2]string{
	"ab": {{"a count", "outcome=count"}, {"a mean", "outcome=mean"}},
}

func (b bench) labs() {
	heading("Lab", "Settings", "CPU speed", "Open", "From another lab", "Frames redrawn while dragging",
		"Current after release", "Longest task in a drag or its release", "At any other time")
	isUnnamed := func(l *view.Lab) bool { return !slices.Contains(os.Args, l.Name) }
	picked := slices.DeleteFunc(slices.Clone(labs.All), isUnnamed)
	if len(picked) == 0 {
		picked = labs.All
	}
	for _, l := range picked {
		usual := [][2]string{{"default", ""}, {"large", largeSettings[l.Name]}}
		for _, settings := range slices.Concat(usual, otherSettings[l.Name]) {
			for _, slowdown := range []float64{1, 4} {
				b.lab(l.Name, settings[0], settings[1], slowdown)
			}
		}
	}
}

func (b bench) lab(name, size, link string, slowdown float64) {
	p := b.page()
	defer p.Close()
	slowDown(p, slowdown)
	opened := chrome.Eval[float64](p.Visit(b.base+name+".html#"+link), "probes.opened()")

	var shares []string
	var release, inDrags, otherwise float64
	drag := func(what, probe string) {
		otherwise = max(otherwise, chrome.Eval[float64](p, "probes.longestTask()"))
		result := chrome.Eval[struct{ Share, Release float64 }](p, "%s", probe)
		inDrags = max(inDrags, chrome.Eval[float64](p, "probes.longestTask()"))
		shares, release = append(shares, fmt.Sprintf("%s %.0f%%", what, 100*result.Share)), max(release, result.Release)
	}
	sliders := chrome.Eval[[]string](p, `[...document.querySelectorAll(".panel [type=range]")]
		.filter((s) => s.checkVisibility()).map((s) => s.name)`)
	for _, key := range sliders {
		drag(key, fmt.Sprintf("probes.drag(%q, 60)", key))
		p.SetHash(link)
	}
	if chrome.Eval[bool](p, `!!document.querySelector("[data-draggable]")`) {
		drag("the chart", "probes.draw(60)")
	}
	other := "bayes"
	if name == other {
		other = "update"
	}
	p.SetHash("lab=" + other)
	moved := chrome.Eval[float64](p, "probes.follow(%q)", link)
	otherwise = max(otherwise, chrome.Eval[float64](p, "probes.longestTask()"))
	row("`%s` | %s | 1/%.0f | %.0f ms | %.0f ms | %s | %.0f ms | %s | %s", name, size, slowdown, opened, moved,
		strings.Join(shares, ", "), release, taskLength(inDrags), taskLength(otherwise))
}
