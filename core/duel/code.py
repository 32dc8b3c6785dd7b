"""A challenge as one line of text that survives a chat app.

A code is `m24v1` and then base 32: its length, a checksum, and the challenge as deflated JSON. It
has only letters and digits, in either case, so whatever else a chat app adds can be thrown away,
and the length says where the code ends and the sender's words go on.
"""

import re
import unicodedata
import zlib
from base64 import b32decode, b32encode
from struct import Struct

import msgspec

from make24.core.duel.challenge import Challenge
from make24.core.errors import InputError, printable

LONGEST_MESSAGE = 20_000
"""In characters, with whatever surrounds the code."""

_START, _ANY_VERSION = "m24v1", r"m24v\d"
_HEAD = Struct(">HI")  # the code's length in characters, and the CRC-32 of what follows
_LARGEST_CONTENT = 20_000  # bytes, once inflated
_RAW_DEFLATE = -15
_LOOK_ALIKES = str.maketrans("0189", "olbg")  # base 32 has none of these digits
_MISTYPED = "this code is mistyped, or a part is missing: ask for it again"


def write_code(challenge: Challenge) -> str:
    return pack(msgspec.json.encode(challenge))


def pack(content: bytes) -> str:
    body = zlib.compress(content, 9, _RAW_DEFLATE)
    body += bytes(-(_HEAD.size + len(body)) % 5)  # base 32 then needs no = signs at its end
    head = _HEAD.pack((_HEAD.size + len(body)) // 5 * 8, zlib.crc32(body))
    return _START + b32encode(head + body).decode().lower()


def read_code(message: str) -> Challenge:
    """The last code in a message: a reply may come below the challenge that it quotes."""
    if len(message) > LONGEST_MESSAGE:
        raise InputError(f"that is over {LONGEST_MESSAGE:,} characters: paste only the code")
    plain = re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKC", message).lower())
    _, start, letters = plain.rpartition(_START)
    if not start and re.search(_ANY_VERSION, plain):
        raise InputError("this code is mistyped, or needs a newer release of make24")
    if not start:
        raise InputError(f"there is no challenge code here: one begins with {_START}")
    content = _inflated(_body(letters.translate(_LOOK_ALIKES)))
    try:
        challenge = msgspec.json.decode(content, type=Challenge)
        _ = challenge.puzzles  # refuses what no game could deal
    except (ValueError, RecursionError) as error:
        raise InputError(f"this code can't be played: {printable(str(error))[:150]}") from None
    return challenge


def _body(letters: str) -> bytes:
    data = b32decode(letters[: len(letters) // 8 * 8], casefold=True)
    if len(data) < _HEAD.size:
        raise InputError("this code is cut short: only its start is here")
    length, checksum = _HEAD.unpack_from(data)
    if length % 8 == 0 and len(letters) < length:
        here, whole = (len(_START) + count for count in (len(letters), length))
        raise InputError(f"this code is cut short: {here:,} of its {whole:,} characters are here")
    body = data[_HEAD.size : length // 8 * 5]
    if length % 8 or zlib.crc32(body) != checksum:
        raise InputError(_MISTYPED)
    return body


def _inflated(body: bytes) -> bytes:
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        content = inflater.decompress(body, _LARGEST_CONTENT)
    except zlib.error:
        raise InputError(_MISTYPED) from None
    if not inflater.eof:
        raise InputError("this code can't be played: it holds far more than any game")
    return content
