"""Measure whether a threshold keeps its target on new rows. Writes results/targets.json."""

import json
from pathlib import Path

import numpy as np
import sets
from scipy import sparse

from xmlc import Dataset, TextClassifier
from xmlc.cli.holdout import first_model, hold_out
from xmlc.model.decisions import found_in
from xmlc.model.targets import Ranked, choose_threshold
from xmlc.model.tuning import validation_ranking

POOL, MOST_ROWS, SIZES, DRAWS, TARGET = 15_000, 15_000, (200, 1000, 5000), 100, 0.8


def pooled(name):
    "Rows to train on, and a pool of others: the test rows, filled up from the training rows."
    texts, Y, more_texts, more_Y = sets.read_set(name, tfidf=False)
    Y.resize(len(texts), more_Y.shape[1])
    rng = np.random.default_rng(0)
    order = np.r_[len(texts) + rng.permutation(len(more_texts)), rng.permutation(len(texts))]
    data = Dataset(texts + more_texts, sparse.vstack([Y, more_Y], format="csr"))
    data.Y = data.label_lists()
    return data.take(order[POOL : POOL + MOST_ROWS]), data.take(order[:POOL])


def draws(ranked, size):
    "Tune on `size` records of the pool, and measure on all the others."
    truth, labels, scores, records = ranked
    hits, runs = found_in(truth, labels), []
    for seed in range(DRAWS):
        drawn = np.isin(records, np.random.default_rng([size, seed]).permutation(records.max() + 1)[:size])
        try:
            sample = Ranked(truth[drawn], labels[drawn], scores[drawn], records[drawn])
            threshold, tuning = choose_threshold(sample, "precision", TARGET)
        except ValueError:
            continue
        given = scores >= threshold
        given[drawn] = False
        right = np.count_nonzero(hits & given)
        runs.append((right / np.count_nonzero(given), right / truth[~drawn].nnz, tuning.assured))
    precision, recall, assured = np.array(runs).T
    return {
        "met": np.count_nonzero(precision >= TARGET) / DRAWS,
        "refused": 1 - len(runs) / DRAWS,
        "not assured": np.count_nonzero(assured == 0) / DRAWS,
        "mean precision": precision.mean(),
        "lowest tenth": np.quantile(precision, 0.1),
        "highest tenth": np.quantile(precision, 0.9),
        "mean recall": recall.mean(),
    }


def fit(model, rows):
    return model.fit(rows.X, rows.Y)


def measured(name):
    "A model as `xmlc train --precision` makes it, and thresholds that are tuned on its ranking of the pool."
    train, pool = pooled(name)
    model = TextClassifier(random_state=0, n_jobs=2, verbose=False)
    held, finish = first_model(model, fit, *hold_out(train, None, 0), ("precision", TARGET), True)
    model = finish(train)
    ranked = validation_ranking(model, pool.X, pool.Y)
    given = ranked.scores >= model.raw_threshold_
    right = np.count_nonzero(found_in(ranked.truth, ranked.labels) & given)
    saved = {"held precision": held["precision"], "new precision": right / given.sum()}
    saved |= {"held recall": held["recall"], "new recall": right / ranked.truth.nnz}
    return {"train": saved, "draws": {size: draws(ranked, size) for size in SIZES}}


if __name__ == "__main__":
    results = {name: measured(name) for name in ("pubmed", "tib-sid")}
    Path(__file__).with_name("results").joinpath("targets.json").write_text(json.dumps(results, indent=1) + "\n")
