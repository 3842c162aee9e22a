"""Measure the way from a file of texts to predictions. Results go to `results/text.json`. Linux and macOS only.

python nbs/benchmarks/text.py [cooking] [tib-sid] [yso-finna-en]
"""

import json
import os
import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

import sets
from files import XMLC
from measure import SINGLE_ROWS, seconds, typical_seconds
from run import describe_machine, run_once
from sklearn.feature_extraction.text import TfidfVectorizer

import xmlc

RESULTS = Path(__file__).parent / "results" / "text.json"
SETS = ["cooking", "tib-sid", "yso-finna-en"]
IN_FULL = SETS[:2]  # the last set is there for its memory
MANY_ROWS = 100_000
# A process inherits its parent's peak memory, so a small parent starts the one that is measured.
PEAK_OF_CHILD = (
    "import resource as r, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
    "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == 'darwin' else 1024))"
)


def output_of(*command, row=""):
    return subprocess.run(command, input=row, stdout=subprocess.PIPE, text=True, check=True).stdout


def commands(train, test, model):
    "Whole processes: training, then accuracy on the test rows, and one prediction."
    names, peak = train.with_name("labels.tsv"), []
    arguments = ["train", train, "-o", model, *(["--label-names", names] if names.exists() else [])]
    train_s = seconds(lambda: peak.append(output_of(sys.executable, "-c", PEAK_OF_CHILD, *XMLC, *arguments)))
    figures = json.loads(output_of(*XMLC, "evaluate", model, test, "--json"))
    return {key: figures[key] for key in ("P@1", "P@3", "P@5", "PSP@5")} | {
        "train_s": train_s,
        "peak_mb": int(peak[0]) / 1e6,
        "model_mb": model.stat().st_size / 1e6,
        "predict_s": typical_seconds(lambda: output_of(*XMLC, "predict", model, "-", row="Sourdough bread\n"), 2),
        "import_s": typical_seconds(lambda: output_of(sys.executable, "-c", "import sklearn"), 1.5),
    }


def calls(train, test, path):
    "Calls in a warm process. The test texts are repeated to make up the large batch."
    model, train, texts = xmlc.load(path), xmlc.read_dataset(train), xmlc.read_dataset(test).X
    many = list(islice(cycle(texts), MANY_ROWS))
    model.suggest(texts[:200])
    xmlc.TextVectorizer().fit(train.X[:200], train.Y[:200])
    return {
        "many_s": seconds(lambda: model.predict_topk(many)),
        "row_us": typical_seconds(lambda: [model.suggest([x]) for x in texts[:SINGLE_ROWS]], 0.3) * 1e6 / SINGLE_ROWS,
        "vectorize_s": seconds(lambda: xmlc.TextVectorizer().fit_transform(train.X, train.Y)),
        "sklearn_s": seconds(lambda: TfidfVectorizer(sublinear_tf=True, min_df=2).fit_transform(train.X)),
    }


def measure(name, model):
    folder = Path(os.environ["XMLC_DATA"]) / name
    train, test = (next(folder.glob(f"{split}.*")) for split in ("train", "test"))
    result = {"xmlc": commands(train, test, model), "machine": describe_machine()}
    if name in IN_FULL:
        result["xmlc"] |= calls(train, test, model)
        sets.prepare(name)
        result["omikuji"] = run_once("omikuji", name, 0, *sets.load(name)[1::2])
    return result


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    results = json.loads(RESULTS.read_text()) if RESULTS.exists() else {}
    with tempfile.TemporaryDirectory() as scratch:
        model = Path(scratch) / "model"
        # Compile the kernels and Python's bytecode before anything is timed.
        output_of(*XMLC, "train", next(Path(os.environ["XMLC_DATA"]).glob("cooking/train.*")), "-o", model)
        output_of(*XMLC, "predict", model, "-", row="bread\n")
        for name in sys.argv[1:] or SETS:
            results[name] = measure(name, model)
            print(name, results[name], flush=True)
            RESULTS.write_text(json.dumps({key: results[key] for key in SETS if key in results}, indent=1) + "\n")
