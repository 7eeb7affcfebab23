// Package code is a lab’s result as a program in Python and in R.
package code

import (
	"embed"
	"strconv"
	"strings"

	"bayeslab/app/view"
)

// Program is a few lines of Python and of R that reproduce a lab's result. Each prints
// lines of a name and a value, named as the page's numbers are. {key} stands for a
// setting, and {#key} for its length; only numeric ones are ever used, so no user's text gets in.
type Program struct{ Python, R string }

const PythonInterval = `print("lower", posterior.ppf(cuts[0]))
print("upper", posterior.ppf(cuts[1]))`

// With fills in what no setting holds. The pairs are of a {name} and its text.
func (c Program) With(pairs ...string) Program {
	fill := strings.NewReplacer(pairs...).Replace
	return Program{fill(c.Python), fill(c.R)}
}

func (c Program) Part(in view.Input) view.Part { return Part(in, func() Program { return c }) }

func Part(in view.Input, write func() Program) view.Part {
	return view.Part{Key: "code", Title: "Do it in Python or R", Build: func() []view.Block {
		c := write()
		var pairs []string
		for _, s := range in.Settings {
			if value := in.Value(s.Key); value.Numbers != nil {
				pairs = append(pairs, "{"+s.Key+"}", strings.ReplaceAll(value.Text, ",", ", "), "{#"+s.Key+"}", strconv.Itoa(len(value.Numbers)))
			}
		}
		fill := strings.NewReplacer(pairs...).Replace
		python := strings.TrimLeft(needed(c.Python, "np.", "import numpy as np\n")+scipyImport(c.Python)+"\n", "\n") +
			needed(c.Python, "cuts[", "cuts = [(1 - {level}) / 2, (1 + {level}) / 2]\n") + c.Python
		r := `show <- function(name, value) cat(sprintf("%s %.12g\n", name, value), sep = "")` + "\n\n" +
			needed(c.R, "(cuts", "cuts <- c(1 - {level}, 1 + {level}) / 2\n") + c.R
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

// Read takes a program from the templates code/NAME.py and code/NAME.R, which its package embeds.
func Read(templates embed.FS, name string) Program {
	read := func(extension string) string {
		content, err := templates.ReadFile("code/" + name + extension)
		if err != nil {
			panic(err)
		}
		return strings.TrimSuffix(string(content), "\n")
	}
	return Program{read(".py"), read(".R")}
}
