"""One gene in full, with the controls that change it in a copy of the genome."""

from imgui_bundle import imgui

from alife.core.errors import AlifeError
from alife.genetics.genes import Gene
from alife.probes.heredity.editing import Draft, edited, range_of
from alife.probes.heredity.genes import GeneRow, value_words, values_of
from alife.probes.wording import count_of, spaced
from alife.ui.inspector.view import View
from alife.ui.inspector.widgets import heading, label, literal, note, section
from alife.ui.platform.theme import BERRY, HEADING, LEAF, MUTED, SKY, Icon
from alife.world.commands.husbandry import Introduce
from alife.world.state.census import Life


class GeneEditor:
    def __init__(self, view: View) -> None:
        self.view = view
        self._typed: dict[str, str] = {}  # by value, until the field is left
        self._problem: tuple[str, str] | None = None  # a gene's id, and why its last edit was refused

    def draw_gene(self, row: GeneRow, draft: Draft, other: Life | None) -> None:
        gene_id, gene = row.gene.id, draft.gene(row.gene.id)
        heading(gene_id, HEADING)
        imgui.text_wrapped(row.words + ".")
        note(f"{spaced(row.gene.type).capitalize()} gene" + (f", from its {row.parent}." if row.parent else "."))
        if row.mutation:
            note(f"Mutation: {row.mutation}", BERRY)
        if other and row.difference:
            note(f"{other.name}: {row.difference}", SKY)
            if imgui.button(literal(f"Use {other.name}'s")):
                draft.put(gene_id, next((own for own in other.egg.genome.genes if own.id == gene_id), None))
        section("In the copy")
        if gene:
            self._values(gene, draft)
            if imgui.button("Cut this gene"):
                draft.put(gene_id, None)
            imgui.same_line()
        if gene_id in draft.changes and imgui.button("As it was"):
            draft.put(gene_id, draft.original.get(gene_id))

    def _values(self, gene: Gene, draft: Draft) -> None:
        refusal = self._problem[1] if self._problem and self._problem[0] == gene.id else ""
        imgui.push_id(gene.id)
        for name, value in values_of(gene).items():
            label(spaced(name), 130)
            imgui.set_next_item_width(-1)
            typed, text = imgui.input_text(f"##{name}", value_words(value), imgui.InputTextFlags_.auto_select_all)
            if imgui.is_item_activated() or typed:
                self._typed[name] = text
            if imgui.is_item_deactivated_after_edit():
                try:
                    draft.put(gene.id, edited(gene, name, self._typed[name]))
                    self._problem = None
                except AlifeError as error:
                    self._problem = gene.id, str(error)
            if not refusal and (span := range_of(gene, name)):  # the tip would cover it
                imgui.set_item_tooltip(f"from {span[0]:g} to {span[1]:g}")
        imgui.pop_id()
        if refusal:
            note(f"{Icon.WARNING} {refusal}", BERRY)

    def draw_copy(self, draft: Draft) -> None:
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
        note(", ".join(draft.changes) or f"Edits never touch {draft.life.name}.", LEAF if draft.changes else MUTED)

    def _laid(self, creature: int) -> None:
        self.view.session.tell(f"Laid {self.view.name_of(creature)}'s egg (id {creature}) at the nest.")
