"""Time every command as a whole process, on generated files of several shapes. `limits.py` records the result."""

import contextlib
import re
import subprocess
from functools import partial
from itertools import pairwise

import numpy as np
import pandas as pd
import scipy.sparse as sp
from click.testing import CliRunner
from files import XMLC
from measure import seconds

import xmlc
from xmlc.cli.main import main
from xmlc.cli.models import METHODS

# The suffix, the training and test rows, the labels, and the distinct words and the labels in a row.
SHAPES = {
    "Small": ("csv", 1000, 1000, 200, 20, 3),
    "Short texts": ("csv", 20_000, 100_000, 1000, 6, 2),
    "Long texts": ("jsonl.gz", 1000, 1000, 200, 2000, 3),
    "Many labels": ("txt.gz", 5000, 20_000, 2000, 50, 40),
}
N_WORDS = 30_000
COMMANDS = {
    **{f"train --method {method}": f"train TRAIN -o {method} --method {method} --no-rerank" for method in METHODS},
    **{f"predict, {method}": f"predict {method} TEST" for method in METHODS},
    "predict -k 100, from a pipe to JSON Lines": "predict parabel - -k 100 --format jsonl",
    "predict --threshold 0.1, to CSV": "predict parabel TEST --threshold 0.1 -o out.csv",
    "predict --review, to CSV": "predict parabel TEST --review --format csv",
    "evaluate": "evaluate parabel TEST",
    "evaluate --per-label --html": "evaluate parabel TEST --per-label labels.csv --html labels.html",
    "calibrate": "calibrate parabel TEST -o calibrated",
    "compare": "compare parabel calibrated TEST",
    "audit": "audit TRAIN",
    "explain": "explain parabel TEST",
    "extend, by one label": "extend parabel TRAIN NEW -o extended",
    "inspect": "inspect TEST",
}


def write(path, X, Y):
    "Write the rows in the format of the suffix: as they are, or with an invented word for each feature."
    if ".txt" in path.name:
        return xmlc.write_dataset(path, X, Y)
    rng = np.random.default_rng(0)
    letters = list("aeiouäbdklmnprst")
    spellings = zip(rng.choice(letters, (N_WORDS, 12)), rng.integers(4, 13, N_WORDS), strict=True)
    words = np.array(["".join(word[:n]) for word, n in spellings], object)
    texts = [" ".join(rng.permutation(words[X.indices[a:b]])) for a, b in pairwise(X.indptr)]
    table = pd.DataFrame({"text": texts, "labels": xmlc.Dataset(X, Y).label_lists()})
    if ".jsonl" in path.name:
        return table.to_json(path, orient="records", lines=True, force_ascii=False)
    return table.assign(labels=table.labels.str.join(";")).to_csv(path, index=False)


def make_files(folder, suffix, n_train, n_test, n_labels, words_per_row, labels_per_row):
    "The paths of training rows, test rows, and 20 rows with a new label."
    sizes = {"features_per_row": words_per_row, "labels_per_row": labels_per_row}
    X, Y = xmlc.datasets.make_long_tail(n_train + n_test, N_WORDS, n_labels, **sizes, random_state=1)
    parts = {
        "TRAIN": (X[:n_train], Y[:n_train]),
        "TEST": (X[n_train:], Y[n_train:]),
        "NEW": (X[-20:], sp.hstack([Y[-20:], np.ones((20, 1))], format="csr")),
    }
    for name, part in parts.items():
        write(folder / f"{name}.{suffix}", *part)
    return {name: folder / f"{name}.{suffix}" for name in parts}


def command_lines(folder, shape):
    "The arguments of each command, for new files of this `shape` in `folder`, and the test file."
    files = make_files(folder, *SHAPES[shape])
    lines = {name: [str(files.get(word, word)) for word in line.split()] for name, line in COMMANDS.items()}
    if SHAPES[shape][0].startswith("txt"):
        del lines["predict --review, to CSV"]  # a review needs texts
    return {name: [*line, "--quiet"] for name, line in lines.items()}, files["TEST"].read_bytes()


def warm_up(folder):
    "Run each command once in this process, which compiles the kernels and Python's bytecode."
    lines, test = command_lines(folder, "Small")
    with contextlib.chdir(folder):
        for line in lines.values():
            CliRunner().invoke(main, line, test, catch_exceptions=False)


def time_commands(folder, shape, only=""):
    """The seconds that each command takes. Standard input is the test file, and standard output is thrown away.

    `only` is a pattern for "shape: command". Parabel is always trained, since most others need its model.
    """
    lines, test = command_lines(folder, shape)
    run = partial(subprocess.run, input=test, stdout=subprocess.DEVNULL, cwd=folder, check=True)
    chosen = [name for name in lines if name == "train --method parabel" or re.search(only, f"{shape}: {name}")]
    return {name: seconds(partial(run, [*XMLC, *lines[name]])) for name in chosen}
