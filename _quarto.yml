project:
  type: website

format:
  html:
    theme: default
    toc: true
    # Formulas then need no script from the network.
    html-math-method: mathml

website:
  search: true
  sidebar:
    style: floating
