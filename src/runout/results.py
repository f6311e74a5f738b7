"""What every answer can do: be JSON, CSV, text, a notebook cell or a picture."""

from collections.abc import Iterable, Mapping
from os import PathLike
from typing import TYPE_CHECKING, Any

from runout.errors import InputError

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from rich.console import RenderableType


class Result:
    """Subclasses are frozen dataclasses. They import their view only when it is asked for."""

    __slots__ = ()

    def to_dict(self) -> dict[str, Any]:
        """Exactly what --json prints and the HTTP API returns."""
        raise NotImplementedError

    def to_rows(self) -> Iterable[Mapping[str, Any]]:
        """Flat rows with the same keys each: what --csv prints, and what a data frame takes."""
        raise NotImplementedError

    def plot(self, path: str | PathLike[str]) -> None:
        """Save a picture as PNG or SVG."""
        from runout.plotting import save_picture

        save_picture(self._draw, path)

    def _draw(self, figure: "Figure") -> None:
        raise InputError("this answer has no picture", "Leave out the plot.")

    def __rich__(self) -> "RenderableType":
        raise NotImplementedError

    def __str__(self) -> str:
        from runout.display import to_text

        return to_text(self.__rich__())

    def _repr_html_(self) -> str:
        from runout.display import to_html

        return to_html(self.__rich__())
