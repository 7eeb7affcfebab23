package main

import (
	"fmt"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/performance"

	"bayeslab/web/chrome"
)

func (b bench) loading() {
	const bytesASecond = 9e6 / 8
	slowLine := network.Conditions{Latency: 60, DownloadThroughput: bytesASecond, UploadThroughput: bytesASecond}
	heading("Page, at 9 Mbit/s and 60 ms", "First chart", "Whole app", "Live", "Against time on the wire", "Repeat visit")
	for _, name := range []string{"update", "mcmc", "samplers"} {
		p := b.page()
		chrome.Call(p, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
			MatchedNetworkConditions: []*network.Conditions{&slowLine},
		})
		visit := func(int) float64 { return chrome.Eval[float64](p.Visit(b.base+name+".html"), "probes.live()") }
		live := visit(0)
		page := chrome.Eval[float64](p, `performance.getEntriesByType("navigation")[0].encodedBodySize`)
		whole := page + chrome.Eval[float64](p, `performance.getEntriesByType("resource")
			.reduce((sum, r) => sum + r.encodedBodySize, 0)`)
		row("`%s` | %.1f KB | %.2f MB | %.0f ms | %.2f× | %.0f ms", name, page/1e3, whole/1e6, live,
			live/1e3/(whole/bytesASecond), medianOf(3, visit))
		p.Close()
	}
}

func (b bench) memory() {
	heading("WebAssembly memory", "Before", "After", "Note")
	megabytes := func(p *chrome.Page) float64 { return chrome.Eval[float64](p, "probes.memory()") / 1e6 }
	measure := func(name, link string, work func(*chrome.Page) string) {
		p := b.open(link)
		defer p.Close()
		before := megabytes(p)
		note := work(p)
		row("%s | %.0f MB | %.0f MB | %s", name, before, megabytes(p), note)
	}
	measure("Five runs of 8 × 1,000,000 draws", "mcmc.html#open=diagnostics", func(p *chrome.Page) string {
		for seed, sigma := range []string{"0.25", "1e-6", "0.001", "10", "1e-5"} {
			p.SetHash(fmt.Sprintf("open=diagnostics&chains=8&draws=1000000&sigma=%s&seed=%d", sigma, seed))
		}
		during := megabytes(p)
		p.Run(`await probes.drag("sigma", 100)`)
		return fmt.Sprintf("%.0f MB before a drag at that size; the limit is 420 MB", during)
	})
	measure("10,000 changes of settings", "update.html", func(p *chrome.Page) string {
		change := func(times int) {
			p.Run(`const slider = document.getElementById("slider-heads");
				for (let i = 0; i < %d; i++) {
					slider.value = i %% 150;
					slider.dispatchEvent(new Event("input", { bubbles: true }));
					if (i %% 4 === 0) await new Promise(requestAnimationFrame);
				}`, times)
		}
		change(1000)
		early := megabytes(p)
		change(9000)
		return fmt.Sprintf("%.0f MB after the first 1,000", early)
	})
	measure("Five idle seconds", "mcmc.html", func(p *chrome.Page) string {
		chrome.Call(p, performance.Enable, performance.EnableParams{})
		time.Sleep(time.Second)
		before := metric(p, "TaskDuration")
		time.Sleep(5 * time.Second)
		return fmt.Sprintf("%.1f ms of main-thread work", 1000*(metric(p, "TaskDuration")-before))
	})
}

func metric(p *chrome.Page, name string) float64 {
	for _, m := range chrome.Call(p, performance.GetMetrics, struct{}{}).Metrics {
		if m.Name == name {
			return m.Value
		}
	}
	p.Fatalf("no metric %s", name)
	return 0
}

func slowDown(p *chrome.Page, factor float64) {
	chrome.Call(p, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: factor})
}
