"""Measure one contender on one prepared set, in this process. `run.py` starts it, in the contender's environment."""

import ctypes
import gc
import json
import platform
import sys
import time
from pathlib import Path
from statistics import median

import sets
from suites import find_contender

HAS_PEAK_MEMORY = sys.platform == "linux" and platform.libc_ver()[0] == "glibc"
SINGLE_ROWS = 300


def seconds(call):
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def typical_seconds(call, budget, reset=lambda: None, times=()):
    "The median time of `call`, repeated until `budget` seconds are spent or it has run 15 times."
    times = list(times)
    while sum(times) < budget and len(times) < 15:
        reset()
        times.append(seconds(call))
    return median(times)


def memory_mb(field, process="self"):
    "`VmRSS`, the memory in use, or `VmHWM`, its peak."
    status = dict(line.split(":", 1) for line in Path(f"/proc/{process}/status").read_text().splitlines())
    return int(status[field].split()[0]) * 1024 / 1e6


def time_and_memory(fit):
    "The seconds that `fit` takes and, where the system tells, the memory that it adds and the process's peak."
    if not HAS_PEAK_MEMORY:
        return seconds(fit), {}
    gc.collect()
    # Memory that the allocator has kept from earlier work would be reused unseen.
    ctypes.CDLL(None).malloc_trim(0)
    Path("/proc/self/clear_refs").write_text("5")  # Resets the peak.
    before = memory_mb("VmRSS")
    elapsed = seconds(fit)
    return elapsed, {"fit_mb": memory_mb("VmHWM") - before, "peak_mb": memory_mb("VmHWM")}


def measure(contender, name, seed, path):
    "Times and sizes, and the test rows' rankings, of a model that is saved at `path`."

    def fit():
        contender.fit(seed, path)

    def forget():
        contender.model = None

    X, Y, X_test, Y_test = sets.load(name)
    contender.hold(X, Y, X_test, sets.folder_of(name))
    first, figures = time_and_memory(fit)
    figures["fit_s"] = typical_seconds(fit, 3, forget, [first])
    if contender.fit_only:
        return figures

    contender.save(path)
    if path.exists():
        figures["model_mb"] = sum(file.stat().st_size for file in [path, *path.rglob("*")] if file.is_file()) / 1e6
        figures["load_s"] = typical_seconds(lambda: contender.load(path), 1, forget)
    contender.tune_for_prediction()

    n_rows = X_test.shape[0]
    rows = [contender.encode(X_test[[row]]) for row in range(0, n_rows, max(n_rows // SINGLE_ROWS, 1))]
    batch, answers = contender.encode(X_test), []
    for warm_up in (contender.encode(X_test[:200]), rows[0]):
        contender.predict(warm_up)
    at_once = typical_seconds(lambda: answers.append(contender.predict(batch)), 1, answers.clear)
    one_by_one = typical_seconds(lambda: [contender.predict(row) for row in rows], 0.5)
    figures |= {"batch_us": at_once * 1e6 / n_rows, "row_us": one_by_one * 1e6 / len(rows)}
    return figures | contender.extras(X_test, Y_test, path) | {"rankings": contender.decode(answers[0])}


if __name__ == "__main__":
    contender_name, set_name, seed, scratch = sys.argv[1:]
    result = measure(find_contender(contender_name), set_name, int(seed), Path(scratch) / "model")
    (Path(scratch) / "result.json").write_text(json.dumps(result))
