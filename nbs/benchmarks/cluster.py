"""Measure fits on a `LocalCluster` against those of one process. Results go to `results/cluster.json`.

python nbs/benchmarks/cluster.py
"""

import json
import os
import signal
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from pathlib import Path

import dask
import joblib
import numpy as np
import sets
from distributed import Client, LocalCluster, SchedulerPlugin, __version__
from large import apart, measured, precisions
from measure import memory_mb
from run import describe_machine
from scipy import sparse

import xmlc

RESULTS = Path(__file__).parent / "results" / "cluster.json"
GENERATED = dict(n_samples=6_010_000, n_features=50_000, n_labels=10_000, features_per_row=24, labels_per_row=5)
LIMIT_MB = 1000


@contextmanager
def two_workers(**options):
    hidden = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with LocalCluster(n_workers=2, threads_per_worker=1, **hidden, **options) as cluster, Client(cluster) as client:
        yield client


def cut(matrix, folder, count):
    "`matrix` as partitions, which the workers read from `count` files in `folder`."
    edges, folder = np.linspace(0, matrix.shape[0], count + 1, dtype=int), Path(tempfile.mkdtemp(dir=folder))
    for start, stop in pairwise(edges):
        sparse.save_npz(folder / f"{start}.npz", matrix[start:stop], compressed=False)
    return xmlc.Partitions([dask.delayed(sparse.load_npz)(folder / f"{start}.npz") for start in edges[:-1]])


def one_tree():
    return xmlc.Parabel(num_trees=1, random_state=0, n_jobs=1, verbose=False)


def digest(model):
    return joblib.hash((model.forest_, model.packed_))


class Observer(SchedulerPlugin):
    "Notes the bytes into and out of each kind of task, and kills the worker that finishes task number `fatal`."

    def __init__(self, client, fatal):
        self.scheduler, self.pids, self.fatal = client.cluster.scheduler, client.run(os.getpid), fatal
        self.sizes, self.count, self.victim = defaultdict(list), 0, {}
        self.scheduler.add_plugin(self)

    def transition(self, key, start, finish, *_, worker=None, **__):
        if (start, finish) == ("processing", "memory"):
            task, self.count = self.scheduler.tasks[key], self.count + 1
            self.sizes[task.prefix.name].append((sum(one.nbytes for one in task.dependencies), task.nbytes))
            if self.count == self.fatal:
                held = len(self.scheduler.workers[worker].has_what)
                self.victim = {"peak_mb": memory_mb("VmHWM", self.pids[worker]), "results_held": held}
                os.kill(self.pids[worker], signal.SIGKILL)

    def summary(self):
        names = ("largest_in_mb", "largest_out_mb", "all_in_mb", "all_out_mb")
        return {
            kind: {"tasks": len(mb)} | dict(zip(names, [*mb.max(axis=0), *mb.sum(axis=0)], strict=True))
            for kind, sizes in self.sizes.items()
            for mb in [np.array(sizes) / 1e6]
        }


def in_one_process(name):
    X, Y, X_test, Y_test = sets.load(name)
    model = measured(figures := {}, "client", partial(one_tree().fit, X, Y))
    return figures | precisions(Y_test, model.predict_topk(X_test)[0])


def cut_set(name, folder):
    X, Y, X_test, Y_test = sets.load(name)
    size = sum(array.nbytes for M in (X, Y) for array in (M.data, M.indices, M.indptr))
    shape = {"rows": X.shape[0], "features": X.shape[1], "labels": Y.shape[1], "data_mb": size / 1e6, "partitions": 32}
    return shape, (cut(X, folder, 32), cut(Y, folder, 32), cut(X_test, folder, 4), Y_test)


def on_partitions(folder, X, Y, X_test, Y_test, fatal=None):
    "A fit and a prediction by workers that cannot hold the data. The client's process also holds the scheduler."
    with two_workers(memory_limit=LIMIT_MB * 10**6, local_directory=folder) as client:
        observer = Observer(client, fatal)
        model = measured(figures := {}, "client", partial(one_tree().fit, X, Y))
        figures |= {"tasks": observer.summary(), "n_tasks": observer.count, "victim": observer.victim}
        figures |= precisions(Y_test, model.predict_topk(X_test).compute()[0])
        usage = client.run(lambda: {"cpu_s": time.process_time(), "peak_mb": memory_mb("VmHWM")})
    figures["client"]["peak_mb"] = memory_mb("VmHWM")
    return figures | {
        "workers": list(usage.values()),
        "survivors": len(usage.keys() & observer.pids),
        "digest": digest(model),
    }


def room(folder):
    apart(sets.prepare, name := "generated-6m-rows", GENERATED)
    shape, data = apart(cut_set, name, folder)
    runs = {"Cluster": apart(on_partitions, folder, *data)}
    runs["Cluster, a worker killed"] = apart(on_partitions, folder, *data, runs["Cluster"]["n_tasks"] // 2)
    return {"shape": shape, "limit_mb": LIMIT_MB, "runs": {"One process": apart(in_one_process, name)} | runs}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        results = {"room": room(scratch), "machine": f"{describe_machine()}, distributed {__version__}"}
    RESULTS.write_text(json.dumps(results, indent=1) + "\n")
