"""Bytes as one URL-safe line that survives mail and chat: snake1-LENGTH-DATA-CHECKSUM."""

from __future__ import annotations

from binascii import a2b_base64, b2a_base64, crc32

_CHECKSUM_LENGTH = 8
_LONGEST_HEADER = 24
_DIGITS = "0123456789"
_ALPHABET = _DIGITS + "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_"
# What mail, chat and address bars put into a long line. None of it is in the alphabet.
_NOISE = ("\ufeff", "\u200b", "\u00ad", "\u00a0", "\u3000", "%20", "%0A", "%0D", ">")


class UnreadableError(ValueError):
    """Text that cannot be opened. `reason` is one word, for programs."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason

    def __reduce__(self) -> tuple[type, tuple[str, str]]:
        return (type(self), (self.reason, str(self)))


class Envelope:
    def __init__(self, mark: str, noun: str, version: int, most_characters: int) -> None:
        self._mark = mark
        self._noun = noun
        self._version = version
        self.most_characters = most_characters

    def seal(self, data: bytes) -> str:
        body = b2a_base64(data).decode().rstrip("=\n").replace("+", "-").replace("/", "_")
        line = f"{self._mark}{self._version}-{len(body)}-{body}-"
        if len(line) + _CHECKSUM_LENGTH > self.most_characters:
            raise self._too_big()
        return line + _checksum(line)

    def open(self, text: str) -> bytes:
        """The bytes in a line, which may be wrapped, in a link, or among other words."""
        if not isinstance(text, str):
            raise UnreadableError("missing", f"a {self._noun} is text, not {type(text).__name__}")
        if len(text) > 2 * self.most_characters:  # twice, for the white space
            raise self._too_big()
        for noise in _NOISE:
            text = text.replace(noise, " ")
        words = text.split()
        joined = "".join(words)
        start = self._find(joined)
        if start is None:
            raise self._not_found(joined)
        body_at, size = self._read_header(joined[start : start + _LONGEST_HEADER])
        length = body_at + size + 1 + _CHECKSUM_LENGTH
        line, rest = joined[start : start + length], joined[start + length :]
        if len(line) < length:
            raise self.refusal("cut", f"is cut short: {len(line)} of {length} characters are here")
        runs_on = rest and rest[0] in _ALPHABET and not _ends_a_word(words, start + length)
        if runs_on or line[-_CHECKSUM_LENGTH:] != _checksum(line[:-_CHECKSUM_LENGTH]):
            raise self.refusal("altered", "has been altered or cut: its checksum does not match")
        if self._find(rest.replace(line, "")) is not None:
            raise UnreadableError("several", f"there is more than one {self._noun} here")
        body = line[body_at : body_at + size].replace("-", "+").replace("_", "/")
        try:
            return a2b_base64(body + "=" * (-size % 4))
        except ValueError:
            raise self.refusal("altered", "is damaged: its data is not Base64")

    def refusal(self, reason: str, complaint: str) -> UnreadableError:
        return UnreadableError(reason, f"this {self._noun} {complaint}")

    def _find(self, text: str) -> int | None:
        """Where the first header is. In a link, it comes after the `#`."""
        for offset in (text.find("#") + 1, 0):
            at = offset
            for piece in text[offset:].split(self._mark):
                fields = piece[:_LONGEST_HEADER].split("-")
                if at > offset and len(fields) > 2 and _are_numbers(fields[:2]):
                    return at - len(self._mark)
                at += len(piece) + len(self._mark)
        return None

    def _read_header(self, header: str) -> tuple[int, int]:
        """Where the data starts, and its length."""
        version, size = (header[len(self._mark) :] + "-").split("-")[:2]
        if int(version) > self._version:
            raise self.refusal(
                "newer", f"has format version {version}, so it needs a newer greedysnake"
            )
        if not size or int(size) > self.most_characters:
            raise self._too_big()
        if int(version) < 1:
            raise self.refusal("altered", "has been altered: there is no format version 0")
        return len(self._mark + version + size) + 2, int(size)

    def _not_found(self, text: str) -> UnreadableError:
        opening = f"{self._mark}{self._version}"
        if opening in text[-_LONGEST_HEADER:]:
            return self.refusal("cut", "is cut short: only its first characters are here")
        return UnreadableError("missing", f"there is no {self._noun} here: one begins {opening}-")

    def _too_big(self) -> UnreadableError:
        limit = f"{self.most_characters:,} characters"
        return self.refusal("too-big", f"is too large: the limit is {limit}")


def _checksum(text: str) -> str:
    return f"{crc32(text.encode()) & 0xFFFFFFFF:08x}"


def _are_numbers(texts: list[str]) -> bool:
    return all(text and not text.strip(_DIGITS) for text in texts)


def _ends_a_word(words: list[str], offset: int) -> bool:
    for word in words:
        offset -= len(word)
        if offset <= 0:
            break
    return offset == 0
