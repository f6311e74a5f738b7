#!/usr/bin/env bash
# Cross-compile the kernels for 64-bit Arm and run their tests under qemu-user.
# Needs Debian's mmdebstrap, qemu-user and g++-aarch64-linux-gnu, root, and `make test` run once.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

. /etc/os-release
mmdebstrap --quiet --variant=extract --architectures=arm64 --skip=check/qemu \
  --include=python3,libpython3-dev,libstdc++6 "$VERSION_CODENAME" "$work/root"
version=$(basename "$(readlink "$work/root/usr/bin/python3")" | tr -d a-z)
.venv/bin/python -m pip install --quiet --target "$work/packages" --only-binary=:all: \
  --platform manylinux_2_28_aarch64 --platform manylinux2014_aarch64 --python-version "$version" \
  numpy lark rich typer matplotlib pytest pokerkit

git archive HEAD src tests pyproject.toml | tar -x -C "$work"
nanobind=$(.venv/bin/python -c 'import nanobind; print(nanobind.__path__[0])')
aarch64-linux-gnu-g++ -std=c++20 -O2 -fopenmp-simd -fno-strict-aliasing -shared -fPIC \
  -fvisibility=hidden -DRUNOUT_MODULE=portable \
  -I"$nanobind/include" -I"$nanobind/ext/robin_map/include" \
  -I"$work/root/usr/include/python$version" -idirafter "$work/root/usr/include" \
  native/*.cpp "$nanobind/src/nb_combined.cpp" -o "$work/src/runout/_kernels/portable.so"

# Tests of the command would start an Arm program outside the emulator.
cd "$work"
PYTHONPATH=src:packages qemu-aarch64 -L root root/usr/bin/python3 -m pytest -q \
  tests/hands tests/dealing tests/showdown tests/casino -k "not the_command" "$@"
