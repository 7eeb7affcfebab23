import pymc as pm

# No data: Neal's funnel
with pm.Model() as model:
    v = pm.Normal("v", mu=0, sigma=1)
    x1_raw = pm.Normal("x1_raw", mu=0, sigma=1)  # non-centred
    x1 = pm.Deterministic("x1", pm.math.exp(v / 2) * x1_raw)
    u = pm.Uniform("u", lower=v, upper=v + 1 / 2)
    w = pm.TruncatedNormal("w", mu=0, sigma=2, lower=1, upper=4)
    z = pm.Truncated("z", pm.Gamma.dist(alpha=3, beta=pm.math.exp(v / 4)), upper=0.8, initval=(0 + 0.8) / 2, default_transform=pm.distributions.transforms.Interval(bounds_fn=lambda *inputs: (0, inputs[-1])))
    q = pm.Truncated("q", pm.Beta.dist(alpha=2, beta=3), lower=0.2, upper=1, initval=(0.2 + 1) / 2)
    t_raw = pm.Truncated("t_raw", pm.StudentT.dist(nu=9, mu=v - v, sigma=1), lower=0, initval=0 + 1)
    t = pm.Deterministic("t", v + t_raw)
    s = pm.Truncated("s", pm.StudentT.dist(nu=4, mu=0, sigma=w), lower=0, upper=3, initval=(0 + 3) / 2)
    positive = pm.Deterministic("positive", (x1 > 0).astype("float64"))

if __name__ == "__main__":
    idata = pm.sample(model=model)
    print(pm.stats.summary(idata).to_string())
