"""Ways to meddle. Those that last do so for some lifespans, which is long enough for evolution to answer."""

import numpy as np
from imgui_bundle import imgui

from alife.ui.atlas.desk import Desk
from alife.ui.atlas.panels.traits import choose_trait, histogram
from alife.ui.commands import Commands
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon, packed
from alife.ui.view import PanelView
from alife.ui.widgets.controls import button, write
from alife.world.commands.events import ColdSnap, Glut, Outbreak
from alife.world.commands.powers import Bless, Cull, Radiation

LIFESPANS = 10
LONGEST = 10_000  # minutes
AIMED = {
    "flood": (
        Icon.WATER,
        "Flood",
        "A channel parts the land. If both sides have enough to breed, they may be two species in 50 generations",
    ),
    "bridge": (Icon.BRIDGE, "Land bridge", "A causeway joins two shores"),
}


def draw(view: PanelView, desk: Desk) -> Commands:
    sim, sky, size = desk.sim, desk.sim.sky, ((imgui.get_content_region_avail().x - 14) / 3, 36)
    minutes, ill = min(LIFESPANS * sim.spec.settings.lifespan, LONGEST), min(len(sim.census.living) // 3 + 1, 1000)
    spells: tuple[tuple[Icon, str, str, Glut | ColdSnap | Radiation, int], ...] = (
        (Icon.SUN, "Drought", "Plants grow at half their rate", Glut(growth=0.5, minutes=minutes), sky.glut_until),
        (Icon.SNOW, "Ice age", "It turns 12 degrees colder", ColdSnap(degrees=12, minutes=minutes), sky.snap_until),
        (
            Icon.RADIATION,
            "Radiation",
            "Eggs mutate five times as often",
            Radiation(minutes=minutes),
            sky.radiation_until,
        ),
    )
    for place, (icon, name, tip, command, until) in enumerate(spells):
        if place:
            imgui.same_line()
        on = bool(sim.tick + 1 < until)
        if button(
            f"{icon} {name}###{name}", f"{tip}, for {LIFESPANS} lifespans. Click again to end it", on=on, size=size
        ):
            spell = command.model_copy(update={"minutes": 1e-6}) if on else command
            desk.voyage.meddle(spell, f"{name} {'ended' if on else 'began'}")
    if button(f"{Icon.GERM} Plague###Plague", "A third of them fall ill, and pass it on", size=size):
        desk.voyage.meddle(Outbreak(count=ill), "A plague broke out")
    for power, (icon, name, tip) in AIMED.items():
        imgui.same_line()
        if button(f"{icon} {name}###{name}", tip, on=desk.aiming == power, size=size):
            desk.aiming = power * (desk.aiming != power)
    imgui.dummy((0, 4))
    write("Cull or bless, by a trait", size=15, font=view.gui.bold)
    if choose_trait(desk):
        _judge(desk)
    yield from ()


def _judge(desk: Desk) -> None:
    box = histogram(desk, min(imgui.get_content_region_avail().y - 110, 200))
    span, values = desk.span(), desk.crowd.values[~np.isnan(desk.crowd.values)]
    if imgui.is_item_active():
        desk.mark = float(np.interp(imgui.get_mouse_pos().x, (box.left, box.right), span))
    mark = float(np.median(values)) if desk.mark is None and len(values) else desk.mark or 0.0
    x = float(np.interp(mark, span, (box.left, box.right)))
    imgui.get_window_draw_list().add_line((x, box.top), (x, box.bottom), packed(theme.INK), 2.5)
    write(f"Drag the line. It is at {mark:.3g}.", theme.MUTED, 14)
    size = ((imgui.get_content_region_avail().x - 7) / 2, 32)
    for power, verb, done, tip in ((Bless, "Bless", "blessed", "Heals and fattens them, so that they breed"),
                                   (Cull, "Cull", "culled", "Kills them. The timeline can take you back")):  # fmt: skip
        for above, side in ((False, "below"), (True, "above")):
            if above:
                imgui.same_line()
            count = int((values > mark if above else values < mark).sum())
            if button(f"{verb} the {count:,} {side}###{verb} {side}", tip, size=size) and count:
                trait = desk.trait.replace("{", "{{").replace("}", "}}")
                command = power(kind=desk.kind, trait=desk.trait, mark=mark, above=above)
                desk.voyage.meddle(command, f"{{}} were {done}, for {trait} {side} {mark:.3g}")
