"""Data to try the models on."""

lazy from .docstrings import load_docstrings as load_docstrings
lazy from .public import fetch_dataset as fetch_dataset
lazy from .splits import find_set as find_set
lazy from .splits import load_split as load_split
lazy from .synthetic import make_long_tail as make_long_tail

__all__ = [name for name in dir() if not name.startswith("_")]
