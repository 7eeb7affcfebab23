package model

import (
	"slices"
	"strings"

	"bayeslab/app/chart"
	"bayeslab/app/labs/model/check"
	"bayeslab/app/labs/model/sheaf"
	"bayeslab/app/markup"
	"bayeslab/app/panels/chains"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

var checkSettings = []setting.Setting{
	{
		Key: "from", Label: "Draws from", Default: "posterior",
		Kind: setting.Choice{{Value: "posterior", Label: "Posterior"}, {Value: "prior", Label: "Prior"}},
		Help: "Whether `fit` shows the model after the data, or before",
	},
	nameSetting("statistic", "Statistic", "The one in `statistic`: `mean`, `sd`, `min`, `max` or `zeros`"),
	nameSetting("residuals", "Residuals against",
		"The x axis of `residuals`: a column, `"+check.Fitted+"` or `"+check.Order+"`"),
}

// posterior is the model with the draws of its fit.
func (r result) posterior() sheaf.Posterior {
	return sheaf.Posterior{
		Model: r.model.Model, Table: r.model.table, Draws: r.run.Array,
		Level: r.Number("level"), Seed: r.Int("seed"), Pause: r.Pause, IsPreview: r.run.IsPreview,
	}
}

func (r result) check() check.Check { return check.New(r.posterior(), r.Text("y")) }

var comparisonsOf = view.Remembered(func(in view.Input) check.Comparisons { return resultOf(in).check().Compare() })

// checks replicates nothing until a figure is made, or a link names a statistic.
func (r result) checks() []view.Block {
	c := r.check()
	if c.IsOneNumber() {
		return r.statistic(c)
	}
	replicated := view.Figure{Name: "replicated", Title: "Replicated data, over the real", Height: 280, Make: c.Replicated}
	return slices.Concat([]view.Block{replicated}, r.statistic(c), r.residuals(c))
}

func (r result) statistic(c check.Check) []view.Block {
	offer, menu := c.Statistics(), view.Menu{}
	chosen := offer[0]
	for _, statistic := range offer {
		label := strings.ToUpper(statistic.Name[:1]) + statistic.Name[1:]
		menu.Options = append(menu.Options, setting.Option{Value: statistic.Key, Label: label})
		if statistic.Key == r.Text("statistic") {
			chosen = statistic
		}
	}
	menu.Chosen = chosen.Key
	figure := view.Figure{Name: "statistic", Title: "A statistic, against its replications", Height: 240}
	figure.Make = func() (chart.Chart, markup.HTML) {
		all := comparisonsOf(r.Input)
		comparison := all.Of(chosen)
		return all.Figure(comparison, shareOf(comparison).Text)
	}
	blocks := append([]view.Block{figure}, r.choice("statistic", menu, len(offer), "show the statistic")...)
	if r.Text("statistic") == chosen.Key { // only then is it worth replicating while the part is folded
		share := shareOf(comparisonsOf(r.Input).Of(chosen))
		blocks = append(blocks, view.Box("hidden", chains.Hidden([]view.Number{share})))
	}
	return blocks
}

func shareOf(c check.Comparison) view.Number {
	return view.Named("check-share", c.Share(), chanceFrom(c.Share(), len(c.Replicated)))
}

func (r result) residuals(c check.Check) []view.Block {
	offer := c.Axes()
	chosen := offer[max(slices.Index(offer, r.Text("residuals")), 0)]
	figure := view.Figure{Name: "residuals", Title: "Residuals", Height: 280}
	figure.Make = func() (chart.Chart, markup.HTML) { return c.Residuals(chosen).Figure() }
	return append([]view.Block{figure}, r.choice("residuals", menuOf(offer, chosen), len(offer), "be drawn against")...)
}

// choice is a figure's menu, if it has something to choose, and says what the link asks of the figure in vain.
func (r result) choice(key string, menu view.Menu, count int, verb string) (blocks []view.Block) {
	if count > 1 {
		blocks = append(blocks, view.Controls{Keys: []string{key}, Menus: map[string]view.Menu{key: menu}})
	}
	if r.Has(key) && r.Text(key) != menu.Chosen {
		blocks = append(blocks, view.Note("This figure cannot {} {}.", verb, setting.Quote(r.Text(key))))
	}
	return blocks
}
