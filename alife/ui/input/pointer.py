"""The mouse in the world: pointing, panning, rubbing, sweeping and carrying."""

import math
import time
from functools import partial
from typing import Literal, NamedTuple

from pyglet.window import mouse

from alife.core.vocabulary import NONE
from alife.ui.art import Hand
from alife.ui.art.things.looks import helping
from alife.ui.input.drags import Carry, Drag, Pan, Reach
from alife.ui.input.gestures import Sample
from alife.ui.input.keyboard import Keyboard
from alife.ui.input.play import Play
from alife.ui.platform.gui import Gui
from alife.ui.scene.stage import look_of
from alife.ui.scene.viewport import Point
from alife.ui.widgets.layout import Layout
from alife.world.commands.husbandry import Hover
from alife.world.commands.showing import toy_kind
from alife.world.environment.things import shapes_land
from alife.world.state.census import Life

ZOOM_STEP = 1.15
LOOK_SECONDS = 0.08  # between looks at what lies under a hand that is still
HOVER_SECONDS = 0.3  # between reports to the world of where the hand is
ATTENTIVE_SECONDS = 3.0  # a hand that has lain still for longer is not reaching for anyone
BESIDE = 1.8  # times its radius: a sweep at the selected creature may start this far out


class Event(NamedTuple):
    what: Literal["move", "press", "release", "scroll", "leave"]
    point: Point
    amount: float = 0  # the button, or the turn of the wheel


