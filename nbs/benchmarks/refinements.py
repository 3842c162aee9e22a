"""Measure label weights, calibration and tuned thresholds. Writes results/refinements.json."""

import json
from pathlib import Path

import numpy as np
import sets

from xmlc import Parabel, metrics
from xmlc.model.calibration import calibration_error
from xmlc.model.decisions import found_in

SEEDS = range(3)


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


if __name__ == "__main__":
    results = {"decisions": [], "propensities": []}
    for name in ("bibtex", "delicious", "tib-sid"):
        sets.prepare(name)
        data = sets.load(name)
        results["decisions"] += [{"set": name, **decisions(*data, seed)} for seed in SEEDS]
    for seed in SEEDS:
        model = parabel(seed).fit(*data[:2])
        results["propensities"].append(propensities(model, *data[1:]))
    Path(__file__).with_name("results").joinpath("refinements.json").write_text(json.dumps(results, indent=1) + "\n")
