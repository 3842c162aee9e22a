"""Measure the corners: the first run, empty columns, long service, and each call and command on many rows.

python nbs/benchmarks/limits.py [first_run] [empty_columns] [service] [calls] [one_row] [commands]

With ONLY set to a pattern such as "calibrate|Short texts: train", the other commands keep their figures.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import sets
from commands import SHAPES, time_commands, warm_up
from files import XMLC
from measure import memory_mb, seconds, time_and_memory
from scipy import sparse

import xmlc

RESULTS = Path(__file__).parent / "results" / "limits.json"
FIRST_FIT = """
import time, xmlc
X, Y = xmlc.datasets.make_long_tail(2000, 1000, 400)
model, start = xmlc.Parabel(), time.perf_counter()
model.fit(X, Y).predict_topk(X)
print(time.perf_counter() - start)
"""


def first_run(folder):
    "A copy of the package beside which nothing can be cached: each `__pycache__` is a file, which stops root too."
    shutil.copytree(Path(xmlc.__file__).parent, folder / "xmlc", ignore=shutil.ignore_patterns("__pycache__"))
    for package in list((folder / "xmlc").rglob("__init__.py")):
        package.with_name("__pycache__").touch()
    environment = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    environment |= {"PYTHONPATH": str(folder), "XDG_CACHE_HOME": str(folder / "cache")}
    run = partial(subprocess.run, cwd=folder, env=environment, capture_output=True, text=True, check=True)
    results = {}
    for name in ("first", "second"):
        process = run([sys.executable, "-c", FIRST_FIT])
        results[f"Fit and predict, {name} process"] = float(process.stdout)
        assert ("compiling" in process.stderr) == (name == "first")
    shutil.rmtree(folder / "cache")
    return results | {f"xmlc demo, {name} run": seconds(partial(run, [*XMLC, "demo"])) for name in ("first", "second")}


def empty_columns(folder):
    rng = np.random.default_rng(0)
    X, Y = (sparse.random(200, n, per_row / n, "csr", random_state=rng) for n, per_row in ((5 * 10**6, 50), (10**6, 3)))

    def job():
        xmlc.Parabel().fit(X, Y > 0).save(folder / "model")
        xmlc.load(folder / "model").predict_topk(X)

    return time_and_memory(job)[1]


def service(folder):
    "Resident memory after each 25,000 calls of one row."
    X, Y, X_test, _ = sets.load("cooking")
    model, rows, memory = xmlc.Parabel().fit(X, Y), [X_test[row] for row in range(2500)], []
    for _ in range(5):
        for row in rows * 10:
            model.predict_topk(row)
        memory.append(memory_mb("VmRSS"))
    return memory


def calls(folder):
    "Seconds for 100,000 rows: the test rows of tib-sid, five times over."
    X, Y, X_test, Y_test = sets.load("tib-sid")
    repeated = np.arange(100_000) % X_test.shape[0]
    model, rows, truth = xmlc.Parabel(verbose=False).fit(X, Y), X_test[repeated], Y_test[repeated]
    weights, labels = xmlc.metrics.inverse_propensity(Y), model.predict_topk(rows)[0]
    jobs = {
        "predict_topk": lambda n: model.predict_topk(rows[:n]),
        "predict_topk, k=100": lambda n: model.predict_topk(rows[:n], 100),
        "predict_topk, label_weights": lambda n: model.predict_topk(rows[:n], label_weights=weights),
        "predict_proba": lambda n: model.predict_proba(rows[:n]),
        "predict": lambda n: model.predict(rows[:n]),
        "ndcg_at_k": lambda n: xmlc.metrics.ndcg_at_k(truth[:n], labels[:n], 5),
        "evaluate": lambda n: xmlc.metrics.evaluate(model, rows[:n], truth[:n]),
    }
    return {name: [seconds(partial(job, n)) for n in (10, 100_000)][1] for name, job in jobs.items()}


def one_row(folder):
    "Microseconds for `predict_topk` of one generated dense row, as an array and as a DataFrame, by its width."
    results = {}
    for width in (20, 400, 2000):
        X, Y = xmlc.datasets.make_long_tail(500, width, 50, features_per_row=10, random_state=0)
        frame = pd.DataFrame(X.toarray(), columns=[f"column {j}" for j in range(width)])
        model, rows = xmlc.Parabel().fit(frame, Y), {"Array": frame.to_numpy()[:1], "DataFrame": frame[:1]}
        results[f"{width:,} columns"] = {
            kind: 1e6 * float(np.median([seconds(partial(model.predict_topk, row)) for _ in range(300)]))
            for kind, row in rows.items()
        }
    return results


def commands(folder):
    "Seconds for whole processes, once the kernels are compiled."
    warm_up(folder)
    old = json.loads(RESULTS.read_text())["commands"] if (only := os.environ.get("ONLY", "")) else {}
    return {shape: old.get(shape, {}) | time_commands(folder, shape, only) for shape in SHAPES}


if __name__ == "__main__":
    parts = {part.__name__: part for part in (first_run, empty_columns, service, calls, one_row, commands)}
    for name in ("cooking", "tib-sid"):
        sets.prepare(name)
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            figures = parts[name](Path(scratch))
        print(name, figures, flush=True)
        results = json.loads(RESULTS.read_text()) if RESULTS.exists() else {}
        RESULTS.write_text(json.dumps(results | {name: figures}, indent=1) + "\n")
