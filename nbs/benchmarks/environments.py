"""Each peer in an environment of its own, since none has a build for our Python. To install some ahead of time:

python nbs/benchmarks/environments.py omikuji annif
"""

import json
import os
import shutil
import subprocess
import sys
from functools import cache

from sets import CACHE

PYTHON = "3.11"  # all four have builds for it
# For each distribution, the arguments of each `pip install` that builds its environment.
RECIPES = {
    "omikuji": [["omikuji==0.5.2", "numpy", "scipy"]],
    # XR-Linear needs none of the deep-learning libraries that libpecos would bring along.
    "libpecos": [["numpy<2", "scipy<1.14", "scikit-learn"], ["--no-deps", "libpecos==1.2.8"]],
    "napkinxc": [["napkinxc==0.7.2"]],
    "annif": [["annif[omikuji]==1.5.0"]],
}
# Annif would download NLTK's sentence splitter. Empty tables give it an untrained one, the same on every machine.
PUNKT = ["collocations.tab", "sent_starters.txt", "abbrev_types.txt", "ortho_context.tab"]
EMPTY_FILES = {"annif": [f"nltk_data/tokenizers/punkt_tab/english/{name}" for name in PUNKT]}


class PeerUnavailable(Exception):
    "A peer cannot be installed on this machine. The message says what is lacking."


def run_step(command, purpose):
    try:
        subprocess.run(command, capture_output=True, text=True, errors="replace", check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise PeerUnavailable(f"Could not {purpose}:\n{getattr(error, 'stderr', str(error))[-1500:]}") from None


@cache
def older_python():
    "The interpreter that `XMLC_PEER_PYTHON` names, or else one from the PATH, or else conda-forge's."
    if named := os.environ.get("XMLC_PEER_PYTHON"):
        return named
    made = CACHE / f"python{PYTHON}"
    for folder in [*os.get_exec_path(), made / "bin"]:
        found = shutil.which(f"python{PYTHON}", path=folder)
        # pyenv lists versions that it will not start, and Debian's Python may come without ensurepip.
        if found and subprocess.run([found, "-c", "import ensurepip"], capture_output=True).returncode == 0:
            return found
    if not shutil.which("micromamba"):
        raise PeerUnavailable(
            f"The peers need Python {PYTHON} with its venv module. Put python{PYTHON} or micromamba on the PATH, "
            "or set XMLC_PEER_PYTHON to an interpreter for which they have builds."
        )
    create = ["micromamba", "create", "--yes", "--prefix", made, "--channel", "conda-forge", f"python={PYTHON}"]
    run_step(create, f"install Python {PYTHON} with micromamba")
    return made / "bin" / "python"


def program(peer, name="python"):
    "The path of a program in the environment of `peer`, a key of `RECIPES`, which is installed on first use."
    folder = CACHE / "venvs" / peer
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    stamp, recipe = folder / "installed", json.dumps(RECIPES[peer])
    if not (stamp.exists() and stamp.read_text() == recipe and shutil.which("python", path=programs)):
        python = older_python()
        print(f"Installing {peer} in {folder}", file=sys.stderr, flush=True)
        run_step([python, "-m", "venv", "--clear", folder], f"make an environment for {peer} with {python}")
        for arguments in RECIPES[peer]:
            run_step([programs / "python", "-m", "pip", "install", *arguments], f"install {peer} for {python}")
        for path in EMPTY_FILES.get(peer, ()):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).touch()
        stamp.write_text(recipe)
    return programs / name


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= RECIPES.keys():
        sys.exit(f"The peers are {', '.join(RECIPES)}.")
    try:
        print(*map(program, sys.argv[1:] or RECIPES), sep="\n")
    except PeerUnavailable as error:
        sys.exit(str(error))
