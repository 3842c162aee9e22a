"""Drive every control of every widget in JupyterLab, in a headless Chromium, and require that it responds.

The server listens on loopback only.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import nbformat
from browser import chromium
from playwright.sync_api import expect

from xmlc import eda, read_dataset

AWKWARD = r"<b>$\frac{$</b> 機械"
SETUP = f"""
import xmlc
from xmlc import eda
train, _ = xmlc.datasets.load_split()
train.label_names = [{AWKWARD!r} + str(j) for j in range(train.Y.shape[1])]
maps = eda.TsneMaps(train)
trees = {{{AWKWARD!r}: xmlc.Parabel(), "Random": xmlc.Parabel(xmlc.RandomPartitioner())}}
"""
# The cell that shows each widget, and its number of controls.
WIDGETS = {
    "eda.explore_frequencies(train)": 2,
    "eda.explore_overlap(train)": 4,
    "eda.explore_tsne(maps, 'labels in feature space', 100)": 3,
    "eda.explore_tsne(maps, 'labels in label-set space', 100)": 3,
    "eda.explore_tsne(maps, 'label sets in feature space', 100)": 3,
    "eda.explore_imbalance(trees, train)": 2,
}
REVIEWER = f"""
from itertools import product
foods = dict(trout="fish", salmon="fish", lentils="pulses", chickpeas="pulses", leeks="vegetables")
ways = dict(Grilled="grilling", Charred="grilling", Baked="oven", Roast="oven")
rows = [(way + " " + food, [ways[way], foods[food]]) for way, food in product(ways, foods)]
names = dict(s1=["spices", "seasonings"], s2="spinach", s3={AWKWARD!r})
model = xmlc.TextClassifier(random_state=0).fit(*zip(*rows), names)
texts = [{AWKWARD!r}, "Charred leeks and lentils under a fillet of trout, with cumin and coriander", "Baked salmon"]
eda.Reviewer("review.xlsx", model, texts[1:], ["r2", "r3"]).close()
eda.Reviewer("review.xlsx", model, texts, ["r1", "r2", "r3"])
"""
SECONDS = 300  # the first cell may have to compile kernels


@contextmanager
def jupyterlab(folder):
    "The address of a server for `folder`, with its token. It neither reads nor changes the user's settings."
    names = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    environment = os.environ | {name: str(folder / name) for name in names}
    options = {
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.port": 0,
        "ServerApp.root_dir": folder,
        "ServerApp.allow_root": True,
        "ServerApp.log_level": "ERROR",
        "LabApp.log_level": "ERROR",
        "LabApp.expose_app_in_browser": True,
        "LabApp.news_url": None,
        "LabApp.extension_manager": "readonly",
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    }
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", *(f"--{key}={x}" for key, x in options.items())]
    with subprocess.Popen(command, env=environment) as server:
        try:
            deadline = time.monotonic() + SECONDS
            while not (found := [x for x in folder.glob("JUPYTER_RUNTIME_DIR/jpserver-*.json") if x.stat().st_size]):
                if server.poll() is not None or time.monotonic() > deadline:
                    sys.exit("JupyterLab did not start.")
                time.sleep(0.2)
            info = json.loads(found[0].read_text())
            yield f"http://127.0.0.1:{info['port']}/lab/tree/widgets.ipynb?token={info['token']}"
        finally:
            server.terminate()


def change(control):
    "Give a control another value, by the keyboard or the list, as a person would."
    if (options := control.locator("select")).count():
        options.select_option(index=options.evaluate("list => list.selectedIndex") + 1)
    else:
        control.locator(".noUi-handle").press("ArrowRight")


def drive(cell, n_controls):
    "Change each control of the widget in `cell`, and wait for a finished figure that differs from the last."
    figure = cell.locator(".widget-html-content > svg")
    expect(figure).to_contain_text(AWKWARD)
    controls = cell.locator(".widget-hbox > .widget-inline-hbox")
    expect(controls).to_have_count(n_controls)
    for control in controls.all():
        before = figure.text_content()
        change(control)
        expect(figure).not_to_have_text(before)
        print(f"  {control.locator('label').inner_text()} changes the figure", flush=True)
    expect(cell.locator("b, [role=alert], [data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)


def review(page, cell, sheet, picture):
    "Review three records by keyboard, without waiting for the display, and require that the sheet says the same."
    cell.locator(".xmlc-review > p").click()
    page.keyboard.type("yn/spi")
    expect(cell.locator("li")).to_have_text(["spices · s1", "spinach · s2", "New label: spi"])
    expect(cell.locator("mark").first).to_be_visible()
    picture(cell.locator(".xmlc-review"))
    first = cell.locator("tr.yes td").nth(2).inner_text()
    for key in ["ArrowDown", "Enter", *"/seasoning", "Enter", *"/zz", "Escape", "Enter", "1", "2", "Enter"]:
        page.keyboard.press(key)
    expect(cell.locator(".xmlc-review > p")).to_have_text(AWKWARD)
    for key in [*"/frac", "Enter", "ArrowLeft"]:
        page.keyboard.press(key)
    cell.locator("tr", has_text="oven").click()
    expect(cell.locator("tr.no", has_text="oven")).to_be_visible()
    cell.get_by_role("button", name="Done").click()
    expect(cell.locator("tr.yes")).to_contain_text(AWKWARD)
    expect(cell.get_by_role("status")).to_have_text("Saved")
    expect(cell.locator("b")).to_have_count(0)
    if (found := read_dataset(sheet).Y) != [[first, "s2", "s1"], ["fish"], ["s3"]]:
        sys.exit(f"The sheet holds {found}.")
    print("  keys and clicks reach the sheet", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("screenshots", nargs="?", help="a folder in which to save a picture of each widget")
    parser.add_argument("--only", default="", help="drive only the widgets whose call holds this text")
    arguments = parser.parse_args()
    sources = [source for source in [*WIDGETS, REVIEWER] if arguments.only in source]
    untested = [name for name in dir(eda) if name.startswith("explore_") and name not in "".join(WIDGETS)]
    if untested:
        sys.exit(f"Add {untested} to WIDGETS.")
    expect.set_options(timeout=1000 * SECONDS)
    with chromium() as browser, tempfile.TemporaryDirectory() as folder, jupyterlab(Path(folder)) as address:
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in [SETUP, *sources]])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, Path(folder, "widgets.ipynb"))
        # So tall that JupyterLab renders every cell.
        page = browser.new_page(viewport={"width": 1400, "height": 6000})
        page.set_default_timeout(1000 * SECONDS)
        page.goto(address)
        expect(page.get_by_text("| Idle")).to_be_visible()
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        for number, source in enumerate(sources, 1):
            print(source.splitlines()[-1].encode("ascii", "replace").decode(), flush=True)
            cell = page.locator(".jp-Cell").nth(number).locator(".jp-OutputArea")

            def picture(element, number=number):
                if arguments.screenshots:
                    element.screenshot(path=Path(arguments.screenshots, f"widget-{number}.png"))

            if source == REVIEWER:
                review(page, cell, Path(folder, "review.xlsx"), picture)
            else:
                drive(cell, WIDGETS[source])
                picture(cell)
        page.close()
    print(f"{len(sources)} widgets passed")


if __name__ == "__main__":
    main()
