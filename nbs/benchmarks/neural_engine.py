"""Measure the accuracy and the step times of the neural engine, and write results/neural-engine.json."""

import json
from functools import partial
from statistics import median

import numpy as np
from measure import seconds
from run import HERE, describe_machine
from scipy import sparse
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split

import xmlc
from xmlc.core.parallel import single_threaded_blas
from xmlc.datasets import make_long_tail
from xmlc.neural.backprop import Network, he_normal
from xmlc.neural.losses import sigmoid_loss
from xmlc.neural.thinning import ThinnedTrainer
from xmlc.neural.training import Trainer

OPTIMIZERS = [xmlc.GradientDescent, xmlc.Momentum, xmlc.AdaGrad, xmlc.RMSProp, xmlc.Adam]


def digits_accuracy(seed):
    "The share of a held-out quarter of the digits that the documentation's example gets right."
    pixels, digits = load_digits(return_X_y=True)
    X, X_test, y, y_test = train_test_split(pixels / 16, digits, test_size=0.25, random_state=seed)
    net = xmlc.CustomNeuralNetwork([64, 256, 10], xmlc.ReLU(), xmlc.Adam, 0.8, random_state=seed, verbose=False)
    for lr, epochs in [(0.01, 8), (0.002, 12)]:
        net.fit_epoch(X, y, None, None, lr, epochs, bs=32)
    return (net.predict(X_test) == y_test).mean()


def step_milliseconds(opt, n_steps=50, bs=128):
    "The time of a step on the same non-zeros, by the number of columns that they are spread over."
    X, Y = make_long_tail(n_steps * bs, 20_000, 100, features_per_row=50, random_state=0)
    y, epochs = Y.indices[Y.indptr[:-1]], {}
    for spread in (1, 10):
        width = X.shape[1] * spread
        wide = sparse.csr_matrix((X.data, X.indices * spread, X.indptr), (X.shape[0], width))
        net = xmlc.CustomNeuralNetwork([width, 256, 100], xmlc.ReLU(), opt, 0.5, random_state=0, verbose=False)
        epochs[width] = partial(net.fit_epoch, wide, y, None, None, lr=0.001, epochs=1, bs=bs, l2=0.01)
    # The two take turns, so that a drift in speed hits both alike. The first round compiles.
    rounds = np.array([[seconds(epoch) for epoch in epochs.values()] for _ in range(8)])[1:]
    return {width: round(1000 * median(times) / n_steps, 3) for width, times in zip(epochs, rounds.T, strict=True)}


def wide_step_milliseconds(thinned, n_steps=20, bs=128):
    "The time of a step of `MultiLabelMLP`'s network on generated rows of tib-sid's shape, on two threads."
    layers, rng = [200_000, 256, 35_000], np.random.default_rng(0)
    X, Y = make_long_tail(n_steps * bs, layers[0], layers[-1], features_per_row=100, random_state=0)
    net = Network(he_normal(layers, rng), [xmlc.ReLU()], [0.5], n_jobs=2)
    net.weights[-1][1][:] = np.log(Y.mean())  # about where the model starts its biases
    trainer = ThinnedTrainer(net, rng) if thinned else Trainer(net, sigmoid_loss, xmlc.AdaGrad(layers, 1e-5), rng)
    groups = np.arange(n_steps * bs).reshape(n_steps, 1, bs)
    with single_threaded_blas():
        return round(1000 * median(seconds(partial(trainer.epoch, trainer.batches(X, Y, g), 0.05)) for g in groups), 1)


if __name__ == "__main__":
    results = {
        "machine": describe_machine(),
        "digits": [round(float(digits_accuracy(seed)), 4) for seed in range(10)],
        "step_ms": {opt.__name__: step_milliseconds(opt) for opt in OPTIMIZERS},
        "wide_step_ms": {"Plain": wide_step_milliseconds(False), "Thinned": wide_step_milliseconds(True)},
    }
    (HERE / "results" / "neural-engine.json").write_text(json.dumps(results, indent=1) + "\n")
    print(results)
