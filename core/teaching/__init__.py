"""How a person finds a solution: explanations, hints, and what each game has to teach."""
