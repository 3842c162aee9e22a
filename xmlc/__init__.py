"""Extreme multi-label classification with label trees and cluster trees."""

__version__ = "0.1.0"

import lazy_loader

# The public names are listed in __init__.pyi and imported on first use, since scikit-learn and numba load slowly.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
