from .ranking import coverage_at_k as coverage_at_k
from .ranking import inverse_propensity as inverse_propensity
from .ranking import ndcg_at_k as ndcg_at_k
from .ranking import precision_at_k as precision_at_k
from .ranking import psndcg_at_k as psndcg_at_k
from .ranking import psp_at_k as psp_at_k
from .ranking import recall_at_k as recall_at_k
