"""Bytes as one URL-safe line that survives mail and chat: snake1-LENGTH-DATA-CHECKSUM."""

from __future__ import annotations

from binascii import a2b_base64, b2a_base64, crc32

_CHECKSUM_LENGTH = 8
_LONGEST_HEADER = 24
_DIGITS = "0123456789"
_ALPHABET = _DIGITS + "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_"
# What mail, chat and address bars put into a long line. None of it is in the alphabet.
# White space is spelled out, because the two interpreters disagree on what counts.
_NOISE = list("\t\n\v\f\r>|\u00a0\u00ad\u2009\u200b\u200e\u200f\u2028\u202f\u2060\u3000\ufeff")
_NOISE += ["%09", "%0A", "%0D", "%20", "%3E"]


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
        self._version = version  # the newest
        self.most_characters = most_characters

    def seal(self, data: bytes, version: int = 1) -> str:
        body = b2a_base64(data).decode().rstrip("=\n").replace("+", "-").replace("/", "_")
        line = f"{self._mark}{version}-{len(body)}-{body}-"
        if len(line) + _CHECKSUM_LENGTH > self.most_characters:
            raise self._too_big()
        return line + _checksum(line)

    def open(self, text: str) -> bytes:
        """The bytes in a line, which may be wrapped, in a link, or among other words."""
        return self.open_with_version(text)[0]

    def open_with_version(self, text: str) -> tuple[bytes, int]:
        if not isinstance(text, str):
            raise UnreadableError("missing", f"a {self._noun} is text, not {type(text).__name__}")
        if len(text) > 2 * self.most_characters:  # twice, for the white space
            raise self._too_big()
        words = _words(text)
        joined = "".join(words)
        header = self._find(joined)
        if header is None:
            raise self._not_found(words)
        start, version, size = header
        self._check_header(int(version), int(size))
        body_at = len(self._mark + version + size) + 2
        length = body_at + int(size) + 1 + _CHECKSUM_LENGTH
        line, rest = joined[start : start + length], joined[start + length :]
        if len(line) < length:
            raise self.refusal("cut", f"is cut short: {len(line)} of {length} characters are here")
        runs_on = rest and rest[0] in _ALPHABET and not _ends_a_word(words, start + length)
        if runs_on or not _is_sound(line):
            raise self.refusal("altered", "has been altered or cut: its checksum does not match")
        if self._find(rest.replace(line, "")) is not None:
            raise UnreadableError("several", f"there is more than one {self._noun} here")
        body = line[body_at : body_at + int(size)].replace("-", "+").replace("_", "/")
        if len(body) % 4 == 1:
            raise self.refusal("altered", "is damaged: its data is not Base64")
        return a2b_base64(body + "=" * (-len(body) % 4)), int(version)

    def refusal(self, reason: str, complaint: str) -> UnreadableError:
        return UnreadableError(reason, f"this {self._noun} {complaint}")

    def _find(self, text: str) -> tuple[int, str, str] | None:
        """The first header: where it starts, and the digits of its version and its length."""
        pieces = text.split(self._mark)
        start = len(pieces[0])
        for piece in pieces[1:]:
            fields = piece[:_LONGEST_HEADER].split("-")
            if len(fields) > 2 and _is_number(fields[0]) and _is_number(fields[1]):
                return start, fields[0], fields[1]
            start += len(self._mark) + len(piece)
        return None

    def _check_header(self, version: int, size: int) -> None:
        if version > self._version:
            raise self._newer(version)
        if version < 1:
            raise self.refusal("altered", "has been altered: there is no format version 0")
        if size > self.most_characters:
            raise self._too_big()

    def _not_found(self, words: list[str]) -> UnreadableError:
        # A later version promises only to begin with the mark and its number.
        for piece in " ".join(words).split(self._mark)[1:]:
            head = piece[:_LONGEST_HEADER]
            after = head.lstrip(_DIGITS)
            version = int("0" + head[: len(head) - len(after)])
            if version > self._version and not after.startswith("/"):  # that is a folder
                return self._newer(version)
        joined, last = "".join(words), " ".join(words).rstrip()[-_LONGEST_HEADER:]
        for known in range(1, self._version + 1):
            opening = f"{self._mark}{known}"
            if opening in last.replace(opening + "/", ""):
                return self.refusal("cut", "is cut short: only its first characters are here")
            if opening + "-" in joined:
                return self.refusal("altered", "has been altered: its length cannot be read")
        advice = f"one begins like {self._mark}1-"
        return UnreadableError("missing", f"there is no {self._noun} here: {advice}")

    def _newer(self, version: int) -> UnreadableError:
        return self.refusal("newer", f"has format version {version}: it needs a newer greedysnake")

    def _too_big(self) -> UnreadableError:
        limit = f"{self.most_characters:,} characters"
        return self.refusal("too-big", f"is too large: the limit is {limit}")


def _checksum(text: str) -> str:
    return f"{crc32(text.encode()) & 0xFFFFFFFF:08x}"


def _is_sound(line: str) -> bool:
    signed, checksum = line[:-_CHECKSUM_LENGTH], line[-_CHECKSUM_LENGTH:]
    return not line.strip(_ALPHABET) and checksum == _checksum(signed)


def _is_number(text: str) -> bool:
    return text != "" and not text.strip(_DIGITS)


def _words(text: str) -> list[str]:
    """The text without noise. Of a link only the fragment counts: a path may look like a header."""
    for noise in _NOISE:
        text = text.replace(noise, " ")
    words = []
    for word in text.split(" "):
        address, _, fragment = word.partition("#")
        kept = fragment if fragment and "://" in address else word
        words.append(kept.rstrip("="))  # raw mail ends each broken line with one
    return words


def _ends_a_word(words: list[str], offset: int) -> bool:
    for word in words:
        offset -= len(word)
        if offset <= 0:
            break
    return offset == 0
