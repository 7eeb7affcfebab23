def log_density(x, y):  # up to a constant
    return -x**2 / 2 - 2 * (y - {bend} * (x**2 - 1))**2
