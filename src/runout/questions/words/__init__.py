"""The entries of the registry, by topic. Importing a module registers its functions."""

from runout.questions.words import draws, groups, made_hands, table

__all__ = ["draws", "groups", "made_hands", "table"]
