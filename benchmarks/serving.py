"""A class in one race, through `make24 serve` on loopback. It needs Linux and a quiet machine.

    python benchmarks/serving.py [--visitors 30] [--hands 3] [--seconds 10]

The host's game runs in a pseudo-terminal. Each visitor is a socket with a laptop's window, which
types and deletes at three keys a second and then answers. Times run until the text reaches that
socket, so they leave out a browser's own drawing. This script shares the cores with the rest.
"""

import argparse
import asyncio
import json
import os
import subprocess
import tempfile
from pathlib import Path
from random import Random
from statistics import median, quantiles

import aiohttp
import psutil
from screens import MAKE24, STYLING, Terminal
from yarl import URL

from make24.core import solve
from make24.core.game.clock import steady
from make24.core.history.file import history_path
from make24.core.history.history import History
from make24.core.race.race import Deal, Phase, Race
from make24.core.race.room import Room

KEYS_A_SECOND = 3
WINDOW = {"width": 151, "height": 30}
PATIENCE = 120  # seconds


class Visitor:
    def __init__(self, name: str) -> None:
        self.name, self.rng = name, Random(name)
        self.http = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))
        self.echoes: list[float] = []
        self.deals: list[float] = []

    async def join(self, link: URL) -> None:
        origin = str(link.origin())
        await self.http.get(link)
        await self.http.post(link, data={"name": self.name}, headers={"Origin": origin})
        self.socket = await self.http.ws_connect(
            link / "socket" % WINDOW, origin=origin, compress=15
        )
        self.frames: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()
        self.reading = asyncio.create_task(self._read())
        await self.until("Continue")
        await self.press("j")
        await self.until("You are in")

    async def _read(self) -> None:
        async for message in self.socket:
            self.frames.put_nowait((steady(), message.data))

    async def until(self, text: str, since: float = 0) -> float:
        """When the text arrived."""
        async with asyncio.timeout(PATIENCE):
            while True:
                moment, frame = await self.frames.get()
                if moment >= since and text.encode() in STYLING.sub(b"", frame):
                    return moment

    async def press(self, keys: str) -> None:
        await self.socket.send_json(["stdin", keys])

    async def play(self, hand: Deal, answer: str, seconds: float) -> None:
        self.deals.append(await self.until("Make 24", hand.starts_at) - hand.starts_at)
        await asyncio.sleep(self.rng.random() / KEYS_A_SECOND)
        entry, due, stop = "", steady(), steady() + seconds * self.rng.uniform(0.7, 1.3)
        for key in ["(", *(answer[:5] + "\x7f" * 5) * 99]:
            entry = await self._type(entry, key, due := due + 1 / KEYS_A_SECOND)
            if entry == "(" and steady() > stop:
                break
        for key in answer[:5]:
            entry = await self._type(entry, key, due := due + 1 / KEYS_A_SECOND)
        await self.press(f"{answer[5:]})")

    async def _type(self, entry: str, key: str, due: float) -> str:
        await asyncio.sleep(due - steady())
        entry, sent = entry[:-1] if key == "\x7f" else entry + key, steady()
        await self.press(key)
        self.echoes.append(await self.until(f" {entry}   ", sent) - sent)
        return entry


async def race_when(room: Room, phase: Phase, number: int) -> Race:
    async with asyncio.timeout(PATIENCE):
        while not ((race := room.news()) and (race.phase, race.number) == (phase, number)):
            await asyncio.sleep(0.05)
    return race


def family(*processes: subprocess.Popen[bytes]) -> list[psutil.Process]:
    parents = [psutil.Process(each.pid) for each in processes]
    return [each for parent in parents for each in (parent, *parent.children(recursive=True))]


async def run(args: argparse.Namespace, server: subprocess.Popen[bytes], host: Terminal) -> None:
    assert server.stdout
    link = URL(server.stdout.readline().decode().strip())
    host.until("0 players")
    asyncio.get_running_loop().add_reader(host.master, os.read, host.master, 1 << 16)
    room = Room(History(history_path(), print), patience=1)
    visitors, started = [Visitor(f"Player {n + 1}") for n in range(args.visitors)], steady()
    await asyncio.gather(*(each.join(link) for each in visitors))
    print(
        f"{len(visitors)} visitors come at once, and reach the lobby in {steady() - started:.1f} s"
    )
    await asyncio.sleep(args.seconds)  # as a class would wait, while each game finishes loading
    everyone, started = family(server, host.process), steady()
    busy = -sum(sum(each.cpu_times()[:2]) for each in everyone)
    for number in range(1, args.hands + 1):
        os.write(host.master, b"\r")
        hand = (await race_when(room, Phase.HAND, number)).hand
        assert hand
        answer = solve(*hand.puzzle, limit=1)[0].infix.replace(" ", "")
        await asyncio.gather(*(each.play(hand, answer, args.seconds) for each in visitors))
        await race_when(room, Phase.REVIEW, number)
        await asyncio.sleep(2)
    busy += sum(sum(each.cpu_times()[:2]) for each in everyone)
    print(f"cores in use: {busy / (steady() - started):.2f}")
    report(visitors, family(server, host.process), args.hands)
    await asyncio.gather(*(each.http.close() for each in visitors))


def report(visitors: list[Visitor], processes: list[psutil.Process], hands: int) -> None:
    echoes = [1000 * echo for each in visitors for echo in each.echoes]
    print(
        f"echo of {len(echoes):,} keys: median {median(echoes):.0f} ms, "
        f"95th percentile {quantiles(echoes, n=20)[-1]:.0f} ms, worst {max(echoes):.0f} ms"
    )
    last = (f"{1000 * max(deals):.0f}" for deals in zip(*(e.deals for e in visitors), strict=True))
    print(f"each hand is shown to all after: {', '.join(last)} ms")
    memory = [each.memory_full_info() for each in processes]
    print(
        f"memory of {len(memory)} processes: {sum(each.rss for each in memory) / 1e9:.2f} GB "
        f"resident, or {sum(each.pss for each in memory) / 1e9:.2f} GB counting shared pages once"
    )
    records = map(json.loads, subprocess.check_output([MAKE24, "export"]).splitlines())
    solved = sum(record.get("outcome") == "solved" for record in records)
    print(f"attempts in the history: {solved} of {hands * len(visitors)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=30)
    parser.add_argument("--hands", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=10, help="of typing in each hand")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["MAKE24_HOME"] = home
        serve = [MAKE24, "serve", "--port", "0", "--visitors", str(args.visitors)]
        server = subprocess.Popen(serve, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        race = [MAKE24, "race", "--rounds", str(args.hands), "--seed", "1", "--seconds", "120"]
        host = Terminal(race, Path(home))
        try:
            asyncio.run(run(args, server, host))
        finally:
            server.terminate()
            host.process.kill()  # nobody reads its terminal now, so it could not finish drawing
            for process in (server, host.process):
                process.wait()


if __name__ == "__main__":
    main()
