"""Train, save and predict with the smallest real encoder. The first run downloads it."""

import tempfile
from pathlib import Path

import xmlc

NAME = "sentence-transformers/all-MiniLM-L6-v2"
# No text shares a word with its label's name, and most labels have one text, so only meaning can find them.
MEANINGS = {
    "automobile": "car", "physician": "doctor", "canine": "dog", "feline": "cat", "ocean": "sea", "infant": "baby",
    "aircraft": "plane", "cinema": "movie", "attorney": "lawyer", "beverage": "drink", "currency": "money",
    "vessel": "ship", "illness": "disease", "soccer": "football", "forest": "woods", "teacher": "instructor",
    "house": "home", "stone": "rock", "street": "road", "shop": "store", "rabbit": "bunny", "sofa": "couch",
    "garbage": "trash", "present": "gift", "autumn": "fall season", "taxi": "cab", "photo": "picture",
    "student": "pupil", "city": "town", "song": "tune", "frog": "toad", "violin": "fiddle", "pig": "hog",
}  # fmt: skip
labels, texts = list(MEANINGS), [f"about a {word}" for word in MEANINGS.values()]
model = xmlc.TextClassifier(encoder=NAME, random_state=0).fit(
    texts[5:], labels[5:], dict(zip(labels, labels, strict=True))
)
expected = model.suggest(texts[:5], k=1)
assert sum(best == label for [(best, _)], label in zip(expected, labels, strict=False)) >= 4, expected

with tempfile.TemporaryDirectory() as folder:
    model.save(path := Path(folder, "model.xmlc"))
    loaded = xmlc.load(path)
assert loaded.encoder == NAME and loaded.suggest(texts[:5], k=1) == expected
try:
    loaded.set_params(encoder="sentence-transformers/not-on-this-machine").suggest(texts[:1])
except ValueError as error:
    assert "is not on this machine" in str(error), error
else:
    raise AssertionError("A missing encoder went unnoticed.")
print("The encoder works:", expected)
