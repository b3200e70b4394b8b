"""What the player is doing in the editor, apart from how it is drawn. Each edit is written to the disk at once."""

from pathlib import Path
from typing import Any

from alife.core.errors import AlifeError
from alife.files.binary.sharing import free_path
from alife.files.storage.disk import naming, read, write
from alife.files.text.toml import TEXT_LIMIT, locate, read_world
from alife.files.text.world_draft import Steps, WorldDraft
from alife.files.world_setup import Plan
from alife.lab.experiments.provision import sample_world, shortages
from alife.ui.session import Session

BLANK = """\
format = 2
name = "My world"
kinds_from = "meadow"
place = [
  { kind = "water", shore = true, count = 8 },
]
colony = [
  { genome = "mayfly", count = 60, ages = [0.05, 0.95], variety = 0 },
]

[land]
width = 72
depth = 40
ponds = [
  { x = 20, y = 14, rx = 4, ry = 3 },
  { x = 52, y = 26, rx = 4, ry = 3 },
]

[settings]
lifespan = 6  # minutes, which is short enough to watch evolution
day = 10_000  # it is always daytime
noon_temperature = 20
night_temperature = 20
mutation = 3
"""


class DrawingBoard:
    """A file in its own folder is changed itself. Any other is copied there by the first edit."""

    def __init__(self, session: Session, folder: Path, eggs: Path) -> None:
        self._session, self.folder, self.eggs = session, folder, eggs
        self.tab, self.tool, self.kind = "things", "move", ""
        self.chosen: Steps | None = None  # a pond, an island, a patch or a placement
        self.typed: str | None = None  # text that does not load yet
        self.refusal = ""  # and why
        self._draft: WorldDraft | None = None
        self._written: str | None = None  # what is in the file, if it has one of its own

    @property
    def draft(self) -> WorldDraft:
        """At first, the world that was last worked on."""
        if not self._draft:
            self.begin()
            with self._session.trying(), naming(self.folder):
                for path in sorted(self.folder.glob("*.toml"), key=lambda one: one.stat().st_mtime)[-1:]:
                    self.open(str(path))
        assert self._draft
        return self._draft

    @property
    def is_kept(self) -> bool:
        return self._written is not None

    def begin(self) -> None:
        self._turn_to(WorldDraft(BLANK, self.folder / "new.toml", self._look), None)

    def open(self, source: str) -> None:
        with self._session.trying():
            read_world(path := locate(source, "world").absolute())  # so that any fault is told with the file's name
            text = _text_of(path)
            self._turn_to(WorldDraft(text, path, self._look), text if path.parent == self.folder.absolute() else None)
            if self.is_kept and self._unfinished.exists():
                self.tab = "file"
                self.retype(_text_of(self._unfinished))

    def set(self, *changes: tuple[Steps, Any]) -> bool:
        with self._session.trying():
            self._catch_up()
            self.draft.set(*changes)
            self.keep()
            return True
        return False

    def travel(self, back: bool) -> None:
        with self._session.trying():
            self.typed, self.chosen = None, None
            self.draft.undo() if back else self.draft.redo()
            self.keep()

    def retype(self, text: str) -> None:
        """Text that does not load is kept beside the file."""
        self.typed, self.chosen = text, None
        try:
            self.draft.retype(text)
            self.typed = None
        except AlifeError as error:
            self.refusal = str(error)
        with self._session.trying():
            self.keep()

    def keep(self) -> Path:
        draft = self.draft
        if not self.is_kept:
            with naming(self.folder):
                self.folder.mkdir(parents=True, exist_ok=True)
            draft.moved_to(free_path(self.folder, draft.plan.spec.name, ".toml"))
        if draft.text != self._written:
            write(draft.path, draft.text.encode(errors="replace"))
            self._written = draft.text
        with naming(self._unfinished):
            write(self._unfinished, self.typed.encode(errors="replace")) if self.typed else self._unfinished.unlink(
                True
            )
        return draft.path

    def rename(self, name: str) -> None:
        """Its file too."""
        if self.set((("name",), name)):
            with self._session.trying(), naming(self.draft.path):
                self.draft.path = self.draft.path.rename(free_path(self.folder, name, ".toml"))

    @property
    def _unfinished(self) -> Path:
        return self.draft.path.with_suffix(".unfinished")

    def _catch_up(self) -> None:
        """With what another program has done to the file."""
        if self.is_kept and self.draft.path.exists() and (text := _text_of(self.draft.path)) != self._written:
            with naming(self.draft.path):
                self.draft.retype(text)
            self._written, self.chosen = text, None
            raise AlifeError("The file had been changed elsewhere, so it has been read again. Try that once more.")
        if self.typed is not None:
            raise AlifeError("First put right what you typed under File, or undo it.")

    def _turn_to(self, draft: WorldDraft, written: str | None) -> None:
        self._draft, self._written, self.typed, self.chosen, self.kind, self.tool = (
            draft,
            written,
            None,
            None,
            "",
            "move",
        )

    def _look(self, plan: Plan) -> None:
        sample = sample_world(plan)
        self.sample, self.warnings = sample, shortages(plan, sample) + plan.warnings()


def _text_of(path: Path) -> str:
    return read(path, TEXT_LIMIT).decode("utf-8-sig", errors="replace")
