
# With two parameters a grid still gives exact means. This one is finest near the middle.
u, v = np.meshgrid(np.linspace(-9, 9, 1201), np.linspace(-7, 7, 1201))
x, y = {centre-x} + {scale-x} * np.sinh(u), {centre-y} + {scale-y} * np.sinh(v)
with np.errstate(all="ignore"):
    log_mass = log_density(x, y)
mass = np.nan_to_num(np.exp(log_mass - np.nanmax(log_mass))) * np.cosh(u) * np.cosh(v)
print("exact-mean-x", np.average(x, weights=mass))
print("exact-mean-y", np.average(y, weights=mass))
