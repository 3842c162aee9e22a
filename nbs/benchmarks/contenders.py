"""One small adapter per library, so that `measure.py` can time them all alike.

A peer's adapter runs in that peer's own environment, so each method imports what it needs. Only `fit`, `load` and
`predict` are timed. Converting data to a library's own form (`hold`, `encode`) and back (`decode`) is not.
"""

import hashlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import pairwise

import numpy as np

K = 5
BEAM = 10


def rows_of(matrix):
    "The indices and values of each row of a CSR matrix."
    return [(matrix.indices[a:b].tolist(), matrix.data[a:b].tolist()) for a, b in pairwise(matrix.indptr)]


class Contender:
    "A library with its settings. A `distribution` that `environments.py` lists runs in its own environment."

    distribution = None
    fit_only = False

    def __init__(self, threads=2, **params):
        self.threads, self.params = threads, params

    def describe(self):
        return ", ".join(f"{name}={value}" for name, value in self.params.items()) or "defaults"

    def hold(self, X, Y, X_test, folder):
        "Take the training data, as a warm process would have it. `folder` is the set's place in the cache."
        self.X, self.Y = X, Y

    def fit(self, seed, path):
        "Set `self.model`. `path` is where it will be saved."
        raise NotImplementedError

    def save(self, path):
        "Write the model to the file or folder `path`, if it can be saved."

    def load(self, path):
        "Set `self.model` from `path`."
        raise NotImplementedError

    def tune_for_prediction(self):
        "Whatever the library recommends between loading and predicting."

    def encode(self, X):
        return X

    def predict(self, batch):
        "The top `K` labels for an encoded batch, in the library's own form."
        raise NotImplementedError

    def decode(self, prediction):
        "For each row, a list of at most `K` labels, best first."
        return prediction

    def extras(self, X, Y, path):
        "Further figures for the results file."
        return {}


class Omikuji(Contender):
    """Parameters are fields of omikuji's hyper-parameters. It takes no seed: every fit is random.

    Before predicting, weights of which more than the share `density` is not zero are made dense. Its own default is
    0.1, but on large sets 0.01 predicts much faster, in two or three times the memory.
    """

    distribution = "omikuji"

    def __init__(self, density=0.01, **params):
        super().__init__(**params)
        self.density = density

    def hold(self, X, Y, X_test, folder):
        import omikuji

        path = folder / "omikuji.txt"
        if not path.exists():
            with open(path.with_suffix(".part"), "w") as file:
                print(*X.shape, Y.shape[1], file=file)
                for (labels, _), row in zip(rows_of(Y), rows_of(X), strict=True):
                    print(",".join(map(str, labels)), *map("{}:{:.9g}".format, *row), file=file)
            path.with_suffix(".part").replace(path)
        self.lib, self.ffi, self.Model = omikuji.lib, omikuji.ffi, omikuji.Model
        self.pool = self.lib.init_omikuji_thread_pool(self.threads)
        self.data = self.lib.load_omikuji_data_set(bytes(path), self.pool)
        if self.data == self.ffi.NULL:
            raise RuntimeError(f"omikuji could not read {path}")

    def fit(self, seed, path):
        settings = self.Model.default_hyper_param()
        for name, value in self.params.items():
            setattr(settings, name, value)
        self.model = self.Model(self.lib.train_omikuji_model(self.data, settings, self.pool))

    def save(self, path):
        self.model.save(str(path))

    def load(self, path):
        self.model = self.Model.load(str(path))

    def tune_for_prediction(self):
        self.model.densify_weights(self.density, n_threads=self.threads)

    def encode(self, X):
        new = self.ffi.new
        return [
            (len(ids), new("uint32_t[]", ids), new("float[]", values), K, new("uint32_t[]", K), new("float[]", K))
            for ids, values in rows_of(X)
        ]

    def predict(self, batch):
        def predict_rows(rows):
            # Handing a row to a thread pool costs more than it gains, so none is given.
            predict, model, no_pool = self.lib.omikuji_predict, self.model._model_ptr, self.ffi.NULL
            return [predict(model, BEAM, *row, no_pool) for row in rows]

        if len(batch) == 1:
            return batch, predict_rows(batch)
        # omikuji takes one row per call, and releases the GIL meanwhile.
        with ThreadPoolExecutor(self.threads) as threads:
            chunks = threads.map(predict_rows, [batch[start : start + 64] for start in range(0, len(batch), 64)])
            return batch, [count for chunk in chunks for count in chunk]

    def decode(self, prediction):
        return [list(labels)[:count] for (*_, labels, _), count in zip(*prediction, strict=True)]


