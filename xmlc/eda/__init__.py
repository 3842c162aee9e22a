"""Statistics, plots and widgets that show labels, features and trees."""

lazy from .imbalance import Problems as Problems
lazy from .imbalance import plot_imbalance as plot_imbalance
lazy from .imbalance import plot_imbalance_tree as plot_imbalance_tree
lazy from .imbalance import tree_problems as tree_problems
lazy from .labels import frequent_label_sets as frequent_label_sets
lazy from .labels import label_frequencies as label_frequencies
lazy from .labels import label_statistics as label_statistics
lazy from .labels import missing_labels as missing_labels
lazy from .labels import plot_frequencies as plot_frequencies
lazy from .labels import plot_labels_per_row as plot_labels_per_row
lazy from .labels import plot_split as plot_split
lazy from .labels import plot_top_labels as plot_top_labels
lazy from .mistakes import html_label_report as html_label_report
lazy from .models import plot_by_label_frequency as plot_by_label_frequency
lazy from .models import plot_comparison as plot_comparison
lazy from .overlap import label_overlap as label_overlap
lazy from .overlap import plot_label_graph as plot_label_graph
lazy from .overlap import plot_overlap as plot_overlap
lazy from .overlap import strongest_pairs as strongest_pairs
lazy from .report import html_report as html_report
lazy from .reviewing import Reviewer as Reviewer
lazy from ..model.summary import tree_summary as tree_summary
lazy from .tsne import Embedding as Embedding
lazy from .tsne import TsneMaps as TsneMaps
lazy from .tsne import neighbour_purity as neighbour_purity
lazy from .tsne import plot_embedding as plot_embedding
lazy from .widgets import Explorer as Explorer
lazy from .widgets import explore_frequencies as explore_frequencies
lazy from .widgets import explore_imbalance as explore_imbalance
lazy from .widgets import explore_overlap as explore_overlap
lazy from .widgets import explore_tsne as explore_tsne

__all__ = [name for name in dir() if not name.startswith("_")]
