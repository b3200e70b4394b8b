"""Packs: each one's projects, who is assigned to them, and where they all are."""

from imgui_bundle import imgui

from alife.probes.packs import Goal, Member, Pack, packs
from alife.probes.wording import count_of
from alife.ui.inspector.diagrams.land_map import LandMap
from alife.ui.inspector.links import creature_link
from alife.ui.inspector.palette import colour_of, tint
from alife.ui.inspector.panel import Panel
from alife.ui.inspector.widgets import (
    BOLD,
    bullet,
    card,
    heading,
    literal,
    meter,
    note,
    notice,
    section,
    shortened,
    to_the_right,
    toggle,
    type_of,
    wrap_before,
)
from alife.ui.platform.theme import INK, LEAF, MUTED, PLUM, SMALL, TEXT

COLUMN, NAME = 280, 130
MAP_SHARE = 0.54  # of the height
TOP_PRIORITY = 1.5


class Packs(Panel):
    title = "Packs"
    _tribe = ""
    _followed: int | None = None

    def draw(self) -> None:
        view, sim = self.view, self.view.sim
        found = view.memo("packs", (id(sim), sim.tick, len(sim.census.living)), lambda: packs(sim))
        if not found:
            notice(
                "This world has no packs", "A colony with pack = true shares projects, as the prowlers of the wilds do."
            )
            return
        if view.life and view.life.id != self._followed:
            self._followed = view.life.id
            self._tribe = view.life.tribe if any(pack.tribe == view.life.tribe for pack in found) else self._tribe
        pack = next((pack for pack in found if pack.tribe == self._tribe), found[0])
        for number, other in enumerate(found):
            words = f"{literal(other.tribe)} ({len(_everyone(other))})###pack {number}"
            if number:
                wrap_before(words)
            if toggle(words, other is pack):
                self._tribe = other.tribe
        with card("map", 0, imgui.get_content_region_avail().y * MAP_SHARE):
            self._map(pack)
        with card("projects"):
            self._projects(pack)

    def _map(self, pack: Pack) -> None:
        places = [(item.x, item.y) for item in pack.goals] + [(item.x, item.y) for item in _everyone(pack)]
        land = LandMap(self.view, places or [(0, 0)])
        with land.drawn():
            for lead in pack.sightings:
                land.ring((lead.x, lead.y), 1 + 2 * lead.strength, tint(PLUM, lead.strength))
            for goal in pack.goals:
                for member in goal.members:
                    land.line((member.x, member.y), member.post or (goal.x, goal.y), colour_of(goal.what))
                    if member.post:
                        land.ring(member.post, 1.2, colour_of(goal.what))
            for goal in pack.goals:
                land.pin((goal.x, goal.y), colour_of(goal.what), shortened(goal.words, 170))
            for member in _everyone(pack):
                if member.life is self.view.life:
                    land.pin((member.x, member.y), LEAF, shortened(member.life.name, 120))
        with type_of(SMALL):
            note("A line joins each member to its project, or its post. Purple rings are shared sightings, which fade.")

    def _projects(self, pack: Pack) -> None:
        heading(f"{count_of(len(pack.goals), 'project')}, by priority")
        if not self.view.sim.spec.settings.projects:
            note("Projects are switched off in this world.")
        columns = max(int(imgui.get_content_region_avail().x // COLUMN) - bool(pack.others), 1)
        if imgui.begin_table("goals", columns, imgui.TableFlags_.borders_inner_v, (columns * COLUMN, 0)):
            for goal in pack.goals:
                imgui.table_next_column()
                self._goal(goal)
            imgui.end_table()
        if pack.others:
            imgui.same_line()
            imgui.begin_group()
            section("With no project")
            self._members(pack.others)
            imgui.end_group()

    def _goal(self, goal: Goal) -> None:
        bullet(colour_of(goal.what))
        with type_of(TEXT, BOLD):
            imgui.text(shortened(goal.words[0].upper() + goal.words[1:], NAME))
        to_the_right(108)
        meter(goal.priority / TOP_PRIORITY, 64, colour_of(goal.what))
        imgui.same_line()
        imgui.text(f"{goal.priority:.2f}")
        self._members(goal.members)
        imgui.dummy((0, 4))

    def _members(self, members: list[Member]) -> None:
        imgui.indent(16)
        imgui.push_style_var(imgui.StyleVar_.item_spacing, (7, 9))
        for member in members:
            creature_link(self.view, member.life.id, NAME)
            imgui.text_colored(INK if member.note in ("on it", "takes its post") else MUTED, member.note)
        if not members:
            note("Nobody is assigned.")
        imgui.pop_style_var()
        imgui.unindent(16)


def _everyone(pack: Pack) -> list[Member]:
    return [*(member for goal in pack.goals for member in goal.members), *pack.others]
