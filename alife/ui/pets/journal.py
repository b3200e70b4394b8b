"""The journal: one creature's character, story and family."""

from imgui_bundle import imgui

from alife.core.names import ADULT
from alife.files.storage.outputs import Output, write_output
from alife.genetics.genome import Expression
from alife.pets.biographer import Biographer
from alife.pets.character import HABITS, evidence, favourites, in_words, strengths
from alife.probes.wording import count_of, listed
from alife.ui.atlas.commands import Publish
from alife.ui.commands import Commands, Do, Select, Submit
from alife.ui.pets.faces import paint_face
from alife.ui.pets.story_page import age_words, story_page
from alife.ui.pets.tree import draw_tree
from alife.ui.pets.vignettes import picture_of
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon, packed
from alife.ui.view import PanelView
from alife.ui.widgets.controls import (
    button,
    choice,
    icon_button,
    paint_meter,
    tooltip,
    visible_rows,
    write,
    write_within,
)
from alife.ui.widgets.ribbons import write_ribbons
from alife.ui.widgets.wording import summary
from alife.world.commands.keeping.keepsakes import Annotate, Erase, Pin
from alife.world.state.album import KEEPERS_OWN, Biography, Moment
from alife.world.state.census import Life

WIDTH, SIDE, FACE = 880, 270, 116
PICTURE = 176, 110
TABS = {"story": f"{Icon.BOOK}  Story", "family": f"{Icon.FAMILY}  Family"}
UPBRINGINGS = ((0.5, "Cherished"), (0.15, "Kindly raised"), (-0.15, ""), (-0.5, "Harshly raised"), (-2, "Cowed"))


