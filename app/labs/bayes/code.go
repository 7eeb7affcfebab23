package bayes

import (
	"embed"

	"bayeslab/app/number"
	"bayeslab/app/panels/code"
)

//go:embed code
var templates embed.FS

func (s screening) code() code.Program {
	program := code.Read(templates, "prior")
	if s.results != "" {
		positives, negatives := countResults(s.results)
		earlier := code.Read(templates, "earlier")
		earlier = earlier.With("{positives}", number.Plain(positives), "{negatives}", number.Plain(negatives))
		program = program.Then(earlier)
	}
	return program.Then(code.Read(templates, "next"))
}
