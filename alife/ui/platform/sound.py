"""Quiet voices and effects, synthesised as they are needed. With no audio device the game is simply silent."""

import io
import time
import wave
import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from alife.ui.art.scene import Floats
from alife.ui.platform.settings import Settings

RATE = 22_050
LOUDEST = 0.35  # of full scale
GAP = 0.12  # seconds before the same sound may play again
VOWELS = {"a": (800, 1300), "e": (500, 2000), "i": (320, 2500), "o": (500, 900), "u": (340, 750)}  # formants, in Hz


def _times(seconds: float) -> Floats:
    return np.arange(int(seconds * RATE)) / RATE


def _tone(start: float, end: float, seconds: float, decay: float = 5.0) -> Floats:
    """A sine that slides between two pitches and dies away."""
    t = _times(seconds)
    phase = 2 * np.pi * np.cumsum(np.geomspace(start, end, len(t))) / RATE
    return np.sin(phase) * np.minimum(t * 300, 1) * np.exp(-decay * t / seconds)


def _noise(seconds: float) -> Floats:
    t = _times(seconds)
    return np.random.default_rng(0).uniform(-0.7, 0.7, len(t)) * np.exp(-7 * t / seconds)


def _notes(*pitches: float, seconds: float = 0.13) -> Floats:
    return np.concatenate([0.6 * _tone(pitch, pitch, seconds, 4) for pitch in pitches])


EFFECTS: dict[str, Callable[[], Floats]] = {
    "pop": lambda: _tone(380, 820, 0.09),
    "purr": lambda: _tone(190, 250, 0.6, 3) * (0.6 + 0.4 * np.sin(2 * np.pi * 24 * _times(0.6))),
    "slap": lambda: np.concatenate([_noise(0.07), 0.6 * _tone(900, 420, 0.22)]),
    "chime": lambda: _notes(784, 988, 1319),
    "crack": lambda: np.concatenate([0.5 * _noise(seconds) for seconds in (0.12, 0.07, 0.15)]),
    "hatched": lambda: _notes(523, 659, 784, 1047),
    "hoot": lambda: np.concatenate([0.6 * _tone(420, 380, seconds, 2.5) for seconds in (0.14, 0.3)]),
    "trill": lambda: np.concatenate([0.4 * _tone(1300, 1650, 0.05, 2.5)] * 6),
    "alarm": lambda: np.concatenate([0.7 * _tone(950, 1500, seconds, 2.5) for seconds in (0.09, 0.09, 0.2)]),
    "died": lambda: _notes(440, 392, 330, seconds=0.35),
}


def voice(word: str, pitch: float) -> Floats:
    """A chirp for each syllable of a word in any script, coloured by its vowel. A word always has the same tune."""
    vowels = [letter for letter in word if letter in VOWELS] or ["aeiou"[ord(letter) % 5] for letter in word]
    tune, t = np.random.default_rng(zlib.crc32(word.encode())), _times(0.14)
    syllables = []
    for vowel in vowels[:4]:
        start, end = pitch * tune.uniform(0.85, 1.25, 2)
        phase = 2 * np.pi * np.cumsum(np.linspace(start, end, len(t))) / RATE
        harmonics = np.arange(1, 8)
        weights = 0.3 / harmonics + sum(np.exp(-(((harmonics * start - f) / 250) ** 2)) for f in VOWELS[vowel])
        syllables.append(weights @ np.sin(np.outer(harmonics, phase)) / np.sum(weights) * np.sin(np.pi * t / t[-1]))
    return 0.7 * np.concatenate(syllables)


def as_wav(samples: Floats) -> io.BytesIO:
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, RATE, 0, "NONE", ""))
        sound.writeframes((samples * LOUDEST * 32767).astype("<i2").tobytes())
    file.seek(0)
    return file


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._played: dict[str, float] = {}
        self._broken = False

    def play(self, effect: str) -> None:
        self._start(effect, EFFECTS[effect])

    def speak(self, word: str, stature: float) -> None:
        """The small have high voices."""
        self._start("voice", voice, word, round(330 / stature, -1))

    def _start(self, channel: str, synthesise: Callable[..., Floats], *arguments: object) -> None:
        now, settings = time.monotonic(), self._settings
        if settings.muted or not settings.volume or self._broken or now - self._played.get(channel, 0) < GAP:
            return
        self._played[channel] = now
        try:
            _source(synthesise, *arguments).play().volume = settings.volume
        except Exception:  # audio drivers fail in many ways, and none is worth stopping the game for
            self._broken = True


@lru_cache(maxsize=128)
def _source(synthesise: Callable[..., Floats], *arguments: object) -> Any:
    from pyglet import media

    return media.load("sound.wav", as_wav(synthesise(*arguments)), streaming=False)
