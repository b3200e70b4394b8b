"""Colony: the population, and any heritable trait, over the world's history."""

from imgui_bundle import imgui, implot

from alife.brain.opinions.phrases import plural
from alife.probes.heredity.colony import TRAITS, Chronicle
from alife.probes.wording import spaced
from alife.ui.inspector.diagrams.plots import lines, plot
from alife.ui.inspector.panel import Panel
from alife.ui.inspector.widgets import card, heading, meter, note, pick, section, to_the_right
from alife.ui.platform.theme import BERRY, INK, PLUM

SIDE = 260
FRESH_TICKS = 100


class Colony(Panel):
    title = "Colony"
    _trait, _kind = "size", ""

    def draw(self) -> None:
        view, census, trait = self.view, self.view.sim.census, self._trait
        key = view.sim.tick // FRESH_TICKS, census.births, len(census.living)
        chronicle = view.memo("chronicle", key, lambda: Chronicle(census, view.sim.tick))
        population = view.memo("population", key, chronicle.population)
        kinds = chronicle.kinds if len(chronicle.kinds) > 1 else []
        kind = self._kind if self._kind in kinds else next(iter(kinds), "")
        series = view.memo("trait", (key, trait, kind), lambda: chronicle.trait(trait, kind))
        height = (imgui.get_content_region_avail().y - 6) / 2

        limits = 0, 1.2 * max(column.max() for column in population.columns.values()) + 1
        with (
            card("population", -SIDE - 7, height),
            plot(view, "population", "Population", population, limits=limits) as shown,
        ):
            if shown:
                lines(population)
        imgui.same_line()
        with card("census", 0, height):
            heading(f"{len(census.living)} alive, {len(census.eggs)} in eggs")
            if kinds:
                note(", ".join(f"{column[-1]:.0f} {name}" for name, column in population.columns.items()), INK)
            note(
                f"Mean generation {census.generation():.1f}. Of {census.births} hatched, "
                f"{census.matured} have grown up and {census.died_young} died young."
            )
            section("Deaths" if census.deaths else "No deaths yet")
            for cause, count in census.deaths.most_common():
                imgui.text(cause)
                to_the_right(130)
                meter(count / census.deaths.total(), 84, BERRY)
                imgui.same_line()
                imgui.text(str(count))

        title = f"{spaced(trait).capitalize()} among living {plural(kind or 'creature')}: mean and standard deviation"
        with card("trait", -SIDE - 7), plot(view, trait, title, series, legend=False) as shown:
            if shown:
                mean, low, high = series.columns.values()
                implot.plot_shaded("spread", series.seconds, low, high, implot.Spec(fill_color=PLUM, fill_alpha=0.3))
                implot.plot_line("mean", series.seconds, mean, implot.Spec(line_color=PLUM, line_weight=2.5))
        imgui.same_line()
        with card("traits"):
            if kinds:
                self._kind = pick("kind", kind, kinds, -1)
            for name in ("generation", *TRAITS):
                if imgui.selectable(spaced(name), name == trait)[0]:
                    self._trait = name
