"""Run a benchmark suite, each contender in its own process, and merge the figures into results/SUITE.json."""

import argparse
import json
import os
import platform
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from datetime import date
from functools import cache
from pathlib import Path

import numpy as np
import psutil
import sets
from contenders import K
from environments import RECIPES, PeerUnavailable, program
from llvmlite.binding import get_host_cpu_features
from suites import CONTENDERS, GENERATED, SUITES, find_contender

import xmlc
from xmlc import metrics

HERE = Path(__file__).resolve().parent
VECTORS = {"avx512f": "AVX-512", "avx2": "AVX2"}


def describe_machine():
    cpuinfo = Path("/proc/cpuinfo")
    named = cpuinfo.exists() and re.search(r"model name\s*: (.*)", cpuinfo.read_text())
    cpu = named[1] if named else platform.processor()
    cpu += "".join([f" with {name}" for flag, name in VECTORS.items() if get_host_cpu_features().get(flag)][:1])
    memory = psutil.virtual_memory().total / 2**30
    system = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
    return f"{cpu}, {os.cpu_count()} cores, {memory:.0f} GiB, {system}"


def interpreter(library):
    "The Python that runs a class of contenders: ours for xmlc; for a peer its own, installed on first use."
    return program(library.distribution) if library.distribution in RECIPES else sys.executable


@cache
def can_run(library):
    "Whether a class of contenders is or can be installed. If not, it says why."
    try:
        return bool(interpreter(library))
    except PeerUnavailable as error:
        print(f"{library.__name__} is left out. {error}", file=sys.stderr)
        return False


@cache
def versions(library):
    is_peer = library.distribution in RECIPES
    own = [library.distribution] if is_peer else ["numba", "scikit-learn"]
    code = "import sys, importlib.metadata as m; print(*(f'{x} {m.version(x)}' for x in sys.argv[1:]), sep=', ')"
    found = subprocess.check_output([interpreter(library), "-c", code, *own, "numpy", "scipy"], text=True).strip()
    return found if is_peer else f"xmlc {xmlc.__version__}, {found}"


def accuracy(rankings, Y_train, Y_test):
    "P@k and PSP@k. A ranking with fewer than `K` labels is filled from extra columns that are never true."
    spare = list(range(Y_test.shape[1], Y_test.shape[1] + K))
    labels = np.array([(ranking + spare)[:K] for ranking in rankings])
    Y_train, Y_test = Y_train.copy(), Y_test.copy()
    for Y in (Y_train, Y_test):
        Y.resize(Y.shape[0], spare[-1] + 1)
    weights = metrics.inverse_propensity(Y_train)
    precision = {f"P@{k}": metrics.precision_at_k(Y_test, labels, k) for k in (1, 3, 5)}
    return precision | {f"PSP@{k}": metrics.psp_at_k(Y_test, labels, k, weights) for k in (1, 3, 5)}


def run_once(name, set_name, seed, Y_train, Y_test):
    "The figures of one process, or None if it failed."
    contender = find_contender(name)
    if not can_run(type(contender)):
        return None
    limits = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS"], str(contender.threads))
    with tempfile.TemporaryDirectory(dir=sets.CACHE) as scratch:
        command = [interpreter(type(contender)), HERE / "measure.py", name, set_name, str(seed), scratch]
        process = subprocess.run(command, env=os.environ | limits, capture_output=True, text=True, errors="replace")
        if process.returncode:
            print(f"{name} failed on {set_name} ({process.returncode}):\n{process.stderr[-3000:]}", file=sys.stderr)
            return None
        figures = json.loads((Path(scratch) / "result.json").read_text())
    if "rankings" in figures:
        figures |= accuracy(figures.pop("rankings"), Y_train, Y_test)
    return {"seed": seed} | {key: float(f"{x:.5g}") if isinstance(x, float) else x for key, x in figures.items()}


@contextmanager
def changing(path):
    "The contents of a results file, which is replaced in one step after the block."
    results = json.loads(path.read_text()) if path.exists() else {}
    yield results
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_suffix(".part").write_text(json.dumps(results, indent=1) + "\n")
    path.with_suffix(".part").replace(path)


def record(path, set_name, shape, name, runs):
    "Replace one contender's runs on one set in the results file, and keep everything else."
    contender = find_contender(name)
    with changing(path) as results:
        entry = results.setdefault(set_name, {"shape": shape, "contenders": {}})
        entry["shape"] = shape
        entry["contenders"][name] = {
            "setting": contender.describe(),
            "threads": contender.threads,
            "versions": versions(type(contender)),
            "machine": describe_machine(),
            "date": date.today().isoformat(),
            "runs": runs,
        }


def keep_only(path, set_name, names):
    "Drop a set's other contenders from the results file, whose times would be those of another day."
    with changing(path) as results:
        recorded = results.get(set_name, {}).get("contenders", {})
        for name in recorded.keys() - set(names):
            del recorded[name]


def run_set(set_name, wanted, path):
    """Give each contender the number of runs that is `wanted`, and record each as it ends. Returns the failures.

    They take turns, seed after seed, so that a drift in speed hits all alike.
    """
    sets.prepare(set_name, GENERATED.get(set_name))
    X, Y, _, Y_test = sets.load(set_name)
    shape = {"train rows": X.shape[0], "test rows": Y_test.shape[0], "features": X.shape[1], "labels": Y.shape[1]}
    runs = {name: [] for name in wanted}
    for seed in range(max(wanted.values(), default=0)):
        for name in runs:
            if seed < wanted[name] and (figures := run_once(name, set_name, seed, Y, Y_test)):
                print(f"{set_name} | {name} |", *(f"{key}={value}" for key, value in figures.items()), flush=True)
                runs[name].append(figures)
                record(path, set_name, shape, name, runs[name])
    return sum(wanted[name] - len(done) for name, done in runs.items())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", nargs="?", default="peers", choices=SUITES)
    parser.add_argument("--sets", nargs="+", help="folders of XMLC_DATA or generated sets (default: the suite's)")
    parser.add_argument("--contenders", nargs="+", help=f"of {list(CONTENDERS)}, or like 'Parabel(arity=2)'")
    parser.add_argument("--runs", type=int, default=3, help="how many seeds (default: 3)")
    parser.add_argument("--slow-runs", type=int, default=1, help="how many for the suite's slow entries (default: 1)")
    parser.add_argument("--output", type=Path, help="another results file")
    options = parser.parse_args()
    suite, failures = SUITES[options.suite], 0
    path = options.output or HERE / "results" / f"{options.suite}.json"
    for name in options.contenders or ():
        if name not in CONTENDERS and "(" not in name:
            parser.error(f"no contender is called {name!r}; choose from {list(CONTENDERS)}")
    for set_name in options.sets or suite.sets:
        names = options.contenders or [name for name in suite.contenders if (set_name, name) not in suite.skip]
        wanted = {name: options.slow_runs if (set_name, name) in suite.once else options.runs for name in names}
        failures += run_set(set_name, wanted, path)
        if not options.contenders:
            keep_only(path, set_name, names)
    sys.exit(f"{failures} runs failed" if failures else 0)


if __name__ == "__main__":
    main()
