"""Strategies that spoil good input a little, which goes deeper than noise does."""

from copy import deepcopy

from hypothesis import strategies as st

RULE_NAMES = ["24", "make10", "countdown", "fractions", "integers", "exponents"]
RULE_NAMES += ["24;size=3;allow=power,root,factorial,join", "24;operators=+-;target=1-20"]
_NUMBERS = st.integers(-1, 30) | st.sampled_from([9999, 10**6, 10**30, 0.5])


def _any_json(strings):
    return st.recursive(
        st.none() | st.booleans() | _NUMBERS | strings,
        lambda inner: st.lists(inner, max_size=4) | st.dictionaries(strings, inner, max_size=2),
        max_leaves=5,
    )


def _of_its_type(old, strings):
    if isinstance(old, list) and old:
        return st.lists(st.sampled_from(old), max_size=len(old) + 1)
    return {bool: st.booleans(), str: strings}.get(type(old), _NUMBERS)


def _places(part):
    keys = part if isinstance(part, dict) else range(len(part)) if isinstance(part, list) else ()
    for key in keys:
        yield part, key
        yield from _places(part[key])


def altered(documents, *words):
    """A JSON document with one part replaced, at any depth. New strings are often these words."""
    strings = st.sampled_from([*words, *RULE_NAMES, "", "1/2", "-3", "1/0"]) | st.text(max_size=8)
    return _altered(documents, strings, _any_json(strings))


@st.composite
def _altered(draw, documents, strings, values):
    document = deepcopy(draw(documents))
    part, key = draw(st.sampled_from(list(_places(document))))
    part[key] = draw(_of_its_type(part[key], strings) if draw(st.booleans()) else values)
    return document


@st.composite
def spliced(draw, wholes, pieces):
    """Text or bytes with up to three short stretches replaced."""
    whole, rng = draw(wholes), draw(st.randoms(use_true_random=True))
    for piece in draw(st.lists(pieces, min_size=1, max_size=3)):
        start = rng.randrange(len(whole) + 1)
        whole = whole[:start] + piece + whole[start + rng.choice([0, 1, len(piece)]) :]
    return whole
