"""The one way to deal: every possible deal in blocks, or a seeded sample of them."""
