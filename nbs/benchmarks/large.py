"""Measure the memory of the largest jobs on one machine. Results go to `results/large.json`.

python nbs/benchmarks/large.py [many_labels] [many_texts] [streaming] [--share 0.1]
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
import sets
from measure import memory_mb
from run import describe_machine

import xmlc
from xmlc.cli.predict import FORMATS

RESULTS = Path(__file__).parent / "results" / "large.json"
COMMAND = """
import time
from xmlc.cli.main import main
main(standalone_mode=False)
print(time.process_time(), open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


def apart(function, *arguments):
    "The result of a call in a process of its own, whose memory does not count here."
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(function, *arguments).result()


def measured(figures, step, call):
    "The result of `call`. Its processor time and this process's peak meanwhile go to `figures[step]`."
    Path("/proc/self/clear_refs").write_text("5")  # Resets the peak.
    start, result = time.process_time(), call()
    figures[step] = {"cpu_s": time.process_time() - start, "peak_mb": memory_mb("VmHWM")}
    print(step, figures[step], flush=True)
    return result


def precisions(truth, labels):
    return {f"P@{k}": xmlc.metrics.precision_at_k(truth, labels, k) for k in (1, 3, 5)}


def many_labels(folder, share):
    "One process fits and saves a model for a set of Amazon-3M's shape, forgets it and the rows, loads it and predicts."
    size = {"n_samples": int(1_710_000 * share), "n_features": 337_000, "n_labels": int(2_800_000 * share)}
    name, steps = f"generated-3m-{share}", {}
    apart(sets.prepare, name, size | {"features_per_row": 49, "labels_per_row": 36})
    X, Y, X_test, Y_test = sets.load(name)
    figures = {"rows": X.shape[0], "features": X.shape[1], "labels": Y.shape[1], "nonzeros": [X.nnz, Y.nnz]}
    model = measured(steps, "fit", partial(xmlc.Parabel(num_trees=1, random_state=0, n_jobs=2).fit, X, Y))
    measured(steps, "save", partial(model.save, folder / "model"))
    del model, X, Y
    model = measured(steps, "load", partial(xmlc.load, folder / "model"))
    labels, _ = measured(steps, "predict", partial(model.predict_topk, X_test))
    return figures | {"model_mb": (folder / "model").stat().st_size / 1e6, "steps": steps} | precisions(Y_test, labels)


def write_titles(path, n_rows, n_labels):
    "A CSV file of eight invented words a row, out of 200,000, with about two labels each."
    X, Y = xmlc.datasets.make_long_tail(n_rows, 200_000, n_labels, features_per_row=8, labels_per_row=2)
    rng = np.random.default_rng(0)
    letters = rng.choice(list("aeioubdklmnprst"), (X.shape[1], 12)).tolist()
    words = ["".join(word[:n]) for word, n in zip(letters, rng.integers(4, 13, len(letters)), strict=True)]
    words, labels = np.array(words, object), np.array([f"p{j}" for j in range(n_labels)], object)
    shuffled = words[X.indices[np.argsort(X.tocoo().row + rng.random(X.nnz), stable=True)]].tolist()
    tags = labels[Y.indices].tolist()
    with path.open("w") as file:
        file.write("text,labels\n")
        for (a, b), (c, d) in zip(pairwise(X.indptr.tolist()), pairwise(Y.indptr.tolist()), strict=True):
            file.write(f"{' '.join(shuffled[a:b])},{';'.join(tags[c:d])}\n")


def command(folder, line):
    "The processor time and the peak memory of a whole process."
    output = subprocess.check_output([sys.executable, "-c", COMMAND, *line.split()], cwd=folder, text=True)
    seconds, kilobytes = map(float, output.split())
    return {"cpu_s": seconds, "peak_mb": kilobytes * 1024 / 1e6}


def many_texts(folder, share):
    "`xmlc train` with its defaults."
    apart(write_titles, folder / "titles.csv", rows := int(5_000_000 * share), 25_000)
    figures = {"rows": rows} | command(folder, "train titles.csv -o model --jobs 2")
    sizes = {"file_mb": "titles.csv", "model_mb": "model"}
    figures |= {name: (folder / file).stat().st_size / 1e6 for name, file in sizes.items()}
    return figures | {"trial": (model := xmlc.load(folder / "model")).trial_._asdict(), "kept": model.reranked_}


def streaming(folder, share):
    "`xmlc predict` into each format, for two numbers of rows. The model is small, so that any growth shows."
    for rows in (sizes := (int(25_000 * share), int(250_000 * share))):
        apart(write_titles, folder / f"{rows}.csv", rows, 50)
    command(folder, f"train {sizes[0]}.csv -o model --no-rerank --quiet")
    line = "predict model {}.csv -k 1 -o out.{} --jobs 1 --quiet"
    return {"runs": {rows: {kind: command(folder, line.format(rows, kind)) for kind in FORMATS} for rows in sizes}}


if __name__ == "__main__":
    parts = {part.__name__: part for part in (many_labels, many_texts, streaming)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", choices=parts)
    parser.add_argument("--share", type=float, default=1.0, help="A trial at this share of the size, not recorded.")
    options = parser.parse_args()
    for name in options.parts or parts:
        with tempfile.TemporaryDirectory(dir=sets.CACHE) as scratch:
            figures = parts[name](Path(scratch), options.share) | {"machine": describe_machine()}
        print(name, figures, flush=True)
        if options.share == 1:
            results = json.loads(RESULTS.read_text()) if RESULTS.exists() else {}
            RESULTS.write_text(json.dumps(results | {name: figures}, indent=1) + "\n")
