"""The study desk: reference tables, a range on the flop, and outs."""
