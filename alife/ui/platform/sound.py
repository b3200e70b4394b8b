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
LOUDEST = 0.45  # of full scale, at a peak, so that two at once do not clip
USUAL_LOUDNESS = -26.0  # decibels
LOUDER = {"warning": 4, "alarm": 2, "fanfare": 2, "pop": -3, "shutter": -4, "birdsong": -6, "caw": -5}
GAP = 0.12  # seconds before the same sound may play again
VOWELS = {"a": (800, 1300), "e": (500, 2000), "i": (320, 2500), "o": (500, 900), "u": (340, 750)}  # formants, in Hz


def _times(seconds: float) -> Floats:
    return np.arange(int(seconds * RATE)) / RATE


def _envelope(t: Floats, decay: float) -> Floats:
    """It starts and ends at nothing, or there would be a click."""
    return np.sin(np.pi / 2 * np.clip(np.minimum(t * 200, (t[-1] - t) * 100), 0, 1)) ** 2 * np.exp(-decay * t / t[-1])


def _tone(start: float, end: float, seconds: float, decay: float = 5.0) -> Floats:
    """A sine that slides between two pitches and dies away."""
    t = _times(seconds)
    phase = 2 * np.pi * np.cumsum(np.geomspace(start, end, len(t))) / RATE
    return np.sin(phase) * _envelope(t, decay)


def _noise(seconds: float) -> Floats:
    t = _times(seconds)
    return np.convolve(np.random.default_rng(0).uniform(-0.6, 0.6, len(t)), np.hanning(7), "same") * _envelope(t, 6)


def _notes(*pitches: float, seconds: float = 0.13) -> Floats:
    return np.concatenate([0.6 * _tone(pitch, pitch, seconds, 4) for pitch in pitches])


def _purr() -> Floats:
    """With overtones, since a small loudspeaker loses the lowest."""
    hum = np.sum([_tone(190 * n, 250 * n, 0.6, 3) / n for n in range(1, 5)], axis=0)
    return hum * (0.6 + 0.4 * np.sin(2 * np.pi * 24 * _times(0.6)))


def _rasp(seconds: float) -> Floats:
    overtones = np.sum([_tone(330 * n, 270 * n, seconds, 2.5) / (1 + abs(n - 4)) for n in range(1, 8)], axis=0)
    return 0.2 * overtones * (0.7 + 0.3 * np.sin(2 * np.pi * 55 * _times(seconds)))


BIRDSONG = ((2400, 3100), (3100, 2600), (2500, 3300), (3300, 2700), (2200, 2900), (2900, 3500))
EFFECTS: dict[str, Callable[[], Floats]] = {
    "pop": lambda: _tone(380, 820, 0.09),
    "purr": _purr,
    "slap": lambda: np.concatenate([_noise(0.07), 0.6 * _tone(900, 420, 0.22)]),
    "chime": lambda: _notes(784, 988, 1319),
    "crack": lambda: np.concatenate([0.5 * _noise(seconds) for seconds in (0.12, 0.07, 0.15)]),
    "hatched": lambda: _notes(523, 659, 784, 1047),
    "hoot": lambda: np.concatenate([0.6 * _tone(420, 380, seconds, 2.5) for seconds in (0.14, 0.3)]),
    "trill": lambda: np.concatenate([0.4 * _tone(1300, 1650, 0.05, 2.5)] * 6),
    "alarm": lambda: np.concatenate([0.7 * _tone(950, 1500, seconds, 2.5) for seconds in (0.09, 0.09, 0.2)]),
    "warning": lambda: _notes(880, 659, 880, 659, seconds=0.16),
    "shutter": lambda: np.concatenate([0.5 * _noise(seconds) for seconds in (0.05, 0.09)]),
    "fanfare": lambda: np.concatenate([_notes(523, 523, 659, 784), _notes(1047, seconds=0.6)]),
    "birdsong": lambda: np.concatenate([0.3 * _tone(*ends, 0.11, 3) for ends in BIRDSONG]),
    "caw": lambda: np.concatenate([_rasp(0.26), _rasp(0.34)]),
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


def loudness(samples: Floats) -> float:
    """Of its loudest tenth of a second, in decibels below full scale, with the A-weighting of IEC 61672."""
    padded = np.pad(samples, RATE // 10)
    square = np.fft.rfftfreq(len(padded), 1 / RATE) ** 2
    poles = (square + 20.6**2) * np.sqrt((square + 107.7**2) * (square + 737.9**2)) * (square + 12194.0**2)
    heard = np.fft.irfft(np.fft.rfft(padded) * 1.259 * 12194.0**2 * square**2 / poles, len(padded))
    energy = np.cumsum(heard**2)
    return float(10 * np.log10((energy[RATE // 10 :] - energy[: -RATE // 10]).max() / (RATE // 10) + 1e-12))


def mastered(samples: Floats, name: str = "") -> Floats:
    gain = 10 ** ((USUAL_LOUDNESS + LOUDER.get(name, 0) - loudness(samples)) / 20)
    return samples * min(gain, LOUDEST / float(abs(samples).max()))


def as_wav(samples: Floats) -> io.BytesIO:
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, RATE, 0, "NONE", ""))
        sound.writeframes((samples * 32767).astype("<i2").tobytes())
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
            _source(channel, synthesise, *arguments).play().volume = settings.volume
        except Exception:  # audio drivers fail in many ways, and none is worth stopping the game for
            self._broken = True


@lru_cache(maxsize=128)
def _source(name: str, synthesise: Callable[..., Floats], *arguments: object) -> Any:
    from pyglet import media

    return media.load("sound.wav", as_wav(mastered(synthesise(*arguments), name)), streaming=False)
