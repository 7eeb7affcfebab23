prevalence, sensitivity, specificity = {prevalence}, {sensitivity}, {specificity}
ill, well = prevalence, 1 - prevalence
