"""The inner loops, in the best build that this processor runs.

RUNOUT_KERNELS=portable, avx2 or avx512 names the best build to use, if the processor runs it.
"""

import os
from importlib import import_module
from importlib.util import find_spec

from . import portable

_RUNNABLE = ("portable", "avx2", "avx512")[: portable.runnable_builds()]
BUILDS = [name for name in _RUNNABLE if find_spec(f"{__name__}.{name}")]  # MSVC builds only one
BUILD = asked if (asked := os.environ.get("RUNOUT_KERNELS")) in BUILDS else BUILDS[-1]

globals().update(
    (name, kernel)
    for name, kernel in vars(import_module(f"{__name__}.{BUILD}")).items()
    if name[0] != "_"
)
