// Bench measures the built site in Chromium, and prints Markdown tables.
// Arguments pick sections by name, and for "labs", the labs.
package main

import (
	"fmt"
	"log"
	"net/http/httptest"
	"os"
	"slices"
	"strings"

	"bayeslab/web/chrome"
	"bayeslab/web/site"
)

type bench struct {
	browser *chrome.Browser
	base    string
}

func (bench) Helper()                           {}
func (bench) Fatalf(format string, args ...any) { log.Panicf(format, args...) }

func main() {
	built, err := site.Build(".")
	if err != nil {
		log.Fatal(err)
	}
	browser, err := chrome.Start()
	if err != nil {
		log.Fatal(err)
	}
	defer browser.Close()
	server := httptest.NewServer(built.Handler())
	defer server.Close()

	b := bench{browser, server.URL + "/"}
	for _, section := range []struct {
		name string
		run  func()
	}{
		{"sampling", b.sampling}, {"dose", b.dose}, {"diagnostics", b.diagnostics}, {"scaling", b.scaling},
		{"files", b.files}, {"loading", b.loading}, {"memory", b.memory}, {"labs", b.labs},
		{"plan", b.plan}, {"models", b.models}, {"editing", b.editing}, {"reading", b.reading},
	} {
		if len(os.Args) == 1 || slices.Contains(os.Args[1:], section.name) {
			fmt.Printf("\n## %s\n\n", section.name)
			section.run()
		}
	}
}

// page is a blank tab with the probes of probes.js in it.
func (b bench) page() *chrome.Page {
	p := b.browser.NewPage(b, 1280, 720)
	p.BeforeScripts(probes)
	return p
}

func (b bench) open(link string) *chrome.Page { return b.page().Visit(b.base + link).Ready() }

func heading(cells ...string) {
	fmt.Printf("| %s |\n|%s\n", strings.Join(cells, " | "), strings.Repeat(" --- |", len(cells)))
}

func row(format string, values ...any) { fmt.Printf("| "+format+" |\n", values...) }

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// medianOf measures several times, after two rounds that warm up the browser's compiler.
func medianOf(rounds int, measure func(round int) float64) float64 {
	var values []float64
	for round := range rounds + 2 {
		values = append(values, measure(round))
	}
	return median(values[2:])
}

// longestTask is the longest since it was last asked for. Browsers report only those over 50 ms.
func longestTask(p *chrome.Page) string {
	return taskLength(chrome.Eval[float64](p, "probes.longestTask()"))
}

// taskLength takes 0 for none, since browsers report only the long ones.
func taskLength(longest float64) string {
	if longest > 0 {
		return fmt.Sprintf("%.0f ms", longest)
	}
	return "≤ 50 ms"
}
