import karat.*
import karat.math.normalize
import karat.math.sqrt
import kotlin.io.path.writeText
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertContentEquals
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertNotEquals
import kotlin.test.assertSame
import kotlin.test.assertTrue

class CallsTest : GameTest() {
    @Test
    fun `numbers, enums and plain structs cross both ways`() {
        assertEquals(3.0, sqrt(9.0))
        assertEquals(Vec2(0, -1), normalize(Vec2(0, -7)))
        assertEquals(Color(0xFF, 0xC9, 0x3C), rgb(0xFFC93C))
        assertEquals(Key.LEFT_SHIFT, keyFromName(keyName(Key.LEFT_SHIFT)))
        assertEquals(16, fieldSize(FieldType.QUAT))
        game.settings.setInteger("far", Long.MIN_VALUE)
        assertEquals(Long.MIN_VALUE, game.settings.integerOr("far"))
        assertTrue(game.settings.booleanOr("absent", fallback = true))
    }

    @Test
    fun `text keeps its accents and emoji`() {
        val text = "été, 日本語, 🦊"
        game.window.title = text
        assertEquals(text, game.window.title)
        game.assets.files.addTextFile("un été.txt", text)
        assertEquals(text, game.assets.files.readText("un été.txt"))
        assertContentEquals(text.toByteArray(), game.assets.files.read("un été.txt"))
        assertEquals(listOf("un été.txt"), game.assets.files.list())
    }

    @Test
    fun `arrays cross both ways, however large`() {
        val bytes = ByteArray(40 shl 20) { (it * 31).toByte() }
        game.assets.files.addFile("large.bin", bytes)
        assertTrue(bytes.contentEquals(game.assets.files.read("large.bin")))
        val sound = game.audio.create("hum", FloatArray(4800) { 0.5f })
        assertEquals(0.1, game.audio.info(sound).seconds)
        val grid = game.paths.createGrid(MapGrid(width = 3, height = 1), intArrayOf(1, 5, 1))
        assertEquals(5, game.paths.cost(grid, Cell(1, 0)))
        assertEquals(Cell(2, 0), game.paths.find(grid, Cell(0, 0), Cell(2, 0)).cells.last())
    }

    @Test
    fun `definitions have the engine's defaults, and nest`() {
        val def = WidgetDef(text = "Oui", layout = Layout(width = 50.percent, padding = Edges("1 2")))
        assertEquals(def, game.ui.definition(game.ui.add(Widget.NONE, WidgetKind.BOX, def)))
        val fields = listOf(FieldDef("a", FieldType.U8), FieldDef("b", FieldType.F64))
        val info = layOut(ComponentDef("Pair", fields))
        assertEquals(ComponentInfo(ComponentDef("Pair", fields, ByteArray(16)), listOf(0, 8), 16), info)
    }

    @Test
    fun `an image is a list of colours or bytes`() {
        val image = Image(2, 1, listOf(Color("#F00"), Color("#01020380")))
        writePng("$folder/two.png", image)
        val loaded = readImage("$folder/two.png")
        assertEquals(image, loaded)
        assertContentEquals(byteArrayOf(-1, 0, 0, -1, 1, 2, 3, -128), loaded.toRgba())
        assertContentEquals(image.toRgba(), loaded.toRgba())
        assertEquals(
            Size(2, 1),
            game.graphics.textureSize(game.graphics.createTexture("two", Image(2, 1, image.toRgba()))),
        )
    }

    @Test
    fun `shorthands and operators`() {
        assertEquals(50.percent, Length("50%"))
        assertEquals(Edges(8.px, 8.px, 8.px, 8.px), Edges(8f))
        assertEquals(Vec2(-3, -5), -(Vec2(1, 2) * 4f - Vec2(2, 6) / 2f))
        assertEquals(Vec3(3, 5, 7), 2f * Vec3(1, 2, 3) + Vec3(1, 1, 1))
    }

    @Test
    fun `objects are arguments, and results that are owned or lent`() {
        assertSame(game.worlds.add(SideWorldDef("town")), game.worlds["town"])
        val before = world.hash
        Snapshot().use { snapshot ->
            world.save(snapshot)
            game.spawn(Health())
            assertNotEquals(before, world.hash)
            world.restore(snapshot)
        }
        assertEquals(before, world.hash)
    }

