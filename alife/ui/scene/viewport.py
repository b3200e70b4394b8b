"""Steers the camera, and maps between the ground and the panels' points, which count from the top left."""

import math

from alife.ui.art import Camera, Picked, pick
from alife.ui.art.camera import FORESHORTENING
from alife.ui.art.picking import nearly_picked
from alife.ui.scene.stage import Spot, Stage
from alife.ui.session import Session
from alife.ui.widgets.layout import LEFT_WIDTH, Box

Point = tuple[float, float]

OPENING_ZOOM, CLOSE_ZOOM = 84.0, 130.0
SKY = 0.25  # of the window, at least; it narrows as the camera draws back
GLIDE = 4.0  # a second
BELOW_MIDDLE = 0.13  # where a creature in focus stands, as a share of the window's height
LEEWAY, WIDE_LEEWAY = 0.08, 0.21  # how far it may stray, as a share of the window, before a following camera moves
BUBBLE = 1.1, 75, 150  # a thought bubble's width in units, and its least and most in points
COVERED = LEFT_WIDTH + 60, 100  # points at each side, and above and below


class Viewport:
    def __init__(self, session: Session, stage: Stage, size: Point) -> None:
        self._session, self._stage = session, stage
        self.camera = Camera(*size, zoom=OPENING_ZOOM, sky=SKY, covered=COVERED)
        self.clearing = Box(0, 0, *size)  # where no panel is
        self.following = False
        self.minding = False  # follows only as far as keeps whoever is selected clear of the panels
        self._goal: Point | None = None
        self._closing = False
        self.strain = 1.0  # how much further out the player has tried to zoom than it goes
        self.go_home()
        self.arrive()

    def update(self, dt: float, size: Point, scale: float, steady: bool) -> None:
        """`steady` holds the camera still, so that the ground does not slide under a gesture."""
        camera = self.camera
        (camera.width, camera.height), camera.scale = size, scale
        camera.sky = SKY * min(0.4 + camera.zoom / 100, 1)
        if not steady:
            if (self.following or self.minding) and self._session.life:
                self._follow(self._stage.spot(self._session.life))
            if self._goal:
                share = 1 - math.exp(-GLIDE * dt)
                camera.x += (self._goal[0] - camera.x) * share
                camera.y += (self._goal[1] - camera.y) * share
                camera.zoom += max(CLOSE_ZOOM - camera.zoom, 0) * share * (self._closing and self.following)
        camera.clamp(self._stage.ground)

    def close_in(self) -> None:
        """Follow whoever is selected, from near enough to see a baby's face."""
        self.following, self._closing = True, True

    def toggle_following(self) -> None:
        self.following, self.minding = not self.following, False

    def roam(self) -> None:
        """The player has taken the camera."""
        self.following, self.minding, self._goal = False, False, None

    def go_to(self, x: float, y: float) -> None:
        self._goal = x, y - BELOW_MIDDLE * self._depth

    def go_home(self) -> None:
        """Look at the nest, or failing that at someone."""
        spec, census = self._session.sim.spec, self._session.sim.census
        nest = spec.colony[0].nest if spec.colony else None
        lives, middle = list((census.eggs or census.living).values())[:200], (spec.land.width / 2, spec.land.depth / 2)
        someone = min(lives, key=lambda life: math.dist(self._stage.spot(life)[:2], middle), default=None)
        self.roam()
        self.go_to(*(nest or (self._stage.spot(someone)[:2] if someone else (spec.land.width / 2, 0))))

    def arrive(self) -> None:
        """Skip the rest of a glide."""
        if self._goal:
            self.camera.x, self.camera.y = self._goal
        self.camera.clamp(self._stage.ground)

    def pan(self, dx: float, dy: float) -> None:
        self.roam()
        self.camera.pan(dx, -dy)

    def zoom(self, factor: float, about: Point | None = None) -> None:
        camera = self.camera
        if self.following and self._session.life:
            about = self.point_of(*self._stage.spot(self._session.life)[:2])
        x, y = about or (camera.width / 2, camera.height / 2)
        self._goal, self._closing = None, False
        before = camera.zoom
        camera.zoom_about(x, camera.height - y, factor, self._stage.ground)
        self.strain = self.strain / factor if factor < 1 and camera.zoom == before else 1.0

    def point_of(self, x: float, y: float, height: float = 0.0) -> Point:
        """Where a place is drawn, so many units above the ground."""
        across, up = self.camera.to_screen(x, y)
        return float(across), float(self.camera.height - up - height * self.camera.zoom_at(y))

    def ground_at(self, x: float, y: float) -> Point:
        """The place under a point, or for a point in the sky, the nearest that shows."""
        return self.camera.to_world(x, min(self.camera.height - y, self.camera.skyline))

    def pick(self, x: float, y: float) -> Picked | None:
        return pick(self._stage.scene, self.camera, x, self.camera.height - y)

    def near(self, x: float, y: float) -> int | None:
        """The id of the creature that a click at a point only just misses."""
        row = nearly_picked(self._stage.scene, self.camera, x, self.camera.height - y)
        return None if row is None else int(self._stage.scene.creatures.id[row])

    @property
    def _depth(self) -> float:
        return self.camera.height / self.camera.zoom / FORESHORTENING

    def _follow(self, spot: Spot) -> None:
        x, y = spot.x, spot.y - BELOW_MIDDLE * self._depth
        goal_x, goal_y = self._goal or (self.camera.x, self.camera.y)
        leeway = LEEWAY if self.following else WIDE_LEEWAY
        across, along = leeway * self.camera.width / self.camera.zoom, 0.4 * leeway * self._depth
        self._goal = self._uncovering(
            spot, _between(goal_x, x - across, x + across), _between(goal_y, y - along, y + along)
        )

    def _uncovering(self, spot: Spot, x: float, y: float) -> Point:
        """The nearest place to look at from which a creature and its bubble are in the clearing."""
        camera, (left, top, right, bottom) = self.camera, self.clearing
        zoom, depth_zoom = camera.zoom, camera.zoom * FORESHORTENING
        bubble = _between(BUBBLE[0] * zoom, *BUBBLE[1:])
        reach, height = max(0.6 * bubble, 0.5 * spot.height * zoom), spot.height * zoom + 0.75 * bubble
        across = _between(camera.width / 2 + (spot.x - x) * zoom, left + reach, right - reach)
        down = _between(camera.height / 2 + (spot.y - y) * depth_zoom, top + height, bottom)
        return spot.x - (across - camera.width / 2) / zoom, spot.y - (down - camera.height / 2) / depth_zoom


def _between(value: float, low: float, high: float) -> float:
    """The nearest within two bounds, or halfway if they have crossed."""
    return min(max(value, low), high) if low <= high else (low + high) / 2
