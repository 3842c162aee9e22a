"""Build the site in _docs and check it. Given pages, such as api/labeltree/tree.ipynb, render only those.

The environment variable QUARTO holds the command that starts Quarto.
"""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import links
import pages
import reference
import yaml

ROOT = Path(__file__).resolve().parents[2]
NBS, STAGE, SITE = ROOT / "nbs", ROOT / "_proc", ROOT / "_docs"


def leaves(contents):
    for item in contents:
        yield from [item] if isinstance(item, str) else leaves(item.get("contents") or [item["href"]])


def expand(contents, unplaced):
    "The sidebar, with each pattern replaced by the notebooks that match it and have no other place."
    for item in contents:
        if isinstance(item, dict) and "contents" in item:
            if inner := list(expand(item["contents"], unplaced)):
                yield item | {"contents": inner}
        elif "*" in item:
            for page in sorted(unplaced & {path.relative_to(NBS).as_posix() for path in NBS.glob(item)}):
                unplaced.remove(page)
                yield page
        elif isinstance(item, dict) or (NBS / item).exists():
            yield item


def name_tables(sidebar):
    "Every public name with a link and its first sentence, in the sections and order of the sidebar."
    (api,) = (item for item in sidebar if isinstance(item, dict) and item.get("section") == "API reference")
    for section in (item for item in api["contents"] if "contents" in item):
        rows = [
            f"| [`{name.removeprefix('xmlc.')}`]({reference.address(member)}) | {reference.summary(member)} |"
            for page in leaves(section["contents"])
            for member, name in reference.public_names().items()
            if reference.page_of(member) == page
        ]
        if rows:
            yield "\n".join([f"### {section['section']}\n", "| Name | What it is |", "|----|------|", *rows])


def stage():
    "Fill _proc with the Quarto project, and return its pages."
    shutil.rmtree(STAGE, ignore_errors=True)
    # Quarto would skip a notebook that has a script of the same name beside it.
    shutil.copytree(NBS, STAGE, ignore=shutil.ignore_patterns(".*", "__pycache__", "*.py"))
    notebooks = {path.relative_to(STAGE).as_posix() for path in STAGE.rglob("*.ipynb")}
    contents = yaml.safe_load((NBS / "_contents.yml").read_text())
    sidebar = list(expand(contents, notebooks - set(leaves(contents))))
    (STAGE / "sidebar.yml").write_text(yaml.safe_dump({"website": {"sidebar": {"contents": sidebar}}}))
    inserts = {"<!-- public names -->": "\n\n".join(name_tables(sidebar))}
    for page in notebooks:
        (STAGE / page).write_text(pages.convert(NBS / page, page, inserts))
    return notebooks


def problems(notebooks):
    yield from (f"{page} was not rendered" for page in notebooks if not (SITE / page).with_suffix(".html").exists())
    yield from links.broken_links(SITE)
    for member, name in reference.public_names().items():
        if missing := reference.undocumented(member):
            yield f"The docstring of {name} does not describe {', '.join(missing)}"


if __name__ == "__main__":
    chosen, notebooks = sys.argv[1:], stage()
    quarto = shlex.split(os.environ.get("QUARTO", "quarto"))
    subprocess.run([*quarto, "render", *chosen, "--no-execute"], cwd=STAGE, check=True)
    if not chosen:
        shutil.rmtree(SITE, ignore_errors=True)
    shutil.copytree(STAGE / "_docs", SITE, dirs_exist_ok=True)
    sys.exit(0 if chosen else "\n".join(problems(notebooks)) or 0)
