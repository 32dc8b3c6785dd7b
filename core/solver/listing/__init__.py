"""The listing: from the search's graph to the distinct solutions as text, simplest first."""
