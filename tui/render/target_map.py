"""Which of a hundred targets a hand reaches."""

from collections.abc import Collection

from rich.text import Text

from make24.tui.render.roles import stacked

_ROWS = 4


def target_map(window: range, reachable: Collection[int], chosen: int, width: int) -> Text:
    """A dot stands for a target that can't be made. Short of room, numbers lose their hundreds."""
    per_row, cell = _grid(window, width)
    rows = (window[start : start + per_row] for start in range(0, len(window), per_row))
    return stacked(
        Text.assemble(
            *(_cell(target, target in reachable, target == chosen, cell) for target in row)
        )
        for row in rows
    )


def target_at(window: range, x: int, y: int, width: int) -> int | None:
    per_row, cell = _grid(window, width)
    index = y * per_row + x // cell
    return window[index] if x // cell < per_row and index < len(window) else None


def _grid(window: range, width: int) -> tuple[int, int]:
    per_row = max(1, len(window) // _ROWS)
    return per_row, max(3, width // per_row)


def _cell(target: int, reached: bool, chosen: bool, width: int) -> tuple[str, str]:
    digits = str(target) if len(str(target)) < width else str(target)[-2:]
    label = f"{'▸' if chosen else ''}{digits if reached else '·'}"
    return label.rjust(width), "key" if chosen else "good" if reached else "faint"
