"""The engine for any rules: negative cards, a choice of operators, powers, roots and the rest."""
