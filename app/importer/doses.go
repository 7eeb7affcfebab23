package importer

import (
	"errors"
	"math"

	"bayeslab/app/number"
	"bayeslab/app/reading"
)

const maxDoses, maxAnimals = 30, 1e6

var (
	logDose = &role{key: "log dose", label: "Log dose", words: "log ln logdose ldose", headings: "x"}
	dose    = &role{key: "dose", label: "Dose, of which to take log₁₀", words: "dose doses dosis concentration conc"}
	deaths  = &role{
		key: "deaths", label: "Deaths", words: "deaths dead died killed responses successes", headings: "y k r",
	}
	animals   = &role{key: "animals", label: "Animals", words: "animals total trials subjects tested", headings: "n"}
	survivors = &role{key: "survivors", label: "Survivors", words: "alive survived survivors survivals failures not"}
)

var dosesImporter = importer{
	roles: []*role{identifier, derived, logDose, dose, survivors, deaths, animals, rowLabel}, read: readDoses,
}

func readDoses(j *job) (data reading.Data, err error) {
	doses, died, size, err := j.planDoses()
	if err != nil {
		return data, err
	}
	j.leaveOutTotals(died, size)
	counts, err := j.outOf(died, size, maxAnimals, "deaths", "animals")
	if err != nil {
		return data, err
	}
	logs, err := logsOf(doses)
	if err != nil {
		return data, err
	}
	for row := range j.table.Used() {
		switch {
		case len(data.Doses) == maxDoses:
			return data, j.table.Errorf(row, "there are more than %d doses, which is the limit", maxDoses)
		case counts.wholes[row] > maxAnimals:
			return data, j.table.Errorf(row, "there are more than %s animals, which is the limit", number.Exact(maxAnimals))
		}
		group := reading.Dose{LogDose: logs[row], Animals: counts.wholes[row], Deaths: counts.parts[row]}
		data.Doses = append(data.Doses, group)
	}
	if len(data.Doses) == 1 {
		return data, errors.New("There is only one dose, and a curve needs at least two.")
	}
	return data, nil
}

func (j *job) planDoses() (doses, died, size *column, err error) {
	doses = j.find(need{
		key: "dose", question: "Which column holds the doses, and are they logs already?",
		roles: []*role{dose, logDose}, fit: doseFit,
	})
	if doses == nil {
		return nil, nil, nil, errors.New("No column holds doses.")
	}
	died = j.find(need{
		key: "deaths", question: "Which column counts the deaths?", roles: []*role{deaths}, fit: countFit, precedence: bySize,
	})
	if died == nil {
		return nil, nil, nil, errors.New("No column holds whole counts of deaths.")
	}
	size = j.find(j.sizeOfCounts(died, animals, survivors))
	if size == nil {
		return nil, nil, nil, errors.New("No column says how many animals had each dose, or how many survived.")
	}
	return doses, died, size, nil
}

// doseFit knows that only a log can be negative. A positive dose may be a log or not, unless its heading says so.
func doseFit(c *column, as *role) fit {
	isLog := c.named == logDose || c.hasNumber(func(x float64) bool { return x < 0 })
	switch {
	case c.named == dose && as == dose && isLog:
		return spare
	case !c.isNumeric(), isLog && as == dose:
		return unfit
	case isLog:
		return likely
	}
	return possible
}

func logsOf(c *column) ([]float64, error) {
	largest := largestValue
	if c.role == dose {
		largest = math.MaxFloat64
	}
	values, err := c.numbersWithin(-largest, largest)
	if err == nil {
		err = c.checkFilled(values)
	}
	if err != nil || c.role == logDose {
		return values, err
	}
	for row := range c.table.Used() {
		if values[row] <= 0 {
			return nil, c.Fault(row, "has no logarithm. Filter that row out, or give log doses")
		}
		values[row] = number.Round(math.Log10(values[row]), 6)
	}
	return values, nil
}
