"""The showground: choosing a show and its entrants, watching it, and the ribbons."""

import secrets

from imgui_bundle import imgui

from alife.core.limits import MAX_SEED
from alife.files.binary.eggs import load_egg
from alife.lab.breeder import title
from alife.pets.shows import SHOWS
from alife.pets.shows.ring import GROWN, MOST_ENTRANTS, Entrant, Placing, Ring
from alife.probes.wording import listed
from alife.ui.art import Camera, Hand, Scene
from alife.ui.art.camera import FORESHORTENING
from alife.ui.atlas.panels.likenesses import portrait
from alife.ui.commands import Commands, Do, PlaySound, Submit
from alife.ui.pets.vignettes import SIZE, picture_of
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon, packed
from alife.ui.scene.stage import Stage
from alife.ui.session import Session
from alife.ui.view import PanelView
from alife.ui.widgets.controls import MARGIN, button, choice, icon_button, plain, shortened, write, write_within
from alife.ui.widgets.ribbons import write_ribbon
from alife.world.commands.keeping.keepsakes import Award
from alife.world.persistence.travel import depart
from alife.world.state.album import Moment
from alife.world.state.census import Life
from alife.world.state.records import HAND

WIDTH, BOARD, ROW = 330, 250, 40
RIVALS = ("heeler", "romper", "snuggler", "dozer", "wisp")
TEAMS = (theme.SKY, theme.BERRY)
CLOSE_ZOOM = 76.0
SPEEDS = {"1": "1x", "3": "3x", "inf": "Skip"}


