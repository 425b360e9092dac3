# Each target is `python tasks.py TARGET`, which is also the way to run it on Windows.
PYTHON ?= python3

.PHONY: book all lab check test lint bench
book all lab check test lint bench:
	$(PYTHON) tasks.py $@ $(ARGS)
