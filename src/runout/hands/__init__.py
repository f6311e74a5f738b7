"""Hands: their values, their names, and why one beats another."""
