"""Saves over and over, for a test to kill."""

import os

from alife.files.binary.packets import SAVE, pack
from alife.files.storage.vault import Vault


def save_for_ever(path, first, pipe):
    vault, ballast = Vault(path), os.urandom(300_000)
    for number in range(first, 10**9):
        vault.write(pack(SAVE, {"number": number, "ballast": ballast}))
        pipe.send(number)
