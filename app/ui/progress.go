package ui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/labs/practice"
	"bayeslab/app/session"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

const (
	solvedKey = "bayeslab.solved"
	seenKey   = "bayeslab.seen"
	mostSeen  = 1000 // older ones are forgotten
)

// progress is a student's record in practice. Where storage is blocked, it lasts for the visit.
type progress struct {
	solved []string         // kinds of problem
	seen   []string         // problems whose answers have been on show
	last   practice.Attempt // as it was last drawn
}

func (p *progress) load() {
	loadNames(solvedKey, &p.solved)
	loadNames(seenKey, &p.seen)
}

func loadNames(key string, names *[]string) {
	attempt(func() {
		if stored := loader().Get("storage").Call("getItem", key); !stored.IsNull() {
			*names = setting.SplitNames(stored.String())
		}
	})
}

func storeNames(key string, names []string) {
	attempt(func() { loader().Get("storage").Call("setItem", key, strings.Join(names, ",")) })
}

func (p *progress) set(solved []string) {
	p.solved = solved
	storeNames(solvedKey, solved)
}

// record notes what has been seen, and ticks a kind that is solved unseen.
// It reads the storage before each change, since another tab may have added to it.
func (p *progress) record(now practice.Attempt, solved string) {
	for _, problem := range now.Seen {
		if !slices.Contains(p.seen, problem) {
			p.load()
			p.seen = append(p.seen[max(len(p.seen)-mostSeen, 0):], problem)
			storeNames(seenKey, p.seen)
		}
	}
	if solved == "" || slices.Contains(p.solved, solved) {
		return
	}
	p.load()
	if !slices.Contains(p.seen, now.Problem) {
		p.set(append(p.solved, solved))
	}
}

func (p *progress) render(a *App, block view.Progress) app.UI {
	isCurrent := !app.IsServer && a.builder.Stage >= session.BuildingFolded
	if isCurrent {
		now := practice.AttemptAt(a.state.Values, block.Solved != "")
		p.record(now, block.Solved)
		if news := now.News(p.last); news != "" && a.reveal == "" {
			a.reveal = news
		}
		p.last = now
	}

	var row view.Buttons
	count := 0
	for _, task := range block.Problems {
		if slices.Contains(p.solved, task.Name) {
			task.Label, count = "✓ "+task.Label, count+1
		}
		row.Buttons = append(row.Buttons, task.Button)
	}
	isSpent := slices.Contains(p.seen, p.last.Problem) && !slices.Contains(p.solved, p.last.Kind)
	return flag(el("div", "progress",
		el("div", "buttons", text("span", "", "Solved "+strconv.Itoa(count)+" of "+strconv.Itoa(len(block.Problems))),
			flag(button("unsolve", "Start again").Class("quiet"), "hidden", count == 0)),
		flag(text("p", "note", "You have seen this answer, so it earns no tick. New numbers can."), "hidden", !isSpent),
		a.buttons(row)), "hidden", len(block.Problems) == 0)
}
