package export

import (
	"slices"
	"strings"
)

// truncatedAtOneEnd keeps the family's own other end, which pm.Truncated would let the sampler cross. That end is given
// as a truncation only if the arguments are known, since the log of a tail of 0 has no gradient.
func (w *pymcWriter) truncatedAtOneEnd(v *variable) string {
	l := *v.prior
	if !slices.ContainsFunc(l.args, isVarying) {
		l.low, l.high = l.ends()
		return w.random(&l, v.name, w.priorOptions(&l, v)...)
	}
	ends := "0, inputs[-1]"
	if l.high == nil {
		ends = "inputs[-2], 1"
	}
	transform := "default_transform=pm.distributions.transforms.Interval(bounds_fn=lambda *inputs: (" + ends + "))"
	return w.random(&l, v.name, append(w.priorOptions(&l, v), transform)...)
}

// interval keeps a sampler within bounds that are not the prior's own. PyMC needs them to be known.
func (w *pymcWriter) interval(low, high *formula) []string {
	if isVarying(low) || isVarying(high) {
		return nil
	}
	ends := []string{"None", "None"}
	for i, end := range []*formula{low, high} {
		if end != nil {
			ends[i] = w.number(end).text
		}
	}
	return []string{
		"default_transform=pm.distributions.transforms.Interval(" + strings.Join(ends, ", ") + ")",
		"initval=" + w.number(inside(low, high)).text,
	}
}

// priorOptions give pm.Truncated a start. Its own, in PyMC 5.28, can lie on a bound or outside them.
// A start that is given may not depend on a parameter.
func (w *pymcWriter) priorOptions(l *law, v *variable) []string {
	if !l.isTruncated() || l.unfolded().family.Name == "normal" {
		return dims(v)
	}
	low, high := l.ends()
	if isVarying(low) || isVarying(high) {
		return append(dims(v), `initval="prior"`)
	}
	start := w.number(inside(low, high)).text
	if v.level != nil {
		start = w.from("np", "full") + `(len(coords["` + v.level.name + `"]), ` + start + ")"
	}
	return append(dims(v), "initval="+start)
}

// isOpenT reports a Student's t whose only bound has a parameter. PyMC can draw no start from that.
func (l *law) isOpenT() bool {
	isOpen := isVarying(l.low) && l.high == nil || isVarying(l.high) && l.low == nil
	return isOpen && l.unfolded().family.Name == "student_t"
}

// fromBound is the law of the distance from the only bound, for a family with a location.
func (l *law) fromBound() (distance *law, bound *formula) {
	whole := l.unfolded()
	distance = &law{family: whole.family, args: slices.Clone(whole.args)}
	if l.low != nil {
		bound, distance.low = l.low, number(0)
	} else {
		bound, distance.high = l.high, number(0)
	}
	location, _ := whole.locationAndScale()
	distance.args[len(distance.args)-2] = operate(location, "-", bound)
	return distance, bound
}

// inside is a point between two bounds, either of which may be nil.
func inside(low, high *formula) *formula {
	switch {
	case high == nil:
		return operate(low, "+", number(1))
	case low == nil:
		return operate(high, "-", number(1))
	}
	return operate(operate(low, "+", high), "/", number(2))
}

func isVarying(f *formula) bool { return f != nil && f.varies }
