package export

import (
	"slices"
	"strings"

	"bayeslab/mcmc/model/dist"
)

// PyMC gives a script that samples and prints a summary, for PyMC 5. Its error is a Refusal.
func (e Export) PyMC() (string, error) {
	if err := e.plan.refusal(); err != nil {
		return "", err
	}
	w := &pymcWriter{plan: e.plan, listing: listing{marker: "#"}, python: python{modules: map[string]bool{}}}
	w.data()
	w.model()
	w.line("", "")
	w.line(`if __name__ == "__main__":`, "")
	w.line("    idata = pm.sample(model=model)", "")
	w.line(`    print(pm.stats.summary(idata).to_string())`, "")

	// The user's comments follow the imports, since one in the first two lines could set the file's encoding.
	heading := listing{marker: "#"}
	if e.HasData() {
		heading.WriteString("import json\n\n")
	}
	for _, module := range []struct{ name, line string }{
		{"np", "import numpy as np"}, {"pm", "import pymc as pm"}, {"pt", "import pytensor.tensor as pt"},
		{"special", "from scipy import special"},
	} {
		if module.name == "pm" || w.modules[module.name] {
			heading.line(module.line, "")
		}
	}
	heading.line("", "")
	heading.remarks(w.comments.opening...)
	return heading.String() + w.String(), nil
}

type pymcWriter struct {
	*plan
	listing
	python
}

func (w *pymcWriter) data() {
	if w.rows != nil {
		w.line(`with open("`+DataFile+`", encoding="utf-8") as file:`, "")
		w.line("    data = json.load(file)", "")
	}
	for _, v := range w.variables {
		if v.read == nil {
			continue
		}
		ending := map[content]string{reals: ", dtype=float)", counts: ")", positions: ") - 1"}[v.content]
		note := v.note
		if v.content == positions {
			note += ", from 0"
		}
		w.line(v.name+" = "+w.from("np", "array")+`(data["`+v.name+`"]`+ending, note)
	}
	for _, v := range w.variables {
		if v.formula != nil && !v.varies {
			w.remarks(v.above...)
			w.line(v.name+" = "+w.known(v), v.note)
		}
	}
	if w.Len() > 0 {
		w.line("", "")
	}
}

func (w *pymcWriter) known(v *variable) string {
	value := w.number(v.formula)
	switch {
	case v.content == reals:
		return value.asReal().text
	case v.content == positions || v.formula.isWholeLiteral():
		return value.text
	}
	return w.from("np", "rint") + "(" + value.text + ").astype(int)"
}

func (w *pymcWriter) model() {
	var coords []string
	for _, l := range w.levels {
		if l.grouping != nil {
			coords = append(coords, `    "`+l.name+`": data["`+labelsKey(l)+`"],`+"\n")
		}
	}
	if coords == nil {
		w.line("with pm.Model() as model:", "")
	} else {
		w.line("coords = {\n"+strings.Join(coords, "")+"}", "")
		w.line("with pm.Model(coords=coords) as model:", "")
	}
	w.indent = "    "
	inDensity, inReport := w.uses()
	for _, v := range w.variables {
		switch {
		case v.prior != nil:
			w.parameter(v)
		case v.isReported:
			w.remarks(v.above...)
			w.report(v, v.formula, v.note)
		case v.varies && (inDensity[v] || inReport[v]):
			w.remarks(v.above...)
			w.line(v.name+" = "+w.number(v.formula).text, v.note)
		}
	}
	for _, l := range w.laws {
		if !l.isPrior() {
			w.remarks(w.comments.above[l.statement]...)
			w.line(w.random(l, l.name, "observed="+w.value(l.value).text), w.comments.beside[l.statement])
		}
	}
	w.indent = ""
}

func dims(v *variable) []string {
	if v.level == nil {
		return nil
	}
	return []string{`dims="` + v.level.name + `"`}
}

func construct(class, name string, args ...string) string {
	return "pm." + class + "(" + strings.Join(slices.Insert(args, 0, `"`+name+`"`), ", ") + ")"
}

func (w *pymcWriter) report(v *variable, f *formula, note string) {
	w.line(v.name+" = "+construct("Deterministic", v.name, append([]string{w.number(f).text}, dims(v)...)...), note)
}

func (w *pymcWriter) parameter(v *variable) {
	l := v.prior
	w.remarks(w.comments.above[l.statement]...)
	note := joinNotes(v.note, w.comments.beside[l.statement])
	low, high := l.bounds()
	isNarrowed := l.isTruncated() || l.least != nil || l.most != nil
	raw := refer(&variable{name: v.raw, level: v.level, varies: true})
	// through samples a plainer distribution, of which the parameter is a function.
	through := func(plain *law, value *formula, why string) {
		w.line(v.raw+" = "+w.random(plain, v.raw, w.priorOptions(plain, v)...), why)
		w.report(v, value, note)
	}
	switch {
	case l.isPooled():
		location, scale := l.locationAndScale()
		standard := &law{family: l.family, args: append(slices.Clone(l.args[:len(l.args)-2]), number(0), number(1))}
		value := operate(scale, "*", raw)
		if !isZero(location) {
			value = operate(location, "+", value)
		}
		through(standard, value, "non-centred")
	case l.family.IsImproper && low != nil && high != nil:
		w.line(v.name+" = "+w.random(&law{family: dist.Named("uniform"), args: []*formula{low, high}}, v.name), note)
		logWidth := apply("log", operate(high, "-", low))
		if logWidth.varies {
			w.line(construct("Potential", v.raw, w.number(logWidth).text), "a flat prior has no normalising term")
		}
	case l.family.IsImproper && isNarrowed && low != nil:
		through(&law{family: dist.Named("half_flat")}, operate(low, "+", raw), "")
	case l.family.IsImproper && isNarrowed:
		through(&law{family: dist.Named("half_flat")}, operate(high, "-", raw), "")
	case l.least != nil || l.most != nil:
		w.line(v.name+" = "+w.random(l, v.name, w.interval(low, high)...), note)
	case l.isTruncated() && (low != l.low || high != l.high):
		w.line(v.name+" = "+w.truncatedAtOneEnd(v), note)
	case l.isOpenT():
		distance, bound := l.fromBound()
		through(distance, operate(bound, "+", raw), "")
	default:
		w.line(v.name+" = "+w.random(l, v.name, w.priorOptions(l, v)...), note)
	}
}

// random writes a named random variable.
func (w *pymcWriter) random(l *law, name string, options ...string) string {
	if l.isTruncated() {
		l = l.unfolded()
	}
	family := families[l.family.Name]
	keywords, args := strings.Fields(family.keywords), l.args
	if linked, ok := l.onLinkScale(); ok && family.link == "logit" {
		keywords[family.linked], args = "logit_p", linked
	}
	var given []string
	for i, arg := range args {
		write := w.number
		if l.family.Arguments[i].Range == dist.Count {
			write = w.value
		}
		given = append(given, keywords[i]+"="+write(arg).text)
	}
	class := family.pymc
	switch {
	case l.isTruncated() && class == "Normal":
		class = "TruncatedNormal"
	case l.isTruncated():
		class, given = "Truncated", []string{"pm." + class + ".dist(" + strings.Join(given, ", ") + ")"}
	}
	if l.low != nil {
		given = append(given, "lower="+w.value(l.low).text)
	}
	if l.high != nil {
		given = append(given, "upper="+w.value(l.high).text)
	}
	return construct(class, name, append(given, options...)...)
}
