"""Writes every sound to a WAV file, prints its measurements, and draws its spectrogram.

uv run python tools/sound_sheet.py FOLDER
"""

import sys
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from alife.ui.platform.sound import EFFECTS, RATE, as_wav, loudness, mastered, voice


def main(folder: Path) -> None:
    sounds = {name: mastered(make(), name) for name, make in EFFECTS.items()}
    sounds |= {f"voice {word} {pitch}": mastered(voice(word, pitch)) for word, pitch in (("baba", 640), ("mimu", 330))}
    sounds |= {"voice hola 220": mastered(voice("hola", 220))}
    folder.mkdir(exist_ok=True)
    figure = Figure(figsize=(15, 9), layout="constrained")
    print(f"{'sound':16} seconds  peak dB  loudness dB(A)  end")
    for number, (name, samples) in enumerate(sounds.items(), 1):
        (folder / f"{name}.wav").write_bytes(as_wav(samples).getvalue())
        peak, end = 20 * np.log10(abs(samples).max()), abs(samples[[0, -1]]).max()
        print(f"{name:16} {len(samples) / RATE:7.2f} {peak:8.1f} {loudness(samples):15.1f} {end:6.4f}")
        axes = figure.add_subplot(4, 5, number, title=name)
        axes.specgram(samples + 1e-9, NFFT=256, Fs=RATE, noverlap=224, vmin=-120, vmax=-40)
    figure.savefig(folder / "spectrograms.png", dpi=90)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
