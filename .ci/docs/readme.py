"""Write README.md from nbs/index.ipynb; with --check, fail if it is out of date or has a broken link."""

import json
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LOCAL_LINK = re.compile(r"(?<=\]\()(?![a-z]+:|#)[^)#]+")


def blocks(cell):
    source = "".join(cell["source"])
    if cell["cell_type"] == "markdown":
        # The notebook's links start from nbs, the README's from the top.
        yield LOCAL_LINK.sub(lambda link: (ROOT / "nbs" / link[0]).resolve().relative_to(ROOT).as_posix(), source)
    elif not re.search(r"^#\| *hide$", source, re.MULTILINE):
        if "#| echo: false" not in source:
            yield "```python\n" + re.sub(r"(?m)^#\|.*\n", "", source) + "\n```"
        for output in cell["outputs"]:
            data = output.get("data", {"text/plain": output.get("text")})
            if "text/markdown" in data:
                yield "".join(data["text/markdown"]).strip()
            elif output.get("name") != "stderr" and not any("widget" in kind for kind in data):
                yield "```text\n" + "".join(data["text/plain"]).rstrip() + "\n```"


cells = json.loads((ROOT / "nbs/index.ipynb").read_text())["cells"]
body = "\n\n".join(block for cell in cells for block in blocks(cell))
text = f"<!-- Written by `make readme` from nbs/index.ipynb. Edit that notebook. -->\n\n{body}\n"
if "--check" not in sys.argv:
    (ROOT / "README.md").write_text(text, newline="\n")
elif (ROOT / "README.md").read_text() != text:
    sys.exit("README.md does not match nbs/index.ipynb. Run: make readme")
missing = [link for link in LOCAL_LINK.findall(text) if not (ROOT / link).exists()]
sys.exit("\n".join(f"README.md links to {link}, which does not exist" for link in missing) or 0)
