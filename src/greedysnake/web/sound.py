"""Short sounds, made from oscillators."""

from typing import TYPE_CHECKING

from ..play.session import COUNTDOWN, OVER, PLAYING, WON
from .dom import by_id, on_click, window

if TYPE_CHECKING:
    from typing import Any

    from ..play.session import Session
    from ..play.storage.preferences import Preferences

# A tune is a wave, a loudness, and notes: (starting hertz, ending hertz, seconds).
_TUNES = {
    "turn": ("sine", 0.03, ((330, 300, 0.035),)),
    "eat": ("triangle", 0.2, ((440, 660, 0.05), (740, 880, 0.08))),
    "count": ("sine", 0.12, ((520, 520, 0.09),)),
    OVER: ("sawtooth", 0.09, ((220, 130, 0.12), (140, 50, 0.3))),
    WON: ("triangle", 0.2, ((523, 523, 0.1), (659, 659, 0.1), (784, 784, 0.1), (1047, 1047, 0.35))),
}


class Sound:
    """Listens to the session by watching it change, so the game itself knows nothing of sound."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._audio: Any = None
        self._heard: tuple[object, str, int, int] = (None, "", 0, 0)
        on_click("sound", lambda: preferences.set("sound", not preferences["sound"]))
        preferences.watch(self._show_switch)
        for gesture in ("keydown", "pointerup"):
            window.addEventListener(gesture, lambda _event: self._wake())

    def show(self, session: Session) -> None:
        moment = (session, session.state, session.game.tick, session.count)
        if moment == self._heard:
            return
        before, state, tick, _ = self._heard
        self._heard = moment
        stride = session.snake.stride
        if session.state == COUNTDOWN:
            self._play("count")
        elif before is not session:
            return
        elif session.finished and state == PLAYING:
            self._play(session.state)
        elif session.state == PLAYING and session.game.tick == tick + 1 and stride:
            if stride.food:
                self._play("eat")
            elif stride.direction is not stride.heading_before and session.players:
                self._play("turn")

    def _show_switch(self) -> None:
        by_id("sound").setAttribute("aria-pressed", str(self._preferences["sound"]).lower())

    def _wake(self) -> None:
        """Browsers start audio only in answer to a key or a tap."""
        if self._preferences["sound"] and hasattr(window, "AudioContext"):
            self._audio = self._audio or window.AudioContext.new()
            if self._audio.state != "running":
                self._audio.resume()

    def _play(self, name: str) -> None:
        audio = self._audio
        if audio is None or not self._preferences["sound"]:
            return
        wave, loudness, notes = _TUNES[name]
        oscillator, volume = audio.createOscillator(), audio.createGain()
        oscillator.type = wave
        oscillator.connect(volume).connect(audio.destination)
        time = audio.currentTime
        oscillator.start(time)
        for start, end, seconds in notes:
            oscillator.frequency.setValueAtTime(start, time)
            volume.gain.setValueAtTime(loudness, time)
            time += seconds
            oscillator.frequency.exponentialRampToValueAtTime(end, time)
            volume.gain.exponentialRampToValueAtTime(loudness / 20, time)
        oscillator.stop(time)