class Pecos(Contender):
    "XR-Linear. It has no ensembles, so `trees` models are fitted with different seeds and their scores summed."

    distribution = "libpecos"

    def hold(self, X, Y, X_test, folder):
        from pecos import xmc
        from pecos.utils.smat_util import sorted_csr
        from pecos.xmc.xlinear.model import XLinearModel

        self.X, self.Y, self.xmc, self.Model, self.sorted_csr = X, Y, xmc, XLinearModel, sorted_csr

    def fit(self, seed, path):
        trees = self.params.get("trees", 1)
        labels = self.xmc.LabelEmbeddingFactory.create(self.Y, self.X, method="pifa", threads=self.threads)
        self.model = []
        for tree in range(trees):
            chain = self.xmc.Indexer.gen(labels, seed=seed * trees + tree, threads=self.threads)
            self.model.append(self.Model.train(self.X, self.Y, C=chain, threads=self.threads))

    def save(self, path):
        for number, tree in enumerate(self.model):
            tree.save(str(path / str(number)))

    def load(self, path):
        self.model = [self.Model.load(str(folder), is_predict_only=True) for folder in sorted(path.iterdir())]

    def predict(self, batch):
        options = {"beam_size": BEAM, "threads": min(self.threads, batch.shape[0])}
        if len(self.model) == 1:
            return self.model[0].predict(batch, only_topk=K, **options)
        first, *others = (tree.predict(batch, **options) for tree in self.model)
        return self.sorted_csr(sum(others, first), only_topk=K)

    def decode(self, prediction):
        return [labels for labels, _ in rows_of(prediction)]


class NapkinXC(Contender):
    "Its own ensembles reload from disk on every call, so `trees` separate models are timed, and merged untimed."

    distribution = "napkinxc"

    def hold(self, X, Y, X_test, folder):
        from napkinxc.models import PLT

        self.X, self.Y, self.Model = X, Y, PLT

    def fit(self, seed, path):
        trees = self.params.get("trees", 1)
        path.mkdir(exist_ok=True)
        for tree in range(trees):
            self.Model(str(path / str(tree)), seed=1 + seed * trees + tree, threads=self.threads).fit(self.X, self.Y)

    def load(self, path):
        self.model = [self.Model(str(folder), threads=self.threads) for folder in sorted(path.iterdir())]
        for tree in self.model:
            tree.load()

    def predict(self, batch):
        return [tree.predict_proba(batch, top_k=K) for tree in self.model]

    def decode(self, prediction):
        rankings = []
        for answers in zip(*prediction, strict=True):
            scores = {}
            for label, score in (pair for answer in answers for pair in answer):
                scores[label] = scores.get(label, 0) + score
            rankings.append(sorted(scores, key=scores.get, reverse=True)[:K])
        return rankings


class SklearnMLP(Contender):
    "scikit-learn's `MLPClassifier`, which wants Y dense. It can only be pickled, so it predicts from memory."

    distribution = "scikit-learn"

    def hold(self, X, Y, X_test, folder):
        from sklearn.neural_network import MLPClassifier

        self.X, self.Y, self.Model = X, Y.toarray(), MLPClassifier

    def fit(self, seed, path):
        self.model = self.Model(**self.params, random_state=seed).fit(self.X, self.Y)

    def predict(self, batch):
        return self.model.predict_proba(batch)

    def decode(self, prediction):
        return np.argsort(-prediction, axis=1)[:, :K].tolist()


class Xmlc(Contender):
    """Any model of ours, given as the Python expression that builds it from the names in `xmlc` and `sklearn`.

    With `dense`, it gets X as an ndarray. With `fit_predict`, only its `fit_predict_proba` is measured, as the fit.
    """

    distribution = "xmlc-trees"

    def __init__(self, expression, threads=2, dense=False, fit_predict=False):
        self.expression, self.threads, self.dense, self.fit_only = expression, threads, dense, fit_predict

    def describe(self):
        return self.expression + ", dense X" * self.dense + ", fit_predict_proba" * self.fit_only

    def hold(self, X, Y, X_test, folder):
        import sklearn

        import xmlc

        code = compile(self.expression, "<contender>", "eval")
        names = {name: getattr(xmlc, name) for name in code.co_names if name in xmlc.__all__}
        self.template = eval(code, {"sklearn": sklearn, **names}).set_params(n_jobs=self.threads, verbose=False)
        self.clone, self.read = sklearn.clone, xmlc.load
        # A first fit on a corner of the data compiles the kernels, or loads them from numba's cache.
        self.X, self.X_test = self.encode(X[:500]), self.encode(X_test[:10])
        self.Y = Y[:500][:, np.argsort(-Y[:500].getnnz(axis=0))[:300]]
        self.fit(0, None)
        self.X, self.Y, self.X_test, self.model = self.encode(X), Y, self.encode(X_test), None

    def fit(self, seed, path):
        self.model = self.clone(self.template).set_params(random_state=seed)
        if self.fit_only:
            self.model.fit_predict_proba(self.X, self.Y, self.X_test)
        else:
            self.model.fit(self.X, self.Y)

    def save(self, path):
        from xmlc.model.encoding import NotStorableError

        # The file holds the parameters too, and its digest should not depend on this one.
        self.model.set_params(n_jobs=1)
        with suppress(NotStorableError):  # A model with foreign non-linear parts predicts from memory.
            self.model.save(path)

    def load(self, path):
        self.model = self.read(path)

    def tune_for_prediction(self):
        self.model.set_params(n_jobs=self.threads)

    def encode(self, X):
        return X.toarray() if self.dense else X

    def predict(self, batch):
        return self.model.predict_topk(batch, K)

    def decode(self, prediction):
        return prediction[0].tolist()

    def extras(self, X, Y, path):
        from xmlc.metrics import evaluate

        figures = evaluate(self.model, self.encode(X), Y, ks=())
        if path.exists():
            with open(path, "rb") as file:
                figures["digest"] = hashlib.file_digest(file, "sha256").hexdigest()[:16]
        return figures
