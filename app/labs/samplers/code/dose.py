def log_density(x, y):  # up to a constant
    rows = zip([{doses}], [{animals}], [{deaths}])
    return sum(deaths * (x + y * dose) - n * np.logaddexp(0, x + y * dose) for dose, n, deaths in rows)