class Pointer:
    """Its event handlers only queue; `update` acts on the queue."""

    def __init__(self, play: Play, gui: Gui, layout: Layout, keyboard: Keyboard) -> None:
        self._play, self._gui, self._layout, self._keyboard = play, gui, layout, keyboard
        self.point: Point | None = None
        self.drag: Drag | None = None
        self.life: Life | None = None  # under the hand
        self.thing: int | None = None
        self._events: list[Event] = []
        self._button = 0.0
        self._read_at = self._moved_at = self._looked_at = self._hovered_at = time.monotonic()
        self._hover: Point | None = (math.inf, math.inf)

    def on_mouse_motion(self, x: float, y: float, *_: float) -> None:
        self._events.append(Event("move", self._gui.point(x, y)))

    on_mouse_drag = on_mouse_enter = on_mouse_motion

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._events.append(Event("press", self._gui.point(x, y), button))
        self._keyboard.flush()

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._events.append(Event("release", self._gui.point(x, y), button))
        self._keyboard.hold()

    def on_mouse_scroll(self, x: float, y: float, across: float, up: float) -> None:
        self._events.append(Event("scroll", self._gui.point(x, y), up))

    def on_mouse_leave(self, x: float, y: float) -> None:
        self._events.append(Event("leave", self._gui.point(x, y)))

    def enter(self, play: Play) -> None:
        """Turn to another world."""
        self._play = play
        self.drag = self.life = self.thing = None
        self._hover = (math.inf, math.inf)

    @property
    def in_world(self) -> bool:
        """The hand shows: it is in the window, and not on a panel unless it is in the middle of something."""
        return self.point is not None and (self.drag is not None or self._layout.is_open(self.point))

    @property
    def aiming(self) -> bool:
        """The camera must keep still, or the world would slide from under the hand."""
        attentive = time.monotonic() - self._moved_at < ATTENTIVE_SECONDS
        return bool(self.drag or self._play.hand.carrying or (self.life and attentive))

    @property
    def _seeking(self) -> bool:
        """The next click is most likely meant for a creature."""
        return bool(self._play.hand.holding or self._play.hand.pairing)

    def update(self) -> None:
        """Events come in a batch with no times of their own, so they are spread evenly since the last."""
        now, events, self._events = time.monotonic(), self._events, []
        for number, event in enumerate(events, 1):
            self._handle(event, Sample(*event.point, self._read_at + (now - self._read_at) * number / len(events)))
        if self.drag and self.point and not events:
            self.drag.move(Sample(*self.point, now))
        self._read_at, self._moved_at = now, now if events else self._moved_at

        play = self._play
        if events or now - self._looked_at > LOOK_SECONDS:
            self._looked_at = now
            self._look()
        if play.hand.carrying and self.in_world:
            play.hand.carry_to(self._dangle())
        play.stage.thoughts.judged = {self.drag.life.id: self.drag.deed} if isinstance(self.drag, Reach) else {}
        approaching = self.life is not None or (self._seeking and self.in_world)
        reaching = isinstance(self.drag, Reach) or (approaching and now - self._moved_at < ATTENTIVE_SECONDS)
        play.session.slowed = reaching or play.hand.carrying is not None
        if now - self._hovered_at > HOVER_SECONDS:
            self._hovered_at = now
            self._show_hand_to_creatures()

    def cursor(self) -> Hand | None:
        hand = self._play.hand
        if self.point is None or not self.in_world:
            return None
        x, y = self.point[0], self._play.viewport.camera.height - self.point[1]
        if hand.holding and hand.item:
            look = look_of(self._play.session.sim, hand.item.attributes)
            return Hand(x, y, "grab", helping(look) if self.life else look)
        if hand.aiming:
            sim = self._play.session.sim
            kinds = [
                name
                for name, kind in sim.spec.kinds.items()
                if ("carry" if hand.aiming == "throw" else "eat") in kind.verbs
            ]
            kind = toy_kind(sim) if kinds and hand.aiming == "throw" else next(iter(kinds), "")
            return Hand(
                x,
                y,
                "grab",
                helping(look_of(sim, hand.item.attributes if hand.item else {"kind": kind})) if kind else None,
            )
        return Hand(x, y, "grab" if hand.carrying else self.drag.pose if self.drag else "point")

    def grab(self) -> None:
        """Put down what is held; or pick up what is under the hand, or else whoever is selected."""
        hand = self._play.hand
        if hand.carrying or hand.holding:
            self.drop() if self.point else hand.let_go()
        elif self.thing is not None:
            hand.choose(self.thing, lift=True)
        elif life := self.life or self._play.session.life:
            hand.carry(life)

    def drop(self, aimed_at: Life | None = None) -> None:
        """Let go of what is held: onto a creature, or one that was there as the button went down, that is an offer."""
        play, hand = self._play, self._play.hand
        assert self.point
        self._look()
        life = aimed_at or self.life
        if hand.carrying:
            hand.carry_to(self._dangle(), drop=True)
        elif hand.holding and life and life.id in play.session.sim.census.living:
            play.select(life.id)
            hand.offer(life)
        elif hand.holding:
            hand.put_down(self._container() or play.viewport.ground_at(self.point[0], self.point[1] + 30))

    def _handle(self, event: Event, sample: Sample) -> None:
        self.point = None if event.what == "leave" and not self.drag else event.point  # another window may cover this
        if event.what in ("move", "leave") and self.drag:
            self.drag.move(sample)
        elif event.what == "scroll" and self.in_world:
            self._play.viewport.zoom(ZOOM_STEP ** max(min(event.amount, 3), -3), event.point)
        elif event.what == "press" and not self.drag:
            self._button = event.amount
            self.drag = self._press(sample) if self.in_world else None
        elif event.what == "release" and event.amount == self._button:
            if self.drag:
                self.drag.release(sample)
            elif self.in_world and self._play.hand.holding:  # dragged straight off the palette
                self.drop()
            self.drag, self._button = None, 0

    def _press(self, sample: Sample) -> Drag:
        play, hand, left = self._play, self._play.hand, self._button == mouse.LEFT
        self._look()
        life, thing = self.life, self.thing
        if hand.aiming:
            at = play.viewport.ground_at(*sample[:2])
            return Pan(
                play, sample, (lambda: play.with_creature(lambda pet: hand.loose(pet, at))) if left else hand.let_go
            )
        if hand.holding or hand.carrying:
            return Pan(play, sample, partial(self.drop, life) if left else hand.let_go)
        if self._button == mouse.MIDDLE:
            return Pan(play, sample)
        if life and left and life.born is not None and not hand.pairing:
            return Reach(play, sample, life, partial(play.click, life), on_body=True)
        if life:
            return Carry(play, sample, lambda: hand.carry(life), lambda: play.click(life), self.drop)
        if thing is not None:
            if left and shapes_land(play.session.sim.storage, thing):
                return Pan(play, sample, lambda: hand.choose(thing))
            return Carry(play, sample, lambda: hand.choose(thing, lift=True), lambda: hand.choose(thing), self.drop)
        missed = self._just_missed() if left else None
        click = partial(play.click, missed) if missed else hand.let_go
        if left and (selected := play.session.selected_creature):
            reach = Reach(play, sample, selected, click, on_body=False)
            if math.dist(sample[:2], reach.middle) < BESIDE * reach.gesture.radius:
                return reach
        return Pan(play, sample, click)

    def _look(self) -> None:
        play, stage = self._play, self._play.stage
        picked = play.viewport.pick(*self.point) if self.point and self.in_world else None
        self.life = self.thing = None
        if picked and picked.kind == "thing":
            self.thing = int(stage.thing_indices[picked.row])
        elif picked:
            ids = stage.egg_ids if picked.kind == "egg" else stage.scene.creatures.id
            life = play.session.sim.census.find(int(ids[picked.row]))
            self.life = life if life and life.died is None else None
        aimed = (self.life and self.life.born is not None) or self._container()
        if self._seeking and not aimed and (missed := self._just_missed()):
            self.life, self.thing = missed, None

    def _container(self) -> Point | None:
        """Where the container is that something is being held over."""
        hand, state = self._play.hand, self._play.session.sim.state
        if self.thing is None or not (hand.holding and hand.item) or hand.item.thing == self.thing:
            return None
        thing = state.things[self.thing]
        kind = state.kinds[thing.kind]
        return (float(thing.x), float(thing.y)) if kind.opens != NONE and not kind.blocks else None

    def _just_missed(self) -> Life | None:
        creature = self._play.viewport.near(*self.point) if self.point and self.in_world else None
        return self._play.session.sim.census.living.get(creature or 0)

    def _dangle(self) -> Point:
        """The ground under whoever hangs from the hand."""
        play, life = self._play, self._play.session.sim.census.find(self._play.hand.carrying or 0)
        assert self.point and life
        return play.viewport.ground_at(
            self.point[0], self.point[1] + play.stage.spot(life).height * play.viewport.camera.zoom
        )

    def _show_hand_to_creatures(self) -> None:
        at = self._play.viewport.ground_at(*self.point) if self.point and self.in_world else None
        if math.dist(at, self._hover) > 0.5 if at and self._hover else at != self._hover:
            self._hover = at
            self._play.session.submit(Hover(at=at))
