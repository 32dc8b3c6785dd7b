"""Builds the files of hands in `puzzles/data`, with the solver and the difficulty model."""
