"""The benchmark's data sets, prepared once as sparse matrices with unit-length rows.

The peers' environments import this module too, and have only NumPy and SciPy; the rest is imported where it is used.
"""

import os
import shutil
from pathlib import Path

import numpy as np
from scipy import sparse

CACHE = Path(os.environ.get("XMLC_BENCHMARK_CACHE", Path.home() / ".cache" / "xmlc-benchmark"))
SMALL = ["bibtex", "delicious", "cooking"]
LARGE = ["citeulike-t", "tib-sid", "yso-finna-en"]
PARTS = ["X_train", "Y_train", "X_test", "Y_test"]


def read_set(name, tfidf=True):
    "The four matrices of the set in `$XMLC_DATA/name`. Without `tfidf`, texts stay texts."
    from xmlc.datasets import find_set, load_split

    if (folder := find_set(name)) is None:
        raise SystemExit(f"Set XMLC_DATA to the folder that holds {name}/, as nbs/benchmarks/peers.ipynb describes.")
    train, test = load_split(folder, tfidf=tfidf)
    return train.X, train.Y, test.X, test.Y


def generate(common_share=0, **arguments):
    """The four matrices of a set from `make_long_tail`. A fifth of the rows, or at most 10,000, are held out.

    With `common_share`, one more label is on that share of the rows.
    """
    from xmlc.datasets import make_long_tail

    X, Y = make_long_tail(**arguments)
    if common_share:
        Y = sparse.hstack([Y, np.random.default_rng(0).random((Y.shape[0], 1)) < common_share], format="csr")
    cut = X.shape[0] - min(X.shape[0] // 5, 10_000)
    return X[:cut], Y[:cut], X[cut:], Y[cut:]


def folder_of(name):
    return CACHE / "sets" / name


def store(name, matrices):
    "Put `X_train, Y_train, X_test, Y_test` in the cache as the set `name`, with the rows of X at unit length."
    from sklearn.preprocessing import normalize

    folder = folder_of(name)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for part, matrix in zip(PARTS, matrices, strict=True):
        matrix = sparse.csr_matrix(normalize(matrix) if part.startswith("X") else matrix, dtype=np.float32)
        matrix.sum_duplicates()
        sparse.save_npz(folder / f"{part}.npz", matrix, compressed=False)
    (folder / "ready").touch()


def prepare(name, arguments=None):
    "Put a set in the cache unless it is there: read from `$XMLC_DATA`, or generated with these `arguments`."
    if not (folder_of(name) / "ready").exists():
        store(name, generate(**arguments) if arguments else read_set(name))


def load(name):
    "`X_train, Y_train, X_test, Y_test` of a prepared set."
    return [sparse.load_npz(folder_of(name) / f"{part}.npz") for part in PARTS]
