package grid

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

// The controls, buttons and drags that change the table.

// panel has the same blocks whether or not the lists make a table, so that a field keeps its place as it is typed in.
func (t table) panel(isTable bool) []view.Block {
	menu := view.Menu{Chosen: t.Text("row")}
	for row, name := range t.names {
		menu.Options = append(menu.Options, setting.Option{Value: strconv.Itoa(row + 1), Label: name})
	}
	row := view.Group("", "row", "row-name", "row-prior", "row-likelihood")
	row.Menus = map[string]view.Menu{"row": menu}
	add, remove := view.Button{Label: "Add a hypothesis"}, view.Button{Label: "Remove"}
	if isTable {
		add.Changes, remove.Changes = t.added(), t.removed()
	}
	carry := view.Button{Label: "Use the posterior as the next prior", Name: "carry", Primary: true, Changes: t.carried()}
	whyNot := view.Prose{}
	if t.hasAnswer() && carry.Changes == nil {
		whyNot = view.Note("The posteriors are too far apart for a prior to hold without turning one into 0.")
	}
	return []view.Block{
		view.Group("", "form"),
		view.Row("", carry).Called("carry"),
		row,
		view.Row("", add, remove).Called("hypotheses"),
		view.Fold{
			Key: "lists", Title: "Type the whole table", Blocks: []view.Block{view.Group("", listKeys...)}, IsAtFault: !isTable,
		},
		whyNot,
	}
}

// added gives the new row an average prior, and an even chance of the data on the scale of the bars.
func (t table) added() setting.Link {
	count := len(t.names)
	if count == mostRows {
		return nil
	}
	name := unnamed(count)
	for row := count; slices.Contains(t.names, name); row++ {
		name = unnamed(row)
	}
	prior := t.prior[0]
	if slices.Min(t.prior) != slices.Max(t.prior) {
		prior = max(number.Round(sum(t.prior)/float64(count), 2), setting.LeastWeight)
	}
	item := map[string]string{
		"names": name, "prior": simplest(cmp.Or(prior, 1)), "likelihood": number.Plain(fullBar(t.likelihood) / 2),
	}
	changes := setting.Link{"row": strconv.Itoa(count + 1)}
	for _, key := range listKeys {
		changes[key] = strings.Join(append(itemsOf(t.Values, key), item[key]), separator(key))
	}
	return changes
}

func (t table) removed() setting.Link {
	count, row := len(t.names), chosenRow(t.Values)
	if count <= 2 {
		return nil
	}
	changes := setting.Link{"row": strconv.Itoa(min(row+1, count-1))}
	for _, key := range listKeys {
		changes[key] = strings.Join(slices.Delete(itemsOf(t.Values, key), row, row+1), separator(key))
	}
	return changes
}

// carried makes the posterior the prior. A chance too small for a float64 must not become 0, from
// which no data could bring it back: so all are scaled up, and if even that fails there are no changes.
func (t table) carried() setting.Link {
	if !t.hasAnswer() {
		return nil
	}
	lift := 0.0
	for _, log := range t.LogPosterior {
		if !math.IsInf(log, -1) {
			lift = max(lift, math.Log(10*setting.LeastWeight)-log)
		}
	}
	if math.Exp(lift) > weight.Max/2 {
		return nil
	}
	items := make([]string, len(t.names))
	for row, log := range t.LogPosterior {
		items[row] = simplest(math.Exp(log + lift))
	}
	return withList(t.Values, "prior", strings.Join(items, ","))
}

// simplest writes x as the short decimal or the fraction that it is but for rounding, and otherwise with every digit.
func simplest(x float64) string {
	const rounding, largestBottom = 4e-15, 1e6
	isX := func(y float64) bool { return math.Abs(y-x) <= rounding*x }
	if short := number.Round(x, 6); isX(short) {
		return number.Plain(short)
	}
	// The convergents of x's continued fraction are its best fractions.
	top, bottom, lastTop, lastBottom := 1.0, 0.0, 0.0, 1.0
	for rest := x; x < 1 && bottom <= largestBottom; {
		if isX(top / bottom) {
			return number.Plain(top) + "/" + number.Plain(bottom)
		}
		whole := math.Floor(rest)
		top, lastTop = whole*top+lastTop, top
		bottom, lastBottom = whole*bottom+lastBottom, bottom
		rest = 1 / (rest - whole)
	}
	return number.Plain(x)
}

// draggableKeys are those of the chart's columns that have cells, in order.
func (t table) draggableKeys() (keys []string) {
	for _, key := range []string{"prior", "likelihood"} {
		if !panels.IsLocked(t.Values, key) && panels.Offers(t.Values, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

func (t table) drag(v setting.Values, stroke view.Stroke) setting.Link {
	count := len(t.names)
	if rowCount(v) != count { // the figure is about to be replaced
		return nil
	}
	key, row := t.draggableKeys()[stroke.Cell/count], stroke.Cell%count
	value := number.Round(stroke.To.X, 2)
	if key == "prior" {
		value = weightForShare(numbersOf(v, "prior"), row, math.Round(100*stroke.To.X)/100)
	}
	if value < setting.LeastWeight {
		value = 0
	}
	changes := withItem(v, key, row, number.Plain(value))
	if !panels.IsLocked(v, "row") {
		changes["row"] = strconv.Itoa(row + 1)
	}
	return changes
}

// weightForShare is the prior that gives a row a share of the total. The other priors stay as they were typed.
func weightForShare(prior []float64, row int, share float64) float64 {
	const mostShare = 0.99 // a whole share would take the others away
	others := sum(prior[:row]) + sum(prior[row+1:])
	if others == 0 {
		return share
	}
	share = min(share, mostShare)
	return min(number.Round(others*share/(1-share), 5), weight.Max)
}
