package diagnose

import (
	"slices"

	"bayeslab/app/number"
	table "bayeslab/app/oldtable"
	"bayeslab/app/panels"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

func drawsImporter(in view.Input) view.Importer {
	return view.Importer{
		Hint: "One column, a column for each chain, long form with a chain column, or several CmdStan files. " +
			"Draws stay out of the link.",
		Example: "chain,draw,theta\n1,1,0.52\n1,2,0.61", Several: true, Unfolded: true,
		Read: func(request table.Request, report *table.Report) (view.Imported, error) {
			return importDraws(in, request, report)
		},
	}
}

func importDraws(in view.Input, request table.Request, report *table.Report) (view.Imported, error) {
	file, err := table.ReadDraws(request, report)
	if err != nil {
		return view.Imported{}, err
	}
	file.Source = "Your draws: " + file.Source
	summary, changes := "Your draws are in.", setting.Link{"own": "1", "chain": "", "example": ""}
	isReread := in.OwnDraws != nil && in.OwnDraws.Source == file.Source && len(request.Answers) > 0
	for _, key := range leftBehind(in, isReread) {
		changes[key] = ""
	}
	if file.Warmup > 0 {
		changes["burnin"] = number.Plain(float64(file.Warmup))
		summary += " The burn-in is set to the warm-up that the file declares."
	}
	return view.Imported{Summary: summary, Changes: changes, Draws: file}, nil
}

// leftBehind lists the settings that were for the draws on show, and not for the next ones.
// Those that a link sets before any draws are chosen, or locks, are meant for whatever is brought.
func leftBehind(in view.Input, isReread bool) (keys []string) {
	switch {
	case in.Given("example"):
		keys = []string{"burnin", "alpha", "beta", "compare"}
	case in.OwnDraws != nil && !isReread:
		keys = []string{"burnin"}
	}
	return slices.DeleteFunc(keys, func(key string) bool { return panels.IsLocked(in.Values, key) })
}
