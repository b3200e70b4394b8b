"""What the player has chosen in the atlas of one world, and what its panels share."""

import numpy as np

from alife.core.organs import ORGAN_TABLE, ORGANS
from alife.lab.watching.taxonomy import Taxon
from alife.ui.atlas.roll import Crowd, Roll
from alife.ui.atlas.voyage import Voyage
from alife.ui.session import Session


class Desk:
    def __init__(self, session: Session, voyage: Voyage) -> None:
        self.sim, self.voyage, self.chronicle = session.sim, voyage, voyage.chronicle
        self.tab, self.colouring, self.layer = "species", "species", "ground"
        self.kind, self.trait = self.sim.census.kind, "coat"
        self.mark: float | None = None  # in the trait, for a cull or a blessing
        self.picked: list[int] = []  # up to two species, by number
        self.aiming = ""  # the power that waits for a click on the map
        self.chose_trait = False  # until then, it follows the organ that has changed most
        self._roll = Roll(self.sim)
        self.crowd: Crowd

    def refresh(self) -> None:
        if self.kind not in self.chronicle.taxonomies:
            self.kind, self.trait = next(iter(self.chronicle.taxonomies), ""), "coat"
        if not self.chose_trait and (moved := self.movers(organs=True)) and self.trait not in moved:
            self.mark, self.trait = None, moved[0]
        self.crowd = self._roll.call(self.chronicle, self.kind, self.trait)

    @property
    def traits(self) -> list[str]:
        return self.chronicle.taxonomies[self.kind].panel.names if self.kind else []

    @property
    def picked_taxa(self) -> list[Taxon]:
        return [taxon for number in self.picked for taxon in self.chronicle.taxa if taxon.number == number]

    def pick(self, number: int) -> None:
        self.picked = [one for one in self.picked if one != number] if number in self.picked else [*self.picked, number]
        self.picked = self.picked[-2:]

    def choose(self, kind: str, trait: str) -> None:
        self.kind, self.trait, self.mark, self.chose_trait, self.colouring = kind, trait, None, True, "trait"

    def movers(self, organs: bool) -> list[str]:
        """The organs that have changed by a tenth, or else other traits that have by more than chance; most first."""
        figures = [one.kinds[self.kind] for one in self.chronicle.readings if self.kind in one.kinds]
        if not figures:
            return []
        gaps, is_organ = np.nan_to_num(abs(figures[-1].means - figures[0].means)), np.isin(self.traits, ORGANS)
        scores = gaps * is_organ / 0.1 if organs else gaps * ~is_organ / (2 * figures[-1].drift ** 0.5 + 1e-6)
        return [self.traits[column] for column in np.argsort(-scores, kind="stable") if scores[column] > 1]

    def ends(self) -> tuple[str, str]:
        """Those of its span, in words."""
        if self.trait in ORGANS:
            organ = ORGAN_TABLE[ORGANS.index(self.trait)]
            return f"0, {organ.least}", f"1, {organ.most}"
        low, high = self.span()
        return f"{low:.3g}", f"{high:.3g}"

    def span(self) -> tuple[float, float]:
        """Of the trait, for scales."""
        values = self.crowd.values[~np.isnan(self.crowd.values)]
        if self.trait in ORGANS or not len(values):
            return 0, 1
        column = self.traits.index(self.trait)
        means = [one.kinds[self.kind].means[column] for one in self.chronicle.readings if self.kind in one.kinds]
        low, high = float(np.nanmin([*values, *means])), float(np.nanmax([*values, *means]))
        margin = 0.05 * (high - low) or 0.1 * abs(high) or 1
        return low - margin, high + margin
