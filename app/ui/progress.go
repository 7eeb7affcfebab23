package ui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/setting"
	"bayeslab/app/view"
)

const progressKey = "bayeslab.solved"

// progress is the problems that have been solved. Where storage is blocked, it lasts for the visit.
type progress struct{ solved []string }

func (p *progress) load() {
	attempt(func() {
		if stored := loader().Get("storage").Call("getItem", progressKey); stored.Truthy() {
			p.solved = setting.SplitNames(stored.String())
		}
	})
}

func (p *progress) set(solved []string) {
	p.solved = solved
	attempt(func() { loader().Get("storage").Call("setItem", progressKey, strings.Join(solved, ",")) })
}

func (p *progress) render(a *App, block view.Progress) app.UI {
	if block.Solved != "" && !slices.Contains(p.solved, block.Solved) {
		p.load() // another tab may have added some
		p.set(append(p.solved, block.Solved))
	}
	var row view.Buttons
	count := 0
	for _, task := range block.Problems {
		if slices.Contains(p.solved, task.Name) {
			task.Label, count = "✓ "+task.Label, count+1
		}
		row.Buttons = append(row.Buttons, task.Button)
	}
	return el("div", "progress",
		el("div", "buttons", text("span", "", "Solved "+strconv.Itoa(count)+" of "+strconv.Itoa(len(block.Problems))),
			flag(button("unsolve", "Start again").Class("quiet"), "hidden", count == 0)),
		a.buttons(row))
}
