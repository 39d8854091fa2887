import doctest
import subprocess
import sys

import tileway


def test_the_guides_examples_print_what_it_says():
    failed, tried = doctest.testfile("docs/python.md", module_relative=False, encoding="utf-8")
    assert failed == 0 and tried > 30


def test_the_packages_readme_does_too():
    failed, tried = doctest.testfile("bindings/python/README.md", module_relative=False)
    assert failed == 0 and tried > 0


def test_the_docstrings_examples_do_too():
    for owner in (tileway, tileway.find_path):
        example = doctest.DocTestParser().get_doctest(
            owner.__doc__, dict(vars(tileway)), "docstring", None, 0
        )
        failed, tried = doctest.DocTestRunner().run(example)
        assert failed == 0 and tried > 0


def test_everything_in_the_module_is_exported():
    assert {name for name in vars(tileway._core) if not name.startswith("_")} <= set(tileway.__all__)


def test_a_dask_cluster_gives_the_serial_answers():
    printed = subprocess.check_output(
        [sys.executable, "examples/python/dask_batch.py"], text=True, timeout=110
    )
    assert printed == "20000 paths, the same as the serial ones\n"
