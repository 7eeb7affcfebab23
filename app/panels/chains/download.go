package chains

import (
	"io"
	"strconv"

	"bayeslab/app/view"
)

// Download offers the draws after burn-in in long form, with a column for each variable.
func Download(variables ...Variable) view.Download {
	return view.Download{
		Name: "draws", Label: "Download the draws after burn-in (CSV)",
		Write: func(w io.Writer, progress func(float64)) { writeCSV(w, variables, progress) },
	}
}

func writeCSV(w io.Writer, variables []Variable, progress func(float64)) {
	const bytesInAWrite = 1 << 16
	first, text := variables[0], []byte("chain,draw")
	for _, v := range variables {
		text = append(text, ","+v.Name...)
	}
	chains, length := len(first.All), len(first.All[0])
	for chain := range chains {
		for draw := first.Burnin; draw < length; draw++ {
			text = strconv.AppendInt(append(text, '\n'), int64(chain+1), 10)
			text = strconv.AppendInt(append(text, ','), int64(draw+1), 10)
			for _, v := range variables {
				text = strconv.AppendFloat(append(text, ','), v.All[chain][draw], 'g', -1, 64)
			}
			if len(text) > bytesInAWrite {
				_, _ = w.Write(text)
				text = text[:0]
				progress(float64(chain*length+draw) / float64(chains*length))
			}
		}
	}
	_, _ = w.Write(append(text, '\n'))
}
