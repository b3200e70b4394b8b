"""Genes: the genome in words, where each gene came from, a comparison, and a copy to edit and lay as an egg."""

from imgui_bundle import imgui

from alife.probes.heredity.editing import Draft
from alife.probes.heredity.genes import GeneRow, gene_rows, gene_words
from alife.probes.wording import count_of
from alife.ui.inspector.gene_editor import GeneEditor
from alife.ui.inspector.header import creature_picker
from alife.ui.inspector.palette import ink
from alife.ui.inspector.panel import NOBODY, Panel
from alife.ui.inspector.view import View
from alife.ui.inspector.widgets import card, label, literal, note, notice, toggle, type_of
from alife.ui.platform.theme import BARK, HONEY, INK, MUTED, ROSE, SKY, SMALL, Icon
from alife.ui.widgets.controls import visible_rows
from alife.world.state.census import Life

SIDE = 330
PARENTS = {"mother": ROSE, "father": SKY}


class Genes(Panel):
    title = "Genes"
    _query = _picked = ""
    _only_notable = _scroll = False
    _other: Life | None = None

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._editor = GeneEditor(view)

    def turn_to(self, gene: str) -> None:
        self._picked, self._query, self._only_notable, self._scroll = gene, "", False, True

    def draw(self) -> None:
        view, life, other = self.view, self.view.life, self._other
        if life is None:
            notice(*NOBODY)
            return
        draft = view.memo("draft", life.id, lambda: view.drafts.get(life.id) or Draft(life))
        key = life.id, other and id(other.egg)
        rows = view.memo(
            "genes", key, lambda: gene_rows(life.egg, other.egg.genome if other else None, view.sim.chemicals)
        )
        with card("genome", -SIDE - 7):
            self._toolbar(life, rows)
            self._chromosome(rows)
            self._table(
                view.memo("found genes", (key, self._query, self._only_notable), lambda: self._filter(rows)), draft
            )
        imgui.same_line()
        imgui.begin_group()
        with card("gene", 0, -118):
            row = next((row for row in rows if row.gene.id == self._picked), None)
            if row:
                self._editor.draw_gene(row, draft, other)
            else:
                note("Click a gene to read it in full, or to edit it in a copy.")
        with card("copy"):
            self._editor.draw_copy(draft)
        if draft.changes:
            view.drafts[life.id] = draft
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

    def _chromosome(self, rows: list[GeneRow]) -> None:
        """The genes end to end, coloured by parent, so that the crossovers show. Dots mark mutations."""
        (x, y), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
        draw, step = imgui.get_window_draw_list(), width / max(len(rows), 1)
        for place, row in enumerate(rows):
            left, picked = x + place * step, row.gene.id == self._picked
            colour = ink(INK) if picked else ink(PARENTS.get(row.parent, BARK), 0.55)
            draw.add_rect_filled((left, y + 8), (left + max(step - 1, 1), y + 22), colour)
            if row.mutation:
                draw.add_circle_filled((left + step / 2, y + 3), 3.5, ink(HONEY))
        clicked = imgui.invisible_button("chromosome", (width, 24))
        if rows and imgui.is_item_hovered():
            row = rows[min(max(int((imgui.get_mouse_pos().x - x) / step), 0), len(rows) - 1)]
            imgui.set_tooltip(f"{row.gene.id}: {row.words}")
            if clicked:
                self.turn_to(row.gene.id)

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
            self._picked = row.gene.id
        imgui.table_next_column()
        imgui.text_colored(PARENTS.get(row.parent, MUTED), row.parent)
        imgui.table_next_column()
        imgui.text_colored(
            INK if gene else MUTED, (gene_words(gene) if gene else "Cut from the copy") if changed else row.words
        )
        imgui.table_next_column()
        imgui.text(row.difference if self._other else row.mutation)
