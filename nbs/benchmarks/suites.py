"""Who is measured on what. To add an experiment, name its contenders and add a suite; it gets its own results file."""

from itertools import product
from typing import NamedTuple

from contenders import NapkinXC, Omikuji, Pecos, SklearnMLP, Xmlc
from sets import LARGE, SMALL


class Suite(NamedTuple):
    sets: list[str]
    contenders: list[str]
    skip: tuple[tuple[str, str], ...] = ()  # (set, contender) pairs that would take too long
    once: tuple[tuple[str, str], ...] = ()  # pairs that by default get one run: slow ones, and those off the main point


CONTENDERS = {
    "xmlc": Xmlc("Parabel()"),
    "xmlc, 1 thread": Xmlc("Parabel()", threads=1),
    "xmlc, 1 tree": Xmlc("Parabel(num_trees=1)"),
    "CraftML": Xmlc("CraftMLEnsemble()"),
    "CraftML, fit_predict_proba": Xmlc("CraftMLEnsemble()", fit_predict=True),
    "xmlc, dense": Xmlc("Parabel()", dense=True),
    "xmlc, logistic": Xmlc("Parabel(None, *[LinearMultiLabelClassifier('logistic')] * 2)"),
    "omikuji, logistic": Omikuji(linear_loss_type=1, linear_c=10.0),
    "omikuji": Omikuji(),  # Three trees are its default.
    "omikuji, default density": Omikuji(density=0.1),  # For a model that has no room to grow.
    "omikuji, 5 passes": Omikuji(linear_max_iter=5),
    "omikuji Bonsai": Omikuji(cluster_balanced=False, cluster_k=100, max_depth=3),
    "Bonsai": Xmlc("Bonsai()"),
    "HOMER": Xmlc("HOMER()"),
    "HOMER, recursive only": Xmlc("HOMER(method='recursive')"),
    "HOMER, beam search": Xmlc("HOMER(method='beam_search')"),
    "LinearSVC nodes": Xmlc("Parabel(None, BinaryLinearSVCWrapper(), BinaryLinearSVCWrapper())"),
    "PECOS": Pecos(trees=3),
    "PECOS, 1 tree": Pecos(),
    "napkinXC": NapkinXC(trees=3),
    "napkinXC, 1 tree": NapkinXC(),
    "MultiLabelMLP": Xmlc("MultiLabelMLP()"),
    "MultiLabelMLP, 1 epoch": Xmlc("MultiLabelMLP(max_epochs=1, validation_fraction=0)", threads=1),
    "MLPClassifier": SklearnMLP(hidden_layer_sizes=(1000,), max_iter=20, batch_size=128),
}
PEERS = ["omikuji", "PECOS", "napkinXC"]
VARIANTS = ["xmlc, 1 tree", "omikuji, 5 passes", "PECOS, 1 tree", "napkinXC, 1 tree"]
PARTITIONERS = [
    f"Parabel({name}(), num_trees=1)"
    for name in (
        "RandomPartitioner",
        "KMeansPartitioner",
        "BalancedKMeansPartitioner",
        "ParabelBisector",
        "SphericalKMeansPartitioner",
        "KernighanLinGraphBisector",
        "LouvainGraphPartitioner",
    )
]

SCALED = ["generated-base", "generated-more-rows", "generated-more-labels", "generated-670k"]

SUITES = {
    "craftml": Suite(
        SMALL + LARGE[:2],
        ["CraftML", "CraftML, fit_predict_proba", "omikuji"],
        skip=(
            *((name, "CraftML, fit_predict_proba") for name in SMALL + LARGE[:1]),
            ("cooking", "omikuji"),
            ("tib-sid", "omikuji"),
        ),
    ),
    "bonsai": Suite(["citeulike-t", "tib-sid"], ["Bonsai", "omikuji Bonsai"]),
    "homer": Suite(["bibtex", "delicious"], ["HOMER", "HOMER, recursive only", "HOMER, beam search", "xmlc"]),
    "partitioners": Suite(["tib-sid"], PARTITIONERS),
    "classifiers": Suite(["delicious"], ["LinearSVC nodes", "xmlc", "omikuji"]),
    "shapes": Suite(
        ["cooking-embedded", "generated-long", "generated-common-label", "cooking"],
        ["xmlc", "xmlc, dense", "xmlc, logistic", "omikuji", "omikuji, logistic", "PECOS"],
        skip=(
            *(("cooking", name) for name in ("xmlc", "xmlc, dense", "omikuji", "PECOS")),
            *(("cooking-embedded", name) for name in ("xmlc", "xmlc, logistic", "omikuji, logistic")),
            *product(
                ("generated-long", "generated-common-label"), ("xmlc, dense", "xmlc, logistic", "omikuji, logistic")
            ),
        ),
    ),
    "scale": Suite(
        SCALED, ["xmlc", "omikuji, default density"], skip=tuple(product(SCALED[:-1], ["omikuji, default density"]))
    ),
    "neural": Suite(["bibtex", "delicious"], ["MultiLabelMLP", "MLPClassifier"]),
    "neural-large": Suite(["tib-sid"], ["MultiLabelMLP, 1 epoch"]),
    "peers": Suite(
        SMALL + LARGE,
        ["xmlc", "xmlc, 1 thread", *PEERS, *VARIANTS],
        skip=tuple(product(LARGE[1:], ["napkinXC", *VARIANTS])),
        once=(*product(SMALL + LARGE, ["xmlc, 1 thread", "napkinXC", *VARIANTS]), *product(LARGE[1:], PEERS)),
    ),
}

# Sets that are generated rather than read, with their arguments of `make_long_tail`. The last rows are the test set.
GENERATED = {
    "generated-small": dict(n_samples=5000, n_features=2000, n_labels=500),
    "generated-long": dict(n_samples=10_000, n_features=50_000, n_labels=2000, features_per_row=500),
    "generated-common-label": dict(n_samples=25_000, n_features=20_000, n_labels=2000, common_share=0.9),
    "generated-base": dict(n_samples=50_000, n_features=135_000, n_labels=6700, features_per_row=75),
    "generated-more-rows": dict(n_samples=410_000, n_features=135_000, n_labels=6700, features_per_row=75),
    "generated-more-labels": dict(n_samples=50_000, n_features=135_000, n_labels=67_000, features_per_row=75),
    "generated-670k": dict(
        n_samples=500_000, n_features=135_000, n_labels=670_000, features_per_row=75, labels_per_row=5
    ),
}


def find_contender(name):
    "A named contender; any other name is taken as an expression that builds an xmlc model."
    return CONTENDERS[name] if name in CONTENDERS else Xmlc(name)
