def log_density(x, y):  # up to a constant
    return -(x**2 - 2 * {rho} * x * y + y**2) / (2 * (1 - ({rho})**2))
