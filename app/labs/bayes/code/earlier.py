positives, negatives = {positives}, {negatives}  # the tests so far
ill *= sensitivity**positives * (1 - sensitivity)**negatives
well *= (1 - specificity)**positives * specificity**negatives
