"""The shared folder. All that is read from it is a stranger's, and may be late, in part or there twice."""

import hashlib
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field

from alife.core.errors import AlifeError
from alife.files.binary.packets import CREATURE, EGG, PARCEL, kind_of, read_packet
from alife.files.binary.parcels import Tag, Wrapped, unwrap, wrap
from alife.files.binary.sharing import opened
from alife.files.storage.disk import Stamp, naming, read, stamp, write
from alife.genetics.breeding import Egg, Label
from alife.world.persistence.travel import Traveller
from alife.world.state.ledger import ANYONE, Address, Ledger

SIGNS, RECEIPTS = "worlds", "taken"
SIGN_BYTES, MOST_SIGNS, MOST_LISTED = 2**16, 100, 500
ADDRESS = re.compile("[0-9a-f]{16}")

Passports = Annotated[tuple[Address, ...], Field(max_length=MOST_LISTED)]


class Sign(BaseModel):
    """What a world says of itself. Only that world writes it."""

    name: Label
    open: bool = True
    calling: Passports = ()
    hosting: Passports = ()
    mourning: Passports = ()


class Letter(NamedTuple):
    """A parcel that has been opened, and found sound."""

    tag: Tag
    content: bytes
    egg: Egg
    traveller: Traveller | None


class Survey(NamedTuple):
    signs: dict[str, Sign]  # of the other worlds, by address
    letters: list[Letter]  # the first few of those at the door
    at_the_door: int
    waiting: int  # parcels that no world has taken
    delivered: set[str]  # of those in the outbox
    set_aside: dict[str, str]  # by the file's name: why


class _Seen(NamedTuple):
    stamp: Stamp
    tag: Tag | None
    trouble: str = ""
    loose: bool = False  # it is someone's own egg or creature, and so is never deleted


