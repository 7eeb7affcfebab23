package intervals

import (
	"embed"

	"bayeslab/app/panels/code"
)

//go:embed code
var templates embed.FS

var intervalsCode = code.Read(templates, "intervals")
