"""The interface, with a widget's layout and callbacks as keywords beside its other fields."""

import dataclasses
from collections.abc import Mapping
from typing import Any, Unpack

from karat import _binding
from karat._api import (
    Layout,
    LayoutOptions,
    UiBase,
    UiCallback,
    UiChoice,
    UiEventKind,
    Widget,
    WidgetDef,
    WidgetDefOptions,
    WidgetKind,
    WidgetKindName,
)

_LAYOUT_FIELDS = {field.name for field in dataclasses.fields(Layout)}
_CALLBACKS = {f"on_{kind.name.lower()}": kind for kind in UiEventKind}


class WidgetOptions(WidgetDefOptions, LayoutOptions, total=False):
    on_click: UiCallback | None
    on_change: UiCallback | None
    on_submit: UiCallback | None
    on_enter: UiCallback | None
    on_leave: UiCallback | None
    on_focus: UiCallback | None
    on_blur: UiCallback | None
    on_drag_start: UiCallback | None
    on_drop: UiCallback | None
    on_drag_end: UiCallback | None
    on_back: UiCallback | None
    on_key: UiCallback | None
    on_gamepad_button: UiCallback | None
    on_right_click: UiCallback | None


class Ui(UiBase):
    """A game's menus, dialogs and heads-up displays."""

    def add(
        self,
        /,
        parent: Widget | None,
        kind: WidgetKind | WidgetKindName,
        def_: WidgetDef | str | None = None,
        **options: Unpack[WidgetOptions],
    ) -> Widget:
        """Adds a widget. The keywords are the fields of `WidgetDef` and `Layout`, and callbacks.

        A string in place of the description is its text.

        ui.add(menu, "button", "Play", width="50%", on_click=play)
        """
        if isinstance(def_, str):
            def_ = WidgetDef(text=def_)
        widget = super().add(parent, kind, _with_options(def_ or WidgetDef(), options))
        self._listen(widget, options)
        return widget

    def change(self, widget: Widget, /, **options: Unpack[WidgetOptions]) -> None:
        """Changes some of what `add` takes, and keeps the rest."""
        fields = " ".join(options.keys() - _CALLBACKS.keys())
        self.set_fields(widget, fields, _with_options(WidgetDef(), options))
        self._listen(widget, options)

    def set_def(
        self,
        /,
        widget: Widget | None,
        def_: WidgetDef | None = None,
        **options: Unpack[WidgetOptions],
    ) -> None:
        """Replaces all of a widget's description. The keywords are those of `add`."""
        super().set_def(widget, _with_options(def_ or WidgetDef(), options))
        self._listen(widget, options)

    def _listen(self, widget: Widget | None, options: Mapping[str, Any]) -> None:
        for name in options.keys() & _CALLBACKS:
            self.on(widget, _CALLBACKS[name], options[name])


def _with_options(definition: WidgetDef, options: Mapping[str, Any]) -> WidgetDef:
    layout = {name: options[name] for name in options.keys() & _LAYOUT_FIELDS}
    fields = {name: options[name] for name in options.keys() - layout.keys() - _CALLBACKS.keys()}
    definition = dataclasses.replace(definition, **fields)
    definition.layout = dataclasses.replace(definition.layout, **layout)
    for name in ("focusable", "blocks_pointer"):
        if isinstance(choice := getattr(definition, name), bool):
            setattr(definition, name, UiChoice.YES if choice else UiChoice.NO)
    return definition


_binding.bind_class("Ui", Ui)
