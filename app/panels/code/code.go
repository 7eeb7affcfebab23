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

// With fills in what no setting holds. The pairs are of a {name} and its text.
func (c Program) With(pairs ...string) Program {
	fill := strings.NewReplacer(pairs...).Replace
	return Program{fill(c.Python), fill(c.R)}
}

// Part is the section that shows the program.
func (c Program) Part(in view.Input) view.Part { return Part(in, func() Program { return c }) }

// Then is this program followed by another.
func (c Program) Then(next Program) Program {
	return Program{c.Python + "\n" + next.Python, c.R + "\n" + next.R}
}

// Part is the section that shows a program, which is not written until the section is built.
func Part(in view.Input, write func() Program) view.Part {
	return view.Part{Key: "code", Title: "Do it in Python or R", Build: func() []view.Block {
		c := write().withPreamble().With(numericSettings(in)...)
		return []view.Block{
			view.Snippet{Name: "python", Title: "Python", Text: c.Python, Code: true},
			view.Snippet{Name: "r", Title: "R", Text: c.R, Code: true},
		}
	}}
}

// numericSettings pairs each {key} and {#key} with its text.
func numericSettings(in view.Input) (pairs []string) {
	for _, s := range in.Settings {
		value := in.Value(s.Key)
		if value.Numbers != nil {
			pairs = append(pairs, "{"+s.Key+"}", strings.ReplaceAll(value.Text, ",", ", "))
			pairs = append(pairs, "{#"+s.Key+"}", strconv.Itoa(len(value.Numbers)))
		}
	}
	return pairs
}

//go:embed code
var preambles embed.FS

// withPreamble puts first the imports and definitions that the program uses.
func (c Program) withPreamble() Program {
	cuts, heading := Read(preambles, "cuts"), Read(preambles, "heading")
	if strings.Contains(c.Python, "cuts[") {
		c.Python = cuts.Python + "\n" + c.Python
	}
	if strings.Contains(c.R, "(cuts") {
		c.R = cuts.R + "\n" + c.R
	}
	imports := scipyImport(c.Python)
	if strings.Contains(c.Python, "np.") {
		imports = heading.Python + "\n" + imports
	}
	if imports != "" {
		imports += "\n"
	}
	return Program{imports + c.Python, heading.R + "\n\n" + c.R}
}

// scipyImport is the line that imports the modules in use, if there are any.
func scipyImport(program string) string {
	var used []string
	for _, module := range []string{"integrate", "special", "stats"} {
		if strings.Contains(program, module+".") {
			used = append(used, module)
		}
	}
	if used == nil {
		return ""
	}
	return "from scipy import " + strings.Join(used, ", ") + "\n"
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
