"""The portal's page: who is at the door, who may come in, who is to leave, and who is abroad."""

from pathlib import Path

from imgui_bundle import imgui

from alife.pets.character import in_words
from alife.pets.portal.folder import Letter
from alife.pets.portal.passage import Amend, Send, name_of
from alife.probes.wording import count_of
from alife.ui.atlas.panels.likenesses import portrait
from alife.ui.commands import Commands, OpenPortal, Submit
from alife.ui.pets.care import Care
from alife.ui.pets.link import Link, caller
from alife.ui.pets.vignettes import BANNER, doorstep
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon
from alife.ui.view import PanelView
from alife.ui.widgets.controls import button, choice, plain, shortened, tooltip, write, write_within
from alife.world.commands.husbandry import checked_name
from alife.world.state.ledger import ANYONE

WIDTH = 820
ADMITS = {"nobody": "Nobody", "ask": "Ask me", "anyone": "Anyone"}
ABOUT = (
    "Worlds that name the same folder can send each other eggs and travellers, who bring their words, tricks and "
    "stories. Name a folder that you and your friends keep in sync, or any folder to join two worlds of your own. "
    "There is no server and no account."
)


class Gateway:
    def __init__(self, care: Care, suggestion: Path) -> None:
        self._care, self._folder = care, str(suggestion)

    def draw(self, view: PanelView) -> Commands:
        link, life = self._care.link, view.session.selected_creature
        callers, leaver = link.survey.letters[:3] if link else [], life.egg if link and life else None
        picture = view.pictures.painted(
            ("doorstep", *(letter.tag.id for letter in callers), leaver and leaver.identity),
            lambda: doorstep(view.renderer, [letter.egg for letter in callers], leaver),
        )
        (x, y), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
        imgui.dummy((width, height := width * BANNER[1] / BANNER[0]))
        imgui.get_window_draw_list().add_image_rounded(
            picture, (x, y), (x + width, y + height), (0, 0), (1, 1), theme.packed(theme.WHITE), 12
        )
        if link:
            yield from self._open(view, link)
            return
        write(ABOUT)
        entered, self._folder = view.layout.text_field("portal folder", self._folder, "The path of a folder", -170)
        imgui.same_line()
        if (button("Open the portal", colour=theme.LEAF, size=(-1, 0)) or entered) and self._folder.strip():
            yield OpenPortal(Path(self._folder.strip().strip('"')))

    def _open(self, view: PanelView, link: Link) -> Commands:
        write_within(
            link.trouble or f"Open on the folder “{link.folder.path.name}”",
            28,
            theme.BERRY if link.trouble else theme.MUTED,
            14,
            spare=150,
        )
        tooltip(str(link.folder.path))
        imgui.same_line()
        if button("Shut the portal", "Whoever is on the way waits in the folder", size=(-1, 0)):
            yield OpenPortal(None)
        height = min(view.layout.height - 320, 300)
        imgui.begin_child("coming", (WIDTH / 2 - 28, height))
        yield from self._coming(view, link)
        imgui.end_child()
        imgui.same_line(spacing=20)
        imgui.begin_child("going", (0, height))
        yield from self._going(view, link)
        yield from self._abroad(view, link)
        imgui.end_child()

    def _coming(self, view: PanelView, link: Link) -> Commands:
        survey = link.survey
        write("Who may come in", size=18, font=view.gui.bold)
        if (admits := choice("admits", ADMITS, link.ledger.admits)) != link.ledger.admits:
            yield Submit(Amend({"admits": admits}))
        for letter in survey.letters:
            self._caller(view, link, letter)
        more = survey.at_the_door - len(survey.letters)
        write(
            f"{more:,} more are waiting outside." if more > 0 else "Nobody is at the door." * (not survey.letters),
            theme.MUTED,
        )
        if survey.set_aside:
            write(f"Set aside: {count_of(len(survey.set_aside), 'file')}", size=18, font=view.gui.bold)
            for name, why in list(survey.set_aside.items())[:20]:
                write(f"{name[:60]}: {why[:200]}", theme.MUTED, 14)

    def _caller(self, view: PanelView, link: Link, letter: Letter) -> None:
        tag, story, kind = letter.tag, letter.traveller and letter.traveller.story, letter.egg.genome.kind
        portrait(
            view, letter.egg, tag.id, (imgui.get_cursor_screen_pos().x, imgui.get_cursor_screen_pos().y), 66, theme.SAND
        )
        imgui.dummy((66, 66))
        imgui.same_line()
        imgui.begin_group()
        write_within(caller(letter) + f", from {tag.place}" * bool(tag.place), 16, font=view.gui.bold)
        about = in_words(story.habits) if story else letter.egg.genome.breed.capitalize()
        write_within(
            about if kind == "creature" else f"A {kind}!", 13, theme.MUTED if kind == "creature" else theme.BERRY, 14
        )
        if button(f"Let in###admit {tag.id}", colour=theme.LEAF):
            link.let_in(letter)
        imgui.same_line()
        if tag.to != ANYONE and button(f"Send back###refuse {tag.id}"):
            link.send_back(letter)
        elif not tag.sender and button(f"Not here###ignore {tag.id}", "Its file stays in the folder"):
            link.ignore(letter)
        imgui.end_group()

    def _going(self, view: PanelView, link: Link) -> Commands:
        life, signs = view.session.life, link.survey.signs
        entered, name = view.layout.text_field("world name", link.ledger.name, "Name this world, and press Enter")
        tooltip(f"Others know it as {name_of(view.session.sim)} ({link.ledger.address[:4]})")
        if entered:
            with view.session.trying():
                yield Submit(Amend({"name": name.strip() and checked_name(name)}))
        write("Who may leave", size=18, font=view.gui.bold)
        changed, wander = imgui.checkbox("One egg in ten, but not a favourite's", link.ledger.eggs_wander)
        if changed:
            yield Submit(Amend({"eggs_wander": wander}))
        worlds = {address: f"{sign.name} ({address[:4]})" for address, sign in signs.items() if sign.open}
        if not worlds:
            write("No other world has this folder open.", theme.MUTED, 14)
        if not (life and life.died is None):
            write("To send a creature or an egg, select it in the world first.", theme.MUTED, 14)
            return
        for address, name in (worlds or {ANYONE: "the first world that does"}).items():
            label = shortened(f"Send {life.name} to {name}", WIDTH / 2 - 80, theme.TEXT).replace("#", "")
            if button(
                f"{Icon.LEAVE}  {label}###send {address}", "It leaves this world. You can call it home", size=(-1, 30)
            ):
                yield Submit(Send(life.id, address))

    def _abroad(self, view: PanelView, link: Link) -> Commands:
        ledger, signs = link.ledger, link.survey.signs.values()
        if ledger.abroad:
            write("Abroad", size=18, font=view.gui.bold)
        for passport, name in ledger.abroad.items():
            host = next((sign.name for sign in signs if passport in sign.hosting), "")
            grave = next((sign.name for sign in signs if passport in sign.mourning), "")
            where = f"has died in {grave}" if grave else f"is in {host}" if host else "is on the way"
            write_within(f"{plain(name)} {where}", 28, spare=110)
            imgui.same_line()
            if passport in ledger.calling:
                write("Called home", theme.MUTED, 14)
            elif grave:
                imgui.new_line()
            elif button(f"Call home###call {passport}", "It comes when the world that has it is next played"):
                yield Submit(Amend({"calling": (*ledger.calling, passport)}))
