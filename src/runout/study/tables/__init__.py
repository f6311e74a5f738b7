"""The classic reference tables, computed."""
