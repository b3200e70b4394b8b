"""Rolling records for the plots. Each has a fixed size."""

from collections import deque

import numpy as np

from alife.core.limits import MAX_CHEMICALS, TICK, TICKS_PER_SECOND
from alife.core.names import DRIVE_COUNT, DRIVES, SENSES
from alife.core.records import Table
from alife.probes.mind.lobes import Neuron, activity_of, neuron_name
from alife.probes.series import Series
from alife.probes.specimen import Specimen
from alife.probes.wording import spaced
from alife.world.simulation import Simulation
from alife.world.state.records import DIARY_LENGTH, Event

SAMPLE_TICKS = TICKS_PER_SECOND
SAMPLES = 300
FOLLOWED = 128  # creatures, always counting the selected one
EVENTS_A_SAMPLE = 2
BACK = 1 + np.arange(EVENTS_A_SAMPLE)
MAX_PINS = 4


class Vitals:
    """The last minutes of everyone's drives, blood and diary, so that a creature has a past when it is selected."""

    def __init__(self) -> None:
        self._ticks = np.full(SAMPLES, -1)
        self._ids = np.zeros((SAMPLES, FOLLOWED), np.int64)
        self._counts = np.zeros((SAMPLES, FOLLOWED), np.int64)  # of events in the diary
        self._events = Event.table(SAMPLES * FOLLOWED * EVENTS_A_SAMPLE).reshape(SAMPLES, FOLLOWED, EVENTS_A_SAMPLE)
        self._values = np.zeros((SAMPLES, FOLLOWED, DRIVE_COUNT + MAX_CHEMICALS), np.float32)

    def record(self, sim: Simulation, selected: int | None) -> None:
        state, place = sim.state, sim.tick // SAMPLE_TICKS % SAMPLES
        slots = state.order[:FOLLOWED].copy()
        life = None if selected is None else sim.census.living.get(selected)
        if life and life.slot not in slots:
            slots[-1] = life.slot
        self._ticks[place], self._ids[place] = sim.tick, 0
        self._ids[place, : len(slots)] = state.creatures["id"][slots]
        self._values[place, : len(slots), :DRIVE_COUNT] = state.bodies["loci"][slots, :DRIVE_COUNT]
        self._values[place, : len(slots), DRIVE_COUNT:] = state.bodies["level"][slots]
        counts = self._counts[place, : len(slots)] = state.diaries["count"][slots]
        latest = (counts[:, None] - BACK) % DIARY_LENGTH
        self._events[place, : len(slots)] = state.diaries["events"][slots[:, None], latest]

    def events(self, specimen: Specimen) -> Table:
        """Its diary, oldest first, with what has been recorded of the part that the diary has lost."""
        count = int(specimen.diary.count)
        lost = max(count - DIARY_LENGTH, 0)
        own = self._ids == specimen.life.id
        numbers, places = np.unique(self._counts[own][:, None] - BACK, return_index=True)
        older = self._events[own].ravel()[places[(numbers >= 0) & (numbers < lost)]]
        return np.concatenate([older, specimen.diary.events[np.arange(lost, count) % DIARY_LENGTH]])

    def of(self, specimen: Specimen) -> tuple[Series, Series]:
        """A creature's drives and its chemicals, up to the moment of the specimen."""
        places, rows = np.nonzero((self._ids == specimen.life.id) & (self._ticks < specimen.tick)[:, None])
        order = np.argsort(self._ticks[places])
        now = np.concatenate([specimen.body.loci[:DRIVE_COUNT], specimen.body.level])
        columns = np.vstack([self._values[places[order], rows[order]], now]).T.astype(float, order="C")
        seconds = np.append(self._ticks[places[order]], specimen.tick) * TICK
        chemicals = list(zip(specimen.chemicals, columns[DRIVE_COUNT:], strict=False))[len(SENSES) :]
        drives = dict(zip(map(spaced, DRIVES), columns, strict=False))
        return Series(seconds, drives), Series(seconds, dict(chemicals))


class Pin:
    """One neuron of one creature, from when it was pinned."""

    def __init__(self, specimen: Specimen, neuron: Neuron) -> None:
        self.creature, self.neuron = specimen.life.id, neuron
        self.name = neuron_name(specimen, neuron)
        self._samples: deque[list[float]] = deque(maxlen=SAMPLES)
        self.record(specimen)

    def record(self, specimen: Specimen) -> None:
        sample = [specimen.tick * TICK, activity_of(specimen, self.neuron)]
        if self.neuron.role == "concept":
            concepts, number = specimen.concepts, self.neuron.number
            if (name := neuron_name(specimen, self.neuron)) != self.name:  # it has migrated, and is another concept
                self.name = name
                self._samples.clear()
            sample += [float(concepts["doubt"][number]) ** 0.5, *concepts["fast"][number].tolist()]
        if not self._samples or sample[0] > self._samples[-1][0]:
            self._samples.append(sample)

    def series(self) -> Series:
        """Its activity and, for a concept, its doubt and each weight that has been other than nothing."""
        seconds, *columns = np.array(self._samples).T.copy()
        named = zip(("activity", "doubt", *map(spaced, DRIVES)), columns, strict=False)
        kept = {name: column for n, (name, column) in enumerate(named) if n < 2 or np.abs(column).max() > 0.01}
        return Series(seconds, kept)
