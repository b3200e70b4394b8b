"""One world as the player meets it: its stage, the camera over it, the hand in it, and who is selected."""

from collections.abc import Callable

from alife.ui.input.hand import PlayerHand
from alife.ui.platform.sound import Sounds
from alife.ui.scene.stage import Stage
from alife.ui.scene.viewport import Point, Viewport
from alife.ui.session import Session
from alife.world.state.census import Life


class Play:
    def __init__(self, session: Session, sounds: Sounds, size: Point) -> None:
        self.session, self.stage = session, Stage(session)
        self.viewport = Viewport(session, self.stage, size)
        self.hand = PlayerHand(session, self.stage, sounds)

    @property
    def middle(self) -> Point:
        return self.viewport.camera.x, self.viewport.camera.y

    def with_creature(self, action: Callable[[Life], None]) -> None:
        if life := self.session.selected_creature:
            action(life)
        else:
            self.session.tell("Click a creature first.")

    def select(self, creature: int, look: bool = False) -> None:
        self.session.selected, self.viewport.minding = creature, True
        if look and (life := self.session.life):
            self.viewport.go_to(*self.stage.spot(life)[:2])

    def deselect(self) -> None:
        self.session.selected = None

    def click(self, life: Life, look: bool = False) -> None:
        """Select someone; or pick it as a mate, or hatch it if it is the egg already selected."""
        if self.hand.pairing:
            self.hand.pair_with(life)
        elif life.id == self.session.selected and life.id in self.session.sim.census.eggs:
            self.hand.hatch(life)
        else:
            self.select(life.id, look)

    def select_next(self) -> None:
        """The next by id, or with nobody selected the nearest."""
        creatures, (x, y) = self.stage.scene.creatures, self.middle
        if len(creatures.id):
            row = self.stage.row(self.session.selected)
            nearest = ((creatures.x - x) ** 2 + (creatures.y - y) ** 2).argmin()
            self.select(int(creatures.id[nearest if row is None else (row + 1) % len(creatures.id)]), look=True)
