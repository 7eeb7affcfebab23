def log_posterior(x):  # up to a constant
    if not 0 < x < 1:
        return -np.inf
    return {log-prior} + {heads} * np.log(x) + {tails} * np.log(1 - x)

rng = np.random.default_rng({seed})  # not the page's generator, so the draws differ
draws, accepted = np.empty(({chains}, {draws})), 0
for chain in draws:
    x = {first-rate}
    height = log_posterior(x)
    for i in range(len(chain)):
        candidate = x + {sigma} * rng.normal()
        candidate_height = log_posterior(candidate)
        if np.log(rng.uniform()) < candidate_height - height:
            x, height = candidate, candidate_height
            accepted += 1
        chain[i] = x  # after a rejection, the old value again
print("acceptance", accepted / draws.size)
print("mean", draws[:, {burnin}:].mean())
