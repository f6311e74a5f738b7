"""The inner loops, in the best build that this processor runs.

Set RUNOUT_PORTABLE=1 to keep to the portable build.
"""

import os
from contextlib import suppress

from . import portable
from .portable import *  # noqa: F403

BUILD = "portable"

if portable.cpu_has_avx2() and not os.environ.get("RUNOUT_PORTABLE"):
    with suppress(ModuleNotFoundError):  # not every compiler builds it
        from .avx2 import *  # noqa: F403

        BUILD = "avx2"
