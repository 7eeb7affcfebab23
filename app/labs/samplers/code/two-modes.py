def log_density(x, y):  # up to a constant
    return np.log(0.3 * np.exp(-(x + {gap} / 2)**2 / 2) + 0.7 * np.exp(-(x - {gap} / 2)**2 / 2)) - y**2 / 2
