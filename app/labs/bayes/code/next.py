print("given-positive", ill * sensitivity / (ill * sensitivity + well * (1 - specificity)))
print("given-negative", ill * (1 - sensitivity) / (ill * (1 - sensitivity) + well * specificity))
