# The look of the site. `make docs` builds it; the sidebar's order is in nbs/_contents.yml.
project:
  type: website
  output-dir: _docs

format:
  html:
    theme: default
    css: styles.css
    toc: true
    toc-depth: 4
    toc-expand: 2
    # Formulas then need no script from the network.
    html-math-method: mathml
    highlight-style: github
    # Options such as --seed keep their two hyphens.
    from: markdown-smart-implicit_figures+lists_without_preceding_blankline
    grid: {sidebar-width: 280px, body-width: 940px, margin-width: 230px}

website:
  title: xmlc
  search: true
  page-navigation: true
  sidebar:
    style: docked
    collapse-level: 1
