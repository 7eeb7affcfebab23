package ab

import (
	"embed"
	"strings"

	"bayeslab/app/number"
	"bayeslab/app/panels/code"
)

//go:embed code
var templates embed.FS

func (t trial) code() code.Program {
	var python, r []string
	for _, a := range t.arms {
		counts := number.Plain(a.data.Heads) + ", " + number.Plain(a.data.Tails)
		python = append(python, `"`+a.key+`": (`+counts+")")
		r = append(r, a.key+" = c("+counts+")")
	}
	tail, isLowerTail := "cdf", "TRUE" // where another arm does worse, in Python and in R
	if t.lowerWins {
		tail, isLowerTail = "sf", "FALSE"
	}
	return code.Read(templates, "arms").With(
		"{python-counts}", strings.Join(python, ", "), "{r-counts}", strings.Join(r, ", "),
		"{tail}", tail, "{lower-tail}", isLowerTail)
}
