package lab

import (
	"strconv"
	"strings"

	"bayeslab/app/view"
)

// code is a few lines of Python and of R that reproduce a lab's result. Each prints
// lines of a name and a value, named as the page's numbers are. {key} stands for a
// setting, and {#key} for its length; only numeric ones are ever used, so no user's text gets in.
type code struct{ python, r string }

const pythonInterval = `print("lower", posterior.ppf(cuts[0]))
print("upper", posterior.ppf(cuts[1]))`

// with fills in what no setting holds. The pairs are of a {name} and its text.
func (c code) with(pairs ...string) code {
	fill := strings.NewReplacer(pairs...).Replace
	return code{fill(c.python), fill(c.r)}
}

func (c code) part(in view.Input) view.Part { return codePart(in, func() code { return c }) }

func codePart(in view.Input, write func() code) view.Part {
	return view.Part{Key: "code", Title: "Do it in Python or R", Build: func() []view.Block {
		c := write()
		var pairs []string
		for _, s := range in.Settings {
			if value := in.Value(s.Key); value.Numbers != nil {
				pairs = append(pairs, "{"+s.Key+"}", strings.ReplaceAll(value.Text, ",", ", "), "{#"+s.Key+"}", strconv.Itoa(len(value.Numbers)))
			}
		}
		fill := strings.NewReplacer(pairs...).Replace
		python := strings.TrimLeft(needed(c.python, "np.", "import numpy as np\n")+scipyImport(c.python)+"\n", "\n") +
			needed(c.python, "cuts[", "cuts = [(1 - {level}) / 2, (1 + {level}) / 2]\n") + c.python
		r := `show <- function(name, value) cat(sprintf("%s %.12g\n", name, value), sep = "")` + "\n\n" +
			needed(c.r, "(cuts", "cuts <- c(1 - {level}, 1 + {level}) / 2\n") + c.r
		return []view.Block{
			view.Snippet{Name: "python", Title: "Python", Text: fill(python), Code: true},
			view.Snippet{Name: "r", Title: "R", Text: fill(r), Code: true},
		}
	}}
}

// needed is the line, if the program uses what it provides.
func needed(program, use, line string) string {
	if !strings.Contains(program, use) {
		return ""
	}
	return line
}

func scipyImport(program string) string {
	modules := needed(program, "integrate.", ", integrate") + needed(program, "special.", ", special") + needed(program, "stats.", ", stats")
	return needed(modules, ",", "from scipy import "+strings.TrimPrefix(modules, ", ")+"\n")
}
