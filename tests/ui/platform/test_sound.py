import wave

import numpy as np
import pytest

from alife.ui.platform.sound import EFFECTS, RATE, as_wav, loudness, mastered, voice

SOUNDS = {name: mastered(make(), name) for name, make in EFFECTS.items()}
SOUNDS |= {f"{word} {pitch}": mastered(voice(word, pitch)) for word in ("hola", "строка") for pitch in (220, 1060)}


def test_a_full_scale_sine_of_a_kilohertz_is_three_decibels_down():
    assert loudness(np.sin(2 * np.pi * 1000 * np.arange(RATE) / RATE)) == pytest.approx(-3, abs=0.1)


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_about_as_loud_as_the_rest_and_neither_clips_nor_clicks(name):
    with wave.open(as_wav(SOUNDS[name])) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768
    power, pitches = abs(np.fft.rfft(samples)) ** 2, np.fft.rfftfreq(len(samples), 1 / RATE)
    assert -33 < loudness(samples) < -21 and abs(samples).max() < 0.5 and abs(samples[[0, -1]]).max() < 1e-3
    assert power[pitches > 9500].sum() < (1e-3 if name in ("slap", "crack", "shutter") else 1e-5) * power.sum()
    assert power[pitches > 300].sum() > 0.2 * power.sum()
