"""Puts the draws of CmdStan in ArviZ, and writes them as ArviZ, xarray, pandas and NumPy do."""

import arviz as az
import numpy as np
import pandas as pd
import xarray as xr

chains = [pd.read_csv(f"stan-sample-{chain}.csv", comment="#") for chain in (1, 2)]


def column(name):
    return np.stack([chain[name] for chain in chains])


tau = column("tau")
data = az.from_dict(
    {
        "posterior": {"tau": tau, "theta": np.stack([column("theta.1.1"), column("theta.1.2")], axis=-1)},
        "sample_stats": {
            "diverging": column("divergent__").astype(bool),
            "energy": column("energy__"),
            "tree_depth": column("treedepth__"),
            "lp": column("lp__"),
        },
    },
    coords={"school": ["Choate", "St. Paul's"]},
    dims={"theta": ["school"]},
)
posterior = data.posterior.to_dataset()

az.dataset_to_dataframe(posterior).to_csv("arviz-wide.csv")
posterior.to_dataframe().to_csv("arviz-long.csv")
xr.merge([posterior, data.sample_stats.to_dataset()]).to_dataframe().to_csv("arviz-stats.csv")

pd.DataFrame(tau).to_csv("pandas-rows.csv")
chain, draw = np.indices(tau.shape)
np.savetxt("numpy-savetxt.txt", np.column_stack([chain.ravel(), draw.ravel(), tau.ravel()]), header="chain draw tau")

figures = az.summary(data, round_to="none")
names = {"mean": "Mean", "r_hat": "R_hat", "ess_bulk": "ESS_bulk"}
figures[list(names)].rename(columns=names).to_csv("arviz.summary", index_label="name")
