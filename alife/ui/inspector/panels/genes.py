"""Genes: the genome in words, where each gene came from, a comparison, and a copy to edit and lay as an egg."""

from imgui_bundle import imgui

from alife.core.errors import AlifeError
from alife.genetics.genes import Gene
from alife.lab.probes.editing import Draft, edited, range_of
from alife.lab.probes.genes import GeneRow, gene_rows, gene_words, value_words, values_of
from alife.lab.probes.wording import count_of, spaced
from alife.ui.inspector.header import creature_picker
from alife.ui.inspector.palette import ink
from alife.ui.inspector.panel import NOBODY, Panel
from alife.ui.inspector.widgets import (
    card,
    heading,
    label,
    literal,
    note,
    notice,
    section,
    toggle,
    type_of,
    visible_rows,
)
from alife.ui.theme import BERRY, HEADING, HONEY, INK, LEAF, MUTED, ROSE, SKY, SMALL, Icon
from alife.world.census import Life
from alife.world.keeping import Introduce

SIDE = 330
PARENTS = {"mother": ROSE, "father": SKY}


class Genes(Panel):
    title = "Genes"
    _query = _picked = _problem = ""
    _only_notable = _scroll = False
    _other: Life | None = None

    def turn_to(self, gene: str) -> None:
        self._picked, self._query, self._only_notable, self._scroll = gene, "", False, True

    def draw(self) -> None:
        view, life, other = self.view, self.view.life, self._other
        if life is None:
            notice(*NOBODY)
            return
        draft = view.memo("draft", life.id, lambda: Draft(life))
        key = life.id, other and id(other.egg)
        rows = view.memo("genes", key, lambda: gene_rows(life.egg, other.egg.genome if other else None))
        with card("genome", -SIDE - 7):
            self._toolbar(life, rows)
            self._table(
                view.memo("found genes", (key, self._query, self._only_notable), lambda: self._filter(rows)), draft
            )
        imgui.same_line()
        imgui.begin_group()
        with card("gene", 0, -150):
            row = next((row for row in rows if row.gene.id == self._picked), None)
            if row:
                self._editor(row, draft)
            else:
                note("Click a gene to read it in full, or to edit it in a copy.")
        with card("copy"):
            self._copy(life, draft)
        imgui.end_group()

    def _filter(self, rows: list[GeneRow]) -> list[GeneRow]:
        words = self._query.casefold().split()
        return [
            row
            for row in rows
            if (row.mutation or row.difference or not self._only_notable)
            and all(word in f"{row.gene.id} {row.gene.type} {row.words}".casefold() for word in words)
        ]

    def _toolbar(self, life: Life, rows: list[GeneRow]) -> None:
        imgui.set_next_item_width(200)
        self._query = imgui.input_text_with_hint("##search genes", f"{Icon.SEARCH} Search", self._query)[1]
        imgui.same_line()
        if toggle("Mutated or different", self._only_notable):
            self._only_notable = not self._only_notable
        imgui.same_line(0, 16)
        label("Compare with")
        self._other = (
            creature_picker(self.view, "compare", self._other.name if self._other else "nobody", 170) or self._other
        )
        if self._other:
            imgui.same_line()
            if imgui.button(Icon.CLOSE):
                self._other = None
        egg = life.egg
        facts = [count_of(len(egg.genome.genes), "gene"), count_of(len(egg.mutations), "mutation")]
        if egg.mother:
            paternal = sum(row.parent == "father" for row in rows)
            facts[0] += f", {len(egg.genome.genes) - paternal} from {egg.mother} and {paternal} from {egg.father}"
        if cut := [mutation.gene for mutation in egg.mutations if mutation.how == "cut"]:
            facts.append(f"lost {', '.join(cut)}")
        if self._other:
            facts.append(f"{sum(bool(row.difference) for row in rows)} differ from {self._other.name}'s")
        note("; ".join(facts) + ".")

    def _table(self, rows: list[GeneRow], draft: Draft) -> None:
        flags = imgui.TableFlags_.scroll_y | imgui.TableFlags_.row_bg | imgui.TableFlags_.resizable
        with type_of(SMALL + 1):
            if not imgui.begin_table("genes", 4, flags):
                return
            last = f"{literal(self._other.name)} has" if self._other else "Mutation"
            for name, weight in (("Gene", 1.5), ("From", 0.62), ("What it does", 4.4), (last, 2.2)):
                imgui.table_setup_column(name, imgui.TableColumnFlags_.width_stretch, weight)
            imgui.table_setup_scroll_freeze(0, 1)
            imgui.table_headers_row()
            if self._scroll:
                place = next((place for place, row in enumerate(rows) if row.gene.id == self._picked), 0)
                imgui.set_scroll_y((place - 5) * (imgui.get_text_line_height() + 2 * imgui.get_style().cell_padding.y))
                self._scroll = False
            for place in visible_rows(len(rows)):
                self._row(rows[place], draft)
            imgui.end_table()

    def _row(self, row: GeneRow, draft: Draft) -> None:
        gene, changed = draft.gene(row.gene.id), row.gene.id in draft.changes
        imgui.table_next_row()
        if changed or row.mutation:
            imgui.table_set_bg_color(imgui.TableBgTarget_.row_bg1, ink(SKY, 0.25) if changed else ink(HONEY, 0.4))
        imgui.table_next_column()
        if imgui.selectable(literal(row.gene.id), row.gene.id == self._picked, imgui.SelectableFlags_.span_all_columns)[
            0
        ]:
            self._picked, self._problem = row.gene.id, ""
        imgui.table_next_column()
        imgui.text_colored(PARENTS.get(row.parent, MUTED), row.parent)
        imgui.table_next_column()
        imgui.text_colored(
            INK if gene else MUTED, (gene_words(gene) if gene else "Cut from the copy") if changed else row.words
        )
        imgui.table_next_column()
        imgui.text(row.difference if self._other else row.mutation)

    def _editor(self, row: GeneRow, draft: Draft) -> None:
        gene_id, gene = row.gene.id, draft.gene(row.gene.id)
        heading(gene_id, HEADING)
        imgui.text_wrapped(row.words + ".")
        note(f"{spaced(row.gene.type).capitalize()} gene" + (f", from its {row.parent}." if row.parent else "."))
        if row.mutation:
            note(f"Mutation: {row.mutation}", BERRY)
        if self._other and row.difference:
            note(f"{self._other.name}: {row.difference}", SKY)
            if imgui.button(literal(f"Use {self._other.name}'s")):
                draft.put(gene_id, next((own for own in self._other.egg.genome.genes if own.id == gene_id), None))
        section("In the copy")
        if gene:
            self._values(gene, draft)
            if imgui.button("Cut this gene"):
                draft.put(gene_id, None)
            imgui.same_line()
        if gene_id in draft.changes and imgui.button("As it was"):
            draft.put(gene_id, draft.original.get(gene_id))

    def _values(self, gene: Gene, draft: Draft) -> None:
        imgui.push_id(gene.id)
        for name, value in values_of(gene).items():
            label(spaced(name), 130)
            imgui.set_next_item_width(-1)
            text = imgui.input_text(f"##{name}", value_words(value), imgui.InputTextFlags_.auto_select_all)[1]
            if imgui.is_item_deactivated_after_edit():
                try:
                    draft.put(gene.id, edited(gene, name, text))
                    self._problem = ""
                except AlifeError as error:
                    self._problem = str(error)
            if span := range_of(gene, name):
                imgui.set_item_tooltip(f"from {span[0]:g} to {span[1]:g}")
        imgui.pop_id()
        if self._problem:
            note(f"{Icon.WARNING} {self._problem}", BERRY)

    def _copy(self, life: Life, draft: Draft) -> None:
        view = self.view
        heading(f"A copy, with {count_of(len(draft.changes), 'change')}")
        imgui.begin_disabled(view.moment is not None)
        if imgui.button(f"{Icon.EGG} Lay it as an egg"):
            try:
                view.session.submit(Introduce(egg=draft.egg()), self._laid)
            except AlifeError as error:
                view.session.complain(error)
        imgui.end_disabled()
        if draft.changes:
            imgui.same_line()
            if imgui.button("Start again"):
                draft.changes.clear()
        note(", ".join(draft.changes) or f"Edits never touch {life.name}.", LEAF if draft.changes else MUTED)

    def _laid(self, creature: int) -> None:
        self.view.session.tell(f"Laid {self.view.name_of(creature)}'s egg (id {creature}) at the nest.")
