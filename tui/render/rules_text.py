"""The rules in plain sentences, for a class that has no screen of its own to tell it."""

from make24.core.game.settings import Settings
from make24.core.operators import BASIC, FACTORIAL, JOIN, POWER, ROOT

_EXTRAS = {
    POWER: "a card or a result as a power",
    ROOT: "exact square roots (√)",
    FACTORIAL: "factorials (!)",
    JOIN: "cards side by side as digits (1 and 2 make 12)",
}


def rules_in_words(settings: Settings) -> str:
    rules = settings.rules
    use = "Use every card once" if rules.use_all else "Use each tile at most once"
    signs = " ".join(operator.sign for operator in BASIC if rules.allows(operator))
    only = "" if all(map(rules.allows, BASIC)) else "only "
    sentences = [f"{use}, with {only}{signs} and brackets."]
    if rules.least_step is not None:
        sentences.append(f"Keep steps whole and {rules.least_step} or more.")
    if rules.exponents:
        sentences.append("Use a square, a cube or an exact root too: ² and ³ cost no card.")
    if extras := [_EXTRAS[each] for each in rules.extras if not rules.base.allows(each)]:
        sentences.append(f"You may also use {'; '.join(extras)}.")
    if rules.has_negative_cards:
        sentences.append("A minus sign belongs to its card.")
    if settings.impossible:
        sentences.append("Some hands may have no solution: then “no solution” is the answer.")
    return " ".join(sentences)
