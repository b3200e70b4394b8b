"""What the panels look at: the selected creature, now or at a moment that has been scrubbed back to."""

from collections import deque
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from imgui_bundle import imgui

from alife.probes.debugging.breakpoints import Breakpoint, Breakpoints
from alife.probes.debugging.replay import Replay
from alife.probes.diary import Entry, entries
from alife.probes.heredity.editing import Draft
from alife.probes.history import MAX_PINS, SAMPLE_TICKS, Pin, Vitals
from alife.probes.mind.lobes import Neuron
from alife.probes.specimen import Specimen
from alife.probes.wording import clock
from alife.ui.art import Renderer
from alife.ui.inspector.export import Export
from alife.ui.platform.gui import Gui
from alife.ui.scene.thumbnails import PORTRAIT, Pictures
from alife.ui.session import Session
from alife.ui.widgets.layout import Layout
from alife.world.commands.base import Command
from alife.world.simulation import Simulation
from alife.world.state.census import Life

T = TypeVar("T")

KEPT_STOPS = 20
REPLAY_SECONDS = 0.08  # of each redraw that scrubbing may take


class View:
    def __init__(self, session: Session, gui: Gui) -> None:
        self.session = session
        self.renderer, self.export = Renderer(), Export(Layout(gui), session.tell)
        self.wanted: tuple[str, Any] | None = None  # a panel to turn to, and what to show there
        self._open(session.sim)

    def _open(self, sim: Simulation) -> None:
        self.live = self.sim = sim  # `sim` is a copy while the past is shown
        self.vitals, self.replay, self.breakpoints = Vitals(), Replay(sim), Breakpoints(sim)
        self.pins: list[Pin] = []
        self.drafts: dict[int, Draft] = {}  # edited genomes, by creature, which outlast a change of selection
        self.stops: deque[tuple[int, str]] = deque(maxlen=KEPT_STOPS)  # when breakpoints were hit, and why
        self.moment: int | None = None  # the tick scrubbed back to
        self.life: Life | None = None
        self.specimen: Specimen | None = None  # of a dead creature, its last moment if that is known
        self._pictures = Pictures(self.renderer)
        self._memos: dict[str, tuple[Hashable, Any]] = {}

    def after_tick(self) -> None:
        sim, session = self.session.sim, self.session
        if sim is not self.live:
            self._open(sim)
        self.moment = None
        self.replay.record()
        if sim.tick % SAMPLE_TICKS == 0:
            self.vitals.record(sim, session.selected)
            for creature in {pin.creature for pin in self.pins} & sim.census.living.keys():
                specimen = Specimen(sim, sim.life(creature))
                for pin in self.pins:
                    if pin.creature == creature:
                        pin.record(specimen)
        for creature, breakpoint in self.breakpoints.check():
            session.paused, session.selected = True, creature
            if not breakpoint.once:
                self.stops.append((sim.tick, f"{self.name_of(creature)} {breakpoint.event}."))
                session.tell(f"Stopped at {clock(sim.tick)}: {self.stops[-1][1]}")

    def refresh(self) -> None:
        """Catch up with the world and the selection, before a redraw."""
        if self.session.sim is not self.live:
            self._open(self.session.sim)
        if not self.session.paused:
            self.moment = None
        if self.moment is None:
            self.sim = self.live
            self.replay.release()
        else:
            self.sim = self.replay.seek(self.moment, REPLAY_SECONDS)
        sim, selected = self.sim, self.session.selected
        life = self.life = None if selected is None else sim.census.find(selected)
        if life and life.id in sim.census.living:
            state = life.id, sim.tick, sim is self.live, self.live.obeyed
            self.specimen = self.memo("specimen", state, lambda: Specimen(sim, life, self.specimen))
        elif life and life.died is not None:
            self.specimen = self.memo("remains", (life.id, life.died), lambda: self._last_moment(life))
        else:
            self.specimen = None

    def _last_moment(self, life: Life) -> Specimen | None:
        if life.died is not None and self.moment is None and self.replay.earliest <= life.died:
            past = self.replay.seek(life.died)
            if life.id in past.census.living:
                return Specimen(past, past.life(life.id))
        return self.specimen if self.specimen and self.specimen.life.id == life.id else None

    def memo(self, name: str, key: Hashable, compute: Callable[[], T]) -> T:
        """A result that is computed again only when its key changes. One is kept for each name."""
        if name not in self._memos or self._memos[name][0] != key:
            self._memos[name] = key, compute()
        return self._memos[name][1]

    @property
    def can_act(self) -> bool:
        """Commands reach only the living, and only in the present."""
        return self.moment is None and self.session.selected in self.live.census.living

    def name_of(self, creature: int) -> str:
        life = self.live.census.find(creature)
        return life.name if life else f"creature {creature}"

    def diary(self, specimen: Specimen) -> list[Entry]:
        key = specimen.life.id, int(specimen.diary.count)
        return self.memo("diary", key, lambda: entries(self.vitals.events(specimen), self.sim))

    def portrait(self, life: Life, size: int = PORTRAIT) -> imgui.ImTextureRef:
        return self._pictures.thumbnail(self.sim, life, size)

    def go(self, panel: str, subject: Any = None) -> None:
        self.wanted = panel, subject

    def submit(self, command: Command, message: str = "") -> None:
        self.session.submit(command, (lambda _: self.session.tell(message)) if message else None)

    def scrub(self, tick: int) -> None:
        self.session.paused = True
        self.moment = None if tick >= self.live.tick else max(tick, self.replay.earliest)

    def run_until(self, breakpoint: Breakpoint) -> None:
        """Run the world until something next happens to the selected creature."""
        self.breakpoints.armed = [armed for armed in self.breakpoints.armed if not armed.once]
        self.breakpoints.add(breakpoint, self.session.selected, once=True)
        self.session.paused = False

    def pin(self, specimen: Specimen, neuron: Neuron) -> None:
        self.pins = [*self.pins, Pin(specimen, neuron)][-MAX_PINS:]
