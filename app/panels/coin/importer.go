package coin

import (
	"bayeslab/app/number"
	"bayeslab/app/reading"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/stats"
)

// Importer takes a function from the data, and its order if that is known, to the lab's keys.
func Importer(keys func(data stats.Flips, order string) setting.Link) view.Importer {
	return view.Importer{
		Hint:    "A run of outcomes, a column of them, or counts under headings.",
		Example: "H T T H H\nor\nsuccesses,trials\n39,50",
		Reads:   reading.Coin,
		Apply: func(read reading.Data) view.Imported {
			arm := read.Arms[0]
			data := stats.Flips{Heads: arm.Successes, Tails: arm.Trials - arm.Successes}
			summary := FlipsName(data) + ", with a success as heads."
			if read.Order == "" && arm.Trials > setting.MaxFlips {
				summary += " A link keeps the order of at most 5,000 flips, so only the counts are used."
			}
			return view.Imported{Summary: summary, Changes: keys(data, read.Order)}
		},
	}
}

// CountsOnly gives an Importer the keys of a lab that has no use for the order.
func CountsOnly(data stats.Flips, _ string) setting.Link {
	return setting.Link{"heads": number.Plain(data.Heads), "tails": number.Plain(data.Tails)}
}
