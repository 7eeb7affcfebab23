import json

import numpy as np
import pymc as pm

# Truncation, and bounds that depend on parameters and on data
with open("data.json", encoding="utf-8") as file:
    data = json.load(file)
x = np.array(data["x"], dtype=float)
wait = np.array(data["wait"], dtype=float)
funds = np.array(data["funds"], dtype=float)
first_of_class = np.array(data["first_of_class"]) - 1  # the first row of each group, from 0
lambda_ = np.array(data["lambda_"], dtype=float)  # "lambda"
sex = np.array(data["sex"]) - 1  # each row's group of "sex", from 0
wins = np.array(data["wins"])
games = np.array(data["games"])
heads = 7
level = funds[first_of_class] + 0.1
trials = np.rint(heads + 3).astype(int)

coords = {
    "sex": data["sex labels"],
    "class_": data["class_ labels"],
}
with pm.Model(coords=coords) as model:
    top = pm.LogNormal("top", mu=1, sigma=0.5, default_transform=pm.distributions.transforms.Interval(np.maximum(0.0, wait.max()), None), initval=np.maximum(0.0, wait.max()) + 1)
    spread = pm.Truncated("spread", pm.StudentT.dist(nu=5, mu=0, sigma=0.3), lower=0, upper=1, initval=(0 + 1) / 2)
    log_shape_raw = pm.Normal("log_shape_raw", mu=0, sigma=1, dims="sex")  # non-centred
    log_shape = pm.Deterministic("log_shape", 0.5 + spread * log_shape_raw, dims="sex")
    shape = pm.Deterministic("shape", pm.math.exp(log_shape), dims="sex")
    r_raw = pm.HalfFlat("r_raw")
    r = pm.Deterministic("r", -1 + r_raw)
    rate = pm.math.exp(r + x / 4)
    twice = pm.Deterministic("twice", r + 2 * wait.max())
    m = pm.TruncatedNormal("m", mu=2, sigma=1, lower=r, upper=twice)
    phi = pm.Weibull("phi", alpha=2, beta=10)
    pm.Uniform("wait", lower=0, upper=top, observed=wait)
    pm.Truncated("lambda_", pm.Beta.dist(alpha=shape[sex], beta=2), lower=0.1, upper=0.95, observed=lambda_)
    pm.Truncated("wins", pm.Poisson.dist(mu=rate), lower=1, observed=wins)
    pm.NegativeBinomial("games", mu=pm.math.exp(m), alpha=phi, observed=games)
    pm.BetaBinomial("heads", n=trials, alpha=phi, beta=2, observed=heads)
    pm.Cauchy("level", alpha=r, beta=2, observed=level)

if __name__ == "__main__":
    idata = pm.sample(model=model)
    print(pm.stats.summary(idata).to_string())
