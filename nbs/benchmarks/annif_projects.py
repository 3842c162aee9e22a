"""Annif's projects for a set of English texts: Bonsai, MLLM, and their ensemble. Each is trained once."""

import json
import subprocess

import sets
from environments import program
from measure import seconds

import xmlc

BACKENDS = {
    "bonsai": "backend=omikuji\ncluster_balanced=False\ncluster_k=100\nmax_depth=3\nngram=2\nmin_df=2",
    "mllm": "backend=mllm",
    "ensemble": "backend=ensemble\nsources=bonsai:3,mllm:1",
}


def annif(folder, *arguments):
    subprocess.run([program("annif", "annif"), *arguments], cwd=folder, check=True, capture_output=True)


def prepared(name):
    "The folder that has the set in Annif's formats, its vocabulary loaded, and the projects declared."
    folder, source = sets.CACHE / "annif" / name, xmlc.datasets.find_set(name)
    if not (folder / "projects.cfg").exists():
        folder.mkdir(parents=True, exist_ok=True)
        names = xmlc.read_label_names(source / "labels.tsv")
        lines = {"subjects": [f"<urn:label:{label}>\t{text}" for label, text in names.items()]}
        for split in ("train", "test"):
            data = xmlc.read_dataset(next(source.glob(f"{split}.*")))
            cells = (" ".join(f"<urn:label:{label}>" for label in labels) for labels in data.Y)
            lines[split] = [f"{text}\t{cell}" for text, cell in zip(data.X, cells, strict=True)]
        for stem, rows in lines.items():
            (folder / f"{stem}.tsv").write_text("\n".join(rows) + "\n")
        shared = "language=en\nvocab=subjects\nanalyzer=snowball(english)"
        (folder / "projects.cfg").write_text(
            "".join(f"[{p}]\nname={p}\n{shared}\n{b}\n\n" for p, b in BACKENDS.items())
        )
        annif(folder, "load-vocab", "subjects", "subjects.tsv", "--language", "en")
    return folder


def training_seconds(name, project):
    "How long `annif train` took for `project`. It is run unless it has been."
    record = (folder := prepared(name)) / f"{project}.seconds"
    if not record.exists():
        record.write_text(str(seconds(lambda: annif(folder, "train", project, "train.tsv", "--jobs", "2"))))
    return float(record.read_text())


def trained(name="pubmed"):
    "The folder in which Annif finds the three projects, ready to use."
    for project in ("bonsai", "mllm"):
        training_seconds(name, project)
    return prepared(name)


def figures(name, project):
    "The training time of `project`, and what `annif eval` reports for the test rows."
    folder, metrics = trained(name), {"P@1": "Precision@1", "P@5": "Precision@5", "nDCG@5": "NDCG@5"}
    options = [word for metric in metrics.values() for word in ("--metric", metric)]
    annif(folder, "eval", project, "test.tsv", "--jobs", "2", "--metrics-file", f"{project}.json", *options)
    found = json.loads((folder / f"{project}.json").read_text())
    parts = ("bonsai", "mllm") if project == "ensemble" else (project,)
    return {ours: found[theirs] for ours, theirs in metrics.items()} | {
        "train_s": sum(training_seconds(name, part) for part in parts)
    }
