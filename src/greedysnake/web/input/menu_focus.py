"""Working the page's buttons and fields with a cross and two buttons."""

from typing import TYPE_CHECKING

import js

from ..dom import by_id, document, focus_board, top_dialog, window

if TYPE_CHECKING:
    from ...engine.direction import Direction
    from ..dom import Element

_CONTROLS = "button:enabled, input:not([type=file]), select, summary, a"
_OFF_COURSE = 3  # how much further a control seems for lying to one side


def enter() -> None:
    _point_at(by_id("open-presets") if _is_shown(by_id("open-presets")) else by_id("sound"))


def move(direction: Direction) -> None:
    """To the nearest control that way. Sideways, a field with a range of values changes instead."""
    focused = document.activeElement
    if direction.dx and focused.matches("select, [type=number], [type=range]"):
        _change(focused, direction.dx)
        return
    (x, y), ranked = _centre(focused), []
    controls = list((top_dialog() or by_id("page")).querySelectorAll(_CONTROLS))
    for index, control in enumerate(controls):
        other_x, other_y = _centre(control)
        ahead = (other_x - x) * direction.dx + (other_y - y) * direction.dy
        aside = abs((other_x - x) * direction.dy + (other_y - y) * direction.dx)
        if ahead > 1 and _is_shown(control):
            is_in_a_form = control.closest("dialog") and direction.dy
            ranked.append((ahead + aside * (0.1 if is_in_a_form else _OFF_COURSE), index))
    _point_at(controls[min(ranked)[1]] if ranked else focused)


def activate() -> None:
    focused = document.activeElement
    if focused.matches("select"):
        _change(focused, 1)
    else:
        focused.click()


def back_out() -> None:
    dialog = top_dialog()
    if dialog and dialog.querySelector(".close"):
        dialog.querySelector(".close").click()
    else:
        focus_board()


def _change(field: Element, steps: int) -> None:
    if field.matches("select"):
        field.selectedIndex = (field.selectedIndex + steps) % field.length
    else:
        field.stepUp(steps)
    for event in ("input", "change"):
        field.dispatchEvent(js.Event.new(event))


def _point_at(control: Element) -> None:
    """Browsers draw the focus only for a keyboard."""
    control.focus()
    control.toggleAttribute("data-pointed-at", True)
    control.onblur = lambda _event: control.removeAttribute("data-pointed-at")


def _centre(control: Element) -> tuple[float, float]:
    box = control.getBoundingClientRect()
    return box.left + box.width / 2, box.top + box.height / 2


def _is_shown(control: Element) -> bool:
    is_folded = control.closest("details:not([open]) > :not(summary)")
    is_visible = window.getComputedStyle(control).visibility == "visible"
    return control.getClientRects().length > 0 and is_visible and not is_folded
