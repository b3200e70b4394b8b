"""Body: drives and chemicals over time, with its diary marked on them, and the reactions that are running."""

from collections import defaultdict

import numpy as np
from imgui_bundle import imgui, implot

from alife.body.physics import health
from alife.body.state import GERMS, IMMUNITY
from alife.core.limits import TICK
from alife.core.names import SUBSTANCES
from alife.core.organs import ORGAN_TABLE
from alife.probes.blood import germs_gaining, harms, reactions
from alife.probes.diary import Entry
from alife.probes.series import Series
from alife.probes.specimen import Specimen
from alife.probes.wording import clock, duration, plain_use
from alife.ui.inspector.diagrams.plots import lines, plot
from alife.ui.inspector.links import gene_link, moment_link
from alife.ui.inspector.palette import colour_of, ink
from alife.ui.inspector.panel import MindPanel
from alife.ui.inspector.view import View
from alife.ui.inspector.widgets import bullet, card, heading, literal, meter, note, section, to_the_right, type_of
from alife.ui.platform.theme import BERRY, HONEY, LEAF, ROSE, SKY, SMALL, STRAW, Colour, faded
from alife.ui.widgets.controls import visible_rows

SIDE, LEVELS = 300, 200
STIRRING = 0.3  # a drive that has been this high is plotted unless it is switched off
MARKS = {"eat": colour_of("hunger"), "drink": SKY, "lesson": ROSE, "hit": BERRY, "slept": colour_of("sleepiness")}
MARKS |= {"woke": HONEY, "laid": LEAF, "grew": LEAF, "conceived": LEAF, "hunt": BERRY, "fell ill": colour_of("germs")}
MARKS |= {"feed": colour_of("hunger"), "heard an alarm": colour_of("fear")}


class Body(MindPanel):
    title = "Body"

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._switched: dict[tuple[str, str], bool] = {}  # the lines that have been turned on or off by hand

    def draw_specimen(self, specimen: Specimen) -> None:
        view = self.view
        drives, chemicals = view.memo("vitals", specimen, lambda: view.vitals.of(specimen))
        diary = view.diary(specimen)
        since = float(drives.seconds[0])
        marked = [entry for entry in diary if entry.tick * TICK >= since and _mark(entry)]
        height = (imgui.get_content_region_avail().y - 6) / 2
        imgui.begin_child("plots", (-SIDE - 7, 0))
        stirring = {name for name, column in drives.columns.items() if column.max() > STIRRING} | {"hunger", "thirst"}
        self._chart("drives", drives, stirring, marked, height)
        present = {name for name in SUBSTANCES if chemicals.columns[name].any()}
        self._chart("chemicals", chemicals, present, marked, height)
        imgui.end_child()
        imgui.same_line()
        imgui.begin_group()
        with card("reactions", 0, height):
            _health(specimen)
            _infection(specimen)
            _organs(specimen)
            self._reactions(specimen)
        with card("diary"):
            heading("Diary")
            with type_of(SMALL + 1):
                for entry in (diary[-1 - row] for row in visible_rows(len(diary))):
                    bullet(_mark(entry) or STRAW)
                    moment_link(view, entry.tick, f"{clock(entry.tick)}##{entry.text}")
                    imgui.same_line()
                    imgui.text(entry.text)
        imgui.end_group()

    def _chart(self, chart: str, series: Series, usual: set[str], diary: list[Entry], height: float) -> None:
        shown = [name for name in series.columns if self._switched.get((chart, name), name in usual)]
        with card(chart, 0, height):
            self._levels(chart, series, shown)
            imgui.same_line()
            imgui.begin_child("plot")
            with plot(self.view, chart, chart.capitalize(), series, limits=(-0.02, 1.08), legend=False) as drawn:
                if drawn:
                    _mark_events(diary)
                    lines(series.only(shown))
            imgui.end_child()

    def _levels(self, chart: str, series: Series, shown: list[str]) -> None:
        """Each level now. Clicking one turns its line on or off."""
        imgui.begin_child("levels", (LEVELS, 0))
        imgui.push_style_var(imgui.StyleVar_.item_spacing, (6, 4))
        names = list(series.columns)
        with type_of(SMALL + 1):
            for name in (names[row] for row in visible_rows(len(names))):
                level = float(series.columns[name][-1])
                imgui.push_style_color(imgui.Col_.header, ink(colour_of(name), 0.18))
                if imgui.selectable(literal(name), name in shown)[0]:
                    self._switched[chart, name] = name not in shown
                imgui.pop_style_color()
                imgui.same_line(88)
                meter(level, 62, colour_of(name))
                imgui.same_line()
                imgui.text(f"{level:.2f}")
        imgui.pop_style_var()
        imgui.end_child()

    def _reactions(self, specimen: Specimen) -> None:
        section("Reactions, a minute")
        flows = reactions(specimen)
        if not flows:
            note("Its genes give it none.")
        with type_of(SMALL + 1):
            for gene, equation, per_minute, waiting in flows:
                gene_link(self.view, gene.id)
                to_the_right(112)
                meter(per_minute**0.5, 64, LEAF)
                imgui.same_line()
                imgui.text(f"{per_minute:.3f}")
                note(f"{equation}: {waiting:.2f} waiting, half every {duration(gene.seconds)}")


