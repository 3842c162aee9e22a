"""Measures of how well a model ranks and chooses labels."""

lazy from .comparison import Comparison as Comparison
lazy from .comparison import compare as compare
lazy from .changes import Difference as Difference
lazy from .changes import difference as difference
lazy from .evaluation import evaluate as evaluate
lazy from .evaluation import f1_score as f1_score
lazy from .evaluation import scorer as scorer
lazy from .frequency import by_label_frequency as by_label_frequency
lazy from .labels import label_report as label_report
lazy from .ranking import calibration_error_at_k as calibration_error_at_k
lazy from .ranking import coverage_at_k as coverage_at_k
lazy from .ranking import inverse_propensity as inverse_propensity
lazy from .ranking import ndcg_at_k as ndcg_at_k
lazy from .ranking import precision_at_k as precision_at_k
lazy from .ranking import psndcg_at_k as psndcg_at_k
lazy from .ranking import psp_at_k as psp_at_k
lazy from .ranking import recall_at_k as recall_at_k
lazy from .results import Results as Results
lazy from .suspects import suspect_rows as suspect_rows

__all__ = [name for name in dir() if not name.startswith("_")]
