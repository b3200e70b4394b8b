"""Notes the text and the widgets of each frame that an inspector draws, so that a test can read it and aim at it."""

import functools

from imgui_bundle import imgui

WIDGETS = (
    "button", "small_button", "invisible_button", "selectable", "text_link", "checkbox", "begin_tab_item",
    "slider_int", "slider_float", "input_text", "input_text_with_hint", "begin_combo",
)  # fmt: skip
TEXTS = ("text", "text_wrapped", "text_colored", "set_tooltip")


class Spy:
    def __init__(self, inspector, patch=setattr):
        self.inspector, self.frames = inspector, 0
        self.texts, self.widgets, self._watching = [], [], False
        for name in WIDGETS:
            patch(imgui, name, self._widget(getattr(imgui, name), name))
        for name in TEXTS:
            patch(imgui, name, self._text(getattr(imgui, name)))
        compose = inspector.compose

        def watched():
            self.texts, self.widgets, self._watching = [], [], True
            compose()
            self.frames, self._watching = self.frames + 1, False

        inspector.compose = watched

    def reads(self, words):
        return any(words in text for text in self.texts)

    def find(self, label, across=0.5):
        """A point on the first visible widget with this label, or failing that with this in its label."""
        boxes = [box for name, box in self.widgets if label in name.split("##")]
        boxes += [box for name, box in self.widgets if label in name]
        return boxes and [boxes[0][0] + across * (boxes[0][2] - boxes[0][0]), (boxes[0][1] + boxes[0][3]) / 2]

    def _widget(self, draw, kind):
        @functools.wraps(draw)
        def noted(label, *arguments, **keywords):
            result = draw(label, *arguments, **keywords)
            if self._watching and not (kind == "begin_combo" and result) and imgui.is_item_visible():
                self.widgets.append((label, [*imgui.get_item_rect_min(), *imgui.get_item_rect_max()]))
                self.texts.append(label)
            return result

        return noted

    def _text(self, draw):
        @functools.wraps(draw)
        def noted(*arguments):
            if self._watching:
                self.texts.append(arguments[-1])
            draw(*arguments)

        return noted
