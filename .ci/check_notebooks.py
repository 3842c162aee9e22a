"""Find tests that cannot fail, exported cells that break the rules of the layout, and outputs unfit for the docs."""

import ast
import json
import re
import sys
from pathlib import Path

# A server may run on a thread, since its client sees its errors.
SWALLOWS_ERRORS = re.compile(r"^\s*!\w|^%%capture|\binteract(ive)?\(|\bOutput\(\)|\bThread\((?!.*serve)", re.MULTILINE)
EXPORTED = re.compile(r"^#\| *export", re.MULTILINE)
ASSERTS = re.compile(r"\bassert|\btest_\w+\(")
LOCAL_PATH = re.compile(r"(?<![\w.])/(tmp|home|root|Users|work)/")
MAX_CELL_LINES = 120


def hidden_imports(source, package):
    "Imports that lead through an `__init__.py` above them, where import-linter cannot tell what they reach."
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.ImportFrom(module="xmlc", names=[ast.alias(name="__version__")]):
                pass
            case ast.ImportFrom(module="xmlc") if package != "cli":
                yield ast.unparse(node)
            case ast.ImportFrom(module=module, names=names) if module == f"xmlc.{package}":
                if not all(Path("xmlc", package, f"{alias.name}.py").exists() for alias in names):
                    yield ast.unparse(node)
            case ast.Import(names=names) if package != "cli":
                if any(alias.name.partition(".")[0] == "xmlc" for alias in names):
                    yield ast.unparse(node)


def problems(path):
    cells = json.loads(path.read_text())["cells"]
    code = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    tests = [source for source in code if not EXPORTED.search(source)]
    if (path.parent / ".notest").exists() or any("skip_exec" in "".join(cell["source"]) for cell in cells):
        yield "is left out of the tests"
    if len(tests) < len(code) and not any(map(ASSERTS.search, tests)):
        yield "exports code but asserts nothing"
    for source in filter(EXPORTED.search, code):
        if (length := len(source.splitlines()) - 1) > MAX_CELL_LINES:
            yield f"exports a cell of {length} lines; the limit is {MAX_CELL_LINES}"
        for statement in hidden_imports(source, path.parent.name):
            yield f"has {statement!r}; import each name from the module that defines it"
    for match in filter(None, map(SWALLOWS_ERRORS.search, tests)):
        yield f"uses {match[0].strip()!r} in a test, where an error would pass unnoticed"
    for output in (output for cell in cells for output in cell.get("outputs", [])):
        if output["output_type"] == "error":
            yield f"stores a {output['ename']}"
        if LOCAL_PATH.search("".join(output.get("text") or output.get("data", {}).get("text/plain", ""))):
            yield "stores an output with a local path"


notebooks = [path for path in sorted(Path("nbs").rglob("*.ipynb")) if ".ipynb_checkpoints" not in path.parts]
sys.exit("\n".join(f"{path} {problem}" for path in notebooks for problem in problems(path)) or 0)
