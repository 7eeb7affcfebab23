package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"bayeslab/web/chrome"
)

func (b bench) files() {
	folder, _ := os.MkdirTemp("", "bayeslab")
	defer func() { _ = os.RemoveAll(folder) }()
	random := rand.New(rand.NewPCG(1, 2))
	visitor := func(i int) string {
		arms := []string{"Control", "Treatment"}
		return fmt.Sprintf("%d,2026-03-%02d,%s,%t\n", 100000+i, 1+i%28, arms[random.IntN(len(arms))], random.IntN(9) == 0)
	}
	heading("File", "Rows", "Size", "From picking to finished page", "WebAssembly memory", "Longest task")
	for _, c := range []struct {
		name, lab, header string
		rows              int
		row               func(int) string
	}{
		{"A row for each visitor", "ab", "user_id,date,group,converted\n", 1_000_000, visitor},
		{"The same, near the limit", "ab", "user_id,date,group,converted\n", 3_000_000, visitor},
		{"Flips on one line", "update", "", 1_000_000, func(int) string { return "HT"[random.IntN(2):][:1] }},
		{"Draws in long form", "diagnose", "chain,draw,theta\n", 1_000_000, func(i int) string {
			return fmt.Sprintf("%d,%d,%v\n", i%4, i/4, random.NormFloat64())
		}},
	} {
		content := bytes.NewBufferString(c.header)
		for i := range c.rows {
			content.WriteString(c.row(i))
		}
		path := filepath.Join(folder, "data.csv")
		if err := os.WriteFile(path, content.Bytes(), 0o600); err != nil {
			b.Fatalf("%v", err)
		}
		p := b.open(c.lab + ".html")
		start := time.Now()
		if p.Pick(path).Ready().Text(".importer strong") == "" {
			b.Fatalf("%s was refused: %s", c.name, p.Text("[role=alert]"))
		}
		row("%s | %d | %.0f MB | %.1f s | %.0f MB | %s", c.name, c.rows, float64(content.Len())/1e6,
			time.Since(start).Seconds(),
			chrome.Eval[float64](p, "probes.memory()")/1e6, longestTask(p))
		p.Close()
	}
}
