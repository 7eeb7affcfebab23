package modeltest

import (
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"bayeslab/mcmc/model/data"
	"bayeslab/mcmc/model/dist"
)

// Random makes a valid model and its table. Its log density is finite wherever the parameters are within their bounds
// and of a modest size, and its numbers stay modest too, so that finite differences can judge its gradient.
func Random(t *rapid.T) (text string, table *data.Table) {
	w := &writer{t: t}
	csv := w.table()
	for range w.between(1, 5) {
		w.parameter()
		if w.oneIn(3) {
			w.definition()
		}
	}
	if !w.oneIn(12) {
		w.observations()
	}
	if w.oneIn(3) {
		w.add("chance = %s %s 0.3", w.unknown(single), oneOf(w, "<", "<=", ">", ">="))
	}
	return strings.Join(rapid.Permutation(w.lines).Draw(t, "order"), "\n"), Table(csv)
}

// A level is how finely a value varies. Each g lies within one h.
type level int

const (
	single level = iota
	byH
	byG
	byRow
)

// An atom is a name that a term can use.
type atom struct {
	text  string
	level level
	kind  dist.Range // Real, Positive or Chance
}

type writer struct {
	t        *rapid.T
	lines    []string
	unknowns []atom
}

func oneOf[T any](w *writer, choices ...T) T { return rapid.SampledFrom(choices).Draw(w.t, "choice") }

func (w *writer) between(low, high int) int { return rapid.IntRange(low, high).Draw(w.t, "number") }
func (w *writer) oneIn(n int) bool          { return w.between(1, n) == n }

func (w *writer) hundredths(low, high int) string {
	return fmt.Sprint(float64(w.between(low, high)) / 100)
}

func (w *writer) add(format string, args ...any) {
	w.lines = append(w.lines, fmt.Sprintf(format, args...))
}

// table has every group in its first four rows, which have no empty cell. Its u is the same throughout each g.
func (w *writer) table() string {
	groups := []string{"west,20,0.4", "east,3,-0.7", "north,20,1.1", "south,7.5,0.2"}
	lines := []string{"g,h,u,x,y,w,f,k,n,smokes,twin"}
	for row := range w.between(len(groups), 15) {
		group, x, smokes := oneOf(w, groups...), w.hundredths(-150, 150), oneOf(w, "yes", "no")
		if row < len(groups) {
			group, x, smokes = groups[row], []string{"-1", "0.5", "0", x}[row], []string{"yes", "no"}[row%2]
		} else if w.oneIn(8) {
			x = ""
		}
		successes := w.between(0, 6)
		lines = append(lines, strings.Join([]string{
			group, x, w.hundredths(-200, 200), w.hundredths(30, 250), w.hundredths(10, 90),
			fmt.Sprint(successes), fmt.Sprint(max(1, successes+w.between(0, 4))), smokes, oneOf(w, "west", "north"),
		}, ","))
	}
	return strings.Join(lines, "\n")
}

var knowns = []atom{
	{"mean(y)", single, dist.Real}, {"sd(x)", single, dist.Positive}, {"max(f)", single, dist.Chance},
	{"(h / 10)", byH, dist.Positive}, {"u", byG, dist.Real}, {`(g == "east")`, byG, dist.Real},
	{"x", byRow, dist.Real}, {"standardize(x)", byRow, dist.Real}, {"smokes", byRow, dist.Real},
	{"(x >= 0)", byRow, dist.Real}, {"w", byRow, dist.Positive}, {"(row / 8)", byRow, dist.Positive},
	{"f", byRow, dist.Chance},
}

// fitting gives the atoms that can stand at a level for a kind of number. The kinds are in order, the widest first.
func fitting(atoms []atom, at level, kind dist.Range) (texts []string) {
	for _, a := range atoms {
		if a.level <= at && a.kind >= kind {
			texts = append(texts, a.text)
		}
	}
	return texts
}

func (w *writer) unknown(at level) string { return oneOf(w, fitting(w.unknowns, at, dist.Real)...) }

