"""The one way to open users' text, however it was saved.

A byte-order mark, or the zero bytes of UTF-16, settles the encoding. Otherwise each line is UTF-8
if it can be and Windows-1252 if not. That needs no second pass, so a pipe reads as a file does,
an accent on the last line is as safe as one on the first, and so are files joined end to end.
"""

import codecs
import io
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO, Any, TextIO

from runout.errors import InputError

_BLOCK = 1 << 16
_LONGEST_HELD_LINE = 1 << 20
_CONTROL_BYTES = frozenset(range(32)) - set(b"\t\n\v\f\r\x1b")
_MARKS = (  # UTF-32 first, since its mark starts with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# As Windows reads it: the five bytes that Windows-1252 leaves out stand for themselves.
_WINDOWS_1252 = {code: bytes([code]).decode("cp1252", "ignore") or chr(code) for code in range(256)}


def open_text(source: IO[bytes], name: str = "the file") -> TextIO:
    """A file, pipe or zip member as a stream of text, with every line ending read as "\\n".

    Reading raises InputError, naming `name`, if it is not text. The caller closes `source`.
    """
    recoded = _Recoded(_pieces(source, name))
    return io.TextIOWrapper(io.BufferedReader(recoded, _BLOCK), encoding="utf-8", newline=None)


def decode(data: bytes, name: str = "the file") -> str:
    """The same, for bytes that are already in memory."""
    return open_text(io.BytesIO(data), name).read()


def read_whole(path: Path, name: str, most_bytes: int, fix: str) -> str:
    """The same, for a small file such as a saved range."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}", fix) from None
    if len(data) > most_bytes:
        limit = f"{most_bytes >> 20} MB" if most_bytes >> 20 else f"{most_bytes >> 10} kB"
        raise InputError(f"{name} is over {limit}", "Check that it is the right file.")
    return decode(data, name)


class _Recoded(io.RawIOBase):
    """Pieces of text as UTF-8, so that the standard library's fast line reader can do the rest."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = filter(None, (piece.replace("\ufeff", "") for piece in pieces))
        self._unread = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self._unread:
            self._unread = memoryview(next(self._pieces, "").encode())
        size = min(len(buffer), len(self._unread))
        buffer[:size], self._unread = self._unread[:size], self._unread[size:]
        return size


def _pieces(source: IO[bytes], name: str) -> Iterator[str]:
    rest = iter(partial(source.read, _BLOCK), b"")
    head = b""
    for block in rest:  # an unbuffered pipe may hand over a byte at a time
        head += block
        if len(head) >= 1024:
            break
    blocks = chain([head], rest)
    encoding = _wide_encoding(head)
    if encoding is None and _is_binary(head[:1024]):
        raise _not_text(name)
    if encoding is None:
        yield from map(_decode_lines, _whole_lines(blocks))
        return
    try:
        yield from codecs.iterdecode(blocks, encoding)
    except UnicodeDecodeError:
        raise InputError(
            f"{name} starts as {encoding[:6].upper()} text, but is damaged or cut short",
            "Save it again, best as UTF-8.",
        ) from None


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    sample = head[:1024]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) < max(1, len(sample) // 8) or min(even, odd) > max(even, odd) // 8:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _is_binary(sample: bytes) -> bool:
    """A stray zero is not enough: fixed-width exports leave them."""
    return 0 in sample and len(_CONTROL_BYTES.intersection(sample)) > 2


def _whole_lines(blocks: Iterator[bytes]) -> Iterator[bytes]:
    """Blocks cut again so that no character, and no line of a sane length, is split."""
    held = b""
    for block in blocks:
        held += block
        end = max(held.rfind(b"\n"), held.rfind(b"\r")) + 1
        if not end and len(held) > _LONGEST_HELD_LINE:
            end = _last_character_start(held)
        yield held[:end]
        held = held[end:]
    yield held


def _last_character_start(data: bytes) -> int:
    starts = (place for place in range(-1, -5, -1) if data[place] & 0xC0 != 0x80)
    return len(data) + next(starts, 0)


def _decode_lines(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.removeprefix(codecs.BOM_UTF8).decode("latin-1").translate(_WINDOWS_1252)


def _not_text(name: str) -> InputError:
    return InputError(f"{name} is not a text file", "Check that it is the right file.")
