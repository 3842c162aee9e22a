"""The main job, end to end, on whichever xmlc is installed: train, save, load, predict, evaluate."""

import tempfile
from pathlib import Path

import xmlc
from xmlc.datasets import make_long_tail
from xmlc.metrics import evaluate

X, Y = make_long_tail(3000, 1000, 400)
model = xmlc.Parabel(random_state=0, verbose=False).fit(X[:2500], Y[:2500])
with tempfile.TemporaryDirectory() as folder:
    model.save(Path(folder) / "model.xmlc")
    loaded = xmlc.load(Path(folder) / "model.xmlc")
assert loaded.suggest(X[2500:]) == model.suggest(X[2500:])
figures = evaluate(loaded, X[2500:], Y[2500:])
assert figures["P@1"] > 0.6, figures
print(f"Trained, saved and loaded a model with P@1 {figures['P@1']:.2f}.")
