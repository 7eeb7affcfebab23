positives <- {positives}; negatives <- {negatives}  # the tests so far
ill <- ill * sensitivity^positives * (1 - sensitivity)^negatives
well <- well * (1 - specificity)^positives * specificity^negatives