class Journal:
    def __init__(self, biographer: Biographer, creature: int) -> None:
        self._biographer, self._creature = biographer, creature
        self._tab, self._note, self._length = "story", "", -1
        self._carries: dict[int, list[str]] = {}

    def draw(self, view: PanelView) -> Commands:
        sim, height = view.session.sim, min(view.layout.height - 110, 560)
        life = sim.census.find(self._creature)
        if life and life.id not in self._carries:
            self._biographer.follow(life)
            morphs = Expression(life.egg.genome, life.sex, ADULT).morphs()
            self._carries[life.id] = [name for name, copies in morphs.items() if copies == 1]
        if not (story := sim.album.of(life) if life else sim.album.stories.get(self._creature)):
            yield Do.CLOSE_PAGE
            return
        imgui.begin_child("who", (SIDE, height))
        yield from self._who(view, story, life)
        imgui.end_child()
        imgui.same_line(spacing=18)
        imgui.begin_child("what", (0, height), 0, imgui.WindowFlags_.no_scrollbar)
        self._tab = choice("journal", TABS, self._tab)
        imgui.same_line(imgui.get_window_width() - 160)
        if button(f"{Icon.EXPORT}  Save as a page###save story", "One web page, with all its pictures", size=(160, 0)):
            page = story_page(story, view.renderer)
            yield Publish(story.likeness.name, ".html", lambda path: write_output(path, page, Output.TEXT))
        if self._tab == "story":
            yield from self._story(view, story, life)
        elif relative := draw_tree(view, story, life):
            self._creature = relative.id
        imgui.end_child()

    def _who(self, view: PanelView, story: Biography, life: Life | None) -> Commands:
        sim, here = view.session.sim, self._creature in view.session.sim.census.living
        age = float(sim.state.bodies["age"][life.slot]) if life and here else 0.3
        fill = theme.SPROUT if here else theme.SAND
        paint_face(view, story.likeness, tuple(imgui.get_cursor_screen_pos()), FACE, fill, age, story.upbringing)  # type: ignore[arg-type]
        imgui.dummy((FACE, FACE))
        imgui.same_line()
        imgui.begin_group()
        write_within(story.likeness.name, 26, size=24, font=view.gui.bold)
        write_within(summary(sim, life) if life else "Long gone", 32, size=14)
        write_within(next(words for least, words in UPBRINGINGS if story.upbringing >= least), 14, theme.MUTED, 14)
        if icon_button(Icon.STAR, "pin", "A favourite is pinned, and you hear if it is in danger", story.favourite, 26):
            yield Submit(Pin(creature=self._creature, favourite=not story.favourite))
        imgui.same_line()
        if here and button(f"{Icon.FOLLOW} Go to it###visit"):
            yield from (Select(self._creature), Do.CLOSE_PAGE)
        imgui.end_group()
        write(in_words(story.habits), size=theme.HEADING, font=view.gui.bold)
        for habit, strength in zip(HABITS, strengths(story.habits).values(), strict=True):
            (x, y), marked = imgui.get_cursor_screen_pos(), strength >= 1
            imgui.dummy((SIDE - 14, 12))
            tooltip(evidence(habit, story.habits))
            ink = packed(theme.INK if marked else theme.MUTED)
            imgui.get_window_draw_list().add_text(view.gui.regular, 14, (x, y - 1), ink, habit.name.capitalize())
            paint_meter(x + 70, y + 2, SIDE - 86, 9, (strength + 0.6) / 2.8, theme.LEAF if marked else theme.STRAW)
        imgui.separator()
        write_ribbons(story)
        for sort, name in favourites(story.likes).items():
            write(f"Favourite {sort}: {name}", size=15)
        if story.takes_after:
            write(f"Has {story.takes_after}.", size=15)
        if story.likeness.morphs:
            write(f"Has a rare {' and '.join(story.likeness.morphs)} coat.", theme.PLUM, 15, view.gui.bold)
        if carried := self._carries.get(self._creature):
            hint = "With a mate who carries the same, one egg in four will show it."
            write(f"Carries {count_of(len(carried), 'rare coat')}, unseen: {listed(carried)}. {hint}", theme.PLUM, 15)

    def _story(self, view: PanelView, story: Biography, life: Life | None) -> Commands:
        imgui.begin_child(f"moments {self._creature}", (0, -38))
        for row in visible_rows(len(story.moments), PICTURE[1] + imgui.get_style().item_spacing.y):
            yield from self._moment(view, story, story.moments[row], row)
        if not story.moments:
            write("Its story begins when it hatches.", theme.MUTED)
        if 0 <= self._length < len(story.moments):
            imgui.set_scroll_y(len(story.moments) * (PICTURE[1] + 10))
        self._length = len(story.moments)
        imgui.end_child()
        if life:
            entered, self._note = view.layout.text_field("note", self._note, "Write a note of your own", -84)
            imgui.same_line()
            if (button("Add###add note", colour=theme.LEAF, size=(-1, 0)) or entered) and self._note.strip():
                yield Submit(Annotate(creature=life.id, text=self._note[:500]))
                self._note = ""

    def _moment(self, view: PanelView, story: Biography, moment: Moment, row: int) -> Commands:
        (x, y), paint = imgui.get_cursor_screen_pos(), imgui.get_window_draw_list()
        key = ("moment", self._creature, moment.what, moment.age, moment.subject, hash(moment.photo))
        picture = view.pictures.painted(key, lambda: picture_of(story, moment, view.renderer))
        paint.add_image_rounded(picture, (x, y), (x + PICTURE[0], y + PICTURE[1]), (0, 0), (1, 1), 0xFFFFFFFF, 12)
        imgui.dummy(PICTURE)
        if imgui.is_item_hovered() and imgui.begin_tooltip():
            imgui.image(picture, (480, 300))
            imgui.end_tooltip()
        imgui.same_line(spacing=12)
        imgui.begin_group()
        write_within(age_words(moment.age), 22, theme.MUTED, 14, spare=30)
        if moment.what in KEEPERS_OWN:
            imgui.same_line()
            if icon_button(Icon.BIN, f"erase {row}", "Take this out", side=22):
                yield Submit(Erase(creature=self._creature, moment=moment))
        write_within(moment.text, PICTURE[1] - 32, theme.SKY if moment.what == "note" else theme.INK, 17)
        imgui.end_group()
