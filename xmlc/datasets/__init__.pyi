from .synthetic import make_long_tail as make_long_tail
