"""Time reading files, and starting the command line. Results go to `results/files.json`.

python nbs/benchmarks/files.py [reading] [tables] [commands]
"""

import json
import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import sets
from measure import seconds, time_and_memory, typical_seconds
from run import describe_machine
from sklearn.datasets import load_svmlight_file

import xmlc

RESULTS = Path(__file__).parent / "results" / "files.json"
SETS = ["bibtex", "delicious", "citeulike-t", "tib-sid"]
XMLC = [sys.executable, "-c", "from xmlc.cli.main import main; main()"]


def repository_file(name, folder):
    "A set in the Repository's format: its training rows as published, or for tib-sid its test rows as tf-idf."
    path = folder / f"{name}.txt"
    sets.prepare(name)
    X, Y = sets.load(name)[2:] if name == "tib-sid" else sets.read_set(name)[:2]
    xmlc.write_dataset(path, X, Y)
    return path


def reading(folder):
    results = {}
    for name in SETS:
        path = repository_file(name, folder)
        ours = partial(xmlc.read_dataset, path)
        data = ours()
        size = sum(part.nbytes for matrix in (data.X, data.Y) for part in (matrix.data, matrix.indices, matrix.indptr))
        # An offset of one byte makes scikit-learn skip the header, which it cannot parse.
        settings = {"n_features": data.X.shape[1], "dtype": np.float32, "multilabel": True, "zero_based": True}
        theirs = partial(load_svmlight_file, path, offset=1, **settings)
        results[name] = {
            "file_mb": path.stat().st_size / 1e6,
            "matrices_mb": size / 1e6,
            "added_mb": float(np.median([time_and_memory(ours)[1].get("fit_mb", np.nan) for _ in range(5)])),
            "xmlc_s": typical_seconds(ours, 1),
            "sklearn_s": typical_seconds(theirs, 1),
        }
    return results


def tables(folder):
    "Seconds to read tib-sid's test rows in each format of text."
    data = xmlc.read_dataset(next(Path(os.environ["XMLC_DATA"]).glob("tib-sid/test.*")))
    frame = pd.DataFrame({"text": data.X, "labels": data.Y})
    paths = {
        name: folder / f"a.{name.lower().replace(' lines', 'l')}" for name in ("TSV", "CSV", "JSON Lines", "Parquet")
    }
    paths["TSV"].write_text("".join(f"{text}\t{' '.join(row)}\n" for text, row in zip(data.X, data.Y, strict=True)))
    frame.assign(labels=frame.labels.str.join(";")).to_csv(paths["CSV"], index=False)
    frame.to_json(paths["JSON Lines"], orient="records", lines=True)
    frame.to_parquet(paths["Parquet"])
    return {name: typical_seconds(partial(xmlc.read_dataset, path), 1) for name, path in paths.items()}


def commands(folder):
    "Whole processes. The commands take turns, so that a drifting machine affects them alike."
    data = Path(os.environ["XMLC_DATA"])
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # pip compiles what it installs; here the first run does
    runs = {
        "xmlc --help": ([*XMLC, "--help"], ""),
        "import sklearn": ([sys.executable, "-c", "import sklearn"], ""),
        "xmlc predict, one row of bibtex": ([*XMLC, "predict", folder / "model", "-"], " 0:1 44:1 59:1 79:1\n"),
    }
    subprocess.run([*XMLC, "train", next(data.glob("bibtex/train.*")), "-o", folder / "model"], check=True)
    times = {name: [] for name in runs}
    for _ in range(5):
        for name, (command, row) in runs.items():
            times[name].append(
                seconds(partial(subprocess.run, command, input=row.encode(), capture_output=True, check=True))
            )
    return {name: float(np.median(each[1:])) for name, each in times.items()}


if __name__ == "__main__":
    results = json.loads(RESULTS.read_text()) if RESULTS.exists() else {}
    for part in sys.argv[1:] or ["reading", "tables", "commands"]:
        with tempfile.TemporaryDirectory() as scratch:
            results[part] = {"reading": reading, "tables": tables, "commands": commands}[part](Path(scratch))
        results.setdefault("machines", {})[part] = describe_machine()
    RESULTS.parent.mkdir(exist_ok=True)
    RESULTS.write_text(json.dumps(results, indent=1) + "\n")
    print(json.dumps(results, indent=1))
