"""The question language: from text to a checked expression, a plan, an answer and its working."""
