package ab

import (
	"strings"

	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/reading"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

var armsImporter = view.Importer{
	Hint:    "A row for each arm, each arm and day, or each visitor; or a column for each arm.",
	Example: "variant,visitors,conversions\nA,500,48\nB,480,63",
	Reads:   reading.Arms,
	Apply:   applyArms,
}

func applyArms(data reading.Data) view.Imported {
	read, changes := data.Arms, setting.Link{}
	var found []string
	for i, key := range armKeys {
		changes[key], changes["name-"+key], changes["removed-"+key] = "", "", ""
		if i < len(read) {
			a, name := read[i], panels.Abridged(read[i].Name, maxNameLength)
			changes[key] = number.Plain(a.Successes) + "/" + number.Plain(a.Trials)
			changes["name-"+key] = name
			found = append(found, name+" "+number.Exact(a.Successes)+"/"+number.Exact(a.Trials))
		}
	}
	return view.Imported{Summary: strings.Join(found, "; ") + ".", Changes: changes}
}
