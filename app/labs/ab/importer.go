package ab

import (
	"strings"

	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/setting"
	"bayeslab/app/table"
	"bayeslab/app/view"
)

var armsImporter = view.Importer{
	Hint:    "A row for each arm, each arm and day, or each visitor. The first arm is the baseline.",
	Example: "variant,visitors,conversions\nA,500,48\nB,480,63",
	Read: func(request table.Request, report *table.Report) (view.Imported, error) {
		arms, err := table.ReadArms(request, report)
		changes, found := setting.Link{}, []string(nil)
		for i, key := range armKeys {
			changes[key], changes["name-"+key], changes["removed-"+key] = "", "", ""
			if i < len(arms) {
				changes[key], changes["name-"+key] = number.Plain(arms[i].Successes)+"/"+number.Plain(arms[i].Trials), panels.Abridged(arms[i].Name, maxNameLength)
				found = append(found, changes["name-"+key]+" "+number.Exact(arms[i].Successes)+"/"+number.Exact(arms[i].Trials))
			}
		}
		return view.Imported{Summary: strings.Join(found, "; ") + ".", Changes: changes}, err
	},
}
