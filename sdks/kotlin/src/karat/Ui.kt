@file:JvmName("Karat")
@file:JvmMultifileClass

package karat

import karat.internal.Origin

/** A game's menus, dialogs and heads-up displays. */
public class Ui internal constructor(origin: Origin) : UiApi(origin) {
    /**
     * Adds widgets to [parent], or to the screen, and returns what [content] does.
     *
     * ```
     * ui.build { panel(WidgetDef(menu = true)) { button("Quit") { onClick { game.quit() } } } }
     * ```
     */
    @JvmSynthetic
    public fun <R> build(parent: Widget = Widget.NONE, content: WidgetBuilder.() -> R): R =
        WidgetBuilder(this, parent).content()
}

/** This many pixels. */
@get:JvmSynthetic
public val Number.px: Length get() = Length(toFloat(), LengthUnit.PIXELS)

/** This share of the parent's size. */
@get:JvmSynthetic
public val Number.percent: Length get() = Length(toFloat(), LengthUnit.PERCENT)
