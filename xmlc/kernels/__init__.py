import sys

# Under `-X lazy_imports=all`, numba would miss the imports by which it registers its types, and could not read the
# names that a kernel imports. So those modules, and no others, import at once.
if sys.get_lazy_imports() == "all":
    _wanted = sys.get_lazy_imports_filter() or (lambda *_: True)
    _EAGER = ("numba.", "llvmlite.", "xmlc.kernels.")
    sys.set_lazy_imports_filter(
        lambda importer, *what: not f"{importer}.".startswith(_EAGER) and _wanted(importer, *what)
    )
