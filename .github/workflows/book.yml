name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install --constraint requirements.txt . pytest hypothesis openpyxl
      - run: python -m pytest tests/package

  colab:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install beside the versions that Colab pins
        run: python -m pip install . pytest hypothesis ipython==7.34.0 ipykernel==6.17.1 ipywidgets==7.7.1
      - run: python -m pytest tests/package/test_colab.py

  book:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v6  # for ESLint and tsc
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: sudo apt-get update && sudo apt-get install -y fonts-noto-cjk libreoffice-impress
      - run: bash .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _build/html
      - name: Try the formulas on Ubuntu's own pandoc, which is older
        run: |
          sudo apt-get install -y pandoc
          .venv/bin/python -m pytest tests/book/test_pandoc.py

  publish:
    if: github.event_name == 'push'
    needs: [package, book]
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
