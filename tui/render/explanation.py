"""An explanation in colour: the dead ends dimmed, and what works picked out."""

from rich.text import Text

from make24.core.teaching.study import Study
from make24.tui.render.palette import ACCENT, BAD, GOOD, MUTED, STRONG
from make24.tui.render.solution import infix
from make24.tui.render.text import stacked

_WIDTH = 76  # of the panel in a usual window


def explanation(study: Study, target: int) -> Text:
    lines = [thought_line(*thought) for thought in study.thoughts]
    if study.taught:
        solution = infix(f"{study.taught} = {target}")
        solution.stylize(STRONG)
        lines.append(Text.assemble(("▸ ", GOOD), solution, (f"   {study.technique}", ACCENT)))
    replies = [Text(text, MUTED if is_dead_end else GOOD) for text, is_dead_end in study.replies]
    return stacked([*lines, *[""] * bool(replies), *replies])


def thought_line(text: str, is_dead_end: bool) -> Text:
    line = Text(_unbroken(text), MUTED if is_dead_end else "")
    line.highlight_regex(r"Yes: .*|That is it\.", GOOD)
    line.highlight_regex(r"No\.$|Not that\.$", BAD)
    return line


def _unbroken(thought: str) -> str:
    """A long thought's answer goes on a line of its own, so that its sum isn't cut in two."""
    return thought.replace("? Yes", "?\n    Yes") if len(thought) > _WIDTH else thought
