"""Options that mean the same in every command whose function has them."""

from runout.commands.declaring import Command, Option, Takes, flag
from runout.games import GAMES

DEAL, METHOD, OUTPUT = "The deal", "Exact or sampled", "Output"

SHARED = {
    "hands": Option(Takes.HANDS, "HAND...", "Cards, a range, @FILE for a saved range, or random."),
    "board": Option(Takes.CARDS, "CARDS", "Known board cards, in order; / parts two.", "-b", DEAL),
    "dead": Option(Takes.CARDS, "CARDS", "Cards that are out of the deck.", "-d", DEAL),
    "folded": Option(Takes.TEXTS, "RANGE", "A range that was folded. Repeatable.", "", DEAL),
    "players": Option(Takes.COUNT, "N", "Fill the table up to N with random hands.", "-p", DEAL),
    "game": Option(Takes.TEXT, "GAME", f"One of {', '.join(GAMES)}.", "-g", DEAL, GAMES.keys),
    "wild": Option(Takes.CARDS, "RANKS", "Wild ranks or cards, as in 2 or JsJh.", "", DEAL),
    "jokers": Option(Takes.COUNT, "N", "Add one or two jokers, written Xx.", "", DEAL),
    "exact": flag("Never sample.", panel=METHOD),
    "trials": Option(Takes.COUNT, "N", "Sample N deals.", panel=METHOD),
    "stderr": Option(Takes.SHARE, "X", "Sample to this standard error, as in 0.0001.", "", METHOD),
    "seed": Option(Takes.COUNT, "N", "Make sampling repeatable.", panel=METHOD),
    "threads": Option(Takes.COUNT, "N", "Threads to use; one a core unless given.", panel=METHOD),
    "executor": Option(
        Takes.TEXT, "ADDRESS", "Run on the Dask scheduler there, or on a new one: local.",
        "--cluster", METHOD,
    ),
}  # fmt: skip


def options_of(command: Command) -> dict[str, Option]:
    """One for each parameter of its function, in that order."""
    return {name: command.options.get(name) or SHARED[name] for name in command.parameters}


def without_joining_words(command: str, words: list[str]) -> list[str]:
    """Commands that read no plain words still take a spot as it is said: A vs B on BOARD."""
    if (command, *words[:1]) in (("video", "poker"), ("oasis", "poker")):
        return words[1:]
    if command not in ("hand", "flop"):
        return words
    end = next((n for n, word in enumerate(words) if word.startswith("-")), len(words))
    on = words.index("on") if "on" in words[: end - 1] and end else end
    hands = " ".join(words[:on]).split(" vs ") if "vs" in words[:on] else words[:on]
    return hands + (["--board", " ".join(words[on + 1 : end])] if on < end else []) + words[end:]
