"""Measure the second stage on matrices, signal by signal, with an encoder, and beside Annif.

python nbs/benchmarks/second_stage.py [matrices] [ablation] [names] [encoder] [annif]

Results go to `results/second_stage.json`. The figures for whole sets of texts come from `text.py`.
"""

import sys
from pathlib import Path

import annif_projects
import numpy as np
import sets
from measure import seconds
from text import files, ranking_figures, record

import xmlc
from xmlc.model.batches import rank_batch
from xmlc.model.copies import split_records
from xmlc.model.scoring import offer_scores
from xmlc.rerank.candidates import find_candidates, probabilities
from xmlc.rerank.learning import fit_signal
from xmlc.text.names import names_by_column

RESULTS = Path(__file__).parent / "results" / "second_stage.json"
MATRICES = ["bibtex", "delicious", "citeulike-t"]
ENCODERS = {"tib-sid": "paraphrase-multilingual-MiniLM-L12-v2"}


def matrices(name, seed):
    X, Y, X_test, Y_test = sets.read_set(name)
    model = xmlc.Reranker(random_state=seed).fit(X, Y)
    stages = {"one stage": model.estimator_, "two stages": model}
    return {key: ranking_figures(model, Y_test, *each.predict_topk(X_test)) for key, each in stages.items()}


def sample(name, n_rows, n_held):
    "Some training rows of a set, others of them to hold out, and the set's names."
    data = xmlc.read_dataset(train := files(name)[0])
    rng, names = np.random.default_rng(0), train.with_name("labels.tsv")
    kept, held = split_records(data.X, data.Y, n_held / len(data), 0)
    parts = data.take(rng.permutation(kept)[:n_rows]), data.take(rng.permutation(held))
    return *parts, xmlc.read_label_names(names) if names.exists() else {}


def only_seen(names, train):
    return {label: names[label] for row in train.Y for label in row if label in names}


def ndcg(truth, scores):
    return xmlc.metrics.ndcg_at_k(truth, rank_batch(offer_scores, 5, np.arange(5), scores.n_cols, scores)[0], 5)


def cross_validated(estimator, signals, inputs, truth):
    "nDCG@5 with each half of the rows ranked by what the other half taught, and the candidates' recall."
    found = find_candidates(estimator, signals, inputs)
    rows = np.repeat(np.arange(truth.shape[0]), np.diff(found.indptr))
    hits, scores = np.ravel(truth[rows, found.labels]) > 0, np.empty(len(rows), np.float32)
    for half in (rows % 2 == 0, rows % 2 == 1):
        ranker = xmlc.NeuralRanker(random_state=0).fit(found.numbers.T[~half], hits[~half])
        scores[half] = probabilities(ranker, np.ascontiguousarray(found.numbers[:, half]))
    return {"nDCG@5": ndcg(truth, found.scored(scores)), "recall": hits.sum() / truth.nnz}


def ablation(name):
    "One first stage under several lists of signals."
    train, held, names = sample(name, 24_000, 4000)
    first = xmlc.TextClassifier(rerank=False, random_state=0).fit(train.X, train.Y, only_seen(names, train))
    whole = xmlc.Vocabulary(names)
    classes = np.array([*first.classes_, *sorted(names.keys() - set(first.classes_))], object)
    rows, estimator = first.check_input(train.X), first.estimator_
    estimator.classes_ = np.arange(len(classes))  # labels without rows come after the tree's own
    first.classes_ = classes
    Y, truth = (first.encode_labels(part.Y)[:, : len(classes)] for part in (train, held))
    signals = [xmlc.FirstStageSignal(), xmlc.CooccurrenceSignal(), xmlc.AssociationSignal()]
    signals += [xmlc.LatentSignal(random_state=0), xmlc.NameSignal()]
    own = names_by_column(classes, whole)
    seen = first.inputs(rows) | {"name_features": first.vectorizer_.transform([" ".join(some) for some in own])}
    others = [xmlc.CentroidSignal(), xmlc.NeighbourSignal()]
    for signal in signals + others:
        fit_signal(signal, seen, Y, {"names": own, "n_jobs": None})
    lists = {"The first stage's numbers": signals[:1], "The default signals": signals}
    for signal in signals[1:] + others:
        sign, changed = (
            ("+", [*signals, signal]) if signal in others else ("−", [s for s in signals if s is not signal])
        )
        lists[f"{sign} {type(signal).__name__}"] = changed
    inputs = first.inputs(first.check_input(held.X))
    plain = find_candidates(estimator, signals[:1], inputs).first
    figures = {key: cross_validated(estimator, chosen, inputs, truth) for key, chosen in lists.items()}
    return {"No ranker": {"nDCG@5": ndcg(truth, plain)}} | figures


def on_held_out(model, train, held, names):
    found = []
    times = {"train_s": seconds(lambda: model.fit(train.X, train.Y, names or None))}
    times["texts_per_s"] = len(held) / seconds(lambda: found.extend(model.predict_topk(held.X)))
    return ranking_figures(model, model.encode_labels(held.Y), *found) | times


def with_names(n_rows):
    train, held, names = sample("pubmed", n_rows, 2000)
    given = {"without names": None, "with names": names}
    return {key: on_held_out(xmlc.TextClassifier(random_state=0), train, held, own) for key, own in given.items()}


def encoder(name):
    "Small samples, and the first 12 words of each text, since an encoder is slow."
    train, held, names = sample(name, 1500, 1000)
    names = only_seen(names, train) | only_seen(names, held)
    for part in (train, held):
        part.X[:] = [" ".join(text.split()[:12]) for text in part.X]
    given = {"no encoder": None, ENCODERS[name]: f"sentence-transformers/{ENCODERS[name]}"}
    models = {key: xmlc.TextClassifier(rerank=True, encoder=own, random_state=0) for key, own in given.items()}
    return {key: on_held_out(model, train, held, names) for key, model in models.items()}


def annif(project):
    return annif_projects.figures("pubmed", project)


TASKS = {
    "matrices": (matrices, [(name, seed) for name in MATRICES for seed in range(3)]),
    "ablation": (ablation, [("cooking",), ("pubmed",), ("tib-sid",)]),
    "names": (with_names, [(50,), (500,), (5000,)]),
    "encoder": (encoder, [(name,) for name in ENCODERS]),
    "annif": (annif, [("ensemble",)]),
}


def measure(task, *arguments):
    record(RESULTS, task, *map(str, arguments), value=TASKS[task][0](*arguments))


if __name__ == "__main__":
    for task in sys.argv[1:] or TASKS:
        for arguments in TASKS[task][1]:
            measure(task, *arguments)
