"""The panels, in the order of their tabs. A new one is one file here and one line in `PANELS`."""

from alife.ui.inspector.panel import Panel
from alife.ui.inspector.panels.body import Body
from alife.ui.inspector.panels.brain import Brain
from alife.ui.inspector.panels.colony import Colony
from alife.ui.inspector.panels.debug import Debug
from alife.ui.inspector.panels.family import Family
from alife.ui.inspector.panels.genes import Genes
from alife.ui.inspector.panels.opinions import Opinions
from alife.ui.inspector.panels.packs import Packs
from alife.ui.inspector.panels.plans import Plans
from alife.ui.inspector.panels.senses import Senses
from alife.ui.inspector.panels.society import Society
from alife.ui.inspector.panels.what_if import WhatIf
from alife.ui.inspector.panels.why import Why

PANELS: tuple[type[Panel], ...] = (
    Why,
    Brain,
    Opinions,
    Plans,
    Body,
    Senses,
    Society,
    Packs,
    Genes,
    Family,
    Colony,
    WhatIf,
    Debug,
)  # fmt: skip
