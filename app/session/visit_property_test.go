package session

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/app/importer"
	"bayeslab/app/labs"
	"bayeslab/app/plot"
	"bayeslab/app/reading"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/stats"
)

// quick is a lab's link with runs too short to cost anything.
func quick(l *view.Lab) string {
	if declares(l.Settings, "warmup") {
		return "lab=" + l.Name + "&draws=20&warmup=20&chains=1"
	}
	if declares(l.Settings, "draws") {
		return "lab=" + l.Name + "&draws=60"
	}
	return "lab=" + l.Name
}

// anyStep changes the settings in one of the ways that a user can, apart from going elsewhere.
func anyStep(t *rapid.T, v *Visit) {
	var ways []func()
	for _, declared := range v.Settings {
		if _, isCostly := costly[declared.Key]; isPageKey(declared.Key) || isCostly {
			continue
		}
		ways = append(
			ways,
			func() { v.Type(declared.Key, anyText(t, declared)) },
			func() { v.Choose(declared.Key, anyText(t, declared)) },
		)
		if track := v.Track(declared); track != nil {
			ways = append(ways, func() { v.Slide(declared.Key, rapid.IntRange(0, len(track)-1).Draw(t, "stop")) })
		}
	}
	for _, example := range v.Lab.Examples {
		link := setting.ParseLink(quick(v.Lab) + "&" + example.Link + "&burnin=&chains=").
			With(setting.Link{"lab": "", "draws": v.Link["draws"]})
		ways = append(ways, func() { v.Do(v.Try(link)) }, func() { v.Do(v.Follow(v.Lab, link)) })
	}
	for _, block := range blocksOf(v.State, view.Memo{}, false) {
		switch block := block.(type) {
		case view.Buttons:
			for _, button := range block.Buttons {
				ways = append(ways, func() { v.Press(button.Changes) })
			}
		case view.Figure:
			if block.Drag != nil {
				stroke := view.Stroke{From: plot.Point{X: 0.2, Y: 1}, To: plot.Point{X: 0.6, Y: 2}, Y: stats.Interval{High: 3}}
				ways = append(ways, func() { v.Draw(block.Drag(v.Values, stroke)) })
			}
		case view.Importer:
			ways = append(ways, func() {
				text, _, _ := strings.Cut(block.Example, "\nor\n")
				reader := importer.New([]reading.File{{Name: "cells", Content: []byte(text)}})
				result := reader.Read(reading.Request{Importer: block.Reads}, func(float64) {})
				if result.Error != "" || result.Questions() != nil {
					t.Fatalf("the example %q gave %q, and the questions %v", text, result.Error, result.Questions())
				}
				if imported := block.Apply(result.Data); v.Refuses(imported.All()) == nil {
					v.Import(imported.All(), imported.Own)
				}
			})
		}
	}
	ways[rapid.IntRange(0, len(ways)-1).Draw(t, "way")]()
	v.Finish()
}

func forEveryLab(t *testing.T, check func(*rapid.T, *view.Lab)) {
	for _, l := range labs.All {
		t.Run(l.Name, func(t *testing.T) {
			t.Parallel()
			rapid.Check(t, func(t *rapid.T) { check(t, l) })
		})
	}
}

func TestEveryChangeIsOneStep(t *testing.T) {
	forEveryLab(t, func(t *rapid.T, l *view.Lab) {
		v := visit(quick(l))
		states := []State{v.State}
		for range 4 {
			anyStep(t, v)
			if last := states[len(states)-1]; !maps.Equal(last.labLink(), v.labLink()) || last.Own != v.Own {
				states = append(states, v.State)
			}
		}
		expect := func(want State) {
			if !maps.Equal(v.labLink(), want.labLink()) || v.Own != want.Own {
				t.Fatalf("the history gave %s, want %s", v.Hash(nil), want.Hash(nil))
			}
		}
		if v.OwnDraws != nil { // only the last two files of draws are kept
			states = states[len(states)-1-max(len(v.past), 1):]
		}
		for _, want := range slices.Backward(states) {
			expect(want)
			v.Undo()
		}
		for _, want := range states {
			expect(want)
			v.Redo()
		}
	})
}

