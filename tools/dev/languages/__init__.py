"""One module for each language that games can be written in."""
