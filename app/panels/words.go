package panels

import (
	"strings"

	"bayeslab/app/markup"
)

// Abridged keeps both ends of a long name, since such names often differ only at the end.
func Abridged(name string, most int) string {
	letters := []rune(strings.Join(strings.Fields(name), " "))
	if len(letters) > most {
		return string(letters[:most/2-1]) + "…" + string(letters[len(letters)-most/2:])
	}
	return string(letters)
}

// PriorPlusData is a prior's number plus the data's, in their colours.
func PriorPlusData(prior, data float64) markup.HTML {
	return markup.Row(markup.TintMath("prior", prior), "+", markup.TintMath("likelihood", data))
}
