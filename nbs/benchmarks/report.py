"""Tables and charts from a results file, for the pages beside it."""

import json
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.ticker import FuncFormatter, LogLocator, NullFormatter
from sets import LARGE, SMALL
from suites import CONTENDERS

COSTS = {
    "fit_s": "Fit, s",
    "batch_us": "Batch, µs per row",
    "row_us": "One row, µs",
    "model_mb": "Model, MB",
    "load_s": "Load, s",
    "fit_mb": "Fit memory, MB",
}
PRECISION = ["P@1", "P@3", "P@5"]
ACCURACY = [*PRECISION, "PSP@1", "PSP@3", "PSP@5"]
DECISIONS = ["micro-F1", "macro-F1", "row-F1", "empty rows"]
COLOURS = {"xmlc": "#d55e00", "omikuji": "#0072b2", "PECOS": "#009e73", "napkinXC": "#8c8c8c"}


def _in_order(entries, first):
    return {name: entries[name] for name in [*first, *entries] if name in entries}


def read_results(suite):
    "A suite's results file, with the real sets first and in order of size."
    results = json.loads((Path(__file__).parent / "results" / f"{suite}.json").read_text())
    return _in_order(results, SMALL + LARGE)


def all_runs(results):
    "A row for each run, with its set, its contender and how that was set up. Contenders keep one order in all sets."
    return pd.DataFrame(
        {"set": set_name, "contender": name, **{key: entry[key] for key in entry if key != "runs"}, **run}
        for set_name, of_set in results.items()
        for name, entry in _in_order(of_set["contenders"], CONTENDERS).items()
        for run in entry["runs"]
    )


def summarise(runs):
    "A row for each set and contender: the median of each cost, and the mean of each quality in percent."
    groups = runs.reindex(columns=["set", "contender", *COSTS, "peak_mb", *ACCURACY, *DECISIONS])
    groups = groups.groupby(["set", "contender"], sort=False)
    parts = [
        groups.size().rename("Runs"),
        groups[[*COSTS, "peak_mb"]].median(),
        100 * groups[ACCURACY + DECISIONS].mean(),
    ]
    return pd.concat(parts, axis=1)


def of(summary, contenders):
    "The rows of some contenders."
    return summary[summary.index.get_level_values("contender").isin(contenders)]


def _best(summary, contenders, columns, how):
    return of(summary, contenders)[columns].groupby("set", sort=False).agg(how)


def ratios(summary, ours, peers):
    "How many times `ours` each cost is for the best of `peers` on that cost, by set and as a geometric mean."
    own = _best(summary, [ours], list(COSTS), "min")
    table = (_best(summary, peers, list(COSTS), "min").reindex(own.index) / own).dropna(how="all")
    table.loc["Geometric mean"] = np.exp(np.log(table).mean())
    return table.rename(columns=lambda cost: COSTS[cost].split(",")[0])


def spreads(runs, ours, peers):
    """The lowest and the highest of the `ratios` between any one run of `ours` and any one of the best peer.

    Their geometric means take every set at its worst, or at its best.
    """
    groups = runs.reindex(columns=["set", "contender", *COSTS]).groupby(["set", "contender"], sort=False)
    medians = of(groups.median(), peers)
    is_best = medians == medians.groupby("set").transform("min")

    def extreme(own, theirs):
        return ratios(pd.concat([of(own, [ours]), of(theirs, peers).where(is_best)]), ours, peers)

    return extreme(groups.max(), groups.min()), extreme(groups.min(), groups.max())


def show_ratios(runs, ours, peers, digits=1):
    "The table of `ratios` as text, each with its `spreads` in brackets where those differ."
    table = ratios(summarise(runs), ours, peers)
    middle, low, high = (show(part, f"{{:.{digits}f}}") for part in (table, *spreads(runs, ours, peers)))
    return (middle + "×" + (" (" + low + "–" + high + ")").where(low != high, "")).where(middle != "–", "–")


def differences(summary, ours, peers):
    "By how many points `ours` is above the best of `peers` on each measure of accuracy, by set and on average."
    own = _best(summary, [ours], ACCURACY, "max")
    table = (own - _best(summary, peers, ACCURACY, "max").reindex(own.index)).dropna(how="all")
    table.loc["Mean"] = table.mean()
    return table


def three_digits(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def show(table, form=three_digits):
    "`table` with its numbers as text, by a function or a format string, and a dash for each gap."
    form = form.format if isinstance(form, str) else form
    table = table.map(lambda cell: cell if isinstance(cell, str) else "–" if pd.isna(cell) else form(cell))
    return table.rename(columns=COSTS).rename_axis(index=[None] * table.index.nlevels, columns=None)


def plot_speedups(table, low, high):
    "Bars of a table of `ratios`, with their `spreads`: a panel each for fitting, batch prediction and model size."
    titles = {"Fit": "Faster to fit", "Batch": "Faster to predict", "Model": "Smaller model"}
    figure, axes = plt.subplots(1, 3, figsize=(9, 1.1 + 0.3 * len(table)), sharey=True, layout="constrained")
    colours = ["#f0b183"] * (len(table) - 1) + [COLOURS["xmlc"]]
    for ax, (column, title) in zip(axes, titles.items(), strict=True):
        ax.barh(table.index, table[column], color=colours)
        ax.hlines(table.index, low[column], high[column], color="0.2", linewidth=1)
        for name, ratio in table[column].items():
            ax.annotate(f"{ratio:.1f}×", (high[column][name], name), (3, 0), textcoords="offset points", va="center")
        ax.axvline(1, color="0.2", linewidth=0.8, linestyle="--")
        ax.set_title(title, loc="left", fontweight="bold")
        ax.set(xticks=[], xlim=(0, 1.25 * max(high[column].max(), 1)))
        ax.spines[:].set_visible(False)
        ax.tick_params(length=0)
    axes[0].invert_yaxis()
    note = "xmlc against the best of omikuji, PECOS and napkinXC (dashed). 3 trees, 2 threads. Lines span the runs."
    figure.supxlabel(note, fontsize=9)
    return figure


def plot_accuracy_against_fit(summary, contenders, measure="P@3"):
    "A panel per set. A library's main setting is a filled dot, and a variant such as 'PECOS, 1 tree' a hollow one."
    by_set = of(summary, contenders).groupby("set", sort=False)
    n_rows = -(-by_set.ngroups // 3)
    figure = plt.figure(figsize=(9, 0.7 + 2.4 * n_rows), layout="constrained")
    legend = {}
    for number, (set_name, rows) in enumerate(by_set, 1):
        ax = figure.add_subplot(n_rows, 3, number, title=set_name, xscale="log", xlabel="fit, s")
        for (_, name), row in rows.iterrows():
            colour = COLOURS.get(name.split(",")[0].split()[0], "black")
            fill = "white" if "," in name else colour
            legend[name] = ax.scatter(row["fit_s"], row[measure], facecolor=fill, edgecolor=colour, linewidth=1.5)
        ax.xaxis.set(major_locator=LogLocator(subs=(1, 3)), minor_formatter=NullFormatter())
        ax.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}"))
        ax.set_ylabel(f"{measure}, %" if number % 3 == 1 else "")
        ax.margins(0.12)
        ax.spines[["top", "right"]].set_visible(False)
    names = [name for name in contenders if name in legend]
    figure.legend([legend[name] for name in names], names, loc="outside lower center", ncols=4, frameon=False)
    return figure
