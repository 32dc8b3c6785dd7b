"""The search: which values each group of cards can make, worked out in NumPy arrays."""
