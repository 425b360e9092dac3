title: "annlab: classical neural networks"
author: The annlab authors
copyright: "2027"
only_build_toc_files: true
exclude_patterns: [".*", _build, my-notebooks, dist, docs, tests, book/zh, "book/*/slides"]
bibtex_bibfiles: [book/references.bib]

execute:
  execute_notebooks: cache  # publish/extension/execution.py fills the cache
  timeout: 300
  run_in_temp: true

parse:
  myst_enable_extensions: [colon_fence, dollarmath]

html:
  use_multitoc_numbering: false
  extra_footer: "Text and figures under CC BY 4.0. Code under the MIT licence."

latex:
  use_jupyterbook_latex: false

sphinx:
  local_extensions:
    publish.extension.wiring: .
  recursive_update: true
  config:
    # In place of Jupyter Book's own list, whose other extensions put unused scripts on every page.
    extensions:
      - sphinx_copybutton
      - myst_nb
      - jupyter_book
      - sphinx_comments  # unused, but Jupyter Book always passes it a setting
      - sphinx_external_toc
      - sphinx_book_theme
      - sphinx_proof
      - sphinx_exercise
      - publish.extension.wiring
      - sphinxcontrib.bibtex
    language: en
    bibtex_reference_style: author_year
    bibtex_default_style: plain
    html_copy_source: false
    html_additional_pages: {search: search.html}  # publish/search/ replaces Sphinx's own search
    html_context:
      default_mode: auto
    html_css_files: [annlab.css]
    html_show_sourcelink: false
    html_static_path: [publish/extension/static, publish/web]
    html_theme_options:
      article_header_end: [twin-link.html, article-header-buttons.html]
      navbar_persistent: []
      use_download_button: false
      repository_url: ""
      launch_buttons: {}
    math_numfig: true
    math_eqref_format: "({number})"
    mathjax_path: mathjax/tex-svg-full.js
    mathjax3_config:
      options:
        enableMenu: false  # its entries fetch more scripts
    nb_code_prompt_show: "Show the code"
    nb_code_prompt_hide: "Hide the code"
    nb_execution_raise_on_error: true
    nb_execution_show_tb: true
    nb_ipywidgets_js: {}
    nb_merge_streams: true
    nb_render_markdown_format: myst
    numfig: true
    numfig_format:
      figure: "Figure %s"
      section: "%s"
    numfig_secnum_depth: 2
    proof_minimal_theme: true
    template_bridge: publish.extension.theme.Templates
    templates_path: [publish/extension/templates]
    suppress_warnings: [myst-nb.lexer]  # a lesson that this build does not run names no lexer
