"""Writes the log density of each exported script at a few points, with its variables under CmdStan's headings."""

import json
import os
import runpy
import sys
import traceback
from collections import defaultdict

import numpy as np
import pytensor

pytensor.config.mode = "FAST_COMPILE"
pytensor.config.cxx = ""


def points_of(model):
    random = np.random.default_rng(1)
    variables = model.unobserved_value_vars
    evaluate = model.compile_fn([model.logp(jacobian=False), *variables], inputs=model.value_vars)
    start = model.initial_point()
    model.check_start_vals(start)
    points = defaultdict(list)
    for _ in range(4):
        density, *values = evaluate({name: random.uniform(-0.7, 0.7, x.shape) for name, x in start.items()})
        if not np.isfinite(density):
            raise ValueError(f"the log density is {density}")
        points["lp__"].append(float(density))
        for variable, value in zip(variables, values):
            for group, x in enumerate(np.atleast_1d(value)):
                points[f"{variable.name}.{group + 1}" if np.ndim(value) else variable.name].append(float(x))
    return points


output, *folders = sys.argv[1:]
results = []
for folder in folders:
    os.chdir(folder)
    try:
        results.append({"points": points_of(runpy.run_path("model.py")["model"])})
    except Exception:
        results.append({"error": traceback.format_exc()})
with open(output, "w") as file:
    json.dump(results, file)
