"""The page in a real browser: on a laptop by keys alone, and on a tablet by touch alone."""

import re

from browsing import CLASSROOM, LAPTOP, TABLET, browser, needs_browser
from serving import serve_command, serving, until

pytestmark = needs_browser


async def test_a_laptop_plays_with_no_click_and_comes_back_by_itself():
    async with browser(LAPTOP) as red:
        with serve_command() as (_, link):
            await red.join(link, "Red")
            await red.sees("Continue")
            assert red.display.screen.columns >= 80 and red.display.screen.lines >= 24
            assert await red.fits()
            await red.type("p")
            await red.sees("Give up")
            await red.type("(((")
            await red.sees("(((")
            await red.reload()
            await red.sees("(((")
            await red.page.keyboard.insert_text("1" * 5000)
            await red.is_told("too much text")
            await red.page.keyboard.press("Enter")
            await red.page.wait_for_selector("#card", state="hidden")
        await red.is_told("has stopped the game")
        with serve_command("--port", str(link.port)):
            await red.sees("Continue")
            assert await red.page.title() == "make24 · Red"
        assert {url.origin() for url in red.requested} == {link.origin()}
        assert red.errors == []


async def test_a_tablet_plays_by_touch_with_its_keyboard_down():
    async with serving() as link, browser(TABLET) as red:
        await red.join(link, "Red")
        keyboard = red.page.locator(".xterm-helper-textarea")
        await red.tap("Help")
        await red.sees("Answering")
        await red.swipe_up()
        await until(lambda: "Answering" not in red.display)
        await red.tap_key("Esc")
        await red.tap("Explorer")
        await red.sees("Numbers")
        assert await keyboard.get_attribute("inputmode") == "none"
        await red.tap_key("Keyboard")
        assert await keyboard.get_attribute("inputmode") == "text"
        await red.page.set_viewport_size({"width": 1024, "height": 400})  # what a keyboard leaves
        await until(lambda: red.display.screen.lines < 20)
        assert await red.fits()
        await red.type("1 2 3 4")
        await red.tap_key("Keyboard")
        await red.page.set_viewport_size(TABLET["viewport"])
        await until(
            lambda: "Play it" in red.display.screen.display[-1] and red.display.screen.lines > 24
        )
        await red.tap("Play it")
        await red.sees("Give up")
        for card, sign in zip("wert", ("× x", "× x", "× x", None), strict=True):
            await red.tap(f"─ {card} ─", below=-2)
            if sign:
                await red.tap(sign)
        await red.sees("1 of 1 solved")
        assert await keyboard.get_attribute("inputmode") == "none"
        assert red.errors == []


async def test_the_tap_after_a_swipe_is_not_lost():
    async with serving() as link, browser(TABLET) as red:
        await red.join(link, "Red")
        for _ in range(3):
            await red.tap("Help")
            await red.sees("Answering")
            await red.swipe_up()
            await red.tap_key("Esc")
            await red.sees("Continue")


async def test_copy_and_paste_work_without_https():
    async with serving() as link, browser(LAPTOP) as red:
        await red.join(link.with_host(CLASSROOM), "Red")
        await red.sees("Continue")
        assert not await red.page.evaluate("isSecureContext")
        await red.type("e")
        await red.sees("Numbers")
        await red.type("1 2 3 4")
        await red.sees("Play it")
        await red.page.keyboard.press("Control+l")
        await red.sees("Give up")
        await red.type("1*2*3*4")
        await red.sees("1 of 1 solved")
        await red.page.keyboard.press("Control+c")  # which would quit in a terminal
        await red.type("f")  # copies a challenge code
        code = (await until(lambda: re.search(r"[\w-]{20}", str(red.display))))[0]
        await red.page.keyboard.press("Escape")
        await until(lambda: code not in red.display)
        await red.page.keyboard.press("Escape")
        await red.sees("Numbers")
        await red.page.keyboard.press("Control+v")
        await red.sees(code)
        assert red.errors == []
