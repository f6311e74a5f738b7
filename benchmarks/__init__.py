"""runout's benchmark. `make bench` runs every row; `make bench ROWS="omaha ranges"` some."""
