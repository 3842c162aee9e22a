from .docstrings import load_docstrings as load_docstrings
from .public import fetch_dataset as fetch_dataset
from .synthetic import make_long_tail as make_long_tail
from .splits import find_set as find_set
from .splits import load_split as load_split
