"""From what someone asks for to the designs of runs. Whatever can be refused is, before anything is written."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from alife.core.errors import AlifeError
from alife.core.limits import MINUTE
from alife.files.storage.disk import Source, making_folder, naming
from alife.files.text.overrides import changed, gives
from alife.files.text.toml import locate
from alife.files.world_setup import Plan, plan_world
from alife.genetics.breeding import Egg
from alife.lab.runs.batches import write_batch
from alife.lab.runs.design import Design, Goal, check_unused, write_design
from alife.lab.runs.origins import keep_sources, read_source
from alife.lab.runs.runner import check_startable
from alife.pets.portal.folder import Folder
from alife.world.spec.storyteller import chosen_difficulty
from alife.world.transplant import check_transplant

DEFAULTS: dict[str, Any] = {"seed": 0, "goal": Goal(ticks=60 * MINUTE), "migration": 0.02, "migrate_every": 12_000}
WITH_A_PORTAL = {"migration": 0.1, "migrate_every": 600}


class Planner:
    """Designs runs that all start from one world file, save or checkpoint."""

    def __init__(
        self,
        source: Source,
        genomes: Sequence[Source | Egg] = (),
        no_learning: bool = False,
        storyteller: str | None = None,
        **options: Any,
    ) -> None:
        """`options` are fields of a `Design`. One that is None is left to its default, or to that of the source."""
        self._source, self._genomes, self._no_learning, self._storyteller = source, genomes, no_learning, storyteller
        self._saved = read_source(locate(source, "world"))
        given = {key: value for key, value in options.items() if value is not None}
        self._options = DEFAULTS | (self._saved.defaults if self._saved else {})
        self._options |= (WITH_A_PORTAL if "portal" in given else {}) | given
        if "portal" in given:
            Folder(Path(given["portal"]))
            if self._options.get("islands", 1) > 1:
                raise AlifeError("--portal is for one world: leave out --islands")
        self.saves = self._saved.saves if self._saved else []
        self.warnings: dict[str, None] = {}
        if self._options.get("islands", 1) == 1 and given.keys() & WITH_A_PORTAL.keys() and "portal" not in given:
            self.warnings["there is one island, so nothing migrates: add --islands"] = None
        if self._saved and genomes:
            raise AlifeError("--genome cannot go with a save, which brings its own creatures")
        if len(self.saves) > 1 and self._options["islands"] != len(self.saves):
            raise AlifeError(f"{source} has {len(self.saves)} islands. Leave out --islands, or name one island's save")

    def design(self, changes: Mapping[str, Any]) -> Design:
        given = dict(changes)
        if self._storyteller is not None and gives(given, "storyteller.difficulty"):
            raise AlifeError("--storyteller would overrule the change to storyteller.difficulty. Leave one out")
        if self._no_learning and not gives(given, "learning"):
            given = {"learning": False} | given
        spec, breeds = self._plan(given)
        if self._no_learning and spec.settings.learning:
            raise AlifeError("--no-learning cannot go with a --set or --sweep that turns learning on. Leave one out")
        teller = None if self._storyteller is None else chosen_difficulty(self._storyteller, spec.storyteller)
        origin = self._saved and self._saved.origin
        with naming("the run"):
            return Design(world=spec, breeds=breeds, storyteller=teller, changes=given, origin=origin, **self._options)

    def _plan(self, changes: dict[str, Any]) -> Plan:
        if self._saved:
            plan = Plan(changed(self._saved.sims[0].spec, changes), self._saved.breeds)
            with naming(self._source):
                for sim in self._saved.sims:
                    check_transplant(sim, plan.spec)
            return plan
        plan = plan_world(self._source, self._genomes, **changes)
        named = [n for n in range(len(plan.breeds)) if self._genomes and gives(changes, f"colony.{n + 1}.genome")]
        if any(plan_world(self._source, **changes).breeds[n] != plan.breeds[n] for n in named):
            raise AlifeError("--genome would overrule the change to a colony's genome. Leave one out")
        self.warnings.update(dict.fromkeys(plan.warnings()))
        return plan


def lay_out(folder: Path, designs: Design | Sequence[Design], saves: list[bytes], **more: Any) -> None:
    """Make the folder of a run, or of a batch, whose manifest also holds `more`."""
    for design in [designs] if isinstance(designs, Design) else designs:
        check_startable(design)
    check_unused(folder)  # again, since compiling may have taken a while
    with making_folder(folder):
        keep_sources(folder, saves)
        write_design(folder, designs) if isinstance(designs, Design) else write_batch(folder, designs, **more)
