"""The player's folder of eggs. It is read a little at a time, so that hundreds hold up no frame."""

import time
from contextlib import suppress
from pathlib import Path
from weakref import WeakValueDictionary

from alife.core.errors import AlifeError
from alife.files.binary.sharing import free_path, read_shared
from alife.files.storage.disk import Stamp, naming, stamp
from alife.files.storage.outputs import kind_of_packet, write_output
from alife.files.text.toml import CLASSIC_SUFFIXES
from alife.genetics.breeding import Egg
from alife.genetics.genes import Gene
from alife.ui.hatchery.entry import Entry

OWN_SUFFIXES = (".egg", ".pet")
SUFFIXES = (*OWN_SUFFIXES, ".png", ".toml")
BIN = "discarded"


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.entries: list[Entry] = []  # the newest first
        self.spoilt: dict[Path, str] = {}  # why each file that is no egg was refused
        self.unread: list[Path] = []  # the newest last
        self._stamps: dict[Path, Stamp] = {}
        self._genes = WeakValueDictionary[str, Gene]()  # relatives share most genes, so each is held once

    def look(self) -> None:
        """Notice the files that have come, gone or changed."""
        before, self._stamps = self._stamps, {}
        for path in self.folder.glob("[!.]*"):
            with suppress(OSError, AlifeError):  # it has just gone
                if path.suffix.lower() in (*SUFFIXES, *CLASSIC_SUFFIXES) and path.is_file():
                    self._stamps[path] = stamp(path)
        same = {path for path, now in self._stamps.items() if before.get(path) == now} - {*self.unread}
        self.entries = [entry for entry in self.entries if entry.path in same]
        self.spoilt = {path: reason for path, reason in self.spoilt.items() if path in same}
        self.unread = sorted(self._stamps.keys() - same, key=self._age)

    def read(self, seconds: float) -> None:
        """Read at least one waiting file, and more until the time is up."""
        deadline, known = time.perf_counter() + seconds, len(self.entries)
        while self.unread:
            path = self.unread.pop()
            try:
                egg, traveller = read_shared(path)
                self.entries.append(Entry(self._sharing_genes(egg), traveller, path))
            except AlifeError as error:
                self.spoilt[path] = str(error).replace(str(path), path.name)
            if time.perf_counter() > deadline:
                break
        if len(self.entries) > known:
            self.entries.sort(key=lambda entry: self._age(entry.path), reverse=True)

    def holds(self, entry: Entry) -> bool:
        return entry in self.entries

    def rewrites(self, entry: Entry) -> bool:
        """Whether its edits go into its own file. Those to a picture or a genome go into a new egg, if it is kept."""
        return entry.path is not None and entry.path.suffix.lower() in OWN_SUFFIXES and self.holds(entry)

    def keep(self, entry: Entry) -> Entry:
        """Write an entry's egg, and return the entry that stands for it here. An egg is not shelved twice.

        A file that has changed since it was read is never written over.
        """
        packet = entry.packet()
        twins = (each for each in self.entries if each.egg == entry.egg and not each.edited and each.packet() == packet)
        if not self.rewrites(entry) and (twin := next(twins, None)):
            return twin
        with naming(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
            path = entry.path
            if not (path and self.rewrites(entry) and path.exists() and stamp(path) == self._stamps[path]):
                path = free_path(self.folder, entry.title, ".pet" if entry.traveller else ".egg")
        write_output(path, packet, kind_of_packet(packet), force=True)
        if path != entry.path:
            self._forget(entry)
            self.entries.insert(0, entry)
        self._stamps[path] = stamp(path)
        entry.path, entry.edited = path, False
        return entry

    def discard(self, entry: Entry) -> Path:
        """Move its file to a folder where it can still be found."""
        assert entry.path
        with naming(entry.path):
            (self.folder / BIN).mkdir(exist_ok=True)
            moved = entry.path.rename(free_path(self.folder / BIN, entry.path.stem, entry.path.suffix))
        self._forget(entry)
        entry.path = None
        return moved

    def _forget(self, entry: Entry) -> None:
        """Its file, if it is still there, is read afresh at the next look."""
        if entry.path and self.holds(entry):
            self.entries.remove(entry)
            del self._stamps[entry.path]

    def _age(self, path: Path | None) -> tuple[int, str]:
        assert path
        return self._stamps[path][0], path.name

    def _sharing_genes(self, egg: Egg) -> Egg:
        genes = (self._genes.setdefault(gene.model_dump_json(exclude_unset=True), gene) for gene in egg.genome.genes)
        return egg.model_copy(update={"genome": egg.genome.with_genes(genes)})
