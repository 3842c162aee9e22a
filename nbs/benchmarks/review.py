"""Measure the verdicts of `difference` and the finds of `suspect_rows`. Writes results/review.json.

With arguments, only those parts are measured again: verdicts or suspects.
"""

import json
import sys
from itertools import combinations
from pathlib import Path

import numpy as np
import sets
from scipy import sparse

from xmlc import Parabel, TextClassifier, metrics

RESULTS = Path(__file__).with_name("results") / "review.json"


def model_for(X, seed):
    settings = {"random_state": seed, "n_jobs": 2, "verbose": False}
    return TextClassifier(rerank=False, **settings) if isinstance(X, list) else Parabel(**settings)


def take(X, rows):
    return [X[row] for row in rows] if isinstance(X, list) else X[rows]


def verdicts(name):
    "The ten pairs of five seeds; and each of those models against two that were trained on a random half of the rows."
    X, Y, *test = sets.read_set(name, tfidf=False)
    whole = [model_for(X, seed).fit(X, Y) for seed in range(5)]
    halves = [np.random.default_rng(seed).permutation(Y.shape[0])[: Y.shape[0] // 2] for seed in (5, 6)]
    halves = [model_for(X, seed).fit(take(X, rows), Y[rows]) for seed, rows in enumerate(halves, 5)]
    pairs = {"another seed": combinations(whole, 2), "half the rows": ((a, b) for a in whole for b in halves)}
    for change, models in pairs.items():
        for old, new in models:
            found = metrics.difference(old, new, *test, ks=[1])
            yield {"set": name, "new model": change, "verdict": found.verdict} | found.figures["nDCG@5"]


def corrupted(Y, kind, rng):
    "`Y` with 5% of its entries, or one entry in 5% of its rows, replaced by other labels."
    filled, columns = np.flatnonzero(np.diff(Y.indptr)), Y.indices.copy()
    if kind == "one label in 5% of rows":
        rows = rng.choice(filled, len(filled) // 20, replace=False)
        chosen = rng.integers(Y.indptr[rows], Y.indptr[rows + 1])
    else:
        chosen = rng.choice(Y.nnz, Y.nnz // 20, replace=False)
    columns[chosen] = rng.choice(Y.indices if "frequency" in kind else np.unique(Y.indices), len(chosen))
    return (sparse.csr_matrix((Y.data.copy(), columns, Y.indptr.copy()), Y.shape) > 0).astype(np.float32)


def suspects(name, seeds):
    X, Y, _, _ = sets.read_set(name, tfidf=False)
    for kind in ("5% of labels, at random", "5% of labels, by frequency", "one label in 5% of rows"):
        for seed in seeds:
            spoiled = corrupted(Y, kind, np.random.default_rng(seed))
            is_bad = (spoiled != Y).getnnz(axis=1) > 0
            found = metrics.suspect_rows(model_for(X, seed), X, spoiled, 200, random_state=seed)
            yield {"set": name, "corruption": kind, "all rows": is_bad.mean(), "top 200": is_bad[list(found)].mean()}


PARTS = {
    "suspects": lambda: [*suspects("cooking", range(3)), *suspects("bibtex", range(1))],
    "verdicts": lambda: [*verdicts("cooking"), *verdicts("bibtex")],
}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        found = {part: PARTS[part]()}
        results = json.loads(RESULTS.read_text()) if RESULTS.exists() else {}
        RESULTS.write_text(json.dumps(results | found, indent=1) + "\n")
