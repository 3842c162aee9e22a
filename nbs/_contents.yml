# The sidebar, in reading order. A pattern stands for the notebooks that match it and are listed nowhere else.
- text: Start here
  href: index.ipynb
- section: Tutorials
  contents:
  - tutorials/text_to_labels.ipynb
  - tutorials/command_line.ipynb
  - tutorials/file_formats.ipynb
  - tutorials/choosing_a_method.ipynb
  - tutorials/refining.ipynb
  - tutorials/own_parts.ipynb
  - tutorials/cluster.ipynb
  - tutorials/*.ipynb
  - tutorials/migrating.ipynb
  - tutorials/serving.ipynb
- section: Analyses
  contents:
  - analysis/eda_labels.ipynb
  - analysis/eda_tsne_visualization.ipynb
  - analysis/labeltree_imbalance_visualization.ipynb
  - analysis/*.ipynb
- section: Benchmarks
  contents:
  - benchmarks/peers.ipynb
  - benchmarks/text.ipynb
  - benchmarks/parts.ipynb
  - benchmarks/craftml.ipynb
  - benchmarks/neural.ipynb
  - benchmarks/*.ipynb
- section: API reference
  contents:
  - api/index.ipynb
  - section: Models
    contents:
    - api/model/base.ipynb
    - api/model/protocols.ipynb
    - api/model/scikit.ipynb
    - api/labeltree/tree.ipynb
    - api/labeltree/searching.ipynb
    - api/labeltree/presets.ipynb
    - api/clustertree/tree.ipynb
    - api/clustertree/craftml.ipynb
    - api/neural/mlp.ipynb
  - section: Parts
    contents:
    - section: Partitioners
      contents:
      - api/partition/base.ipynb
      - api/partition/bisector.ipynb
      - api/partition/spherical.ipynb
      - api/partition/kmeans.ipynb
      - api/partition/random.ipynb
      - api/partition/graph.ipynb
      - api/partition/*.ipynb
    - api/partition/representations.ipynb
    - api/partition/stopping.ipynb
    - api/labeltree/hierarchy.ipynb
    - api/classifiers/linear.ipynb
    - api/classifiers/means.ipynb
    - section: scikit-learn's classifiers
      contents:
      - api/classifiers/ova.ipynb
      - api/classifiers/svc.ipynb
      - api/classifiers/binary.ipynb
      - api/classifiers/*.ipynb
    - api/clustertree/projection.ipynb
  - section: After fitting
    contents:
    - api/model/tuning.ipynb
    - api/model/recognition.ipynb
    - api/model/copies.ipynb
    - api/model/decisions.ipynb
    - api/model/targets.ipynb
    - api/model/calibration.ipynb
    - api/model/exclusion.ipynb
    - api/model/weights.ipynb
    - api/model/naming.ipynb
    - api/model/explanation.ipynb
    - api/labeltree/extension.ipynb
  - section: The second stage
    contents:
    - api/rerank/reranker.ipynb
    - api/rerank/signals.ipynb
    - api/rerank/links.ipynb
    - api/rerank/ranker.ipynb
    - api/rerank/learning.ipynb
    - api/rerank/*.ipynb
  - section: Text
    contents:
    - api/text/classifier.ipynb
    - api/text/vectorizer.ipynb
    - api/text/inputs.ipynb
    - api/text/terms.ipynb
    - api/text/names.ipynb
    - api/text/extension.ipynb
    - api/text/matching.ipynb
    - api/text/*.ipynb
  - section: Metrics
    contents:
    - api/metrics/ranking.ipynb
    - api/metrics/evaluation.ipynb
    - api/metrics/comparison.ipynb
    - api/metrics/frequency.ipynb
    - api/metrics/*.ipynb
  - section: Data
    contents:
    - section: Files
      contents:
      - api/io/reader.ipynb
      - api/io/dataset.ipynb
      - api/core/vocabulary.ipynb
      - api/core/facts.ipynb
      - api/io/names.ipynb
      - api/io/skos.ipynb
      - api/io/detect.ipynb
      - api/io/source.ipynb
      - api/io/sparse.ipynb
      - api/io/numbering.ipynb
      - api/io/arff.ipynb
      - api/io/tables.ipynb
      - api/io/documents.ipynb
      - api/io/sheet.ipynb
      - api/io/columns.ipynb
      - api/io/records.ipynb
      - api/io/separators.ipynb
      - api/io/cells.ipynb
      - api/io/predictions.ipynb
      - api/io/*.ipynb
    - section: Data sets
      contents:
      - api/datasets/synthetic.ipynb
      - api/datasets/docstrings.ipynb
      - api/datasets/public.ipynb
      - api/datasets/splits.ipynb
      - api/datasets/*.ipynb
  - section: Exploration
    contents:
    - api/eda/labels.ipynb
    - api/eda/overlap.ipynb
    - api/eda/tsne.ipynb
    - api/eda/imbalance.ipynb
    - api/eda/models.ipynb
    - api/model/summary.ipynb
    - api/eda/report.ipynb
    - api/eda/widgets.ipynb
    - api/eda/drawing.ipynb
    - api/eda/*.ipynb
  - section: Neural networks
    contents:
    - api/neural/network.ipynb
    - api/neural/activations.ipynb
    - api/neural/losses.ipynb
    - api/neural/backprop.ipynb
    - api/neural/optimizers.ipynb
    - api/neural/training.ipynb
    - api/neural/stopping.ipynb
    - api/neural/thresholds.ipynb
    - api/neural/curves.ipynb
    - api/neural/products.ipynb
    - api/neural/*.ipynb
  - section: Command line
    contents:
    - api/cli/main.ipynb
    - api/cli/train.ipynb
    - api/cli/predict.ipynb
    - api/cli/evaluate.ipynb
    - api/cli/inspect.ipynb
    - api/cli/explain.ipynb
    - api/cli/calibrate.ipynb
    - api/cli/extend.ipynb
    - api/cli/models.ipynb
    - api/cli/common.ipynb
    - api/cli/*.ipynb
    - api/cli/demo.ipynb
  - section: Server
    contents:
    - api/serve/app.ipynb
    - api/serve/annif.ipynb
    - api/serve/native.ipynb
    - api/serve/service.ipynb
    - api/serve/answers.ipynb
    - api/serve/*.ipynb
  - section: Inside the trees
    contents:
    - api/partition/growth.ipynb
    - api/labeltree/nodes.ipynb
    - api/classifiers/foreign.ipynb
    - api/classifiers/packing.ipynb
    - api/labeltree/forest.ipynb
    - api/labeltree/tracing.ipynb
    - api/clustertree/growth.ipynb
    - api/clustertree/forest.ipynb
  - section: Foundations
    contents:
    - api/model/state.ipynb
    - api/model/inputs.ipynb
    - api/model/fitting.ipynb
    - api/model/changes.ipynb
    - api/model/columns.ipynb
    - api/model/scoring.ipynb
    - api/model/predicting.ipynb
    - api/model/parts.ipynb
    - api/core/validation.ipynb
    - api/model/batches.ipynb
    - api/core/parallel.ipynb
    - api/core/remote.ipynb
    - api/model/storage.ipynb
    - api/model/schema.ipynb
    - api/model/encoding.ipynb
    - api/core/table.ipynb
    - api/*.ipynb
  - section: Kernels
    contents:
    - api/kernels/jit.ipynb
    - api/kernels/csr.ipynb
    - api/kernels/lanes.ipynb
    - api/kernels/gather.ipynb
    - api/kernels/solver.ipynb
    - api/kernels/means.ipynb
    - api/kernels/bisect.ipynb
    - api/kernels/centroids.ipynb
    - api/kernels/spherical.ipynb
    - api/kernels/balanced.ipynb
    - api/kernels/louvain.ipynb
    - api/kernels/panels.ipynb
    - api/kernels/scoring.ipynb
    - api/kernels/ranking.ipynb
    - api/kernels/sorting.ipynb
    - api/kernels/search.ipynb
    - api/kernels/steering.ipynb
    - api/kernels/thresholds.ipynb
    - api/kernels/hashing.ipynb
    - api/kernels/class_means.ipynb
    - api/kernels/growth.ipynb
    - api/kernels/closest.ipynb
    - api/kernels/routing.ipynb
    - api/kernels/terms.ipynb
    - api/kernels/tfidf.ipynb
    - api/kernels/parse.ipynb
    - api/kernels/network.ipynb
    - api/kernels/*.ipynb
- section: Guarantees
  contents:
  - checks/*.ipynb
- contributing.ipynb
- references.ipynb
- '**/*.ipynb'
