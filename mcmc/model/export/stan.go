package export

import (
	"strings"

	"bayeslab/mcmc/model/dist"
)

// Stan gives the program. Its error is a Refusal.
func (e Export) Stan() (string, error) {
	const longestBounds = 20_000 // in operations
	s := &stanWriter{plan: e.plan, listing: listing{marker: "//"}, room: longestBounds}
	if err := s.stanRefusal(); err != nil {
		return "", err
	}
	// A variable by row stays within the model block where it can, so that it is not saved with each draw.
	inDensity, inReport := s.uses()
	isDerived := func(v *variable) bool { return v.varies && v.prior == nil }
	s.remarks(s.comments.opening...)
	s.block("data", s.data)
	s.block("transformed data", func() { s.define(func(v *variable) bool { return v.formula != nil && !v.varies }) })
	s.block("parameters", s.parameters)
	s.block("transformed parameters", func() {
		s.define(func(v *variable) bool { return isDerived(v) && inDensity[v] && inReport[v] })
	})
	s.block("model", func() {
		s.define(func(v *variable) bool { return isDerived(v) && inDensity[v] && !inReport[v] })
		for _, l := range s.laws {
			s.law(l)
		}
	})
	s.block("generated quantities", func() {
		s.define(func(v *variable) bool { return isDerived(v) && !inDensity[v] && inReport[v] })
	})
	if s.room <= 0 {
		return "", Refusal("The priors rest on so many derived quantities that they are too long to write out.")
	}
	return s.String(), nil
}

type stanWriter struct {
	*plan
	listing
	room int // see stanMode
}

func (s *stanWriter) stanRefusal() error {
	for _, l := range s.laws {
		if !isVarying(l.low) && !isVarying(l.high) {
			continue
		}
		asIn := ", as in " + quoted(s.Source(l.statement.Span)) + "."
		switch {
		case l.family.IsDiscrete:
			return Refusal("It cannot truncate counts at a parameter" + asIn)
		case !l.isPrior() && l.unfolded().isCutAtCentre():
			return Refusal("It cannot truncate data from half of Student's t at a parameter" + asIn)
		}
	}
	return s.refusal()
}

// block leaves out one that would be empty.
func (s *stanWriter) block(name string, write func()) {
	before := s.String()
	s.Reset()
	s.indent = "  "
	write()
	body := s.String()
	s.Reset()
	s.indent = ""
	s.WriteString(before)
	if body != "" {
		s.WriteString(name + " {\n" + body + "}\n")
	}
}

// declaration takes what goes between < and >.
func declaration(v *variable, limits ...string) string {
	within := ""
	if limits != nil {
		within = "<" + strings.Join(limits, ", ") + ">"
	}
	switch {
	case v.level == nil && v.content == reals:
		return "real" + within + " " + v.name
	case v.level == nil:
		return "int" + within + " " + v.name
	case v.content == reals:
		return "vector" + within + "[" + v.level.size + "] " + v.name
	}
	return "array[" + v.level.size + "] int" + within + " " + v.name
}

func (s *stanWriter) data() {
	for _, l := range s.levels {
		note := "rows"
		if l != s.rows {
			note = l.legend()
		}
		s.line("int<lower=1> "+l.size+";", note)
	}
	for _, v := range s.variables {
		if v.read != nil {
			s.line(declaration(v)+";", v.note)
		}
	}
}

func (s *stanWriter) loop(over *level, body, note string) {
	s.line("for ("+s.counter+" in 1:"+over.size+") {", note)
	s.line("  "+body, "")
	s.line("}", "")
}

func (s *stanWriter) define(isWanted func(*variable) bool) {
	for _, v := range s.variables {
		if !isWanted(v) {
			continue
		}
		s.remarks(v.above...)
		needsLoop := v.level != nil && (v.content == counts || comparesVectors(v.formula))
		var mode stanMode
		if needsLoop {
			mode.counter = s.counter
		}
		value := mode.number(v.formula)
		if v.content == counts && !value.isInteger {
			value = atom("to_int(round(" + value.text + "))")
		}
		if needsLoop {
			s.line(declaration(v)+";", v.note)
			s.loop(v.level, mode.variable(v).text+" = "+value.text+";", "")
		} else {
			s.line(declaration(v)+" = "+value.text+";", v.note)
		}
	}
}

func (s *stanWriter) parameters() {
	for _, v := range s.variables {
		if v.prior == nil {
			continue
		}
		var limits []string
		limit := func(keyword string, f *formula) {
			if f != nil {
				limits = append(limits, keyword+"="+stanMode{room: &s.room}.number(f).within(adding))
			}
		}
		low, high := v.prior.bounds()
		limit("lower", low)
		limit("upper", high)
		note := v.note
		if v.prior.isPooled() {
			location, scale := v.prior.locationAndScale()
			if !isZero(location) {
				limit("offset", location)
			}
			limit("multiplier", scale)
			note = joinNotes(note, "non-centred")
		}
		s.line(declaration(v, limits...)+";", note)
	}
}

func isZero(f *formula) bool { return f.kind == literal && f.value == 0 }

func (s *stanWriter) law(written *law) {
	s.remarks(s.comments.above[written.statement]...)
	l, note := written.unfolded(), s.comments.beside[written.statement]
	if l.family.IsImproper {
		s.remarks(joinNotes(l.name+" has a flat prior", note))
		return
	}
	if l.isCutAtCentre() && (l.low == nil || l.high == nil) {
		whole := *l
		whole.low, whole.high = nil, nil
		l, note = &whole, joinNotes("only one half", note)
	} else if l != written && !l.isTruncated() {
		note = joinNotes("only its positive half", note)
	}
	var mode stanMode
	needsLoop := l.isTruncated() && l.value.level != nil
	if needsLoop {
		mode.counter = s.counter
	}
	family := families[l.family.Name]
	name, args := family.stan, l.args
	if linked, ok := l.onLinkScale(); ok {
		name, args = name+"_"+family.link, linked
	}
	value := mode.number(l.value)
	if l.family.IsDiscrete {
		value = mode.value(l.value)
	}
	text := value.within(adding) + " ~ " + name + "(" + mode.arguments(l.family, args) + ")" + mode.truncation(l) + ";"
	if l.isCutAtCentre() {
		text = mode.cutAtCentre(l)
	}
	if needsLoop {
		s.loop(l.value.level, text, note)
	} else {
		s.line(text, note)
	}
}

func (m stanMode) arguments(family *dist.Family, args []*formula) string {
	if family.HasTrials() {
		return m.value(args[0]).text + ", " + list(args[1:], m.number)
	}
	return list(args, m.number)
}
