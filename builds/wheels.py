"""Build wheels into dist/, on Linux, with Zig: python builds/wheels.py [SYSTEM[-ABI]...]"""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from toolbox import DIST, build_wheel, python_for, run


class System(NamedTuple):
    zig_target: str
    conda_platform: str
    tag: str


SYSTEMS = {
    "linux": System("x86_64-linux-gnu.2.17", "linux-64", "manylinux_2_17_x86_64"),
    "arm": System("aarch64-linux-gnu.2.17", "linux-aarch64", "manylinux_2_17_aarch64"),
    "windows": System("x86_64-windows-gnu", "win-64", "win_amd64"),
}
# nanobind has the stable ABI from Python 3.12, so 3.11 needs a wheel of its own.
PYTHONS = {"abi3": "3.12", "cp311": "3.11"}


def build(name: str, abi: str) -> None:
    system, version = SYSTEMS[name], PYTHONS[abi]
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        wheel = build_wheel(
            f"{name}-{abi}",
            folder,
            RUNOUT_ZIG_TARGET=system.zig_target,
            RUNOUT_TARGET_PYTHON=python_for(system.conda_platform, version),
        )
        run(
            *(sys.executable, "-m", "wheel", "tags", "--remove", wheel),
            *("--python-tag", f"cp{version.replace('.', '')}", "--abi-tag", abi),
            *("--platform-tag", system.tag),
        )
        DIST.mkdir(exist_ok=True)
        for older in DIST.glob(f"runout-*-{abi}-{system.tag}.whl"):
            older.unlink()
        shutil.copy(next(folder.iterdir()), DIST)


def main(asked: set[str]) -> None:
    wheels = {(name, abi): {name, abi, f"{name}-{abi}"} for name in SYSTEMS for abi in PYTHONS}
    if unknown := asked.difference(*wheels.values()):
        known = f"{', '.join([*SYSTEMS, *PYTHONS])}, or a pair such as linux-abi3"
        sys.exit(f"error: there is no wheel {', '.join(sorted(unknown))}. Name {known}.")
    for wheel, names in wheels.items():
        if not asked or asked & names:
            build(*wheel)


if __name__ == "__main__":
    main(set(sys.argv[1:]))
