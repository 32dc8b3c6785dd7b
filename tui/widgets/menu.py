"""A short list to pick from."""

from textual.widgets import OptionList


class Menu(OptionList):
    def on_resize(self) -> None:
        self.call_after_refresh(self.scroll_to_highlight)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # An OptionList that has no room on screen raises KeyError if it is paged.
        return bool(self.scrollable_content_region) or not action.startswith("page_")
