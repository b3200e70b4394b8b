"""A world that trades through a portal until it is killed, and a sync service that cannot be trusted."""

import random
from pathlib import Path

import alife
from alife.files.binary.saves import decode_save, encode_save
from alife.pets.portal.folder import Folder
from alife.pets.portal.passage import Admit, Amend, Send, brought_up_to_date, new_address, sign_of
from alife.world.persistence.snapshot import take_snapshot


class Killed(Exception):
    pass


class Trader:
    """Its `disk` is all that outlives a kill, which may come between any two steps."""

    def __init__(self, folder, world, rng):
        self.path, self.rng, self.mortal = folder, rng, True
        world._sim.do(Amend({"address": new_address()}))
        self.disk = encode_save(take_snapshot(world._sim))
        self.wake()

    def wake(self):
        self.sim, self.folder = decode_save(self.disk), Folder(self.path)

    def risk(self, chance=0.06):
        if self.mortal and self.rng.random() < chance:
            raise Killed

    def turn(self, sending):
        try:
            self._turn(sending)
        except Killed:
            self.wake()
            return 1
        return 0

    def _turn(self, sending):
        sim, address = self.sim, self.sim.album.ledger.address
        survey = self.folder.survey(sim.album.ledger, 20)
        for letter in survey.letters:
            if self.folder.claim(letter.tag, address):
                self.risk(0.01)
                sim.do(Admit(letter))
        everyone = [*sim.census.living, *sim.census.eggs]
        for creature in self.rng.sample(everyone, min(sending, len(everyone))):
            sim.do(Send(creature))
        if amendment := brought_up_to_date(sim.album.ledger, survey):
            sim.do(amendment)
        self.risk()
        self.disk = encode_save(take_snapshot(sim))
        self.risk()
        self.folder.settle(sim.album.ledger, sign_of(sim, True))
        self.risk()

    @property
    def names(self):
        return [life.name for life in (*self.sim.census.living.values(), *self.sim.census.eggs.values())]


class Sync:
    """Each world has its own copy of the folder. A change reaches the others late, and perhaps in part at first, twice,
    or as a conflict copy."""

    def __init__(self, folders, rng):
        self.folders, self.rng, self.faulty = folders, rng, True
        self.known = {folder: {} for folder in folders}
        self.queue = []  # folder, name, and content or None

    def turn(self):
        for folder in self.folders:
            now = {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
            for name in now.keys() | self.known[folder].keys():
                if now.get(name) != self.known[folder].get(name):
                    self.queue += [(other, name, now.get(name)) for other in self.folders if other != folder]
            self.known[folder] = now
        waiting, self.queue, held = self.queue, [], set()
        for folder, name, content in waiting:
            luck = self.rng.random() if self.faulty else 1
            if luck < 0.5 or (folder, name) in held:
                held.add((folder, name))
                self.queue.append((folder, name, content))
                if luck < 0.15 and content:
                    self._put(folder, name, content[: self.rng.randrange(len(content))])
                continue
            self._put(folder, name, content)
            if content and name.suffix == ".parcel" and luck < 0.6 and "conflict" not in name.name:
                self.queue.append((folder, name, content))
            elif content and luck < 0.7 and "conflict" not in name.name:
                self.queue.append((folder, name.with_stem(f"{name.stem} (conflicted copy)"), content))

    def _put(self, folder, name, content):
        if content is None:
            (folder / name).unlink(missing_ok=True)
            self.known[folder].pop(name, None)
        else:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
            self.known[folder][name] = content


def trade(root, world_file, journeys, seed, each=12):
    """Returns the names in the three worlds before and after, the journeys made, and the kills."""
    rng, traders = random.Random(seed), []
    for number in range(3):
        (folder := Path(root) / f"copy {number}").mkdir()
        world = alife.World.create(world_file, number, **{"colony.1.count": 0, "colony.1.eggs": 0})
        for place in range(each):
            world.hatch(name=f"Pet {number} {place}")
        traders.append(Trader(folder, world, rng))
    before, sync, kills = sorted(name for one in traders for name in one.names), Sync([t.path for t in traders], rng), 0
    while sum(one.sim.album.ledger.left for one in traders) < journeys:
        kills += sum(one.turn(rng.randrange(each)) for one in traders)
        sync.turn()
    sync.faulty = False
    for _ in range(8):
        for one in traders:
            one.mortal = False
            one.turn(0)
        sync.turn()
    ledgers = [one.sim.album.ledger for one in traders]
    assert sum(one.left for one in ledgers) == sum(len(one.received) for one in ledgers)
    return before, sorted(name for one in traders for name in one.names), sum(one.left for one in ledgers), kills
