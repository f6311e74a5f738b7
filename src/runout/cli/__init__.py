"""The command line: it turns arguments into calls, and holds no poker logic."""