class Folder:
    """One thread at a time may use it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with naming(path):
            if not path.parent.is_dir():
                raise AlifeError("no such folder")
            if path.exists() and not path.is_dir():
                raise AlifeError("a portal is a folder, and this is a file")
        self._seen: dict[str, _Seen] = {}  # by name
        self._opened: dict[str, Letter] = {}  # by id
        self._posted: set[str] = set()

    def survey(self, ledger: Ledger, most: int) -> Survey:
        """It changes nothing in the folder, and opens at most `most` parcels."""
        self._list()
        received, own = set(ledger.received), ledger.address
        files = {seen.tag.id: (name, seen.tag) for name, seen in self._seen.items() if seen.tag}
        takers = {parcel: self._takers(parcel) for parcel in files.keys() - received}
        here = [files[parcel] for parcel, by in takers.items() if _is_for(files[parcel][1], ledger, by)]
        here.sort(key=lambda one: (one[1].passport not in ledger.abroad, self._seen[one[0]].stamp[0], one[0]))
        letters: list[Letter] = []
        for name, tag in here:
            if len(letters) < most and (letter := self._opened.get(tag.id) or self._open(name)):
                letters.append(letter)
        self._opened = {letter.tag.id: letter for letter in letters}
        sound = {seen.tag.id for seen in self._seen.values() if seen.tag}
        return Survey(
            {address: sign for address, sign in self._signs().items() if address != own},
            letters,
            sum(tag.id in sound for _, tag in here),
            sum(parcel in sound and by <= {own} for parcel, by in takers.items()),
            {parcel.id for parcel in ledger.outbox if parcel.id in received or self._takers(parcel.id) - {own}},
            {name: seen.trouble for name, seen in self._seen.items() if seen.trouble},
        )

    def claim(self, tag: Tag, address: str) -> bool:
        """Leave a receipt. Of two that reach for a parcel that is for anyone, at most one gets it (as in Dekker's)."""
        receipt = self.path / RECEIPTS / tag.id / address
        with naming(self.path):
            receipt.parent.mkdir(parents=True, exist_ok=True)
            receipt.write_bytes(b"taken\n")
            if tag.to == ANYONE and self._takers(tag.id) - {address}:
                receipt.unlink()
                return False
        return True

    def refuse(self, tag: Tag, address: str, why: str) -> None:
        """Set aside a parcel that has been claimed, and has proved unfit for this world."""
        with naming(self.path):
            (self.path / RECEIPTS / tag.id / address).unlink(missing_ok=True)
        self._seen |= {name: _Seen(seen.stamp, None, why) for name, seen in self._seen.items() if seen.tag == tag}

    def settle(self, saved: Ledger, sign: Sign) -> None:
        """Make the folder agree with a ledger that is safely on disk: post what has left, and clear what has come."""
        with naming(self.path):
            self.path.mkdir(exist_ok=True)
            (self.path / SIGNS).mkdir(exist_ok=True)
            own, content = self.path / SIGNS / f"{saved.address}.json", sign.model_dump_json().encode()
            if not own.is_file() or own.stat().st_size != len(content) or own.read_bytes() != content:
                write(own, content)
        received = set(saved.received)
        for parcel in saved.outbox:
            if parcel.to and parcel.id not in self._posted and not self._takers(parcel.id):
                tag = Tag(id=parcel.id, to=parcel.to, sender=saved.address, place=sign.name, passport=parcel.passport)
                write(self.path / f"{parcel.id}.parcel", wrap(tag, parcel.content))
                self._posted.add(parcel.id)
        for name, seen in self._seen.items():
            if seen.tag and seen.tag.id in received and not seen.loose:
                with suppress(OSError):  # whatever holds it open will let go, and it cannot come in twice
                    (self.path / name).unlink()

    def _list(self) -> None:
        with naming(self.path):
            entries = os.scandir(self.path) if self.path.exists() else ()
            names = [entry.name for entry in entries if entry.is_file() and entry.name[0] != "."]
        seen = {}
        for name in names:
            with suppress(AlifeError):  # it has just gone
                now, known = stamp(self.path / name), self._seen.get(name)
                if now:
                    seen[name] = known if known and known.stamp == now else self._glance(name, now)
        self._seen = seen

    def _glance(self, name: str, now: Stamp) -> _Seen:
        try:
            tag = self._read(name).tag
        except AlifeError as error:
            return _Seen(now, None, self._reason(name, error))
        return _Seen(now, tag, loose=not tag.sender)

    def _read(self, name: str) -> Wrapped:
        kind = kind_of(path := self.path / name)
        if kind not in (PARCEL, EGG, CREATURE):
            raise AlifeError("not a parcel, an egg or a creature; or not all of it is here yet")
        with naming(path):
            content = read_packet(path)
        if kind is PARCEL:
            return unwrap(content)
        return Wrapped(Tag(id=hashlib.sha256(content).hexdigest()[:16], to=ANYONE), content)

    def _open(self, name: str) -> Letter | None:
        try:
            tag, content = self._read(name)
            letter = Letter(tag, content, *opened(content))
        except AlifeError as error:
            self._seen[name] = _Seen(self._seen[name].stamp, None, self._reason(name, error))
            return None
        return letter if tag == self._seen[name].tag else None

    def _reason(self, name: str, error: AlifeError) -> str:
        return str(error).removeprefix(f"{self.path / name}: ")

    def _takers(self, parcel: str) -> set[str]:
        with suppress(OSError):
            return {path.name for path in (self.path / RECEIPTS / parcel).iterdir() if ADDRESS.fullmatch(path.name)}
        return set()

    def _signs(self) -> dict[str, Sign]:
        signs: dict[str, Sign] = {}
        for path in sorted((self.path / SIGNS).glob("*.json")):
            with suppress(AlifeError, OSError, ValueError):
                if ADDRESS.fullmatch(path.stem) and path.is_file() and len(signs) < MOST_SIGNS:
                    signs[path.stem] = Sign.model_validate_json(read(path, SIGN_BYTES))
        return signs


def _is_for(tag: Tag, ledger: Ledger, takers: set[str]) -> bool:
    if tag.to != ANYONE:
        return tag.to == ledger.address
    wanted = tag.sender != ledger.address or tag.passport in ledger.calling
    return wanted and (ledger.address in takers or not takers)
