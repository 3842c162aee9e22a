# Parameters that mean the same throughout a package, for the functions whose docstrings do not list them.
xmlc.metrics: |
  Y_true : 0/1 matrix of shape (rows, labels)
      The true labels, in the model's columns, as `encode_labels` gives them.
  labels : integer array of shape (rows, ranks)
      Each row's predicted columns, best first, as `predict_topk` gives them.
  k : int
      How many ranks count.
  scores : array of shape (rows, ranks)
      The scores of `labels`, as `predict_topk` gives them.
  inv_propensity : array of shape (labels,)
      A weight for each label, as `inverse_propensity` gives them.
  Y_pred : 0/1 matrix of shape (rows, labels)
      The chosen labels, as `predict` gives them.
  average : {"micro", "macro", "row"}
      One F1 of all decisions together, the mean of the labels' F1, or the mean of the rows' F1.
  Y_train : 0/1 matrix of shape (rows, labels)
      The training labels.
  A : float
      The propensity model's exponent: 0.55 by default, 0.5 for Wikipedia and 0.6 for Amazon.
  B : float
      Its offset: 1.5 by default, 0.4 for Wikipedia and 2.6 for Amazon.
xmlc.eda: |
  Y : Dataset, 0/1 matrix, or the labels of each row
  train : Dataset, 0/1 matrix, or the labels of each row
  test : Dataset, 0/1 matrix, or the labels of each row
  label_names : list or mapping, optional
      The names to show in place of the labels.
  measure : {"cooccurrence", "jaccard", "conditional"}
      Shared rows as a count, as a share of the rows of either label, or as a share of the rows of one.
  labels : list of labels or names, optional
      The labels to show. By default the `top` most frequent.
  top : int
      How many to show.
  view : {"labels in feature space", "labels in label-set space", "label sets in feature space"}
  sample_size : int
      The most points on the map.
  perplexity : float
      About how many neighbours t-SNE keeps close.
  embedding : Embedding
      A map, as `TsneMaps.embed` gives it.
  highlight : label, name, or a list of them, optional
  problems : Problems
      As `tree_problems` gives them.
  trees : Problems, or mapping from a name to Problems
  name : str, optional
      What the title calls the tree.
  model : fitted model of label trees or cluster trees
  ax : matplotlib Axes, optional
      Where to draw. By default a new figure.