def _health(specimen: Specimen) -> None:
    left = max(float(health(specimen.body)), 0)
    heading(f"Health {left:.0%}")
    imgui.same_line(130)
    meter(left, imgui.get_content_region_avail().x, LEAF if left > 0.5 else BERRY)
    if harm := harms(specimen):
        note("Harmed by " + ", ".join(f"{cause} {share:.0%}" for cause, share in harm.items()), BERRY)


def _organs(specimen: Specimen) -> None:
    section(f"Organs · upkeep {specimen.body.upkeep:.2f}")
    with type_of(SMALL):
        for place, (organ, size) in enumerate(zip(ORGAN_TABLE, specimen.body.organs.tolist(), strict=True)):
            if place % 2:
                imgui.same_line(SIDE / 2)
            imgui.begin_group()
            imgui.text(organ.name)
            imgui.same_line(58)
            meter(size, 38, LEAF)
            imgui.same_line()
            imgui.text(f"{size:.2f}")
            imgui.end_group()
            imgui.set_item_tooltip(literal(f"{plain_use(organ)} Upkeep {organ.upkeep * size**organ.power:.2f}."))


def _infection(specimen: Specimen) -> None:
    germs, immunity = float(specimen.body.level[GERMS]), float(specimen.body.loci[IMMUNITY])
    for name, level, colour in (("Germs", germs, colour_of("germs")), ("Immunity", immunity, SKY)):
        imgui.text(f"{name} {level:.2f}")
        imgui.same_line(130)
        meter(level, imgui.get_content_region_avail().x, colour)
    if germs:
        note(
            f"It is infected, and {'the germs are spreading' if germs_gaining(specimen) else 'is fighting it off'}.",
            BERRY,
        )


def _mark(entry: Entry) -> Colour | None:
    return MARKS.get(entry.verb if entry.what in ("did", "underwent") else entry.what)


def _mark_events(diary: list[Entry]) -> None:
    """A dot along the top for each event that matters to the body. Pointing at one names it."""
    marked = defaultdict(list)
    for entry in diary:
        marked[_mark(entry)].append(entry.tick * TICK)
    for colour, times in marked.items():
        if colour:
            seconds = np.array(times)
            implot.plot_inf_lines("##marks", seconds, implot.Spec(line_color=faded(colour, 0.3)))
            dots = implot.Spec(line_color=colour, fill_color=colour, marker=implot.Marker_.down, marker_size=4.5)
            implot.plot_scatter("##dots", seconds, np.full(len(seconds), 1.04), dots)
    if implot.is_plot_hovered():
        mouse = imgui.get_mouse_pos().x
        near = [e for e in diary if _mark(e) and abs(implot.plot_to_pixels(e.tick * TICK, 0).x - mouse) < 6]
        if near:
            imgui.set_tooltip("\n".join(f"{clock(entry.tick)}  {entry.text}" for entry in near))
