"""Packs: the built-in ones, and the reader for people's own files."""
