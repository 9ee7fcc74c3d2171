"""The windows that every menu is made of."""

from collections.abc import Callable

from karat import Widget

from engine import ui


def add_window(
    parent: Widget | None, title: str, width: int = 130, back: Callable[[], object] | None = None
) -> Widget:
    """It takes all input. `back` hears Escape and the gamepad's east button."""
    window = ui.add(parent, "panel", modal=True, on_back=back)
    ui.change(window, anchor="center", direction="column", width=width)
    ui.add(window, "label", title, style="heading")
    return window


def open_page(screen: Widget, title: str, fill: Callable[[Widget], None]) -> None:
    """Shows a window in place of what is on a screen, until the player goes back."""
    covered = ui.children(screen)

    def close() -> None:
        ui.remove(window)
        for widget in covered:
            ui.set_visible(widget, True)

    for widget in covered:
        ui.set_visible(widget, False)
    window = add_window(screen, title, width=200, back=close)
    fill(window)
    ui.add(window, "button", "Back", on_click=close)
