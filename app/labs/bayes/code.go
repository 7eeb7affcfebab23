package bayes

import (
	"bayeslab/app/number"
	"bayeslab/app/panels/code"
)

func (s screening) code() code.Program {
	var earlier code.Program
	if s.results != "" {
		positives, negatives := countResults(s.results)
		k, m := number.Plain(positives), number.Plain(negatives)
		earlier = code.Program{
			Python: "positives, negatives = " + k + ", " + m + `  # the tests so far
ill *= sensitivity**positives * (1 - sensitivity)**negatives
well *= (1 - specificity)**positives * specificity**negatives
`,
			R: "positives <- " + k + "; negatives <- " + m + `  # the tests so far
ill <- ill * sensitivity^positives * (1 - sensitivity)^negatives
well <- well * (1 - specificity)^positives * specificity^negatives
`,
		}
	}
	return code.Program{
		Python: `prevalence, sensitivity, specificity = {prevalence}, {sensitivity}, {specificity}
ill, well = prevalence, 1 - prevalence
` + earlier.Python + `print("given-positive", ill * sensitivity / (ill * sensitivity + well * (1 - specificity)))
print("given-negative", ill * (1 - sensitivity) / (ill * (1 - sensitivity) + well * specificity))`,
		R: `prevalence <- {prevalence}; sensitivity <- {sensitivity}; specificity <- {specificity}
ill <- prevalence; well <- 1 - prevalence
` + earlier.R + `show("given-positive", ill * sensitivity / (ill * sensitivity + well * (1 - specificity)))
show("given-negative", ill * (1 - sensitivity) / (ill * (1 - sensitivity) + well * specificity))`,
	}
}
