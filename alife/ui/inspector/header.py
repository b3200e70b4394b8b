"""The top of the window: who is being inspected, what it is doing, and a way to turn to another."""

from imgui_bundle import imgui

from alife.core.limits import TICK
from alife.core.names import SEXES, STAGES
from alife.probes.specimen import Specimen
from alife.probes.wording import ago, clock, count_of, duration, fate
from alife.ui.inspector.palette import ink
from alife.ui.inspector.view import View
from alife.ui.inspector.widgets import BOLD, literal, shortened, to_the_right, type_of
from alife.ui.platform.theme import BERRY, HEADING, MUTED, SAND, SPROUT, Icon
from alife.ui.widgets.controls import visible_rows
from alife.ui.widgets.wording import other_kind
from alife.world.state.census import Life

PICTURE = 68
PICKER = 210


def draw_header(view: View) -> None:
    life, (x, y) = view.life, imgui.get_cursor_screen_pos()
    backdrop = SPROUT if life and life.died is None else SAND
    imgui.get_window_draw_list().add_circle_filled((x + PICTURE / 2, y + PICTURE / 2), PICTURE / 2, ink(backdrop, 0.7))
    if life:
        imgui.image(view.portrait(life), (PICTURE, PICTURE))
    else:
        imgui.dummy((PICTURE, PICTURE))
    imgui.same_line(0, 14)
    imgui.begin_group()
    with type_of(HEADING + 6, BOLD):
        imgui.text(shortened(life.name, 330) if life else "Nobody is selected")
    if life:
        imgui.same_line(0, 12)
        imgui.align_text_to_frame_padding()
        imgui.text_colored(MUTED, _facts(view, life))
        if view.specimen and (tampering := _tampering(view.specimen)):
            imgui.same_line(0, 12)
            imgui.text_colored(BERRY, f"{Icon.WARNING} {tampering}")
    to_the_right(PICKER)
    chosen = creature_picker(view, "creature", life.name if life else "Choose a creature", PICKER)
    if chosen:
        view.session.selected = chosen.id
    with type_of(HEADING):
        imgui.text(shortened(_sentence(view), imgui.get_content_region_avail().x))
    imgui.end_group()


def creature_picker(view: View, name: str, preview: str, width: float) -> Life | None:
    """A list of the living, then the eggs, then the dead. Returns the one clicked."""
    chosen, census = None, view.sim.census
    imgui.set_next_item_width(width)
    if imgui.begin_combo(f"##{name}", literal(preview), imgui.ComboFlags_.height_large):
        lives = [*census.living.values(), *census.eggs.values(), *reversed(census.dead.values())]
        for life in (lives[row] for row in visible_rows(len(lives))):
            status = ", dead" if life.cause else ", egg" if life.born is None else ""
            if imgui.selectable(f"{literal(life.name)} ({life.id}{status})", False)[0]:
                chosen = life
        imgui.end_combo()
    return chosen


def _facts(view: View, life: Life) -> str:
    facts = [SEXES[life.sex], f"generation {life.egg.generation}", f"id {life.id}"]
    if life.born is not None:
        age = ((view.sim.tick if life.died is None else life.died) - life.born) * TICK
        facts.insert(1, duration(round(age)) + (" old" if life.died is None else " lived"))
    if view.specimen:
        facts[0] += f" {STAGES[view.specimen.body.stage]}"
    facts[0] = f"{facts[0]} {other_kind(life)}".strip()
    return "  ·  ".join(facts)


def _tampering(specimen: Specimen) -> str:
    brain = specimen.brain
    counts = {
        "lesion": len(specimen.life.lesions),
        "clamp": int(brain.clamped.sum() + abs(specimen.concepts["clamp"]).sum()),
    }
    return ", ".join(count_of(count, what) for what, count in counts.items() if count)


def _sentence(view: View) -> str:
    life, now = view.life, view.sim.tick
    if life is None:
        unborn = view.session.selected is not None and view.moment is not None
        return "It was not in the world yet." if unborn else "Click a creature in the world, or choose one here."
    if life.died is not None:
        last = f" This is how it was at {clock(view.specimen.tick)}." if view.specimen else ""
        return f"{life.name} {fate(life)} {ago(life.died, now)}.{last}"
    if view.specimen:
        return view.specimen.sentence
    return f"{life.name} is an egg, and hatches in {duration(round(max((life.due or 0) - now, 0) * TICK))}."
