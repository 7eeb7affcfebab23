package export

import (
	"fmt"
	"slices"
)

func (m stanMode) truncation(l *law) string {
	if !l.isTruncated() {
		return ""
	}
	var ends [2]string
	for i, end := range []*formula{l.low, l.high} {
		if end != nil {
			ends[i] = m.number(end).text
		}
	}
	return " T[" + ends[0] + ", " + ends[1] + "]"
}

// isCutAtCentre reports a Student's t with a parameter in its arguments and a bound at its centre. Stan 2.39 has no
// gradient for the tail there, which is 1/2 whatever the arguments.
func (l *law) isCutAtCentre() bool {
	return l.family.Name == "student_t" && slices.ContainsFunc(l.args, isVarying) &&
		(l.isCentre(l.low) || l.isCentre(l.high))
}

func (l *law) isCentre(bound *formula) bool {
	location, _ := l.locationAndScale()
	return bound != nil && stanMode{}.number(bound).text == stanMode{}.number(location).text
}

// cutAtCentre divides the density by the mass between the centre and the other bound, z scales away. That is
// I(z² / (ν + z²); 1/2, ν/2) / 2. Written as F(z) − 1/2, it rounds to 0 at a large scale, and traps a chain there.
func (m stanMode) cutAtCentre(l *law) string {
	other := l.low
	if l.isCentre(l.low) {
		other = l.high
	}
	location, scale := l.locationAndScale()
	if !isZero(location) {
		other = operate(other, "-", location)
	}
	nu, squared := l.args[0], operate(operate(other, "/", scale), "^", number(2))
	share := operate(squared, "/", operate(nu, "+", squared))
	return fmt.Sprintf("target += student_t_lpdf(%s | %s) - beta_lcdf(%s | 0.5, %s);",
		m.number(l.value).text, list(l.args, m.number), m.number(share).text, m.number(operate(nu, "/", number(2))).text)
}
