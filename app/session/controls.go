package session

import (
	"slices"
	"strings"

	"bayeslab/app/setting"
	"bayeslab/app/view"
)

// A link's list of controls gathers them in the panel, in its order, from wherever they normally live.

// constantPrefix begins the name of a named constant's slider.
const constantPrefix = "const-"

// Offers reports whether the link leaves in the control of that name.
func (s State) Offers(name string) bool {
	return !s.Has("controls") || slices.Contains(s.names("controls"), name)
}

// HasNoControls reports a link that asks for the figure alone.
func (s State) HasNoControls() bool { return s.Text("controls") == "none" }

// controlNames are all that the lab has, with any settings.
func (s State) controlNames() (names []string) {
	for _, declared := range s.Lab.Settings {
		if declared.StandIn == nil && !slices.Contains(names, declared.Key) {
			names = append(names, declared.Key)
		}
	}
	names = append(names, s.Lab.Rows...)
	if len(s.Lab.Examples) > 0 {
		names = append(names, "examples")
	}
	return names
}

// unknownControls is the problem with a link that asks for controls which the lab lacks.
func (s State) unknownControls() []setting.Problem {
	if !s.Has("controls") {
		return nil
	}
	known := append(s.controlNames(), "none")
	unknown := slices.DeleteFunc(s.names("controls"), func(name string) bool {
		isConstant := strings.HasPrefix(name, constantPrefix) && slices.Contains(known, "constants")
		return isConstant || slices.Contains(known, name)
	})
	if len(unknown) == 0 {
		return nil
	}
	message := "This lab has no control called " + setting.Quote(strings.Join(unknown, ", ")) +
		". Controls accepts " + setting.And(known) + "."
	return []setting.Problem{{Key: "controls", Message: message}}
}

// UnknownConstants is the problem with a link that asks for the sliders of constants which the text lacks.
func (s State) UnknownConstants(dials []view.Dial) (problems []setting.Problem) {
	var known []string
	for _, dial := range dials {
		if dial.IsNamed {
			known = append(known, strings.ToLower(dial.Name))
		}
	}
	for _, name := range s.names("controls") {
		if strings.HasPrefix(name, constantPrefix) && !slices.Contains(known, name) {
			message := "This model has no control called " + setting.Quote(name) + ". It names no constants."
			if known != nil {
				message = "This model has no control called " + setting.Quote(name) + ". It has " + setting.And(known) + "."
			}
			problems = append(problems, setting.Problem{Key: "controls", Message: message})
		}
	}
	return problems
}

// IsControl reports a block that edits settings, and so gives way to a link's list of controls.
func IsControl(block view.Block) bool {
	switch block := block.(type) {
	case view.Buttons:
		return !block.TurnsPages
	case view.Controls, view.Player, view.Importer, view.TableMenu, view.Source, view.Fold:
		return true
	}
	return false
}

// allControls are the blocks of the panel and of every part, out of their folds.
func (p *Page) allControls() []view.Block {
	blocks := withoutFolds(p.Panel)
	for _, part := range p.Parts {
		blocks = append(blocks, withoutFolds(part.Blocks)...)
	}
	return slices.DeleteFunc(blocks, func(block view.Block) bool { return !IsControl(block) })
}

func withoutFolds(blocks []view.Block) (flat []view.Block) {
	for _, block := range blocks {
		if fold, isFold := block.(view.Fold); isFold {
			flat = append(flat, withoutFolds(fold.Blocks)...)
		} else {
			flat = append(flat, block)
		}
	}
	return flat
}

// faults reports a fold that holds a field which needs mending.
func (s State) faults(fold view.Fold) bool {
	for _, block := range fold.Blocks {
		group, _ := block.(view.Controls)
		if slices.ContainsFunc(s.Problems, func(p setting.Problem) bool { return slices.Contains(group.Keys, p.Key) }) {
			return true
		}
	}
	return fold.IsAtFault
}

// rowName is what a list of controls calls a block that is not a group of settings.
func rowName(block view.Block) string {
	switch block := block.(type) {
	case view.Buttons:
		return block.Name
	case view.Player:
		return "play"
	case view.Importer:
		return "import"
	case view.Source:
		return block.Key
	}
	return ""
}

// ControlsCalled gives the blocks of each name. There are none for a name that the present settings have no use for.
func (p *Page) ControlsCalled(state State, names []string) [][]view.Block {
	all := p.allControls()
	called := make([][]view.Block, len(names))
	lastTitle := ""
	for i, name := range names {
		called[i] = controlsCalled(name, all, state)
		for j, block := range called[i] {
			group, _ := block.(view.Controls)
			title := group.Title
			if title != "" && title == lastTitle {
				group.Title = ""
				called[i][j] = group
			}
			lastTitle = title
		}
	}
	return called
}

func controlsCalled(name string, all []view.Block, state State) (blocks []view.Block) {
	switch {
	case name == "constants" && slices.Contains(state.Lab.Rows, name):
		return []view.Block{view.Dials{}}
	case strings.HasPrefix(name, constantPrefix):
		return []view.Block{view.Dials{Only: name}}
	}
	hasGroup := false
	for _, block := range all {
		group, isGroup := block.(view.Controls)
		if rowName(block) == name {
			blocks = append(blocks, block)
		}
		if part := partOf(group, name, state); isGroup && !hasGroup && part != nil {
			blocks, hasGroup = append(blocks, part), true
		}
	}
	if blocks == nil && declares(state.Settings, name) && slices.Contains(state.controlNames(), name) {
		return []view.Block{view.Group("", name)}
	}
	return blocks
}

// partOf is the controls of a group that edit a key, or nil: its own, or else those of its entries or parts.
func partOf(group view.Controls, key string, state State) view.Block {
	part := view.Controls{Title: group.Title, Menus: group.Menus}
	for i, own := range group.Keys {
		whole, _, _ := setting.SplitEntryKey(own)
		declared, _ := state.Setting(own)
		if whole != key && (declared.PartOf != key || slices.Contains(group.Keys, key)) {
			continue
		}
		part.Keys = append(part.Keys, own)
		if group.Labels != nil {
			part.Labels = append(part.Labels, group.Labels[i])
		}
	}
	if part.Keys == nil {
		return nil
	}
	return part
}

// ControlList names the controls that the page has now, for an instructor to choose among.
func (p *Page) ControlList(state State) (options []setting.Option) {
	known := state.controlNames()
	offer := func(name, label string) {
		isListed := slices.ContainsFunc(options, func(o setting.Option) bool { return o.Value == name })
		if !isListed && slices.Contains(known, name) {
			options = append(options, setting.Option{Value: name, Label: label})
		}
	}
	offerSetting := func(key string) {
		key, _, _ = setting.SplitEntryKey(key)
		if declared, applies := state.Setting(key); applies {
			offer(key, declared.Label)
		}
	}
	offerRow := func(name string) {
		if at := slices.IndexFunc(view.RowNames, func(o setting.Option) bool { return o.Value == name }); at >= 0 {
			offer(name, state.Wording.Text(view.RowNames[at].Label))
		}
	}
	for _, block := range p.allControls() {
		group, _ := block.(view.Controls)
		for _, key := range append(slices.Clone(group.Keys), rowName(block)) {
			offerSetting(key)
		}
		offerRow(rowName(block))
	}
	offerRow("constants")
	offerRow("examples")
	return options
}
