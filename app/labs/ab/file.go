package ab

import (
	"slices"
	"strconv"

	"bayeslab/app/labs/ab/outcome"
	"bayeslab/app/labs/ab/sums"
	"bayeslab/app/reading"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

// The link holds a file's sums, for every outcome and segment. The arms' own keys hold the outcome on show.

var fileSettings = append([]setting.Setting{
	{
		Key: "sums", Label: "The file’s sums", Kind: sums.Kind{}, Data: true, Fills: "outcome",
		Help: "Every outcome of a file, [by arm and segment](groups.md#a-files-sums)",
		Discloses: "The link holds your file’s sums, with the names of its arms, outcomes and segments. " +
			"They show each arm’s least and largest value, a segment’s outlier, and the values of a very small segment.",
	},
	{
		Key: "lower-for", Label: "Lower is better for",
		Kind: setting.List{Of: setting.Number{Min: 1, Max: reading.MaxOutcomes, Whole: true}, Most: reading.MaxOutcomes},
		Help: "The outcomes of `sums` for which lower is better, counting from 1; `better` decides for the one on show",
	},
}, directionSettings()...)

var directions = setting.Choice{
	{Value: "higher", Label: "Higher is better"},
	{Value: "lower", Label: "Lower is better"},
}

func directionKey(index int) string { return "better-" + strconv.Itoa(index+1) }

// directionSettings are a menu for each outcome.
func directionSettings() (menus []setting.Setting) {
	for index := range reading.MaxOutcomes {
		menus = append(menus, setting.Setting{
			Key: directionKey(index), Label: "Which is better", Kind: directions, Derived: true,
			Follows: func(v setting.Values) string { return directionOf(v, index) },
			Writes: func(v setting.Values, chosen setting.Value) (setting.Link, error) {
				return directing(v, index, chosen.Text), nil
			},
		})
	}
	return menus
}

// sumsOf has no outcomes where the link has no sums.
func sumsOf(v setting.Values) reading.Trial {
	file, _ := sums.Read(v.Text("sums"))
	return file
}

// armsFrom finds the outcome that the arms are, or were before they were changed. It gives −1 if there is none.
func armsFrom(v setting.Values) int {
	found, best := -1, 0
	for i, o := range sumsOf(v).Outcomes {
		likeness := 0
		if armsHold(v, o) {
			likeness = 2
		}
		if v.Text("measure") == o.Name && v.Text("outcome") == string(o.Kind) {
			likeness++
		}
		if likeness > best {
			found, best = i, likeness
		}
	}
	return found
}

// shownIn is the outcome that is on show, or else the one to go back to.
func shownIn(v setting.Values) int { return max(armsFrom(v), 0) }

// directionOf is "higher" or "lower".
func directionOf(v setting.Values, index int) string {
	switch {
	case index < len(sumsOf(v).Outcomes) && index == armsFrom(v):
		return v.Text("better")
	case slices.Contains(v.List("lower-for"), float64(index+1)):
		return "lower"
	}
	return "higher"
}

func directionsOf(v setting.Values) (all []string) {
	for index := range reading.MaxOutcomes {
		all = append(all, directionOf(v, index))
	}
	return all
}

func lowerFor(all []string) string {
	var numbers []float64
	for index, direction := range all {
		if direction == "lower" {
			numbers = append(numbers, float64(index+1))
		}
	}
	return setting.Join(numbers)
}

// directing gives the changes that set one outcome's direction.
func directing(v setting.Values, index int, direction string) setting.Link {
	all := directionsOf(v)
	all[index] = direction
	changes := setting.Link{"lower-for": lowerFor(all)}
	if index == armsFrom(v) {
		changes["better"] = direction
	}
	return changes
}

// chooseBetter also notes the direction for the file's outcome, which gets it back whenever it is on show.
func chooseBetter(v setting.Values, chosen setting.Value) (setting.Link, error) {
	if index := armsFrom(v); index >= 0 {
		return directing(v, index, chosen.Text), nil
	}
	return setting.Link{"better": chosen.Text}, nil
}

// chooseOutcome stays with the file, if that has an outcome of the chosen kind.
func chooseOutcome(v setting.Values, chosen setting.Value) (setting.Link, error) {
	index := slices.IndexFunc(sumsOf(v).Outcomes, func(o reading.Outcome) bool { return string(o.Kind) == chosen.Text })
	if _, isOnShow := fileOutcome(v); isOnShow && index >= 0 && chosen.Text != v.Text("outcome") {
		return switching(v, index), nil
	}
	return setting.Link{"outcome": chosen.Text}, nil
}

// showing gives the changes that put one of a file's outcomes on show. Defaults stay out of the link.
func showing(file reading.Trial, index int, all []string) setting.Link {
	unless := func(usual, value string) string {
		if value == usual {
			return ""
		}
		return value
	}
	shown := file.Outcomes[index]
	changes := setting.Link{
		"outcome": unless(string(reading.Rate), string(shown.Kind)), "measure": shown.Name,
		"better": unless("higher", all[index]), "lower-for": lowerFor(all),
	}
	for i, key := range armKeys {
		changes[key], changes["removed-"+key], changes["name-"+key] = "", "", ""
		if i < len(shown.Arms) {
			changes[key] = outcome.Of(shown.Kind).Write(shown.Arms[i])
		}
		if i < len(file.Arms) {
			changes["name-"+key] = file.Arms[i]
		}
	}
	return changes
}

// switching is showing for the link's own file. Names that the user has given to its arms go along,
// and so does the traffic, between outcomes that both count it in visitors.
func switching(v setting.Values, index int) setting.Link {
	file := sumsOf(v)
	changes := showing(file, index, directionsOf(v))
	if armsFrom(v) >= 0 {
		for _, key := range armKeys[:len(file.Outcomes[index].Arms)] {
			changes["name-"+key] = v.Text("name-" + key)
		}
		if outcome.Chosen(v) != outcome.Count && file.Outcomes[index].Kind != reading.Count {
			changes["daily"], changes["more"] = v.Text("daily"), v.Text("more")
		}
	}
	return changes
}

func (t trial) showing(index int) setting.Link { return switching(t.Values, index) }

// armsHold reports whether the arms are just those of an outcome.
func armsHold(v setting.Values, o reading.Outcome) bool {
	if v.Text("outcome") != string(o.Kind) {
		return false
	}
	for i, key := range armKeys {
		var wanted []float64
		if i < len(o.Arms) {
			wanted = sums.ArmNumbers(o.Kind, o.Arms[i])
		}
		if !slices.Equal(v.List(key), wanted) {
			return false
		}
	}
	return true
}

// fileOutcome is the file's outcome that is on show, with all its tallies.
// There is none without a file, or once the user has changed the arms.
func fileOutcome(v setting.Values) (_ reading.Outcome, isOnShow bool) {
	outcomes := sumsOf(v).Outcomes
	if outcomes == nil || !armsHold(v, outcomes[shownIn(v)]) {
		return reading.Outcome{}, false
	}
	return outcomes[shownIn(v)], true
}

// fileSetAside says that the arms are no longer the file's, and offers the way back.
func (t trial) fileSetAside() []view.Block {
	return []view.Block{
		view.Text("<strong>These arms are not your file’s</strong>, so all else that came from it is set aside."),
		view.Row("",
			view.Button{Label: "Back to the file’s numbers", Changes: t.showing(shownIn(t.Values))},
			view.Button{Label: "Forget the file", Changes: setting.Link{"sums": "", "lower-for": ""}}),
	}
}
