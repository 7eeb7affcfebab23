prevalence <- {prevalence}; sensitivity <- {sensitivity}; specificity <- {specificity}
ill <- prevalence; well <- 1 - prevalence
