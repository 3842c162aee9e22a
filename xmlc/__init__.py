"""Extreme multi-label classification with label trees and cluster trees."""

__version__ = "0.1.0"

# Each name is imported on first use, since scikit-learn and numba load slowly.
lazy from . import datasets as datasets
lazy from . import eda as eda
lazy from . import metrics as metrics
lazy from .classifiers.linear import LinearMultiLabelClassifier as LinearMultiLabelClassifier
lazy from .classifiers.means import ClosestMeanClassifier as ClosestMeanClassifier
lazy from .classifiers.means import MeanLabelVectorClassifier as MeanLabelVectorClassifier
lazy from .classifiers.ova import OVAMultiLabelClassifier as OVAMultiLabelClassifier
lazy from .classifiers.svc import BinaryLinearSVCWrapper as BinaryLinearSVCWrapper
lazy from .clustertree.craftml import CraftMLEnsemble as CraftMLEnsemble
lazy from .clustertree.projection import HashingTrickProjector as HashingTrickProjector
lazy from .clustertree.tree import ClusterTree as ClusterTree
lazy from .core.facts import Concept as Concept
lazy from .core.table import Table as Table
lazy from .core.vocabulary import Vocabulary as Vocabulary
lazy from .io.dataset import Dataset as Dataset
lazy from .io.export import write_dataset as write_dataset
lazy from .io.names import read_label_names as read_label_names
lazy from .io.names import read_vocabulary as read_vocabulary
lazy from .io.reader import read_dataset as read_dataset
lazy from .io.source import DataError as DataError
lazy from .labeltree.presets import Bonsai as Bonsai
lazy from .labeltree.presets import HOMER as HOMER
lazy from .labeltree.presets import Parabel as Parabel
lazy from .labeltree.tree import LabelTree as LabelTree
lazy from .metrics.conformance import check_model as check_model
lazy from .model.base import MultiLabelModel as MultiLabelModel
lazy from .model.schema import storable as storable
lazy from .model.protocols import NotSupportedError as NotSupportedError
lazy from .model.explanation import Explanation as Explanation
lazy from .model.scikit import ScikitModel as ScikitModel
lazy from .model.scoring import same_answers as same_answers
lazy from .model.storage import ModelFileError as ModelFileError
lazy from .model.storage import load as load
lazy from .neural.activations import LeakyReLU as LeakyReLU
lazy from .neural.activations import ReLU as ReLU
lazy from .neural.activations import Sigmoid as Sigmoid
lazy from .neural.activations import Softmax as Softmax
lazy from .neural.activations import Tanh as Tanh
lazy from .neural.backprop import DivergenceError as DivergenceError
lazy from .neural.curves import plot_learning_curve as plot_learning_curve
lazy from .neural.losses import multi_logloss as multi_logloss
lazy from .neural.mlp import MultiLabelMLP as MultiLabelMLP
lazy from .neural.network import CustomNeuralNetwork as CustomNeuralNetwork
lazy from .neural.optimizers import AdaGrad as AdaGrad
lazy from .neural.optimizers import Adam as Adam
lazy from .neural.optimizers import GradientDescent as GradientDescent
lazy from .neural.optimizers import Momentum as Momentum
lazy from .neural.optimizers import RMSProp as RMSProp
lazy from .partition.base import PartitioningAlgorithm as PartitioningAlgorithm
lazy from .partition.bisector import ParabelBisector as ParabelBisector
lazy from .partition.graph import GraphPartitioner as GraphPartitioner
lazy from .partition.graph import KernighanLinGraphBisector as KernighanLinGraphBisector
lazy from .partition.graph import LouvainGraphPartitioner as LouvainGraphPartitioner
lazy from .partition.kmeans import BalancedKMeansPartitioner as BalancedKMeansPartitioner
lazy from .partition.kmeans import KMeansPartitioner as KMeansPartitioner
lazy from .partition.random import RandomPartitioner as RandomPartitioner
lazy from .partition.representations import generate_cooccurrence_matrix as generate_cooccurrence_matrix
lazy from .partition.representations import generate_parabel_label_representations as generate_parabel_label_representations
lazy from .partition.spherical import SphericalKMeansPartitioner as SphericalKMeansPartitioner
lazy from .partition.stopping import CraftMLStoppingCondition as CraftMLStoppingCondition
lazy from .partition.stopping import LeafSizeStoppingCondition as LeafSizeStoppingCondition
lazy from .text.classifier import TextClassifier as TextClassifier
lazy from .text.vectorizer import TextVectorizer as TextVectorizer

__all__ = [name for name in dir() if not name.startswith("_")]