func (w *writer) atom(at level, kind dist.Range) string {
	unknowns, known := fitting(w.unknowns, at, kind), fitting(knowns, at, kind)
	switch choice := w.between(1, 5); {
	case choice <= 3 && unknowns != nil:
		return oneOf(w, unknowns...)
	case choice <= 4:
		return oneOf(w, known...)
	case kind == dist.Real:
		return "(" + w.hundredths(-150, 150) + ")"
	case kind == dist.Chance:
		return w.hundredths(10, 90)
	}
	return w.hundredths(50, 250)
}

// forms has R for any number, P for a positive one and C for a chance.
var forms = map[dist.Range][]string{
	dist.Real: {
		"(R + R)", "(R - R)", "(R * R)", "(R + R * R)", "(R / (P + 1))", "(-R)", "log(P)", "log10(P)", "log1p(P)", "logit(C)",
		"abs(R + 0.123)", "(R^2 / 4)", "(C^3)",
	},
	dist.Positive: {
		"exp(R / 4)", "(P + P)", "(P * P)", "sqrt(P)", "(1 / (P + 0.5))", "((P + 0.5)^C)", "(P^-0.3)", "(R^2 + 0.5)",
	},
	dist.Chance: {"inv_logit(R / 2)", "(C * C)", "(1 - C)", "(C^0.7)"},
}

var kindOf = map[rune]dist.Range{'R': dist.Real, 'P': dist.Positive, 'C': dist.Chance}

func (w *writer) term(at level, kind dist.Range, depth int) string {
	if depth == 0 || w.oneIn(3) {
		return w.atom(at, kind)
	}
	var text strings.Builder
	for _, r := range oneOf(w, forms[kind]...) {
		if inner, isHole := kindOf[r]; isHole {
			text.WriteString(w.term(at, inner, depth-1))
		} else {
			text.WriteRune(r)
		}
	}
	return text.String()
}

// An index is a way to group, with a group to pick.
type index struct {
	name, pick string
	level      level // of a use
	given      level // of what a definition may use
}

var indices = []index{
	{}, {}, {}, {"g", `"north"`, byG, byG}, {"h", "7.5", byH, byH}, {"row", "2", byRow, byRow},
	{"smokes", "1", byRow, single}, {"warm", "0", byRow, single},
}

// name gives the left side of a new statement, and the atoms that it brings.
func (w *writer) name(by index, kind dist.Range) (left string, atoms []atom) {
	name := fmt.Sprint("v", len(w.lines))
	if by.name == "" {
		return name, []atom{{name, by.level, kind}}
	}
	if by.name == "warm" && !slices.Contains(w.lines, "warm = x > 0") {
		w.add("warm = x > 0")
	}
	left = name + "[" + by.name + "]"
	atoms = []atom{{left, by.level, kind}, {name + "[" + by.pick + "]", single, kind}}
	if by.name == "g" {
		atoms = append(atoms, atom{name + "[twin]", byRow, kind})
	}
	return left, atoms
}

func (w *writer) arguments(family *dist.Family, at level, depth int) (args []string) {
	for _, argument := range family.Arguments {
		switch argument.Range {
		case dist.Count:
			args = append(args, oneOf(w, "n", "12"))
		case dist.NonNegative:
			args = append(args, w.term(at, dist.Positive, depth))
		default:
			args = append(args, w.term(at, argument.Range, depth))
		}
	}
	return args
}

func (w *writer) familyExcept(isUnfit func(*dist.Family) bool) *dist.Family {
	return oneOf(w, slices.DeleteFunc(slices.Clone(dist.Families), isUnfit)...)
}