    @Test
    fun `components can be used by id, as bytes`() {
        val id = world.declare(ComponentDef("Level", listOf(FieldDef("n", FieldType.U8))))
        val entity = world.spawn(listOf(ComponentData(id, byteArrayOf(1))))
        world.writeComponent(entity, id, byteArrayOf(2))
        assertFailsWith<IllegalArgumentException> { world.writeComponent(entity, id, ByteArray(9)) }
        QueryRun(world, world.makeQuery(listOf(QueryTerm(id, TermKind.WRITE)))).use { run ->
            assertTrue(run.next())
            assertEquals(listOf(entity), run.entities)
            with(run.column(0).data) { put(0, (get(0) + 1).toByte()) }
            assertFalse(run.next())
        }
        assertContentEquals(byteArrayOf(3), world.readComponent(entity, id))
        world.sendEvent(ComponentData(id, byteArrayOf(7)))
        assertEquals(7, world.readEvents(id).data.get(0))
    }

    @Test
    fun `an error has its code, place and hint, and later calls work`() {
        folder.resolve("bad.toml").writeText("a = 1\nb = = 2\n")
        game.engineLog.level = LogLevel.OFF
        val error = assertRefused(ErrorCode.BAD_FORMAT) { Config(game.assets, "bad.toml").integer("a") }
        assertEquals("bad.toml" to 2, error.file.takeLast(8) to error.line)
        assertContains("$error", "bad.toml:2: ${error.message}")
        assertNotEquals("", assertRefused(ErrorCode.NOT_FOUND) { game.input.actionDown("absent") }.hint)
        assertEquals(0L, game.frame)
    }

    @Test
    fun `bad arguments are errors`() {
        assertRefused(ErrorCode.STALE_HANDLE) { world.despawn(Entity.NONE) }
        assertRefused(ErrorCode.STALE_HANDLE) { game.get<Health>(Entity(12345)) }
        assertRefused(ErrorCode.INVALID_ARGUMENT) { game.physics2D.setGravity(Vec2(Float.NaN, 0f)) }
        assertFailsWith<IllegalArgumentException> { game.graphics.setClearColor(Color(r = 256)) }
        assertFailsWith<IllegalArgumentException> { game.log.info("a\u0000b") }
        assertFailsWith<IllegalArgumentException> { world.spawnBatch(-1, emptyList()) }
        for (text in listOf("", "FFC93C", "#FFC93", "#GGG")) assertFailsWith<IllegalArgumentException> { Color(text) }
    }

    @Test
    fun `a relative asset folder starts at the working directory`() {
        Game(config().copy(assetFolder = "tests/kotlin")).use { assertTrue(it.assets.files.exists("CallsTest.kt")) }
    }

    @Test
    fun `half of a surrogate pair becomes the replacement character`() {
        assertEquals("\uFFFDa🦊\uFFFD?", world.values.text(world.values.string("\udc00a🦊\ud800?")))
    }

    @Test
    fun `a colour with eight digits is refused`() {
        assertRefused(ErrorCode.INVALID_ARGUMENT) { rgb(0x80FFC93C.toInt()) }
        assertRefused(ErrorCode.INVALID_ARGUMENT) { rgb(0x10FFC93C) }
    }

    @Test
    fun `a transform's position is its coordinates`() {
        val place = Transform3D(x = 1f, y = 2f, z = 3f)
        place.position = -(place.position - Vec3(8, 6, 2) / 2f)
        assertEquals(Transform3D(x = 3f, y = 1f, z = -2f), place)
        assertEquals(Vec2(3, 6), 3f * Vec2(1, 2))
    }

    @Test
    fun `a mix is an array of samples`() {
        game.audio.play(game.audio.create("hum", FloatArray(4800) { 0.5f }))
        val samples = game.audio.mix(0.05)
        assertEquals(2 * 2400, samples.size)
        assertTrue(samples.last() in 0.1f..0.5f, "${samples.last()}")
    }

    @Test
    fun `an image needs four bytes for each pixel`() {
        val error = assertFailsWith<IllegalArgumentException> { Image(2, 2, ByteArray(15)) }
        assertEquals("15 bytes are not 2 by 2 pixels", error.message)
    }

    @Test
    fun `an image made from bytes has colours`() {
        assertEquals(listOf(Color(255, 2, 3, 4)), Image(1, 1, byteArrayOf(-1, 2, 3, 4)).pixels)
    }

    @Test
    fun `a game needs no config`() {
        Game().use { assertEquals("Karat", it.config.title) }
        runGame {
            assertEquals("Karat", config.title)
            update { quit() }
        }
    }

    @Test
    fun `a call that cannot fit is refused, and later calls work`() {
        assertRefused(ErrorCode.LIMIT_EXCEEDED) { game.spawnBatch(Int.MAX_VALUE) { listOf(Velocity()) } }
        assertEquals(Velocity(1f), game.get<Velocity>(game.spawn(Velocity(1f))))
    }
}
