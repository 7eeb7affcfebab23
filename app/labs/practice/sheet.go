package practice

import (
	"slices"
	"strconv"

	"bayeslab/app/chart"
	"bayeslab/app/labs/practice/problem"
	"bayeslab/app/markup"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

func worksheet(in view.Input) view.View {
	kinds := problemKinds()
	v := view.View{Panel: []view.Block{
		view.Group("Worksheet", "sheet", "seed", "set"),
		view.Note("Leave the list empty for all, or name some: {}.", kinds.Accepts()),
		view.Print{},
	}}
	chosen, refused := chosenKinds(setting.SplitNames(in.Text("set")))
	if refused != "" {
		v.Problem = "Problems (set) accepts " + kinds.Accepts() + ", each once, but not " + setting.Quote(refused) + "."
		return v
	}
	v.Parts = []view.Part{{Key: "sheet", Build: func() []view.Block {
		if in.Text("sheet") == "key" {
			return answerKey(in, chosen)
		}
		return questions(in, chosen)
	}}}
	return v
}

// chosenKinds are those named, or all if none is. It refuses the first name that is unknown or repeated.
func chosenKinds(names []string) (kinds []problem.Kind, refused string) {
	if len(names) == 0 {
		return problem.Kinds, ""
	}
	for i, name := range names {
		at := kindIndex(name)
		if at < 0 || slices.Contains(names[:i], name) {
			return nil, name
		}
		kinds = append(kinds, problem.Kinds[at])
	}
	return kinds, ""
}

func numbered(index int, kind problem.Kind) string { return strconv.Itoa(index+1) + ". " + kind.Title }

func questions(in view.Input, kinds []problem.Kind) []view.Block {
	blocks := []view.Block{view.Text("<strong>Worksheet {}.</strong> Name: ______________________", in.Text("seed"))}
	for i, kind := range kinds {
		in.Pause()
		p := problemOf(in, kind.Name)
		question := p.Question
		for at, choice := range p.Choices {
			question += markup.F("<br/>({}) {}", problem.Letter(at), choice.Text)
		}
		blocks = append(blocks, view.Figure{
			Name: kind.Name, Title: numbered(i, kind), Height: 170, Half: true,
			Make: func() (chart.Chart, markup.HTML) { return p.Chart(false), question },
		})
	}
	return blocks
}

func answerKey(in view.Input, kinds []problem.Kind) []view.Block {
	blocks := []view.Block{view.Text("<strong>Key to worksheet {}.</strong>", in.Text("seed"))}
	for i, kind := range kinds {
		in.Pause()
		solution := solutionOf(problemOf(in, kind.Name))
		blocks = append(blocks, view.Text("<strong>{}</strong><br/>{}", numbered(i, kind), solution))
	}
	return append(blocks, keyProgress(in, kinds))
}
