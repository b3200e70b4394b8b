"""The card for whoever is selected: a creature, an egg, or one of the dead."""

from imgui_bundle import imgui

from alife.brain.opinions.rules import sentences
from alife.core.limits import TICK
from alife.core.names import DRIVES
from alife.pets.character import favourites, in_words
from alife.pets.vigil import FRAIL
from alife.probes.heredity.promise import parentage
from alife.probes.mind.explanation import explain
from alife.probes.mind.plans import beliefs_about_things
from alife.probes.wording import duration, listed, spaced
from alife.ui.commands import Commands, Do, Rename, Review, Touch
from alife.ui.input.hand import FIRM
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon, packed
from alife.ui.scene.stage import incubation
from alife.ui.scene.thumbnails import PORTRAIT
from alife.ui.view import PanelView
from alife.ui.widgets.controls import MARGIN, button, icon_button, meter, paint_meter, tooltip, write, write_within
from alife.ui.widgets.layout import LEFT_WIDTH
from alife.ui.widgets.ribbons import write_ribbons
from alife.ui.widgets.wording import deed_in_words, other_kind, summary
from alife.world.commands.keeping.courtship import ticks_until_due
from alife.world.commands.meanings import Guess, gloss, guesses, meanings, sureness
from alife.world.simulation import Simulation
from alife.world.state.census import Life

FACE = 76
NEEDS = ("hunger", "thirst", "sleepiness", "boredom", "loneliness")  # and whichever other is strongest
READING_SECONDS = 0.25
HEADER = 80  # points, whatever is written there
WARINESS, DREAD = -0.05, -0.3  # the bonds below which it is called so


def bond_gauge(bond: float) -> tuple[str, float, theme.Colour]:
    if bond >= WARINESS:
        return "Trust", bond, theme.ROSE
    return "Wary" if bond >= DREAD else "Dread", -bond, theme.PLUM


def _pregnancy(sim: Simulation, life: Life) -> str:
    if life.id not in sim.census.unborn:
        return ""
    due = ticks_until_due(sim, life)
    return "expecting" if due is None else f"due in {duration(round(due * TICK, -1))}" if due > 100 else "due now"


