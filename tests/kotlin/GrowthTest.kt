import karat.*
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertNotEquals
import kotlin.test.assertSame

/** The shapes that let later versions add values, fields and getters. */
class GrowthTest : GameTest() {
    data class Binding(var key: Key = Key.SPACE) : Component

    @Test
    fun `a value that only a newer engine knows is kept`() {
        val entity = game.spawn(Sprite(blend = BlendMode.of(200)), Binding(Key.of(250)))
        assertSame(BlendMode.of(200), game.get<Sprite>(entity).blend)
        assertEquals("UNKNOWN_250", game.get<Binding>(entity).key.name)
        assertFailsWith<IllegalArgumentException> { Key.of(-1) }
    }

    @Test
    fun `an enum has names, in files too`() {
        assertSame(Key.LEFT_SHIFT, Key.valueOf("LEFT_SHIFT"))
        assertFailsWith<IllegalArgumentException> { Key.valueOf("ANY") }
        game.spawn(Binding(Key.LEFT_SHIFT))
        assertContains(game.sceneFiles.toJson(world), "left_shift")
    }

    @Test
    fun `a definition compares, copies and prints as a data class does`() {
        val def = SceneDef("cave")
        assertEquals(def, SceneDef().copy(name = "cave"))
        assertEquals(def.hashCode(), def.copy().hashCode())
        assertNotEquals(def, def.copy(file = "cave.json"))
        assertContains("$def", "SceneDef(name=cave, file=")
        assertEquals(ComponentDef(defaults = byteArrayOf(1)), ComponentDef(defaults = byteArrayOf(1)))
    }

    @Test
    fun `the copy that a property gives cannot be changed`() {
        assertFailsWith<IllegalStateException> { game.config.width = 30 }
        assertFailsWith<IllegalStateException> { game.physics2D.settings.substeps = 3 }
        game.physics2D.settings = game.physics2D.settings.copy().apply { substeps = 3 }
        assertEquals(3, game.physics2D.settings.substeps)
    }

    @Test
    fun `a property's setter is a method too`() {
        game.window.setTitle("Set")
        assertEquals("Set", game.window.title)
    }

    @Test
    fun `an enum's values sort by number`() {
        val sorted = listOf(LogLevel.INFO, LogLevel.WARNING, LogLevel.of(200))
        assertEquals(sorted, sorted.asReversed().sorted())
    }
}
