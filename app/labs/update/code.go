package update

import (
	"embed"

	"bayeslab/app/number"
	"bayeslab/app/panels/code"
)

//go:embed code
var templates embed.FS

func (u updating) code() code.Program {
	// These counts stop at the flip on show, which the settings' counts do not.
	heads, tails := number.Plain(u.data.Heads), number.Plain(u.data.Tails)
	program := code.Read(templates, "posterior").With("{heads}", heads, "{tails}", tails)
	pieces := len(u.region())
	switch {
	case u.Text("interval") == "central":
		return program.Then(code.Read(templates, "central"))
	case pieces == 1:
		return program.Then(code.Read(templates, "hdi"))
	case pieces == 2:
		return program.Then(code.Read(templates, "split-hdi"))
	}
	return program
}
