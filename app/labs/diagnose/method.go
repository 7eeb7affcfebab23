package diagnose

import (
	"strconv"

	"bayeslab/app/number"
	"bayeslab/app/view"
	"bayeslab/mcmc/draws"
)

// What is shown of a file that no Markov chain made.

func isOptimum(file *draws.File) bool {
	return file.Method == "optimize" || file.Method != "" && file.Len() == 1
}

func methodNote(file *draws.File) view.Prose {
	what := "Its draws are not a Markov chain, so there is no mixing to judge. " +
		"If they come from an approximation, nothing here says how near it is to the posterior."
	if isOptimum(file) {
		what = "It gives one value for each parameter, with no uncertainty, and no mixing to judge."
	}
	return view.Box("verdict", view.Say("<p><strong>Made by “{}”, not by MCMC.</strong> {}</p>", file.Method, what))
}

// optimum lists where each run ended. Any earlier rows are its way there.
func optimum(file *draws.File) []view.Block {
	const mostRows = 500
	head := []string{"Parameter", "Value"}
	for run := 2; run <= file.Chains(); run++ {
		head = append(head, "Run "+strconv.Itoa(run))
	}
	rows := make([][]any, min(len(file.Names), mostRows))
	for variable := range rows {
		name := labelOf(file, variable)
		rows[variable] = []any{name}
		for run, path := range file.Variable(variable) {
			value := path[len(path)-1]
			var cell any = number.Digits(value, 6)
			if run == 0 {
				cell = view.Named("value-"+name, value, number.Digits(value, 6))
			}
			rows[variable] = append(rows[variable], cell)
		}
	}
	blocks := []view.Block{methodNote(file), view.Table("Parameters", head, rows...)}
	if len(file.Names) > mostRows {
		blocks = append(blocks, view.Note("These are the first {} of {} parameters.", mostRows, len(file.Names)))
	}
	return blocks
}

func approximationParts(in view.Input) []view.Part {
	note := func() []view.Block { return []view.Block{methodNote(shownFile(in))} }
	parts := []view.Part{
		{Build: later(in, diagnosis.overview)},
		{Key: "method", Build: note},
		{Key: "estimates", Build: later(in, diagnosis.approximateEstimates)},
	}
	return append(parts, partsForSeveral(in)...)
}

func (d diagnosis) approximateEstimates() []view.Block { return []view.Block{d.EstimatesTable()} }
