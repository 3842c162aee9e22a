"""Time a fit on Dask against one on threads, and measure its tasks. Results go to `results/cluster.json`.

python nbs/benchmarks/cluster.py [timing] [tasks]
"""

import heapq
import json
import os
import pickle
import sys
import time
from functools import partial
from pathlib import Path
from unittest import mock

import joblib
import sets
from distributed import Client, LocalCluster, __version__
from measure import seconds
from run import describe_machine

import xmlc
from xmlc.core.remote import take_apart

RESULTS = Path(__file__).parent / "results" / "cluster.json"
WORKERS = 50
GENERATED = {"generated-500k": dict(n_samples=510_000, n_features=200_000, n_labels=500_000)}


def training_data(name):
    sets.prepare(name, GENERATED.get(name))
    return sets.load(name)[:2]


def timing():
    "The two take turns, so that a drifting machine affects them alike. The first round also imports and loads kernels."
    X, Y = training_data("tib-sid")
    model, times, digests = xmlc.Parabel(random_state=0, n_jobs=2, verbose=False), {"threading": [], "dask": []}, set()
    os.environ.update(MALLOC_TRIM_THRESHOLD_=str(2**26), MALLOC_MMAP_THRESHOLD_=str(2**25))  # as the tutorial advises
    hidden = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with LocalCluster(n_workers=2, threads_per_worker=1, **hidden) as cluster, Client(cluster):
        for _ in range(4):
            for backend, each in times.items():
                with joblib.parallel_config(backend=backend):
                    each.append(seconds(partial(model.fit, X, Y)))
                digests.add(joblib.hash((model.forest_, model.packed_)))
    return {"seconds": times, "same_model": len(digests) == 1, "distributed": __version__}


def span(durations):
    "How long tasks take if each goes, in order, to the first of `WORKERS` that is free."
    free = [0.0] * WORKERS
    for duration in durations:
        heapq.heapreplace(free, free[0] + duration)
    return max(free)


def tasks_of(X, Y):
    "Divide a fit as for `WORKERS`, run its tasks one by one, and note the processor time and the bytes of each."
    calls, blocks, measuring = {"tree": [], "nodes": []}, {}, []

    def run_tasks(module, function, shared, items, *_):
        began, results, durations = time.process_time(), [], []
        blocks.update(take_apart(shared))
        sent = [len(pickle.dumps(item, 5)) for item in items]
        for item in items:
            start = time.process_time()
            results.append(function(shared, item))
            durations.append(time.process_time() - start)
        calls[module].append((durations, sent, [len(pickle.dumps(result, 5)) for result in results]))
        measuring.append(time.process_time() - began)
        return results

    start = time.process_time()
    with (
        mock.patch.multiple(
            "xmlc.partition.growth", run_tasks=partial(run_tasks, "tree"), count_task_workers=lambda _: WORKERS
        ),
        mock.patch.multiple(
            "xmlc.labeltree.nodes", run_tasks=partial(run_tasks, "nodes"), count_task_workers=lambda _: WORKERS
        ),
    ):
        xmlc.Parabel(random_state=0, n_jobs=1, verbose=False).fit(X, Y)
    figures = {"rows": X.shape[0], "labels": int((Y.getnnz(axis=0) > 0).sum()), "nonzeros": X.nnz}
    figures["client_s"] = time.process_time() - start - sum(measuring)
    figures["shared_mb"] = sum(map(len, blocks.values())) / 1e6
    for phase, rounds in zip(["clustering", "training"], calls.values(), strict=True):
        durations, sent, returned = ([value for one in rounds for value in one[part]] for part in range(3))
        figures[phase] = {
            "tasks": len(durations),
            "total_s": sum(durations),
            "longest_s": max(durations),
            "span_s": sum(span(one[0]) for one in rounds),
            "largest_task_mb": max(sent) / 1e6,
            "tasks_mb": sum(sent) / 1e6,
            "largest_result_mb": max(returned) / 1e6,
            "results_mb": sum(returned) / 1e6,
        }
    return figures


def tasks():
    xmlc.Parabel().fit(*training_data("bibtex"))  # loads the kernels
    return {name: tasks_of(*training_data(name)) for name in ["tib-sid", *GENERATED]}


if __name__ == "__main__":
    measured = {part: {"timing": timing, "tasks": tasks}[part]() for part in sys.argv[1:] or ["timing", "tasks"]}
    results = (json.loads(RESULTS.read_text()) if RESULTS.exists() else {}) | measured
    RESULTS.write_text(json.dumps(results | {"machine": describe_machine()}, indent=1) + "\n")
    print(json.dumps(measured, indent=1))
