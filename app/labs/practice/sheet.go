package practice

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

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
	var chosen []problem.Kind
	for _, name := range setting.SplitNames(cmp.Or(in.Text("set"), strings.Replace(kinds.Accepts(), " or ", ",", 1))) {
		at := slices.IndexFunc(kinds, func(o setting.Option) bool { return o.Value == name })
		if at < 0 || slices.ContainsFunc(chosen, func(k problem.Kind) bool { return k.Name == name }) {
			v.Problem = "Problems (set) accepts " + kinds.Accepts() + ", each once, but not " + setting.Quote(name) + "."
			return v
		}
		chosen = append(chosen, problem.Kinds[at])
	}
	v.Parts = []view.Part{{Key: "sheet", Build: func() []view.Block {
		if in.Text("sheet") == "key" {
			return answerKey(in, chosen)
		}
		return questions(in, chosen)
	}}}
	return v
}

func questions(in view.Input, kinds []problem.Kind) []view.Block {
	blocks := []view.Block{view.Text("<strong>Worksheet {}.</strong> Name: ______________________", in.Text("seed"))}
	for i, kind := range kinds {
		in.Pause()
		p := problemOf(in, kind)
		question := p.Question
		for at, choice := range p.Choices {
			question += markup.F("<br/>({}) {}", problem.Letter(at), choice.Text)
		}
		blocks = append(blocks, view.Figure{
			Name: kind.Name, Title: strconv.Itoa(i+1) + ". " + kind.Title, Height: 170, Half: true,
			Make: func() (chart.Chart, markup.HTML) { return p.Chart(false), question },
		})
	}
	return blocks
}

func answerKey(in view.Input, kinds []problem.Kind) []view.Block {
	blocks := []view.Block{view.Text("<strong>Key to worksheet {}.</strong>", in.Text("seed"))}
	for i, kind := range kinds {
		in.Pause()
		blocks = append(blocks, view.Text("<strong>{}. {}</strong><br/>{}", i+1, kind.Title, solutionOf(problemOf(in, kind))))
	}
	return append(blocks, view.Progress{}) // which shows nothing, but has the page note that the key was seen
}
