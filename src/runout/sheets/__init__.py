"""Batch files: reading a sheet of spots, answering each row, and writing it back."""
