"""Store random cases with napkinXC's metrics for them, which api/metrics/ranking.ipynb compares with ours.

"$(python nbs/benchmarks/environments.py napkinxc)" nbs/checks/napkinxc_metrics.py
"""

import json
from importlib.metadata import version
from pathlib import Path

import numpy as np
from napkinxc import metrics as m
from scipy import sparse


def case(seed):
    rng = np.random.default_rng(seed)
    Y = rng.random((40, 12)) < rng.random(12) * rng.random((40, 1))
    top = rng.random(Y.shape).argsort(axis=1)
    rankings = top[top < rng.integers(1, 13)].reshape(40, -1).tolist()  # a model that knows only the first labels
    truths = [row.nonzero()[0].tolist() for row in Y]
    weights = m.Jain_et_al_inverse_propensity(sparse.csr_matrix(Y, dtype=float))

    def figures(k):
        plain = [f(truths, rankings, k=k) for f in (m.precision_at_k, m.recall_at_k, m.ndcg_at_k, m.coverage_at_k)]
        scored = [f(truths, rankings, weights, k=k) for f in (m.psprecision_at_k, m.psndcg_at_k)]
        return [values[-1] for values in plain + scored]

    at = {k: figures(k) for k in (1, 3, 5, 20)}
    return {"napkinxc": version("napkinxc"), "truths": truths, "rankings": rankings, "weights": list(weights), "at": at}


lines = (json.dumps(case(seed), separators=(",", ":")) + "\n" for seed in range(20))
Path(__file__).with_suffix(".jsonl").write_text("".join(lines))
