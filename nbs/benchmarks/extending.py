"""Measure `extend` against a new fit, for new labels and for corrections. Writes results/extending.json."""

import copy
import json
import logging
from pathlib import Path

import numpy as np
import sets
from measure import seconds

from xmlc import Parabel, TextClassifier, metrics

SEEDS = range(3)
WITHHELD, FEWEST_ROWS = 100, 5
SWAPPED, TAUGHT = 200, 6


def both_ways(before, X, Y):
    "The model `before` once extended and once fitted anew, each with its seconds."
    extended, refit = copy.copy(before), copy.copy(before)
    times = seconds(lambda: extended.extend(X, Y)), seconds(lambda: refit.fit(X, Y))
    assert extended.drift_ > 0, "it was fitted anew"
    return {"extend": (extended, times[0]), "refit": (refit, times[1])}


def new_labels(X, Y, X_test, Y_test, seed):
    "Withhold some labels, by emptying their columns, and add them afterwards."
    new = np.random.default_rng(seed).choice(np.flatnonzero(Y.getnnz(axis=0) >= FEWEST_ROWS), WITHHELD, replace=False)
    without = Parabel(random_state=seed, n_jobs=2, verbose=False)
    without.fit(X, Y.multiply(~np.isin(np.arange(Y.shape[1]), new)).tocsr())
    truth = Y_test.multiply(np.isin(np.arange(Y_test.shape[1]), new)).tocsr()
    truth.eliminate_zeros()
    concerned = truth.getnnz(axis=1) > 0
    for name, (model, spent) in both_ways(without, X, Y).items():
        labels = model.predict_topk(X_test)[0]
        figures = {"Seconds": spent, "P@5": metrics.precision_at_k(Y_test, labels, 5)}
        yield {"model": name, **figures, "R@5": metrics.recall_at_k(truth[concerned], labels[concerned], 5)}


def telling_labels(texts, tags, rng):
    "Up to 20 labels that are a word, which at least six training rows with that label hold, and few others."
    rows = {}
    for row, own in enumerate(tags):
        for label in own:
            rows.setdefault(label, []).append(row)
    found = {}
    for label in rng.permutation(sorted(label for label in rows if label.isalpha() and len(rows[label]) <= 40)):
        holding = [row for row, text in enumerate(texts) if label in text.lower()]
        telling = [row for row in holding if label in tags[row] and label in texts[row].lower().split()]
        if len(telling) >= max(TAUGHT, len(holding) / 2) and len(found) < 20:
            found[str(label)] = telling[:TAUGHT], holding + rows[label]
    return found


def corrections(texts, tags, test_texts, test_tags, rerank, seed):
    "Train with two labels swapped and without some words. Then give the true labels, and six rows for each word."
    rng = np.random.default_rng(seed)
    new = telling_labels(texts, tags, rng)
    unseen = {row for _, rows in new.values() for row in rows}
    old = [row for row in range(len(texts)) if row not in unseen]
    now = old + sorted({row for rows, _ in new.values() for row in rows})
    names, counts = np.unique([label for row in old for label in tags[row]], return_counts=True)
    pair, wrong = set(names[np.argsort(-counts)[:2]].tolist()), {row: tags[row] for row in old}
    for label in sorted(pair):
        for row in rng.choice([row for row in old if tags[row] & pair == {label}], SWAPPED, replace=False):
            wrong[row] = tags[row] ^ pair
    before = TextClassifier(rerank=rerank, random_state=seed, n_jobs=2, verbose=False)
    before.fit([texts[row] for row in old], [*wrong.values()])
    models = {"before": (before, None)} | both_ways(before, [texts[row] for row in now], [tags[row] for row in now])
    for name, (model, _) in models.items():
        top = [[label for label, _ in row] for row in model.suggest(test_texts)]
        rows = [*zip(top, test_tags, strict=True)]
        first = [best[0] in true for best, true in rows if best and best[0] in pair]
        yield {
            "rerank": rerank,
            "model": name,
            "P@5": np.mean([len(true.intersection(best)) / 5 for best, true in rows]),
            "Swapped": np.sum(first) / sum(bool(true & pair) for true in test_tags),
            "R@5": np.mean([label in best for best, true in rows for label in true.intersection(new)]),
            "new labels": len(new),
        }


def label_sets(data):
    return [set(row) for row in data.label_lists()]


if __name__ == "__main__":
    from xmlc.datasets import find_set, load_split

    logging.getLogger("xmlc").setLevel(logging.ERROR)
    sets.prepare("tib-sid")
    data, (train, _) = sets.load("tib-sid"), load_split(find_set("cooking"), tfidf=False)
    tags = label_sets(train)
    cooking = train.X[:10_000], tags[:10_000], train.X[10_000:], tags[10_000:]
    Parabel(verbose=False).fit(data[0][:900], data[1][:900]).extend(data[0][:910], data[1][:910])  # loads the kernels
    results = {
        "corrections": [row for how in ("auto", False) for row in corrections(*cooking, how, 0)],
        "new labels": [row for seed in SEEDS for row in new_labels(*data, seed)],
    }
    Path(__file__).with_name("results").joinpath("extending.json").write_text(json.dumps(results, indent=1) + "\n")
