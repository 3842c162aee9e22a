"""Measure the way from a file of texts to predictions. Results go to `results/text.json`. Linux and macOS only.

python nbs/benchmarks/text.py [--seeds 3] [cooking] [pubmed] [tib-sid] [yso-finna-en]
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import numpy as np
from files import XMLC
from measure import SINGLE_ROWS, seconds
from run import describe_machine
from sklearn.feature_extraction.text import TfidfVectorizer

import xmlc
from xmlc import metrics
from xmlc.metrics.ranking import _inverse_propensity
from xmlc.model.calibration import calibration_error
from xmlc.model.decisions import found_in

RESULTS = Path(__file__).parent / "results" / "text.json"
SETS = ["cooking", "pubmed", "tib-sid", "yso-finna-en"]
STAGES = {"one stage": ["--no-rerank"], "two stages": []}
RARE = 10  # the most training rows of a rare label
# A process inherits its parent's peak memory, so a small parent starts the one that is measured.
PEAK_OF_CHILD = (
    "import resource as r, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
    "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == 'darwin' else 1024))"
)


def output_of(*command, row=""):
    return subprocess.run(command, input=row, stdout=subprocess.PIPE, text=True, check=True).stdout


def files(name):
    return [next(xmlc.datasets.find_set(name).glob(f"{split}.*")) for split in ("train", "test")]


def record(path, *keys, value):
    "Put `value` at its place in a results file, and keep everything else."
    place = results = json.loads(path.read_text()) if path.exists() else {}
    for key in keys[:-1]:
        place = place.setdefault(key, {})
    place[keys[-1]] = value
    path.write_text(json.dumps(results, indent=1) + "\n")
    print(*keys, value, flush=True)


def ranking_figures(model, truth, labels, scores):
    "The accuracy and the calibration of the best five of `labels`."
    labels, scores = labels[:, :5], scores[:, :5]
    hits, rare = found_in(truth, labels), model.label_counts_[labels] <= RARE
    parts = {"error": np.ones_like(rare), "error, rare": rare, "error, frequent": ~rare}
    errors = {name: calibration_error(scores[part], hits[part]) for name, part in parts.items() if part.any()}
    return {"nDCG@5": metrics.ndcg_at_k(truth, labels, 5), "P@1": hits[:, 0].mean(), "P@5": hits.mean()} | errors


def tail_figures(model, texts, truth, labels):
    "PSP@5 without and with weights, and how often a label without rows is among `labels` if the text has its name."
    counts = np.pad(model.label_counts_, (0, truth.shape[1] - len(model.classes_)))
    gains = _inverse_propensity(counts, model.n_samples_fit_, A=0.55, B=1.5)
    weighted = model.predict_topk(texts, label_weights=gains[: len(model.classes_)])[0]
    found = [
        column in labels[row]
        for row, column in zip(*truth[:, : len(model.classes_)].nonzero(), strict=True)
        if not counts[column] and words(model.label_names_[model.classes_[column]]) in words(texts[row])
    ]
    figures = {"PSP@5": metrics.psp_at_k(truth, labels, 5, gains), "named": len(found)}
    figures["PSP@5, weighted"] = metrics.psp_at_k(truth, weighted, 5, gains)
    return figures | ({"named, found": np.mean(found)} if found else {})


def words(text):
    return " ".join(["", *re.findall(r"\w+", text.casefold()), ""])


def run(name, stages, seed, path):
    "One `xmlc train` as a whole process, and its model on the test rows."
    (train, test), output, found = files(name), [], []
    names = ["--label-names", names] if (names := train.with_name("labels.tsv")).exists() else []
    command = [*XMLC, "train", train, "-o", path, "--seed", str(seed), *names, *STAGES[stages]]
    train_s = seconds(lambda: output.append(output_of(sys.executable, "-c", PEAK_OF_CHILD, *command)))
    model, test = xmlc.load(path), xmlc.read_dataset(test)
    model.suggest(test.X[:200])
    batch_s, truth = seconds(lambda: found.extend(model.predict_topk(test.X, 10))), model.encode_labels(test.Y)
    figures = ranking_figures(model, truth, *found)
    if model.reranked_:
        figures |= {"candidates": model.trial_.candidates, "recall": model.trial_.recall}
    figures |= tail_figures(model, test.X, truth, found[0]) if names else {}
    return figures | {
        "train_s": train_s,
        "peak_mb": int(output[0]) / 1e6,
        "model_mb": path.stat().st_size / 1e6,
        "texts_per_s": len(test.X) / batch_s,
        "row_us": 1e6 * median(seconds(lambda text=text: model.suggest(text)) for text in test.X[:SINGLE_ROWS]),
        "predict_s": seconds(lambda: output_of(*XMLC, "predict", path, "-", row="Sourdough bread\n")),
        "machine": describe_machine(),
    }


def vectorizers(name):
    train = xmlc.read_dataset(files(name)[0])
    return {
        "TextVectorizer, s": seconds(lambda: xmlc.TextVectorizer().fit_transform(train.X, train.Y)),
        "TfidfVectorizer, s": seconds(lambda: TfidfVectorizer(sublinear_tf=True, min_df=2).fit_transform(train.X)),
        "machine": describe_machine(),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", choices=SETS)
    parser.add_argument("--seeds", type=int, default=3)
    arguments = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "model"
        run("cooking", "two stages", 0, path)  # compiles the kernels and Python's bytecode before anything is timed
        for name in arguments.sets or SETS:
            for stages in STAGES:
                for seed in range(arguments.seeds):
                    record(RESULTS, name, stages, str(seed), value=run(name, stages, seed, path))
            if name in ("cooking", "tib-sid"):
                record(RESULTS, name, "vectorizers", value=vectorizers(name))
