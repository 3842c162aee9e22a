"""Run every notebook as nbdev_test does, but compile each kernel only once. Given paths, run only those."""

import gc
import importlib
import os
import re
import sys
import time
import traceback
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir
from pathlib import Path

from execnb.shell import CaptureShell
from nbdev.config import get_config
from nbdev.process import NBProcessor

ROOT = Path(__file__).resolve().parents[1]


def directive(cell, *names):
    return cell.cell_type == "code" and not cell.directives_.keys().isdisjoint(names)


def compiled_module(cells):
    "The names in the module of a notebook that exports a kernel; for any other, none."
    if not any(directive(cell, "export") and re.search("(?m)^@kernel$", cell.source) for cell in cells):
        return {}
    (name,) = (cell.directives_["default_exp"][0] for cell in cells if directive(cell, "default_exp"))
    return {key: value for key, value in vars(importlib.import_module(f"xmlc.{name}")).items() if key[:2] != "__"}


def run(path):
    "The error that a notebook stops with, if any, and its time on the clock and on the processors."
    gc.set_threshold(100_000)
    start = os.times()
    notebook = NBProcessor(path, process=True).nb
    shell, exported = CaptureShell(path, mpl_format="png"), compiled_module(notebook.cells)

    def skip(cell):
        return cell.cell_type != "code" or directive(cell, *get_config().tst_flags.split())

    # A cell's definitions give way to their export, so the examples test and cache the machine code that users run.
    def share(cell):
        if directive(cell, "export"):
            shell.user_ns.update({name: exported[name] for name in exported.keys() & shell.user_ns.keys()})

    error = None
    try:
        with chdir(path.parent):
            shell.run_all(notebook, exc_stop=True, preproc=skip, postproc=share)
    except BaseException:
        error = f"In cell {shell._cell_idx}:\n{traceback.format_exc()}"
    return error, os.times().elapsed - start.elapsed, sum(os.times()[:4]) - sum(start[:4])


def main(chosen):
    # Idle threads of OpenMP and BLAS would spin on the cores that other notebooks need.
    os.environ |= {"OMP_WAIT_POLICY": "passive", "OPENBLAS_THREAD_TIMEOUT": "4"}
    found = (path for name in chosen for path in [Path(name), *Path(name).rglob("*")] if path.suffix == ".ipynb")
    paths = sorted(path.resolve() for path in found if ".ipynb_checkpoints" not in path.parts)
    kernels = [path for path in paths if path.parent.name == "kernels"]
    # Whether `xmlc compile` reaches every kernel shows only in a process that has run none.
    others = sorted((path for path in paths if path not in kernels), key=lambda path: path.stem != "compile")
    failed, start = 0, time.monotonic()
    for group in (kernels, others):
        with ProcessPoolExecutor(min(os.process_cpu_count(), 8)) as workers:
            for path, (error, seconds, cpu) in zip(group, workers.map(run, group), strict=True):
                outcome = "FAILED" if error else "ok"
                print(f"{outcome} {path.relative_to(ROOT).as_posix()}: {seconds:.1f} s, {cpu:.1f} s of CPU", flush=True)
                if error:
                    print(error, flush=True)
                    failed += 1
    print(f"{len(paths) - failed} of {len(paths)} notebooks passed in {time.monotonic() - start:.0f} s.")
    return failed > 0 or not paths


if __name__ == "__main__":
    import run_notebooks  # the workers need `run` by a lasting name, and each notebook replaces __main__

    sys.exit(run_notebooks.main(sys.argv[1:] or [ROOT / "nbs"]))
