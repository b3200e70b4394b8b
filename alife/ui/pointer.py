"""The mouse in the world: pointing, panning, rubbing, sweeping and carrying."""

from __future__ import annotations

import math
import time
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from pyglet.window import mouse

from alife.ui.art import Hand
from alife.ui.art.looks import helping
from alife.ui.drags import Carry, Drag, Pan, Reach
from alife.ui.gestures import Sample
from alife.ui.stage import look_of
from alife.ui.view import Point
from alife.world.commands.husbandry import Hover
from alife.world.environment.things import shapes_land
from alife.world.state.census import Life

if TYPE_CHECKING:
    from alife.ui.game import Game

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

    def __init__(self, game: Game) -> None:
        self._game = game
        self.point: Point | None = None
        self.drag: Drag | None = None
        self.life: Life | None = None  # under the hand
        self.thing: int | None = None
        self._events: list[Event] = []
        self._button = 0.0
        self._read_at = self._moved_at = self._looked_at = self._hovered_at = time.monotonic()
        self._hover: Point | None = (math.inf, math.inf)

    def on_mouse_motion(self, x: float, y: float, *_: float) -> None:
        self._events.append(Event("move", self._game.gui.point(x, y)))

    on_mouse_drag = on_mouse_enter = on_mouse_motion

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._events.append(Event("press", self._game.gui.point(x, y), button))

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._events.append(Event("release", self._game.gui.point(x, y), button))
        self._game.keyboard.hold()

    def on_mouse_scroll(self, x: float, y: float, across: float, up: float) -> None:
        self._events.append(Event("scroll", self._game.gui.point(x, y), up))

    def on_mouse_leave(self, x: float, y: float) -> None:
        self._events.append(Event("leave", self._game.gui.point(x, y)))

    def forget(self) -> None:
        """The world has been swapped for another."""
        self.drag = self.life = self.thing = None
        self._hover = (math.inf, math.inf)

    @property
    def in_world(self) -> bool:
        """The hand shows: it is in the window, and not on a panel unless it is in the middle of something."""
        return self.point is not None and (self.drag is not None or self._game.layout.is_open(self.point))

    @property
    def aiming(self) -> bool:
        """The camera must keep still, or the world would slide from under the hand."""
        attentive = time.monotonic() - self._moved_at < ATTENTIVE_SECONDS
        return bool(self.drag or self._game.keeper.carrying or (self.life and attentive))

    @property
    def _seeking(self) -> bool:
        """The next click is most likely meant for a creature."""
        return bool(self._game.keeper.holding or self._game.keeper.pairing)

    def update(self) -> None:
        """Events come in a batch with no times of their own, so they are spread evenly since the last."""
        now, events, self._events = time.monotonic(), self._events, []
        for number, event in enumerate(events, 1):
            self._handle(event, Sample(*event.point, self._read_at + (now - self._read_at) * number / len(events)))
        if self.drag and self.point and not events:
            self.drag.move(Sample(*self.point, now))
        self._read_at, self._moved_at = now, now if events else self._moved_at

        game = self._game
        if events or now - self._looked_at > LOOK_SECONDS:
            self._looked_at = now
            self._look()
        if game.keeper.carrying and self.in_world:
            game.keeper.carry_to(self._dangle())
        game.stage.thoughts.judged = {self.drag.life.id: self.drag.deed} if isinstance(self.drag, Reach) else {}
        approaching = self.life is not None or (self._seeking and self.in_world)
        reaching = isinstance(self.drag, Reach) or (approaching and now - self._moved_at < ATTENTIVE_SECONDS)
        game.session.slowed = reaching or game.keeper.carrying is not None
        if now - self._hovered_at > HOVER_SECONDS:
            self._hovered_at = now
            self._show_hand_to_creatures()

    def hand(self) -> Hand | None:
        keeper = self._game.keeper
        if self.point is None or not self.in_world:
            return None
        x, y = self.point[0], self._game.view.camera.height - self.point[1]
        if keeper.holding and keeper.item:
            look = look_of(self._game.session.sim, keeper.item.attributes)
            return Hand(x, y, "grab", helping(look) if self.life else look)
        return Hand(x, y, "grab" if keeper.carrying else self.drag.pose if self.drag else "point")

    def drop(self, aimed_at: Life | None = None) -> None:
        """Let go of what is held: onto a creature, or one that was there as the button went down, that is an offer."""
        game, keeper = self._game, self._game.keeper
        assert self.point
        self._look()
        life = aimed_at or self.life
        if keeper.carrying:
            keeper.carry_to(self._dangle(), drop=True)
        elif keeper.holding and life and life.id in game.session.sim.census.living:
            game.select(life.id)
            keeper.offer(life)
        elif keeper.holding:
            keeper.put_down(game.view.ground_at(self.point[0], self.point[1] + 30))

    def _handle(self, event: Event, sample: Sample) -> None:
        self.point = None if event.what == "leave" and not self.drag else event.point  # another window may cover this
        if event.what in ("move", "leave") and self.drag:
            self.drag.move(sample)
        elif event.what == "scroll" and self.in_world:
            self._game.view.zoom(ZOOM_STEP ** max(min(event.amount, 3), -3), event.point)
        elif event.what == "press" and not self.drag:
            self._button = event.amount
            self.drag = self._press(sample) if self.in_world else None
        elif event.what == "release" and event.amount == self._button:
            if self.drag:
                self.drag.release(sample)
            elif self.in_world and self._game.keeper.holding:  # dragged straight off the palette
                self.drop()
            self.drag, self._button = None, 0

    def _press(self, sample: Sample) -> Drag:
        game, keeper, left = self._game, self._game.keeper, self._button == mouse.LEFT
        self._look()
        life, thing = self.life, self.thing
        if keeper.holding or keeper.carrying:
            return Pan(game, sample, partial(self.drop, life) if left else keeper.let_go)
        if self._button == mouse.MIDDLE:
            return Pan(game, sample)
        if life and left and life.born is not None and not keeper.pairing:
            return Reach(game, sample, life, partial(game.click, life), on_body=True)
        if life:
            return Carry(game, sample, lambda: keeper.carry(life), lambda: game.click(life))
        if thing is not None:
            if left and shapes_land(game.session.sim.storage, thing):
                return Pan(game, sample, lambda: keeper.choose(thing))
            return Carry(game, sample, lambda: keeper.choose(thing, lift=True), lambda: keeper.choose(thing))
        missed = self._just_missed() if left else None
        click = partial(game.click, missed) if missed else keeper.let_go
        if left and (selected := game.selected_creature):
            reach = Reach(game, sample, selected, click, on_body=False)
            if math.dist(sample[:2], reach.middle) < BESIDE * reach.gesture.radius:
                return reach
        return Pan(game, sample, click)

    def _look(self) -> None:
        game, stage = self._game, self._game.stage
        picked = game.view.pick(*self.point) if self.point and self.in_world else None
        self.life = self.thing = None
        if picked and picked.kind == "thing":
            self.thing = int(stage.thing_indices[picked.row])
        elif picked:
            ids = stage.egg_ids if picked.kind == "egg" else stage.scene.creatures.id
            life = game.session.sim.census.find(int(ids[picked.row]))
            self.life = life if life and life.died is None else None
        if self._seeking and not (self.life and self.life.born is not None) and (missed := self._just_missed()):
            self.life, self.thing = missed, None

    def _just_missed(self) -> Life | None:
        creature = self._game.view.near(*self.point) if self.point and self.in_world else None
        return self._game.session.sim.census.living.get(creature or 0)

    def _dangle(self) -> Point:
        """The ground under whoever hangs from the hand."""
        game, life = self._game, self._game.session.sim.census.find(self._game.keeper.carrying or 0)
        assert self.point and life
        return game.view.ground_at(self.point[0], self.point[1] + game.stage.spot(life).height * game.view.camera.zoom)

    def _show_hand_to_creatures(self) -> None:
        at = self._game.view.ground_at(*self.point) if self.point and self.in_world else None
        if math.dist(at, self._hover) > 0.5 if at and self._hover else at != self._hover:
            self._hover = at
            self._game.session.submit(Hover(at=at))
