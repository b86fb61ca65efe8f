"""Opening a text field, and keeping or dropping what was typed in it."""

from collections.abc import Callable

import pygame

from racegame.ui.control import with_id
from racegame.ui.scene import Env
from racegame.ui.shell.countdown import Countdowns
from racegame.ui.shell.display import Display
from racegame.ui.shell.editor import Editor
from racegame.ui.shell.keys import KeyPress
from racegame.ui.shell.tooltips import Tooltips
from racegame.ui.widgets.controls import SheetCell, TextField

NO_FONT_SECONDS = 7.0  # that the warning about a missing font stays
CLOSE_AGAIN_SECONDS = 15.0  # within which a second try closes the window, though the text was refused
REPEAT_DELAY_MS = 400
REPEAT_INTERVAL_MS = 35


class TextEntry:
    """Holds the Editor of whichever text field is open, and hands the finished text to that field.

    `notice_scene` is called when the text may have opened another scene, before a warning is shown on it.
    """

    def __init__(
        self,
        env: Env,
        display: Display,
        tooltips: Tooltips,
        countdowns: Countdowns,
        notice_scene: Callable[[], None],
    ) -> None:
        self.editor: Editor | None = None
        self._env = env
        self._display = display
        self._tooltips = tooltips
        self._notice_scene = notice_scene
        self._asked_to_close = countdowns.new()

    def open(self, field: TextField) -> None:
        self.editor = Editor(field)
        if field.is_in_form:
            self._env.scenes.top.focus = field.id
        pygame.key.set_text_input_rect(self._display.to_window(field.editor_box))
        pygame.key.start_text_input()
        pygame.key.set_repeat(REPEAT_DELAY_MS, REPEAT_INTERVAL_MS)

    def open_focused(self) -> None:
        """Open the field that has the focus, if it is one of a form's and none is open."""
        scene = self._env.scenes.top
        if self.editor is None and scene.has_form:
            focused = with_id(scene.focus, scene.controls())
            if isinstance(focused, TextField) and focused.is_in_form:
                self.open(focused)

    def close(self) -> None:
        """Close any open field, and drop what was typed in it."""
        if self.editor:
            self.editor = None
            self._tooltips.clear_warning()
            pygame.key.stop_text_input()
            pygame.key.set_repeat()

    def insert(self, text: str) -> None:
        """Type into the open field, if there is one."""
        if self.editor:
            self.editor.insert(text)
            self._tooltips.clear_warning()
            self._env.audio.play("type")

    def press(self, editor: Editor, press: KeyPress) -> TextField | None:
        """Act on a key in the open field. Returns the field to open next, if the key finished this one."""
        self._asked_to_close.stop()
        scene = self._env.scenes.top
        is_finished = False
        if editor.composing:  # the keys are the input method's
            if press.key == pygame.K_ESCAPE:
                editor.compose("", caret=0)
        elif press.key == pygame.K_RETURN:
            is_finished = self._commit(editor)
            if is_finished and editor.field.then:
                self._tooltips.attempt(editor.field.then, editor.field.editor_box)
        elif press.key == pygame.K_TAB:
            is_finished = self.leave(editor)
        elif press.key == pygame.K_ESCAPE:
            self.close()
        elif press.is_paste:
            editor.paste(self._env.pasted())
            self._tooltips.clear_warning()
        else:
            editor.press(press)
        following = with_id(editor.field.then_focus, scene.controls()) if is_finished else None
        return following if isinstance(following, TextField) else None

    def would_paste_many_cells(self, editor: Editor) -> bool:
        """Whether a cell is open and the clipboard has several, which are then for the scene to take."""
        if not isinstance(editor.field, SheetCell):
            return False
        text = self._env.pasted().strip()
        return "\t" in text or len(text.splitlines()) > 1

    def leave(self, editor: Editor) -> bool:
        """Keep what was typed, as the player goes elsewhere.

        Returns False if that was refused, or opened a question.
        """
        editor.insert(editor.composing)
        scene = self._env.scenes.top
        text = editor.text.strip()
        is_abandoned = not text and not editor.field.is_in_form  # in a form, it has been rubbed out
        if is_abandoned or text == editor.field.text:
            self.close()
            return True
        is_kept = self._commit(editor)
        if editor.field.is_in_form:
            scene.focus = editor.field.id  # only Enter goes on to `then_focus`
        return is_kept and scene is self._env.scenes.top

    def keep(self) -> bool:
        """Leave the open field if its text is something that is saved. Returns False as `leave` does."""
        if self.editor and self.editor.field.is_saved:
            return self.leave(self.editor)
        return True

    def may_close_window(self) -> bool:
        """Whether the text could be kept, or the player has been told that it cannot and has asked again."""
        if self.keep() or self._asked_to_close.is_running:
            return True
        if self._tooltips.warning:
            words, box = self._tooltips.warning
            self._tooltips.warn(f"{words} Close again to leave without it.", box, CLOSE_AGAIN_SECONDS)
        self._asked_to_close.start(CLOSE_AGAIN_SECONDS)
        return False

    def _commit(self, editor: Editor) -> bool:
        """Give the text to its field. If that refuses it, the field stays open and False is returned."""
        scene = self._env.scenes.top
        field = editor.field
        if not self._tooltips.attempt(lambda: field.commit(editor.text), field.editor_box):
            editor.select_all()
            return False
        if field.then_focus is not None:
            scene.focus = field.then_focus
        self.close()
        if warning := _missing_font_warning(editor.text, field):
            self._notice_scene()  # or a scene that the commit opened would clear the warning
            self._tooltips.warn(warning, field.editor_box, NO_FONT_SECONDS)
        return True


def _missing_font_warning(text: str, field: TextField) -> str | None:
    if text.isascii():
        return None
    from racegame.ui.gfx.text.fonts import missing

    codes = [f"U+{ord(point):04X}" for point in missing(text, field.style.face)]
    if not codes:
        return None
    if len(codes) == 1:
        return f"This computer has no font for {codes[0]}, so it shows as a box."
    others = codes[1] if len(codes) == 2 else f"{len(codes) - 1} other characters"
    return f"This computer has no font for {codes[0]} and {others}, so they show as boxes."
