def log_density(x, y):  # up to a constant
    return -(y / {depth})**2 / 2 - y / 2 - x**2 * np.exp(-y) / 2
