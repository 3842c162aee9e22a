"""Measure label weights, calibration, tuned thresholds and new labels. Writes results/refinements.json."""

import copy
import json
from pathlib import Path

import numpy as np
import sets
from measure import seconds

from xmlc import Parabel, metrics
from xmlc.model.calibration import calibration_error
from xmlc.model.decisions import found_in

SEEDS = range(3)
WITHHELD, FEWEST_ROWS = 100, 5


def parabel(seed):
    return Parabel(random_state=seed, n_jobs=2, verbose=False)


def decisions(X, Y, X_test, Y_test, seed):
    "Fit on four fifths of the training rows; calibrate and tune on the other fifth."
    held, used = np.split(np.random.default_rng(seed).permutation(X.shape[0]), [X.shape[0] // 5])
    model, figures = parabel(seed).fit(X[used], Y[used]), {}
    for stage in ("before", "after"):
        labels, scores = model.predict_topk(X_test)
        figures[f"error {stage}"] = calibration_error(scores, found_in(Y_test, labels))
        figures[f"micro-F1 {stage}"] = metrics.f1_score(Y_test, model.predict(X_test))
        if stage == "before":
            model.calibrate(X[held], Y[held]).tune_threshold(X[held], Y[held])
    return figures


def propensities(model, Y, X_test, Y_test):
    own, padded = metrics.inverse_propensity(Y), Y.copy()
    padded.resize(Y.shape[0], Y_test.shape[1])
    gains, figures = metrics.inverse_propensity(padded), {}
    for name, weights in {"plain": None, "weighted": own}.items():
        labels = model.predict_topk(X_test, label_weights=weights)[0]
        figures[f"PSP@5 {name}"] = metrics.psp_at_k(Y_test, labels, 5, gains)
        figures[f"P@5 {name}"] = metrics.precision_at_k(Y_test, labels, 5)
    rows, full = X_test[:100], {"num_paths": Y.shape[1]}
    brute_force = -np.sort(-model.predict_proba(rows, **full).toarray() * own)[:, :5]
    found = model.predict_topk(rows, label_weights=own, **full)[1]
    return figures | {"equals brute force": bool(np.allclose(found, brute_force, rtol=1e-5, atol=0))}


def new_labels(X, Y, X_test, Y_test, seed):
    "Withhold some labels, by emptying their columns, and add them afterwards."
    new = np.random.default_rng(seed).choice(np.flatnonzero(Y.getnnz(axis=0) >= FEWEST_ROWS), WITHHELD, replace=False)
    without = parabel(seed).fit(X, Y.multiply(~np.isin(np.arange(Y.shape[1]), new)).tocsr())
    truth = Y_test.multiply(np.isin(np.arange(Y_test.shape[1]), new)).tocsr()
    truth.eliminate_zeros()
    extended, refit, concerned = copy.copy(without), parabel(seed), truth.getnnz(axis=1) > 0
    figures = {"s extend": seconds(lambda: extended.extend(X, Y)), "s refit": seconds(lambda: refit.fit(X, Y))}
    for name, model in {"extend": extended, "refit": refit}.items():
        labels = model.predict_topk(X_test)[0]
        figures[f"P@5 {name}"] = metrics.precision_at_k(Y_test, labels, 5)
        figures[f"R@5 {name}"] = metrics.recall_at_k(truth[concerned], labels[concerned], 5)
    return figures, refit


if __name__ == "__main__":
    results = {"decisions": [], "new labels": [], "propensities": []}
    for name in ("bibtex", "delicious", "tib-sid"):
        sets.prepare(name)
        data = sets.load(name)
        results["decisions"] += [{"set": name, **decisions(*data, seed)} for seed in SEEDS]
    parabel(0).fit(data[0][:500], data[1][:500, :9000]).extend(data[0][:500], data[1][:500])  # loads the kernels
    for seed in SEEDS:
        figures, model = new_labels(*data, seed)
        results["new labels"].append(figures)
        results["propensities"].append(propensities(model, *data[1:]))
    Path(__file__).with_name("results").joinpath("refinements.json").write_text(json.dumps(results, indent=1) + "\n")
