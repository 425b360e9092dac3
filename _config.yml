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
  stderr_output: warn

parse:
  myst_enable_extensions: [colon_fence, dollarmath]

html:
  use_multitoc_numbering: false
  extra_footer: "Text and figures under CC BY 4.0. Code under the MIT licence."

latex:
  use_jupyterbook_latex: false

sphinx:
  extra_extensions: [sphinx_proof, sphinx_exercise]
  local_extensions:
    publish.extension.wiring: .
  recursive_update: true
  config:
    language: en
    bibtex_reference_style: author_year
    bibtex_default_style: plain
    html_copy_source: false
    html_context:
      default_mode: auto
    html_css_files: [annlab.css]
    html_show_search_summary: false  # it shows raw TeX, and cannot fetch pages from disk
    html_show_sourcelink: false
    html_static_path: [publish/extension/static]
    html_theme_options:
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
    templates_path: [publish/extension/templates]
    suppress_warnings: [myst-nb.lexer]  # a lesson that this build does not run names no lexer