func TestLocksAndResetHold(t *testing.T) {
	forEveryLab(t, func(t *rapid.T, l *view.Lab) {
		instructor := visit(quick(l))
		anyStep(t, instructor)
		var locks []string
		isAll := rapid.Bool().Draw(t, "lock all")
		for _, option := range Build(instructor.State, desktop).Lockable(instructor.State) {
			if isAll || rapid.IntRange(0, 3).Draw(t, option.Value) == 0 {
				locks = append(locks, option.Value)
			}
		}
		address := instructor.With(setting.Link{"prompt": "Why?", "lock": strings.Join(locks, ",")}).ForSharing().Hash(nil)
		v := visit(address)
		start := v.State
		for range 5 {
			switch rapid.IntRange(0, 5).Draw(t, "move") {
			case 0:
				v = &Visit{State: Recall(v.Memory()).Open(v.Hash(nil), labs.Home)}
			case 1: // another tab, which has only the link
				v = visit(v.Hash(nil))
			case 2:
				other := labs.Named(rapid.SampledFrom([]string{"update", "intervals", "ab"}).Draw(t, "other"))
				if other != l {
					v.Do(v.Go(other))
					anyStep(t, v)
					v = &Visit{State: Recall(v.Memory()).Open(v.Hash(nil), labs.Home).Go(l)}
				}
			default:
				anyStep(t, v)
			}
			if len(start.locksMovedIn(v.State)) > 0 || v.Text("prompt") != "Why?" || v.Text("lock") != start.Text("lock") {
				t.Fatalf("from %s a student reached %s", address, v.Hash(nil))
			}
			for _, declared := range start.Settings {
				isFree := isPageKey(declared.Key) || declared.Personal
				if isAll && !isFree && v.Text(declared.Key) != start.Text(declared.Key) {
					t.Fatalf("with every lock, %s changed: %s", declared.Key, v.Hash(nil))
				}
			}
		}
		if got := v.Reset().With(setting.Link{"open": start.Link["open"]}).Hash(nil); got != address {
			t.Fatalf("Reset gave %s, want %s", got, address)
		}
	})
}

func TestEveryOptionKeepsItsValues(t *testing.T) {
	forEveryLab(t, func(t *rapid.T, l *view.Lab) {
		v := &Visit{State: anyState(t, l)}
		for _, choice := range v.choices() {
			before := v.State
			for range 2 {
				v.Choose(choice.Key, anyText(t, choice))
			}
			v = &Visit{State: Recall(v.Memory()).Open(v.Hash(nil), labs.Home)}
			v.Choose(choice.Key, before.Text(choice.Key))
			for _, declared := range before.Settings {
				// A sample that has met no prior of the user's takes the reference one.
				if v.Text(declared.Key) != before.Text(declared.Key) && (before.Given(declared.Key) || !v.On("reference")) {
					t.Fatalf("%s came back as %s", before.Hash(nil), v.Hash(nil))
				}
			}
		}
	})
}

func TestTypingNeverRemovesItsField(t *testing.T) {
	for _, l := range labs.All {
		memo := view.Memo{}
		for _, example := range append(l.Examples, view.Example{}) {
			state := Open(example.Link+"&"+quick(l)+"&burnin=5", l)
			if l.Name == "samplers" && example.Link != "" { // each would need its exact marginals again
				continue
			}
			for _, key := range controlledKeys(blocksOf(state, memo, true)) {
				for _, text := range []string{"", "0", "1"} {
					v := Visit{State: state}
					v.Type(key, text)
					inPanel := slices.Contains(controlledKeys(blocksOf(v.State, memo, false)), key)
					if !inPanel && !slices.Contains(controlledKeys(blocksOf(v.State, memo, true)), key) {
						t.Errorf("%s: typing %q removes the field %s", state.Hash(nil), text, key)
					}
				}
			}
		}
	}
}
