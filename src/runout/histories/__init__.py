"""Hand histories: what each all-in was worth, against what it paid."""
