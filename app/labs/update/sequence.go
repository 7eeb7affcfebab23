package update

import (
	"cmp"
	"strconv"
	"strings"

	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/panels/coin"
	"bayeslab/app/setting"
	"bayeslab/stats"
)

var flipCount = setting.Number{Max: setting.MaxFlips, Whole: true, Track: setting.Counts(0, setting.MaxFlips)}

// noOneRate is for flips that were made by hand, or at several rates.
const noOneRate = "none"

var sequenceSettings = []setting.Setting{
	{
		Key: "flips", Label: "Flips", Kind: setting.Flips{}, Shared: "data",
		Help: "The flips in order, in place of `heads` and `tails`",
	},
	{
		Key: "earlier-heads", Label: "Earlier heads", Kind: setting.Count(0), Default: "0",
		Help: "Heads, in no known order, from before `flips`",
	},
	{Key: "earlier-tails", Label: "Earlier tails", Kind: setting.Count(0), Default: "0", Help: "Tails likewise"},
	countOfFlips(coin.Heads.WithDefault("39"), func(f stats.Flips) float64 { return f.Heads }),
	countOfFlips(coin.Tails.WithDefault("11"), func(f stats.Flips) float64 { return f.Tails }),
	{
		Key: "upto", Label: "Show up to flip", Kind: flipCount, Role: "likelihood",
		Help:        "How many of `flips` to use; all, if left out",
		DefaultFrom: func(v setting.Values) string { return strconv.Itoa(len(v.Text("flips"))) },
		Most:        func(v setting.Values) float64 { return float64(len(v.Text("flips"))) },
	},
	{
		Key: "truth", Label: "True rate", Kind: panels.Share, Default: "0.7", Role: "data",
		Help: "Rate at which the buttons flip",
		Writes: func(v setting.Values, truth setting.Value) (setting.Link, error) {
			if !v.Has("flips") {
				return setting.Link{"truth": truth.Text}, nil
			}
			return setting.Link{"truth": truth.Text, "flipped-at": cmp.Or(v.Text("flipped-at"), noOneRate)}, nil
		},
	},
	{
		Key: "flipped-at", Label: "Flipped at", Kind: setting.Number{Max: 1, Blank: noOneRate},
		Help: "Rate at which all of `flips` were made, which the charts mark; `truth`, if only that is set",
		DefaultFrom: func(v setting.Values) string {
			if v.Given("truth") {
				return v.Text("truth")
			}
			return ""
		},
	},
	panels.Seed,
	{
		Key: "checkpoints", Label: "Checkpoints", Kind: setting.List{Of: flipCount, Most: 6},
		Help: "Numbers of flips at which to overlay the posterior",
	},
}

// countOfFlips follows the ordered flips where there are any. Editing it drops their order.
func countOfFlips(s setting.Setting, count func(stats.Flips) float64) setting.Setting {
	s.Follows = func(v setting.Values) string {
		if !v.Has("flips") {
			return ""
		}
		return number.Plain(count(sequenceOf(v).all()))
	}
	s.Writes = func(v setting.Values, value setting.Value) (setting.Link, error) {
		changes := setting.Link{}
		if v.Has("flips") {
			changes = sequence{earlier: sequenceOf(v).all()}.link()
		}
		changes[s.Key] = value.Text
		return changes, nil
	}
	return s
}

// A sequence is counts in no known order, followed by flips in order.
type sequence struct {
	earlier stats.Flips
	flips   string
}

func sequenceOf(v setting.Values) sequence {
	if !v.Has("flips") {
		return sequence{earlier: coin.FlipsOf(v)}
	}
	return sequence{stats.Flips{Heads: v.Number("earlier-heads"), Tails: v.Number("earlier-tails")}, v.Text("flips")}
}

func (s sequence) after(flips int) stats.Flips {
	ones := strings.Count(s.flips[:flips], "1")
	return s.earlier.Plus(stats.Flips{Heads: float64(ones), Tails: float64(flips - ones)})
}

func (s sequence) all() stats.Flips { return s.after(len(s.flips)) }

// link sets every key that describes the data.
func (s sequence) link() setting.Link {
	link := setting.ParseLink("heads=&tails=&earlier-heads=&earlier-tails=&flipped-at=&upto=")
	link["flips"] = s.flips
	heads, tails := number.Plain(s.earlier.Heads), number.Plain(s.earlier.Tails)
	switch {
	case s.flips == "":
		link["heads"], link["tails"] = heads, tails
	case s.earlier.Total() > 0:
		link["earlier-heads"], link["earlier-tails"] = heads, tails
	}
	return link
}

// importedFlips replaces the data, keeping their order if it is known.
func importedFlips(data stats.Flips, order string) setting.Link {
	imported := sequence{earlier: data}
	if order != "" {
		imported = sequence{flips: order}
	}
	changes := imported.link()
	changes["truth"], changes["checkpoints"] = "", ""
	return changes
}
