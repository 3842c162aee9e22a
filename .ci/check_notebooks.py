"""Find notebooks that nbdev_test would pass without testing them, and stored outputs that are unfit for the docs."""

import json
import re
import sys
from pathlib import Path

# A server may run on a thread, since its client sees its errors.
SWALLOWS_ERRORS = re.compile(r"^\s*!\w|^%%capture|\binteract(ive)?\(|\bOutput\(\)|\bThread\((?!.*serve)", re.MULTILINE)
EXPORTED = re.compile(r"^#\| *export", re.MULTILINE)
ASSERTS = re.compile(r"\bassert|\btest_\w+\(")
LOCAL_PATH = re.compile(r"(?<![\w.])/(tmp|home|root|Users|work)/")


def problems(path):
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    code = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    tests = [source for source in code if not EXPORTED.search(source)]
    if (path.parent / ".notest").exists() or any("skip_exec" in "".join(cell["source"]) for cell in cells):
        yield "is left out of the tests"
    if len(tests) < len(code) and not any(map(ASSERTS.search, tests)):
        yield "exports code but asserts nothing"
    for match in filter(None, map(SWALLOWS_ERRORS.search, tests)):
        yield f"uses {match[0].strip()!r} in a test, where an error would pass unnoticed"
    for output in (output for cell in cells for output in cell.get("outputs", [])):
        if output["output_type"] == "error":
            yield f"stores a {output['ename']}"
        if LOCAL_PATH.search("".join(output.get("text") or output.get("data", {}).get("text/plain", ""))):
            yield "stores an output with a local path"


notebooks = [path for path in sorted(Path("nbs").rglob("*.ipynb")) if ".ipynb_checkpoints" not in path.parts]
sys.exit("\n".join(f"{path} {problem}" for path in notebooks for problem in problems(path)) or 0)
