package importer

import (
	"cmp"
	"slices"
)

// fractions are a part and a whole for each row.
type fractions struct{ parts, wholes []float64 }

// outOf reads parts beside their wholes or, in the role of failures or survivors, beside the rest.
func (j *job) outOf(part, size *column, most float64, partName, wholeName string) (f fractions, err error) {
	f.parts, err = part.countsUpTo(most)
	if err != nil {
		return f, err
	}
	f.wholes, err = size.countsUpTo(most)
	if err != nil {
		return f, err
	}
	for row := range j.table.Used() {
		if part.IsMissing(row) && size.IsMissing(row) {
			j.table.LeaveOut(row, "no counts")
		}
	}
	isRest := size.role == failures || size.role == survivors
	err = j.askIfZero(part, f.parts, "no "+partName)
	if isRest {
		err = cmp.Or(err, j.askIfZero(size, f.wholes, "no "+wholeName))
	}
	err = cmp.Or(err, size.checkFilled(f.wholes))
	if err != nil {
		return f, err
	}
	for row := range j.table.Used() {
		if isRest {
			f.wholes[row] += f.parts[row]
		}
		if f.parts[row] > f.wholes[row] {
			return f, j.table.Errorf(row, "there are more %s (%s in %s) than %s (%s in %s)",
				partName, part.Text(row), part, wholeName, size.Text(row), size)
		}
	}
	return f, nil
}

// sizeOfCounts looks for the wholes of which a column counts parts, or else for the rest of each.
func (j *job) sizeOfCounts(part *column, whole, rest *role) need {
	return need{
		key: whole.key, question: "Which column holds the " + whole.key + ", or the " + rest.key + "?",
		roles: []*role{whole, rest},
		fit: func(c *column, as *role) fit {
			switch {
			case as == rest && j.isSpareRest(c, part, whole):
				return spare
			case as == whole && c.named != whole && c.isWhole() && !c.isNeverBelow(part):
				return unfit
			}
			return countFit(c, as)
		},
	}
}

// isSpareRest finds a rest that agrees with the whole beside it, and a first column of "No." for the rows' numbers.
func (j *job) isSpareRest(c, part *column, whole *role) bool {
	isTheirSum := func(other *column) bool {
		return other.named == whole && other.isFree() && other != c && other.IsSumOf(part.Column, c.Column)
	}
	return c.Index == 0 && c.says("no") && c.IsRowNumbers() || slices.ContainsFunc(j.columns, isTheirSum)
}