class Card:
    def __init__(self) -> None:
        self._naming: int | None = None
        self._read: tuple[object, ...] = ()
        self._doing = ""
        self._words: list[tuple[str, Guess]] = []
        self._thoughts: list[str] = []
        self._beliefs: list[str] = []

    def start_naming(self, creature: int) -> None:
        self._naming = creature

    def draw(self, view: PanelView) -> Commands:
        layout = view.layout
        if not (life := view.session.life):
            return
        top = layout.panels["clock"].bottom + MARGIN
        with layout.panel("card", MARGIN, top, width=LEFT_WIDTH, tallest=layout.panels["palette"].top - top - MARGIN):
            below = imgui.get_cursor_pos_y() + HEADER + imgui.get_style().item_spacing.y
            yield from self._header(view, life)
            imgui.set_cursor_pos_y(below)
            if life.died is not None:
                yield from self._family(life)
            elif life.born is None:
                yield from self._egg(view, life)
            else:
                yield from self._creature(view, life)

    def _header(self, view: PanelView, life: Life) -> Commands:
        sim = view.session.sim
        (x, y), row = imgui.get_cursor_screen_pos(), view.stage.row(life.id)
        backdrop = packed(theme.SPROUT if life.died is None else theme.SAND)
        imgui.get_window_draw_list().add_rect_filled((x, y), (x + FACE, y + FACE), backdrop, 18)
        creatures = view.stage.scene.creatures
        face = view.pictures.thumbnail(sim, life, PORTRAIT) if row is None else view.pictures.portrait(creatures, row)
        imgui.image(face, (FACE, FACE))
        imgui.same_line(spacing=10)
        imgui.begin_group()
        if self._naming == life.id:
            entered, name = view.layout.text_field("name", life.name)
            if entered:
                yield Rename(name)
            if imgui.is_item_deactivated():
                self._naming = None
        else:
            write_within(life.name, 26, size=24, font=view.gui.bold, spare=26)
            imgui.same_line(spacing=2)
            if icon_button(Icon.CLOSE, "deselect", "Put the card away", side=24):
                yield Do.DESELECT
        write_within(summary(sim, life), 22)
        ill = row is not None and creatures.moods.infection[row] > 0.1
        facts = (
            other_kind(life),
            f"generation {life.egg.generation}",
            _pregnancy(sim, life),
            "ill" * bool(ill),
        )
        write_within(" · ".join(filter(None, facts)).capitalize(), 18, theme.MUTED, 14)
        imgui.end_group()

    def _egg(self, view: PanelView, life: Life) -> Commands:
        meter(incubation(life, view.session.sim.tick), theme.HONEY)
        if button(f"{Icon.EGG}  Hatch it now###hatch", colour=theme.LEAF, size=(-1, 36)):
            yield Do.HATCH
        view.layout.mark("hatch")
        yield from self._family(life)

    def _family(self, life: Life) -> Commands:
        egg = life.egg
        children = {0: "", 1: " Had one child."}.get(life.children, f" Had {life.children} children.")
        write(f"{parentage(egg)}.{children} {egg.note[:200]}", theme.MUTED, 14)
        if life.born is not None and button(f"{Icon.BOOK}  Read its story###journal", size=(-1, 0)):
            yield Do.JOURNAL
        if button(f"{Icon.EXPORT}  Export its egg###export", size=(-1, 0)):
            yield Do.EXPORT_EGG

    def _creature(self, view: PanelView, life: Life) -> Commands:
        self._read_mind(view, life)
        write_within(self._doing, 33, size=15)
        self._needs(view, life)
        yield from self._care(view, life)
        yield from self._teaching(view, life)
        imgui.separator()
        yield from self._individual(view, life)
        imgui.separator()
        write(f"{Icon.IDEA} Has learnt", theme.MUTED, 14, view.gui.bold)
        for thought in self._thoughts:
            write(thought[:1].upper() + thought[1:] + ".", theme.BERRY if thought[:5] == "don't" else theme.LEAF, 15)
        for belief in self._beliefs:
            write(belief[:1].upper() + belief[1:] + ".", theme.PLUM, 15)
        if not (self._thoughts or self._words or self._beliefs):
            write("No opinions or words yet.", theme.MUTED, 14)
        for word, guess in self._words:
            yield from self._word(word, guess)

    def _individual(self, view: PanelView, life: Life) -> Commands:
        story = view.session.sim.album.of(life)
        write_within(in_words(story.habits), 24, size=17, font=view.gui.bold, spare=100)
        for icon, name, tip, on, command in (
            (
                Icon.STAR,
                "favourite",
                "Make it a favourite: you hear if it is in danger (Y)",
                story.favourite,
                Do.FAVOURITE,
            ),
            (Icon.CAMERA, "photo", "Take a photo for its story (U)", False, Do.PHOTO),
            (Icon.BOOK, "journal", "Its journal: character, story and family (J)", False, Do.JOURNAL),
        ):
            imgui.same_line(spacing=4)
            if icon_button(icon, name, tip, on, 28):
                yield command
        write_ribbons(story)
        likes = favourites(story.likes)
        loved = [likes[sort] for sort in ("food", "toy", "friend") if sort in likes]
        facts = (
            f"Loves {listed(loved)}." * bool(loved),
            f"Often {likes['place']}." if "place" in likes else "",
            f"{parentage(life.egg)}{f', with {story.takes_after}' * bool(story.takes_after)}." * bool(life.egg.mother),
        )
        write_within(" ".join(filter(None, facts)), 30 + 30 * bool(life.egg.mother), theme.MUTED, 14)

    def _word(self, word: str, guess: Guess) -> Commands:
        width = imgui.get_content_region_avail().x
        imgui.begin_group()
        write(f"{Icon.SPEECH} “{word}”: {gloss(guess.meaning)}", theme.SKY, 15, wrap=width - 40)
        x, y = imgui.get_item_rect_min()
        paint_meter(x + width - 42, y + 4, 42, 7, guess.chance, theme.SKY)
        imgui.same_line(width - 1)
        imgui.dummy((1, 1))
        imgui.end_group()
        if imgui.is_item_clicked():
            yield Review(word)
        tooltip(f"It is {sureness(guess.chance)} ({guess.chance:.0%}). Click to put it right.")

    def _read_mind(self, view: PanelView, life: Life) -> None:
        """Put its mind into words, a few times a second."""
        sim = view.session.sim
        moment = (life.id, view.stage.seconds // READING_SECONDS, view.hand.lesson)
        if moment != self._read:
            self._read, brain = moment, sim.rows(life)[2]
            doing = explain(sim, life)["sentence"].removeprefix(f"{life.name} is ")
            self._doing = doing[:1].upper() + doing[1:]
            self._thoughts = list(sentences(brain.opinions, sim.vocabulary).values())
            self._beliefs = [one.words for one in beliefs_about_things(brain, sim.vocabulary) if one.is_news]
            known = list(meanings(brain.lexicon, sim.vocabulary))[::-1]
            self._words = [(word, guesses(brain.lexicon, sim.vocabulary, word)[0]) for word in known]

    def _needs(self, view: PanelView, life: Life) -> None:
        _, body, brain = view.session.sim.rows(life)
        drives = dict(zip(DRIVES, body.loci.tolist(), strict=False))
        other = max((name for name in DRIVES if name not in NEEDS), key=drives.__getitem__)
        health = 1 - float(body.harm.sum())
        gauges = [
            ("Health", health, theme.LEAF if health >= FRAIL else theme.BERRY),
            bond_gauge(float(brain.bond)),
            *(
                (spaced(name).capitalize(), drives[name], theme.BERRY if drives[name] > 0.6 else theme.HONEY)
                for name in (*NEEDS, other)
            ),
        ]
        (left, top), column = imgui.get_cursor_screen_pos(), (imgui.get_content_region_avail().x + 10) / 2
        imgui.push_font(None, theme.SMALL)
        for number, (name, level, colour) in enumerate(gauges):
            x, y = left + number % 2 * column, top + number // 2 * 17
            imgui.get_window_draw_list().add_text((x, y), packed(theme.MUTED), name)
            paint_meter(x + 62, y + 3, column - 72, 8, level, colour)
        imgui.pop_font()
        imgui.dummy((0, 17 * len(gauges) / 2))

    def _care(self, view: PanelView, life: Life) -> Commands:
        hand = view.hand
        celibate = bool(view.session.sim.rows(life)[0].celibate)
        for icon, name, tip, on, command in (
            (Icon.FOLLOW, "follow", "Follow (F)", view.viewport.following, Do.FOLLOW),
            (Icon.PEN, "rename", "Name (N)", False, Do.NAME),
            (Icon.GRAB, "carry", "Pick up (G, or drag with the right button)", False, Do.CARRY),
            (Icon.MEDICINE, "medicine", "Give medicine (M)", False, Do.MEDICATE),
            (Icon.HEART, "pair", "Pair with a mate (P)", hand.pairing == life.id, Do.PAIR),
            (Icon.BAN, "celibate", "Keep from breeding (B)", celibate, Do.TOGGLE_BREEDING),
            (Icon.EXPORT, "export", "Export its egg, or the whole pet", False, Do.EXPORT_EGG),
        ):
            if icon_button(icon, name, tip, on):
                yield command
            imgui.same_line(spacing=(imgui.get_window_width() - 36 - 7 * 32) / 6 + 1)
        imgui.new_line()

    def _teaching(self, view: PanelView, life: Life) -> Commands:
        hand, size = view.hand, ((imgui.get_content_region_avail().x - 7) / 2, 32)
        deed = hand.credit(life)
        if button(f"{Icon.HEART}  Stroke###stroke", "Or rub it gently (S)", colour=theme.LEAF, size=size):
            yield Touch(FIRM, deed)
        view.layout.mark("stroke")
        imgui.same_line()
        if button(f"{Icon.HAND}  Slap###slap", "Or sweep quickly across it (X)", colour=theme.BERRY, size=size):
            yield Touch(-FIRM, deed)
        top = imgui.get_cursor_pos_y()
        if deed:
            write(f"…for {deed_in_words(deed)}", size=15, font=view.gui.bold)
        else:
            write("It has done nothing to judge. Offer it something.", theme.MUTED, 15)
        imgui.set_cursor_pos_y(max(imgui.get_cursor_pos_y(), top + 36))
