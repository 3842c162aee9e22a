"""Turn a notebook into the one that Quarto renders. No cell is run: a page shows the stored outputs."""

import ast
import json
import re

import reference
import yaml

from xmlc.cli.common import call
from xmlc.cli.main import main

# nbdev's directives are bare words, and Quarto's are YAML.
DIRECTIVE = re.compile(r"^#\| *(\w+)(?: +[\w.]+)? *$\n?", re.MULTILINE)
HEAD = re.compile(r"# (.*)\s*((?:^> .*\n?)*)", re.MULTILINE)
# Code blocks, headings and links are matched too, so that the names inside them are passed over.
MENTION = re.compile(r"^```(?s:.*?)^```|^#.*|\[[^\]\n]*\]\(|`([\w.]+)(?:\(\))?`", re.MULTILINE)
WIDGET = "application/vnd.jupyter.widget-view+json"


def link_names(text, page):
    "Link each mention of a public name to its entry on another page."
    members = {}
    for member, name in reference.public_names().items():
        # A short plain word, such as `load`, could mean something else.
        spellings = [name] if re.fullmatch("[a-z]+", member.__name__) else [name, member.__name__]
        members |= dict.fromkeys(spellings if reference.page_of(member) != page else [], member)
    return MENTION.sub(lambda m: f"[{m[0]}]({reference.address(members[m[1]])})" if m[1] in members else m[0], text)


def show_export(source, page):
    "An exported cell as Markdown: the entries of its public names above its folded source, or else just the source."
    statements = ast.parse(source).body
    if all(isinstance(statement, ast.Import | ast.ImportFrom) for statement in statements):
        return ""
    public = {member.__name__: member for member in reference.public_names() if reference.page_of(member) == page}
    names = dict.fromkeys(getattr(statement, "name", None) for statement in statements)  # overloads repeat a name
    entries = [reference.entry(public[name]) for name in names if name in public]
    code = f"````{{.python .exported}}\n{source}\n````"
    return "\n\n".join([*entries, "<details><summary>Source</summary>", code, "</details>"]) if entries else code


def is_shown(output):
    "A widget needs a running kernel, and the notice of a first compilation says nothing about the example."
    return WIDGET not in output.get("data", {}) and not "".join(output.get("text", "")).startswith("xmlc: compiling")


def without_scripts(output):
    "HTML as a raw block of Markdown. For an HTML output, Quarto would load jQuery and RequireJS from the network."
    if html := "".join(output.get("data", {}).get("text/html", "")):
        return output | {"data": {"text/markdown": [f"````{{=html}}\n{html}\n````"]}}
    return output


def text_cell(source, kind="markdown"):
    return {"cell_type": kind, "metadata": {}, "source": source.splitlines(keepends=True)}


def help_of(page):
    "For the page of a command, what its --help prints."
    name = page.removeprefix("api/cli/").removesuffix(".ipynb")
    if not page.startswith("api/cli/") or name not in main.commands:
        return ""
    return f"\n\n```{{.default}}\n{call(main, f'{name} --help').stdout}```\n"


def convert(path, page, inserts):
    "The notebook at `path` as JSON for Quarto. `inserts` maps a placeholder in the prose to its Markdown."
    notebook = json.loads(path.read_text())
    first = notebook["cells"][0]
    if not (head := HEAD.match("".join(first["source"]))):
        raise SystemExit(f"{page} must start with a title: # Title")
    first["source"] = head.string[head.end() :] + help_of(page)
    front = {"title": head[1], "description": " ".join(re.sub(r"(?m)^> ", "", head[2]).split())}
    cells = [text_cell(f"---\n{yaml.safe_dump(front, allow_unicode=True)}---", "raw")]
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            source = link_names(source, page)
            for placeholder, text in inserts.items():
                source = source.replace(placeholder, text)
            cells.append(cell | text_cell(source))
            continue
        directives, code = set(DIRECTIVE.findall(source)), DIRECTIVE.sub("", source).strip()
        if "hide" in directives or not code:
            continue
        if directives & {"export", "exports", "exporti"}:
            cells.append(text_cell(link_names(show_export(code, page), page)))
        else:
            outputs = [without_scripts(output) for output in cell["outputs"] if is_shown(output)]
            cells.append(cell | {"source": code.splitlines(keepends=True), "outputs": outputs})
    return json.dumps(notebook | {"cells": cells, "metadata": {"kernelspec": notebook["metadata"]["kernelspec"]}})
