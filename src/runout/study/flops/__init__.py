"""What a range makes and draws to, on one board or over all flops."""
