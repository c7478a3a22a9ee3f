"""Runs stubtest on the installed package.

The stubs of the one extension module are split by topic, and stubtest checks a class only in the
file that defines it. So each of those files gets a module that stands for the extension.
"""

import inspect
import sys
from pathlib import Path
from types import ModuleType

from mypy import stubtest

from seabattle import _native

HERE = Path(__file__).parent

if __name__ == "__main__":
    for stub in Path(_native.__file__).with_name("_native").glob("_[!_]*.pyi"):
        topic = ModuleType(f"{_native.__name__}.{stub.stem}")
        vars(topic).update(inspect.getmembers(_native, callable))
        sys.modules[topic.__name__] = topic
    options = ["--allowlist", str(HERE / "stubtest-allowlist.txt")]
    options += ["--mypy-config-file", str(HERE.parents[1] / "pyproject.toml")]
    sys.exit(stubtest.test_stubs(stubtest.parse_options(["seabattle", *options, *sys.argv[1:]])))