class Showground:
    """The world waits meanwhile. Only copies enter the ring, so nothing comes back from it but ribbons."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._show, self._seed = next(iter(SHOWS)), ""
        self._entrants: list[tuple[Entrant, Life | None]] = []  # each with its life in this world, if it has one
        self._camera, self._placings = Camera(sky=0.2), list[Placing]()
        self._running = False
        self._stage_show()

    def enter(self) -> None:
        """With the world's own as they now are; or at first, with whoever is selected and a rival."""
        living, selected = self._session.sim.census.living, self._session.selected_creature
        own = [life for _, life in self._entrants if life and living.get(life.id) is life]
        self._entrants = [(entrant, None) for entrant, life in self._entrants if life is None]
        for life in reversed(own if selected in own or not selected else [selected, *own]):
            self._add_own(life, 0)
        if len(self._entrants) < 2:
            self._add_rival()
        self._stage_show()

    def add(self, entrant: Entrant, life: Life | None = None, place: int = MOST_ENTRANTS) -> None:
        if len(self._entrants) >= MOST_ENTRANTS:
            self._session.tell(f"A show takes at most {MOST_ENTRANTS}.", problem=True)
        else:
            self._entrants.insert(place, (entrant, life))

    def _add_own(self, life: Life, place: int = MOST_ENTRANTS) -> None:
        self.add(Entrant(life.name, life.named_egg(), depart(self._session.sim, life)), life, place)

    def _add_rival(self) -> None:
        egg = load_egg(RIVALS[len(self._entrants) % len(RIVALS)])
        self.add(Entrant(title(egg), egg))

    def _stage_show(self, ring: Ring | None = None) -> None:
        """With no ring, the ground stands empty."""
        self._ring, self._running, self._placings = ring, ring is not None, []
        self._clock = Session(ring.sim if ring else SHOWS[self._show].ground(0))
        self._clock.after_tick += [ring.after_tick] if ring else []
        self._stage, self._camera.x = Stage(self._clock), self._clock.sim.spec.land.width / 2

    def backdrop(self, dt: float, size: tuple[float, float], scale: float) -> tuple[Scene, Camera]:
        ring, camera, land = self._ring, self._camera, self._clock.sim.spec.land
        self._clock.advance(dt * self._running)
        (camera.width, camera.height), camera.scale = size, scale
        star = ring.sim.census.living.get(ring.focus) if ring else None
        camera.zoom = (
            CLOSE_ZOOM * size[1] / 720 if star else min(size[0] / (land.width + 1), size[1] / land.depth * 1.2)
        )
        camera.y = land.depth + 1.5 - size[1] / 2 / camera.zoom / FORESHORTENING
        scene = self._stage.compose(dt, camera)
        goal = self._stage.spot(star).x + 2 if star else land.width / 2
        camera.x += (goal - camera.x) * min(3 * dt * min(self._clock.speed, 10), 1)
        if self._running and (hand := self._clock.sim.state.things[HAND]).portions:
            x, y = camera.to_screen(float(hand.x), float(hand.y))
            scene = scene._replace(hand=Hand(x, y + 1.5 * camera.zoom))
        return scene, camera

    def draw(self, view: PanelView) -> Commands:
        if self._ring is None:
            with view.layout.panel("entries", MARGIN, MARGIN, width=WIDTH, tallest=view.layout.height - 2 * MARGIN):
                yield from self._entries(view)
            return
        self._name_tags(view, self._ring)
        if self._running and self._ring.finished:
            yield from self._finish(self._ring)
        with view.layout.panel("board", MARGIN, MARGIN, width=BOARD + 90 * (not self._running)):
            yield from self._board(view, self._ring)
        if self._ring and not self._running:
            self._podium(view, self._ring)
        if self._ring and self._running and self._ring.caption:
            with view.layout.panel("caption", view.layout.width / 2, MARGIN, (0.5, 0), edge=theme.HONEY, solid=False):
                write(self._ring.caption, size=24, font=view.gui.bold, wrap=-1)

    def _podium(self, view: PanelView, ring: Ring) -> None:
        champions = [ring.competitors[one.entrant].lives[0] for one in self._placings if one.ribbon == "gold"][:2]
        if not champions:
            return
        first, *second = (ring.sim.album.of(life) for life in champions)
        other = second[0].likeness if second else None
        moment = Moment(what="ribbon", text="", age=0, grown=GROWN, hour=0.5, subject="gold", other=other)
        picture = view.pictures.painted(
            ("podium", repr(first.likeness), repr(other)), lambda: picture_of(first, moment, view.renderer)
        )
        with view.layout.panel(
            "podium", (view.layout.width + BOARD + 90) / 2, view.layout.height / 2, (0.5, 0.5), edge=theme.HONEY
        ):
            imgui.image(picture, SIZE)
            winners = listed([one.name for one in self._placings if one.ribbon == "gold"])
            write(f"Gold for {winners}!", size=28, font=view.gui.bold, wrap=SIZE[0])

    def _entries(self, view: PanelView) -> Commands:
        write("Shows", size=26, font=view.gui.bold)
        imgui.same_line(WIDTH - 42)
        if icon_button(Icon.CLOSE, "close", "Back (Esc)", side=28):
            yield Do.CLOSE_PAGE
        if (chosen := choice("show", {name: show.spec.name for name, show in SHOWS.items()}, self._show)) != self._show:
            self._show = chosen
            self._stage_show()
        show = SHOWS[self._show]
        write_within(f"{show.spec.about} To win: {show.training[:1].lower()}{show.training[1:]}", 76, size=15)
        for number, (entrant, _) in enumerate(list(self._entrants)):
            self._face(view, entrant, TEAMS[number % 2] if show.teams else None)
            write_within(entrant.name + ("" if entrant.traveller else " (untrained)"), ROW - 10, spare=36)
            imgui.same_line()
            if icon_button(Icon.CLOSE, f"withdraw {number}", "Withdraw", side=26):
                del self._entrants[number]
        self._offer_own(view)
        if button("A pet file", "A friend's .pet file. You can also drop one on the window"):
            yield Do.ASK_TO_ENTER
        imgui.same_line()
        if button("A rival", "An untrained adult of a shipped breed"):
            self._add_rival()
        imgui.same_line()
        if button("A twin", "The first entrant as it would be with no training") and self._entrants:
            self.add(self._entrants[0][0].untrained_twin())
        _, self._seed = view.layout.text_field("seed", self._seed, "A seed, to replay a show")
        if button(f"{Icon.PLAY}  Begin###begin show", colour=theme.LEAF, size=(-1, 38)):
            if self._seed.strip() and not (self._seed.strip().isdecimal() and len(self._seed) < len(str(MAX_SEED))):
                self._session.tell("A seed is a whole number. Leave it empty for a new show.", problem=True)
            else:
                self._begin(int(self._seed.strip() or secrets.randbelow(10**5)))

    def _offer_own(self, view: PanelView) -> None:
        sim = self._session.sim
        imgui.set_next_item_width(-1)
        if imgui.begin_combo("##own", "Enter one of this world"):
            entered, dear = (
                [life for _, life in self._entrants],
                sim.album.favourites,
            )
            for life in sorted(sim.census.living.values(), key=lambda life: (life.id not in dear, life.name))[:300]:
                label = f"{Icon.STAR} " * (life.id in dear) + plain(life.name).replace("#", "")
                if not any(life is one for one in entered) and imgui.selectable(f"{label}###own {life.id}", False)[0]:
                    self._add_own(life)
            imgui.end_combo()

    def _begin(self, seed: int) -> None:
        with self._session.trying():
            self._stage_show(Ring(SHOWS[self._show], [entrant for entrant, _ in self._entrants], seed))

    def _finish(self, ring: Ring) -> Commands:
        self._running, self._placings, self._clock.speed = False, ring.placings(), 1.0
        yield PlaySound("fanfare")
        for placing in self._placings:
            if placing.ribbon and (life := self._entrants[placing.entrant][1]):
                yield Submit(Award(creature=life.id, ribbon=placing.ribbon, show=ring.show.spec.name, seed=ring.seed))

    def _board(self, view: PanelView, ring: Ring) -> Commands:
        write(ring.show.spec.name, size=theme.HEADING, font=view.gui.bold)
        for placing in self._placings or sorted(ring.placings(), key=lambda one: one.entrant):
            competitor, right = ring.competitors[placing.entrant], imgui.get_window_width() - 52
            self._face(view, competitor.entrant, TEAMS[competitor.team] if ring.show.teams else None)
            imgui.begin_group()
            write(shortened(placing.name, right - 100, theme.TEXT), font=view.gui.bold, wrap=-1)
            write_within(placing.remarks, 15 if self._running else 28, theme.MUTED, theme.SMALL, spare=44)
            imgui.end_group()
            if placing.ribbon and not self._running:
                imgui.same_line(right - 26)
                write_ribbon(placing.ribbon, 24)
            imgui.same_line(right)
            write(str(placing.points), size=22, font=view.gui.bold, wrap=-1)
        if self._running:
            self._clock.speed = float(choice("pace", SPEEDS, f"{self._clock.speed:g}"))
            imgui.same_line()
        else:
            if not any(one.ribbon for one in self._placings):
                write("No ribbons this time.", theme.LEAF, 18, view.gui.bold)
            write(f"The seed was {ring.seed}.", theme.MUTED, 14)
            if button(f"{Icon.REDO} Replay###replay"):
                self._begin(ring.seed)
            imgui.same_line()
        if button("Stop###leave ring" if self._running else "Other shows###leave ring"):
            self._stage_show()
        if not self._running:
            imgui.same_line()
            if button("Home###go home"):
                yield Do.CLOSE_PAGE

    def _face(self, view: PanelView, entrant: Entrant, team: theme.Colour | None) -> None:
        x, y = imgui.get_cursor_screen_pos()
        portrait(view, entrant.egg, id(entrant.egg.genome), (x, y), ROW - 4, theme.faded(team or theme.SPROUT, 0.6))
        imgui.dummy((ROW - 4, ROW - 4))
        imgui.same_line()

    def _name_tags(self, view: PanelView, ring: Ring) -> None:
        paint = imgui.get_background_draw_list()
        imgui.push_font(view.gui.bold, 14)
        for competitor in ring.competitors:
            fill = packed(TEAMS[competitor.team] if ring.show.teams else theme.INK, 0.85)
            for place, life in enumerate(filter(ring.holds, competitor.lives)):
                name, (x, y) = (
                    "Minion" if place else plain(life.name),
                    self._camera.to_screen(*self._stage.spot(life)[:2]),
                )
                half, y = imgui.calc_text_size(name).x / 2, self._camera.height - y + 8
                paint.add_rect_filled((x - half - 7, y), (x + half + 7, y + 19), fill, 10)
                paint.add_text((x - half, y + 2), packed(theme.WHITE), name)
        imgui.pop_font()
