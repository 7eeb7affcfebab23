package lab

import (
	"strings"

	"bayeslab/app/number"
	"bayeslab/app/setting"
	"bayeslab/app/table"
	"bayeslab/app/view"
	"bayeslab/stats"
)

// coinImporter takes a function from the data, and its order if that is known, to the lab's keys.
func coinImporter(keys func(data stats.Flips, order string) setting.Link) view.Importer {
	return view.Importer{
		Hint:    "A run of outcomes, a column of them, or counts under headings.",
		Example: "H T T H H\nor\nsuccesses,trials\n39,50",
		Read: func(request table.Request, report *table.Report) (view.Imported, error) {
			arm, err := table.ReadCoin(request, report)
			data := stats.Flips{Heads: arm.Successes, Tails: arm.Trials - arm.Successes}
			summary := flipsName(data) + ", with a success as heads."
			if arm.Order == nil && arm.Trials > setting.MaxFlips {
				summary += " A link keeps the order of at most 5,000 flips, so only the counts are used."
			}
			return view.Imported{Summary: summary, Changes: keys(data, string(arm.Order))}, err
		},
	}
}

func countsOnly(data stats.Flips, _ string) setting.Link {
	return setting.Link{"heads": number.Plain(data.Heads), "tails": number.Plain(data.Tails)}
}

var armsImporter = view.Importer{
	Hint:    "A row for each arm, each arm and day, or each visitor. The first arm is the baseline.",
	Example: "variant,visitors,conversions\nA,500,48\nB,480,63",
	Read: func(request table.Request, report *table.Report) (view.Imported, error) {
		arms, err := table.ReadArms(request, report)
		changes, found := setting.Link{}, []string(nil)
		for i, key := range armKeys {
			changes[key], changes["name-"+key], changes["removed-"+key] = "", "", ""
			if i < len(arms) {
				changes[key], changes["name-"+key] = number.Plain(arms[i].Successes)+"/"+number.Plain(arms[i].Trials), abridged(arms[i].Name, maxNameLength)
				found = append(found, changes["name-"+key]+" "+number.Exact(arms[i].Successes)+"/"+number.Exact(arms[i].Trials))
			}
		}
		return view.Imported{Summary: strings.Join(found, "; ") + ".", Changes: changes}, err
	},
}

// abridged keeps both ends of a long name, since such names often differ only at the end.
func abridged(name string, most int) string {
	letters := []rune(strings.Join(strings.Fields(name), " "))
	if len(letters) > most {
		return string(letters[:most/2-1]) + "…" + string(letters[len(letters)-most/2:])
	}
	return string(letters)
}
