package walk

import (
	"embed"

	"bayeslab/app/panels/code"
	"bayeslab/app/view"
)

//go:embed code
var templates embed.FS

// Code is the walk as a program. It takes the log prior at x, and a start
// for chains that are given none, as an expression in each language.
func Code(in view.Input, logPrior, start code.Program) code.Program {
	if in.Has("start") {
		start = code.Program{Python: "{start}", R: "{start}"}
	}
	template := code.Read(templates, "walk")
	return code.Program{
		Python: template.With("{log-prior}", logPrior.Python, "{first-rate}", start.Python).Python,
		R:      template.With("{log-prior}", logPrior.R, "{first-rate}", start.R).R,
	}
}
