"""Time xmlc.eda on one set, step by step in one process, and write results/eda.json.

XMLC_DATA=~/data python nbs/benchmarks/eda.py [SET]
"""

import json
import sys
from datetime import date
from pathlib import Path

from measure import time_and_memory
from run import describe_machine

from xmlc import eda
from xmlc.datasets import find_set, load_split
from xmlc.eda.drawing import as_svg
from xmlc.eda.tsne import VIEWS

steps = {}


def step(name, call):
    "Record the seconds and the peak memory of `call`, and return its result."
    results = []
    seconds, memory = time_and_memory(lambda: results.append(call()))
    steps[name] = {"seconds": round(seconds, 3), "peak_mb": round(memory["peak_mb"]) if memory else None}
    print(name, steps[name], flush=True)
    return results[0]


def statistics_and_plots(train, test):
    eda.html_report(train)
    eda.missing_labels(train, test)
    as_svg(lambda figure: eda.plot_split(train, test, figure.subplots()), (7, 3))


def main(name="tib-sid"):
    if not (folder := find_set(name)):
        sys.exit(f"Set XMLC_DATA to the folder that holds {name}/, as nbs/benchmarks/peers.ipynb describes.")
    # Compile the kernels, which happens once for each installation.
    eda.TsneMaps(["green tea", "iced tea"] * 3, [["tea"]] * 6).embed()

    train, test = step("Reading the files", lambda: load_split(folder))
    step("Label statistics and plots", lambda: statistics_and_plots(train, test))
    for view in VIEWS:
        explorer = step(f"t-SNE: {view}", lambda view=view: eda.explore_tsne(eda.TsneMaps(train), view))
        step(f"Highlight: {view}", lambda picker=explorer.controls["highlight"]: setattr(picker, "index", 1))
    results = {"set": name, "shape": train.summary(), "machine": describe_machine(), "date": date.today().isoformat()}
    (Path(__file__).parent / "results" / "eda.json").write_text(json.dumps(results | {"steps": steps}, indent=1) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