func (w *writer) parameter() {
	family := w.familyExcept(func(f *dist.Family) bool { return f.IsDiscrete })
	if w.oneIn(3) {
		family = dist.Named("normal")
	}
	by, kind := oneOf(w, indices...), family.Support
	args, truncation := w.arguments(family, by.given, 1), ""
	switch {
	case family.Name == "uniform":
		args[1] = args[0] + " + " + w.term(by.given, dist.Positive, 1)
	case family.IsImproper:
		truncation = oneOf(w, " T[-1, 2]", " T[0.5, 3]") // since no data may bear on it
	case !w.oneIn(4):
	case kind == dist.Chance:
		truncation = oneOf(w, " T[0.2, ]", " T[, 0.7]", " T["+w.atom(by.given, dist.Chance)+" / 2, 0.9]")
	default:
		end := w.atom(by.given, dist.Positive)
		truncation = oneOf(w, " T["+end+", ]", " T[, "+end+"]", " T["+end+", "+end+" + 2]")
	}
	if kind == dist.NonNegative {
		kind = dist.Positive
	}
	left, atoms := w.name(by, kind)
	w.add("%s ~ %s(%s)%s", left, family.Name, strings.Join(args, ", "), truncation)
	w.unknowns = append(w.unknowns, atoms...)
}

func (w *writer) definition() {
	by := oneOf(w, indices...)
	if by.name == "" && w.oneIn(2) {
		by = index{level: byRow, given: byRow}
	}
	kind := oneOf(w, dist.Real, dist.Positive, dist.Chance)
	left, atoms := w.name(by, kind)
	right := "(" + w.unknown(by.given) + " + " + w.term(by.given, dist.Real, 1) + ") / 4"
	links := map[dist.Range]string{dist.Real: "%s = %s", dist.Positive: "log(%s) = %s", dist.Chance: "logit(%s) = %s"}
	w.add(links[kind], left, right)
	w.unknowns = append(w.unknowns, atoms...)
}

// observations uses each outcome once at most.
func (w *writer) observations() {
	isUsed := map[string]bool{}
	for range w.between(1, 2) {
		family := w.familyExcept(func(f *dist.Family) bool { return f.IsImproper })
		left, at, truncations := w.outcome(family)
		if isUsed[left] {
			continue
		}
		isUsed[left] = true
		if left == "level[g]" {
			w.add("level[g] = u + 0.1")
		}
		args, last := w.arguments(family, at, 2), len(family.Arguments)-1
		if at == single && family.HasTrials() {
			args[0] = "12"
		}
		unknown := w.unknown(at)
		switch {
		case family.Name == "uniform":
			args = []string{"-3 - " + w.term(at, dist.Positive, 1), "3 + exp(" + unknown + " / 4)"}
		case strings.Contains(strings.Join(args, " "), unknown):
		case family.Arguments[last].Range == dist.Chance:
			args[last] = "inv_logit(" + unknown + " + " + w.term(at, dist.Real, 1) + ")"
		default:
			args[last] += " * exp(" + unknown + " / 4)"
		}
		truncation := ""
		if w.oneIn(4) {
			truncation = " T[" + oneOf(w, truncations...) + "]"
		}
		w.add("%s ~ %s(%s)%s", left, family.Name, strings.Join(args, ", "), truncation)
	}
}

// outcome gives data that suit a family, and truncations that leave them all in.
func (w *writer) outcome(family *dist.Family) (left string, at level, truncations []string) {
	switch {
	case family.Name == "bernoulli":
		return oneOf(w, "smokes", "(y > 0)"), byRow, []string{"0, 1"}
	case family.IsDiscrete && w.oneIn(6):
		return "3", single, []string{"1, ", "2, 5"}
	case family.IsDiscrete:
		return "k", byRow, []string{", 7", "0, 6", "k, "}
	case family.Support == dist.Chance:
		return "f", byRow, []string{"0.05, ", ", 0.95", "0.05, 0.95"}
	case family.Support != dist.Real:
		return oneOf(w, "w", "exp(y / 2)"), byRow, []string{"0.2, ", ", 3", "0.2, 3 + " + w.atom(byRow, dist.Positive)}
	case w.oneIn(6):
		return "level[g]", byG, []string{"-1, ", "-1, 2"}
	}
	return oneOf(w, "y", "log(w)"), byRow, []string{"-2.5, ", ", 2.5", "-2.5 - " + w.atom(byRow, dist.Positive) + ", 2.5"}
}
