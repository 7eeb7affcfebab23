shapes = np.array([{prior}]) + np.array([{counts}])
for i, shape in enumerate(shapes, 1):
    share = stats.beta(shape, shapes.sum() - shape)
    print(f"mean-{i}", share.mean())
    print(f"lower-{i}", share.ppf(cuts[0]))
    print(f"upper-{i}", share.ppf(cuts[1]))
