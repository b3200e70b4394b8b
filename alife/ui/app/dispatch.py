"""Carries out the commands that keys and panels give."""

from collections.abc import Callable

from alife.ui import commands as to
from alife.ui.app.filing import Filing
from alife.ui.atlas.commands import Branch, Publish, Visit
from alife.ui.atlas.page import Atlas
from alife.ui.commands import Command, Do
from alife.ui.editor.page import Edit
from alife.ui.hatchery.commands import AskToShare, Bring, Export, HatchEgg, Shelve
from alife.ui.hatchery.entry import Entry
from alife.ui.hud.panels import Hud
from alife.ui.input.play import Play
from alife.ui.menu.main import Menu
from alife.ui.menu.page import Page
from alife.ui.pets import gateway, journal
from alife.ui.pets.care import Care
from alife.ui.pets.vignettes import photograph
from alife.ui.platform.opening import SIZE
from alife.ui.platform.sound import Sounds
from alife.ui.view import PanelView
from alife.world.commands.keeping.keepsakes import Annotate, Pin
from alife.world.state.census import Life

AFTER_THE_GUIDE = "The star at the top has challenges, the globe other worlds, and Inspect shows a mind."


class Dispatcher:
    def __init__(
        self,
        view: PanelView,
        play: Play,
        hud: Hud,
        menu: Menu,
        atlas: Atlas,
        filing: Filing,
        sounds: Sounds,
        care: Care,
    ) -> None:
        self._view, self._play, self._hud, self._atlas = view, play, hud, atlas
        self._menu, self._filing, self._sounds, self._care = menu, filing, sounds, care
        self._session, self._settings = play.session, view.settings

    def obey(self, command: Command) -> None:
        play, hand, session, filing = self._play, self._play.hand, self._session, self._filing
        match command:
            case Do():
                self._actions()[command]()
            case to.Submit(change):
                session.submit(change)
            case to.Select(creature):
                play.select(creature, look=True)
            case to.Click(life):
                play.click(life, look=True)
            case to.Touch(strength, deed):
                play.with_creature(lambda life: hand.touch(life, strength, deed))
            case to.Rename(name):
                assert session.life
                hand.rename(session.life, name)
            case to.Say(text):
                hand.say(text, play.middle)
            case to.ShowTrick(trick):
                play.with_creature(lambda life: hand.show_trick(life, trick))
            case to.Mean(creature, word, meaning):
                hand.mean(creature, word, meaning)
            case to.Review(word):
                play.with_creature(lambda life: hand.review(life, word))
            case to.MarkWon(challenge):
                self._settings.won.add(challenge)
                self._save_settings()
            case to.Take(attributes):
                hand.take(attributes)
            case to.Specify(attributes, verb):
                if hand.item:
                    hand.item.attributes.update(attributes)
                    hand.item.verb = verb
            case to.MarkTried(deeds, done):
                hand.done = hand.done | set(deeds) if done else hand.done - set(deeds)
            case to.SetSpeed(speed):
                session.set_speed(speed)
            case to.Pan(across, down):
                play.viewport.pan(across, down)
            case to.Zoom(factor):
                play.viewport.zoom(factor)
            case to.LookAt(x, y):
                play.viewport.roam()
                play.viewport.go_to(x, y)
            case to.ShowScent(source):
                play.stage.outdoors.source = source
            case to.PlaySound(name):
                self._sounds.play(name)
            case to.SetScale(scale):
                self._settings.scale = self._view.gui.scale = scale
                self._view.gui.resize(*SIZE)
                self._save_settings()
            case to.SetVolume(volume):
                self._settings.volume = volume
            case to.OpenWorld(source, lifespan):
                filing.open(source, lifespan)
            case to.OpenFile(path):
                filing.take(path)
            case to.SaveWorld(path):
                filing.save(path)
            case HatchEgg(egg, sex):
                filing.hatch(egg, sex)
            case Bring(entry):
                filing.bring(entry)
            case Export(entry, path):
                filing.export(entry, path)
            case Shelve(entry):
                self._menu.shelve(entry)
            case AskToShare(entry):
                self._menu.share(self._view, entry)
            case Visit(creature):
                self._toggle_atlas()
                play.stage.compose(0)
                play.select(creature, look=True)
                play.viewport.arrive()
            case Edit(source):
                self._menu.edit(source)
            case Branch(checkpoint):
                filing.branch(checkpoint)
            case Publish(name, suffix, write):
                filing.publish(name, suffix, write)
            case to.Read(creature):
                self._menu.turn_to(
                    Page("Journal", journal.WIDTH, journal.Journal(self._care.biographer, creature).draw)
                )
            case to.OpenPortal(folder):
                with session.trying():
                    filing.open_portal(self._care, folder, self._settings)
            case _:
                raise NotImplementedError(command)

    def _actions(self) -> dict[Do, Callable[[], object]]:
        play, hand, session, menu, filing = self._play, self._play.hand, self._session, self._menu, self._filing
        return {
            Do.UNDO: hand.undo,
            Do.OFFER: lambda: play.with_creature(hand.offer),
            Do.SHOW: lambda: hand.show(play.middle),
            Do.TALK: lambda: self._view.layout.focus("speech"),
            Do.TRICKS: self._toggle_tricks,
            Do.THROW: lambda: play.with_creature(lambda _: hand.aim("throw")),
            Do.LURE: lambda: play.with_creature(lambda _: hand.aim("lure")),
            Do.CHALLENGES: menu.show_challenges,
            Do.GRAB: self._view.pointer.grab,
            Do.CARRY: lambda: play.with_creature(hand.carry),
            Do.LET_GO: hand.let_go,
            Do.REMOVE_THING: hand.remove,
            Do.HATCH: lambda: hand.hatch(session.sim.census.eggs[session.selected or 0]),
            Do.MEDICATE: lambda: play.with_creature(hand.medicate),
            Do.PAIR: lambda: play.with_creature(hand.start_pairing),
            Do.TOGGLE_BREEDING: lambda: play.with_creature(hand.toggle_breeding),
            Do.NAME: self._start_naming,
            Do.SELECT_NEXT: play.select_next,
            Do.DESELECT: play.deselect,
            Do.FOLLOW: play.viewport.toggle_following,
            Do.CLOSE_IN: play.viewport.close_in,
            Do.GO_HOME: play.viewport.go_home,
            Do.PAUSE: session.toggle_pause,
            Do.STEP: session.step_once,
            Do.COLONY: self._hud.colony.toggle,
            Do.MEMORIAL: lambda: self._hud.colony.show("memorial"),
            Do.SCENTS: self._toggle_scents,
            Do.MUTE: self._toggle_mute,
            Do.ESCAPE: self._escape,
            Do.MENU: menu.toggle,
            Do.CLOSE_PAGE: menu.close,
            Do.HATCHERY: menu.open_hatchery,
            Do.ATLAS: self._toggle_atlas,
            Do.JOURNAL: lambda: self._with_anyone(lambda life: self.obey(to.Read(life.id))),
            Do.PHOTO: lambda: play.with_creature(self._photograph),
            Do.FAVOURITE: lambda: self._with_anyone(self._toggle_favourite),
            Do.SHOWS: menu.open_shows,
            Do.ASK_TO_ENTER: menu.ask_to_enter,
            Do.PORTAL: lambda: menu.turn_to(
                Page("Portal", gateway.WIDTH, gateway.Gateway(self._care, filing.home.portal).draw)
            ),
            Do.EDITOR: menu.edit,
            Do.DESIGNER: menu.open_designer,
            Do.ASK_TO_EDIT: menu.ask_to_edit,
            Do.NEW_WORLD: menu.choose_world,
            Do.START_OVER: filing.start_over,
            Do.RESTOCK: filing.restock,
            Do.ASK_TO_SAVE: lambda: menu.ask_to_save(session.sim.spec.name or "World"),
            Do.ASK_TO_IMPORT: menu.ask_to_import,
            Do.EXPORT_EGG: self._export_egg,
            Do.SAVE_SETTINGS: self._save_settings,
            Do.RESTART_GUIDE: self._restart_guide,
            Do.FINISH_GUIDE: self._finish_guide,
            Do.QUIT: filing.quit,
            Do.QUIT_UNSAVED: filing.leave,
        }

    def _escape(self) -> None:
        if self._atlas.open and not self._menu.page:
            self._atlas.escape()
        elif self._menu.page or not self._play.hand.let_go():
            self._menu.toggle()

    def _toggle_atlas(self) -> None:
        if self._atlas.open and not self._menu.page:
            self._atlas.close()
        else:
            self._play.hand.let_go()
            self._atlas.open, self._menu.page = True, None

    def _with_anyone(self, action: Callable[[Life], None]) -> None:
        """Whoever is selected, alive or not."""
        action(life) if (life := self._session.life) else self._session.tell("Click a creature first.")

    def _photograph(self, life: Life) -> None:
        stage, tell = self._play.stage, self._session.tell
        photo = Annotate(creature=life.id, photo=photograph(self._view.renderer, stage.scene, stage.spot(life)))
        self._sounds.play("shutter")
        self._session.submit(photo, lambda _: tell(f"The photo is in {life.name}'s journal (J)."))

    def _toggle_favourite(self, life: Life) -> None:
        dear = not self._session.sim.album.of(life).favourite
        self._session.submit(Pin(creature=life.id, favourite=dear))
        self._session.tell(f"{life.name} is {'a favourite. You will hear if it is in danger' if dear else 'unpinned'}.")

    def _toggle_tricks(self) -> None:
        self._play.hand.training = not self._play.hand.training

    def _start_naming(self) -> None:
        life = self._session.life
        if life and life.died is None:
            self._hud.card.start_naming(life.id)
            self._view.layout.focus("name")
        else:
            self._session.tell("Click a creature first.")

    def _toggle_scents(self) -> None:
        outdoors = self._play.stage.outdoors
        if outdoors.source:
            outdoors.sniffing = not outdoors.sniffing
        else:
            self._session.tell("Nothing in this world has a scent.")

    def _toggle_mute(self) -> None:
        self._settings.muted = not self._settings.muted
        self._save_settings()

    def _export_egg(self) -> None:
        if life := self._session.life:
            self._menu.share(self._view, Entry(life.named_egg(), life=life), "egg")
        else:
            self._session.tell("Select the creature whose egg you want first.")

    def _restart_guide(self) -> None:
        self._menu.page, self._settings.guided = None, False
        self._play.hand.done.clear()
        self._play.viewport.go_home()

    def _finish_guide(self) -> None:
        self._settings.guided = True
        self._session.tell(AFTER_THE_GUIDE)
        self._save_settings()

    def _save_settings(self) -> None:
        self._filing.save_settings(self._settings)
