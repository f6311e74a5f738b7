"""The working: a count written as disjoint cases, each a product of labelled factors.

The classes of deals are tallied in a census. Several ways to group them into cases are tried, and
the shortest to read is kept.
"""
