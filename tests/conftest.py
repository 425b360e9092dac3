import os

import pytest

# Tests run side by side, one to a core. More threads than cores make NumPy several times slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")


def pytest_addoption(parser):
    parser.addoption("--lang", choices=["en"], help="build and test the English edition alone")
    parser.addoption("--quick", action="store_true", help="leave out slow tests and the built book")


def pytest_report_header(config):
    if config.option.quick:
        return "quick: tests/book and the tests marked slow are left to `make test`"
    return None


def pytest_ignore_collect(collection_path, config):
    return (config.option.quick and collection_path == config.rootpath / "tests" / "book") or None


def pytest_runtest_setup(item):
    if item.config.option.quick and item.get_closest_marker("slow"):
        pytest.skip("slow")
    if item.config.option.lang and item.get_closest_marker("chinese"):
        pytest.skip("--lang en leaves out the Chinese edition")
