"""Imports that are put off until first use."""

import ast
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from config.lazy import lazy_module, preload
from testing.paths import ROOT


@pytest.fixture
def slow(tmp_path, monkeypatch):
    """A lazy module that takes a while to import."""
    (tmp_path / "slow_to_load.py").write_text("import time\ntime.sleep(0.05)\nANSWER = 42\n")
    monkeypatch.syspath_prepend(tmp_path)
    yield lazy_module("slow_to_load")
    sys.modules.pop("slow_to_load", None)


def test_a_module_is_not_imported_until_it_is_wanted(slow):
    assert "slow_to_load" not in sys.modules
    preload(slow)
    assert "slow_to_load" in sys.modules


def test_no_thread_sees_a_module_half_imported(slow):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: slow.ANSWER, range(4))) == [42] * 4


@pytest.mark.parametrize("package", ["bot", "sheets", "engine"])
def test_each_lazy_module_is_the_one_that_the_type_checker_is_shown(package):
    for path in (ROOT / package).rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        if "lazy_module(" not in source:
            continue
        blocks = [node for node in ast.parse(source).body if isinstance(node, ast.If)]
        shown = {
            f"{alias.asname or alias.name} = lazy_module('{line.module}.{alias.name}')"
            for block in blocks
            for line in block.body
            for alias in line.names
        }
        assert {ast.unparse(line) for block in blocks for line in block.orelse} == shown, path
