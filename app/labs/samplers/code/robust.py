def log_density(x, y):  # up to a constant
    return sum(stats.t.logpdf(value, {freedom}, x, np.exp(y)) for value in [{values}])
