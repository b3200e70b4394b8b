"""Opinions: what it has been taught, what it expects, and what it makes of you."""

import math

from imgui_bundle import imgui

from alife.brain.opinions.rules import sentences
from alife.core.verbs import VERBS
from alife.core.vocabulary import NEVER
from alife.probes.mind.choices import weighed
from alife.probes.mind.kinds import beliefs
from alife.probes.mind.trees import Fork, leaf_of, lesson_counts, lessons_of, tree
from alife.probes.specimen import Specimen
from alife.probes.wording import CONCEPT_VERBS, count_of, input_words
from alife.ui.inspector.diagrams.belief_table import draw_beliefs
from alife.ui.inspector.diagrams.tree_map import draw_tree, height_of
from alife.ui.inspector.links import draw_memories
from alife.ui.inspector.options import SHOWN_LESSONS
from alife.ui.inspector.panel import MindPanel
from alife.ui.inspector.widgets import card, heading, meter, note, section, shortened, toggle, wrap_before
from alife.ui.platform.theme import BERRY, ROSE

SIDE = 320
BONDS = (
    (0.3, "It trusts you"), (0.05, "It likes you"), (-0.05, "It hardly knows you"), (-0.3, "It is wary of you"),
    (-math.inf, "It dreads you"),
)  # fmt: skip


class Opinions(MindPanel):
    title = "Opinions"
    _verb = 0
    _listed = SHOWN_LESSONS
    _about = ""  # the thing whose path is lit
    _leaf: int | None = None

    def turn_to(self, leaf: tuple[str, int]) -> None:
        self._verb, self._leaf = VERBS.index(leaf[0]), leaf[1]

    def draw_specimen(self, specimen: Specimen) -> None:
        for verb, (name, lessons) in enumerate(zip(CONCEPT_VERBS, [*lesson_counts(specimen), 0], strict=True)):
            words = f"{name} ({lessons})###{name}" if lessons else f"{name}###{name}"
            if verb:
                wrap_before(words)
            if toggle(words, verb == self._verb):
                self._verb, self._leaf = verb, None
        root = self.view.memo("tree", (specimen, self._verb), lambda: tree(specimen, self._verb))
        lit = self._path_in_use(specimen, root) if root else []
        leaves = {leaf.node: leaf for leaf in root.leaves()} if root else {}
        leaf = leaves.get(-1 if self._leaf is None else self._leaf) or (
            lit[-1] if lit and len(lit[-1].lessons) else None
        )
        leaf = leaf or next(iter(leaves.values()), None)

        height = min(max(height_of(root) + 84, 200), imgui.get_content_region_avail().y * 0.6) if root else 72
        with card("tree", -SIDE - 7 if root else 0, height):
            self._tree(specimen, root, lit, leaf)
        if leaf:
            imgui.same_line()
            with card("lessons", 0, height):
                heading(f"{count_of(len(leaf.lessons), 'lesson')} under “{leaf.label}”")
                draw_memories(self.view, specimen, lessons_of(specimen, leaf, self._listed))
                if len(leaf.lessons) > self._listed and imgui.text_link("Show older ones"):
                    self._listed += 2 * SHOWN_LESSONS
        with card("expectations", -SIDE - 7):
            self._expectations(specimen)
        imgui.same_line()
        with card("keeper"):
            _bond(specimen)
            _words(specimen)

    def _path_in_use(self, specimen: Specimen, root: Fork) -> list[Fork]:
        """For its best option with this verb, or else for the thing that it attends to."""
        choices = sorted(weighed(specimen), key=lambda choice: choice.verb != self._verb)
        self._about = choices[0].thing if choices else ""
        return root.path_to(leaf_of(specimen, self._verb, choices[0].candidate.sight)) if choices else []

    def _tree(self, specimen: Specimen, root: Fork | None, lit: list[Fork], leaf: Fork | None) -> None:
        verb = CONCEPT_VERBS[self._verb]
        if root is None:
            heading(f"No opinions about “{verb}”")
            if verb not in VERBS:
                note("Seeing is not a deed, so it cannot be taught.")
            elif not specimen.brain.opinions.leaves:
                note("It has no working opinion lobe, so no lesson can take hold.")
            else:
                note("Stroke or slap it as it does this, and a tree will grow here.")
            return
        opinions = specimen.brain.opinions
        key = specimen.life.id, opinions.nodes[: opinions.node_count].tobytes()
        thoughts = self.view.memo("thoughts", key, lambda: sentences(opinions, specimen.vocabulary))
        thought = "; ".join(sentence for (about, _), sentence in thoughts.items() if about == verb)
        thought = f"{specimen.name} thinks: {thought or 'nothing much'}."
        heading(shown := shortened(thought, 1.9 * imgui.get_content_region_avail().x))
        if shown != thought and imgui.is_item_hovered():
            imgui.set_tooltip(thought.replace("; ", ";\n"))
        if lit:
            note(f"The lit path is for {self._about}, which it has in mind. Click a leaf for its lessons.")
        if clicked := draw_tree(root, lit, leaf):
            self._leaf, self._listed = clicked.node, SHOWN_LESSONS

    def _expectations(self, specimen: Specimen) -> None:
        verb = self._verb
        rows = self.view.memo(
            "beliefs",
            (specimen.life.id, int(specimen.brain.deeds), specimen.tick // 10, specimen.life.lesions, verb),
            lambda: beliefs(specimen, verb),
        )
        heading(f"What it expects “{CONCEPT_VERBS[verb]}” to do to each drive")
        draw_beliefs(rows)


def _bond(specimen: Specimen) -> None:
    bond = float(specimen.brain.bond)
    heading(next(words for least, words in BONDS if bond >= least))
    imgui.text(f"Bond {bond:+.2f}")
    imgui.same_line(100)
    meter(abs(bond), imgui.get_content_region_avail().x, ROSE if bond > 0 else BERRY)


def _words(specimen: Specimen) -> None:
    section("Words")
    lexicon, names = specimen.brain.lexicon, specimen.vocabulary.names
    if not lexicon.count:
        note("It knows none yet.")
    for sound, meaning, hearings in lexicon.words[: lexicon.count][["sound", "meaning", "hearings"]].tolist():
        sense = "it is unsure of" if meaning == NEVER else f"means {input_words(names[meaning])}"
        imgui.text_wrapped(f"“{names[sound].removeprefix('word=')}” {sense} (heard {count_of(hearings, 'time')})")
