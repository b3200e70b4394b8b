"""Reads alife's files by docs/reference/formats.md alone: it imports nothing of alife's."""

import hashlib
import json
import struct

import msgpack
import numpy as np
import zstandard

SIGNATURE = bytes.fromhex("89 41 4C 49 46 45 0D 0A")
COUNTS = {"brains.opinions.nodes.": "brains.opinions.node_count", "brains.lexicon.words.": "brains.lexicon.count"}


def read(content):
    """A file's kind, version and body."""
    if content.startswith(b"\x89PNG"):
        content = dict(png_chunks(content))[b"alIf"]
    assert content.startswith(SIGNATURE)
    envelope = msgpack.unpackb(content[8:])
    return envelope["kind"], envelope["format"], msgpack.unpackb(zstandard.decompress(envelope["body"]), ext_hook=array)


def png_chunks(png):
    at = 8
    while at < len(png):
        length, name = struct.unpack_from(">I4s", png, at)
        yield name, png[at + 8 : at + 8 + length]
        at += length + 12


def array(code, payload):
    dtype, shape, numbers = msgpack.unpackb(payload)
    return np.frombuffer(zstandard.decompress(numbers) if code == 2 else numbers, dtype).reshape(shape)


def genome_digest(genes):
    return hashlib.sha256(json.dumps(genes, sort_keys=True).encode()).hexdigest()[:32]


def identity(egg):
    return egg["id"] or genome_digest(egg["genome"]["genes"])[:16]


def living(save):
    """Each life, with its genes in place of their places in the pool, and its row."""
    numbers, lives = iter(save["pool"]["numbers"].tolist()), dict(save["census"]["living"])
    for life in lives.values():
        genome = life["egg"]["genome"]
        genome["genes"] = [with_numbers(save["pool"]["genes"][place], numbers) for place in genome["genes"]]
    for row, number in enumerate(sorted(lives)):
        yield lives[number], Row(save, row)


def with_numbers(value, numbers):
    if isinstance(value, dict):
        return {key: with_numbers(part, numbers) for key, part in value.items()}
    return type(value)(next(numbers)) if type(value) in (int, float) else value


class Row:
    """One creature's columns, in a creature file or a save."""

    def __init__(self, body, row=0):
        self.body, self.row = body, row

    def numbers(self, column):
        arrays = self.body["arrays"]
        for table, count in COUNTS.items():
            if column.startswith(table):
                return arrays[column][arrays[count][: self.row].sum() :][: arrays[count][self.row]]
        return arrays[column][self.row]

    def named(self, column):
        ((use, title),) = self.body["legend"][column].items()
        names, numbers = self.body["names"][title], self.numbers(column)
        if use == "axis":
            return dict(zip(names, numbers.tolist(), strict=False))
        return np.array([*names, None])[np.maximum(numbers, -1)]

    def words(self):
        pairs = zip(*(self.named(f"brains.lexicon.words.{part}") for part in ("sound", "meaning")), strict=True)
        return {sound.removeprefix("word="): meaning for sound, meaning in pairs if meaning != "never=yes"}

    def opinion(self, verb, inputs):
        if not self.numbers("brains.opinions.node_count"):
            return 0
        node, tests = self.body["names"]["verbs"].index(verb), self.named("brains.opinions.nodes.test")
        while tests[node] is not None:
            node = self.numbers("brains.opinions.nodes.yes")[node] + (tests[node] not in inputs)
        return self.numbers("brains.opinions.nodes.value")[node]
