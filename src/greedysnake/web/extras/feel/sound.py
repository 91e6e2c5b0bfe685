"""Short sounds, made from oscillators."""

from typing import TYPE_CHECKING

from ...dom import window

if TYPE_CHECKING:
    from typing import Any

    from ....play.feel.effects import Effect
    from ....play.storage.preferences import Preferences

_C5_HERTZ = 523.25


class Sound:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._audio: Any = None
        for gesture in ("keydown", "pointerup", "click"):
            window.addEventListener(gesture, lambda _event: self.wake())

    def wake(self) -> None:
        """Browsers start audio only once there has been a key or a tap."""
        if self._preferences["sound"] and hasattr(window, "AudioContext"):
            self._audio = self._audio or window.AudioContext.new()
            if self._audio.state != "running":
                self._audio.resume()

    def play(self, effect: Effect, delay: float) -> None:
        audio = self._audio
        if audio is None or not self._preferences["sound"]:
            return
        oscillator, volume = audio.createOscillator(), audio.createGain()
        oscillator.type = effect.wave
        oscillator.connect(volume).connect(audio.destination)
        time, pitch, gain = audio.currentTime + delay, oscillator.frequency, volume.gain
        oscillator.start(time)
        for start, end, seconds in effect.notes:
            pitch.setValueAtTime(_hertz(start), time)
            gain.setValueAtTime(effect.loudness, time)
            time += seconds
            if end != start:
                pitch.exponentialRampToValueAtTime(_hertz(end), time)
            gain.exponentialRampToValueAtTime(effect.loudness / 20, time)
        oscillator.stop(time)


def _hertz(semitones: float) -> float:
    return _C5_HERTZ * 2 ** (semitones / 12)
