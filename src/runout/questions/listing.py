"""The language itself as an answer, for `runout odds --functions`."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from runout.questions.vocabulary import language
from runout.results import Result

if TYPE_CHECKING:
    from rich.console import RenderableType


@dataclass(frozen=True, slots=True)
class FunctionList(Result):
    def to_dict(self) -> dict[str, Any]:
        return language()

    def to_rows(self) -> Iterator[dict[str, Any]]:
        for entry in language()["functions"]:
            yield entry | {"streets": " ".join(entry["streets"])}

    def __rich__(self) -> "RenderableType":
        from runout.questions.view import functions_view

        return functions_view()
