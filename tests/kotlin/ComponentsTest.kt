import karat.*
import kotlin.io.path.writeText
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertNull
import kotlin.test.assertSame
import kotlin.test.assertTrue

enum class Mood { CALM, FED_UP }

data class Everything(
    var flag: Boolean = true,
    var i8: Byte = Byte.MIN_VALUE,
    var i16: Short = Short.MIN_VALUE,
    var i32: Int = Int.MIN_VALUE,
    var i64: Long = Long.MIN_VALUE,
    var u8: UByte = UByte.MAX_VALUE,
    var u16: UShort = UShort.MAX_VALUE,
    var u32: UInt = UInt.MAX_VALUE,
    var u64: ULong = ULong.MAX_VALUE,
    var f32: Float = 0.1f,
    var f64: Double = 0.1,
    var vec2: Vec2 = Vec2(1, 2),
    var vec3: Vec3 = Vec3(1, 2, 3),
    var vec4: Vec4 = Vec4(1, 2, 3, 4),
    var quat: Quat = Quat(),
    var rect: Rect = Rect(1, 2, 3, 4),
    var color: Color = Color(1, 2, 3, 4),
    var entity: Entity = Entity(5),
    var texture: Texture = Texture(6),
    var asset: Asset = Asset(7),
    var string: String = "été",
    var list: List<UInt> = listOf(1u, UInt.MAX_VALUE),
    var map: Map<String, List<Mood>> = mapOf("é" to listOf(Mood.FED_UP), "a" to emptyList()),
) : Component

data class Villager(
    val homeTown: String,
    val mood: Mood,
    val age: Int = 30,
    val gifts: MutableList<String> = mutableListOf(),
) : Component

class ComponentsTest : GameTest() {
    data class Shake(var strength: Float = 0f) : Presentation

    data class Holder(val thing: StringBuilder) : Component

    data class Maybe(val number: Int?) : Component

    @Test
    fun `a field can have every type`() {
        assertEquals(FieldType.entries, world.componentInfo(game.declare<Everything>()).def.fields.map { it.type })
        val changed =
            Everything(flag = false, u32 = 7u, string = "", list = emptyList(), map = mapOf("🦊" to Mood.entries))
        assertEquals(changed, game.get<Everything>(game.spawn(changed)))
    }

    @Test
    fun `the engine knows the defaults`() {
        val entity = world.spawn(
            listOf(ComponentData(game.declare<Everything>()), ComponentData(game.declare<Villager>())),
        )
        assertEquals(Everything(), game.get<Everything>(entity))
        assertEquals(Villager("", Mood.CALM, 30), game.get<Villager>(entity))
    }

    @Test
    fun `a prefab names fields and entries in snake case`() {
        val villager = """{"home_town": "Élan", "mood": "fed_up", "gifts": ["pie"]}"""
        folder.resolve(
            "a.prefab.json",
        ).writeText("""{"version": 1, "entities": [{"components": {"Villager": $villager}}]}""")
        game.sceneFiles.onUnknownComponent { name -> if (name == "Villager") game.declare<Villager>() }
        val entity = game.sceneFiles.spawn("a.prefab.json")
        assertEquals(Villager("Élan", Mood.FED_UP, 30, mutableListOf("pie")), game.get<Villager>(entity))
    }

    @Test
    fun `the engine's components have text and lists, in a bare world too`() = World().use { bare ->
        val collider =
            Collider2D(Shape2D.POLYGON, points = listOf(Vec2(0, 0), Vec2(1, 0), Vec2(0, 1)), mask = ALL_LAYERS)
        for (access in listOf(game, bare)) {
            val entity = access.spawn(Text("née"), collider, Sprite(trimLeft = 65535))
            assertEquals(Text("née"), access.get<Text>(entity))
            assertEquals(collider, access.get<Collider2D>(entity))
            assertEquals(65535, access.get<Sprite>(entity).trimLeft)
        }
    }

    @Test
    fun `components are added, set, edited and removed`() {
        val entity = game.spawn()
        assertNull(game.getOrNull<Health>(entity))
        assertRefused(ErrorCode.NOT_FOUND) { game.set(entity, Health(1)) }
        game.add(entity, Health(1))
        game.set(entity, Health(2))
        game.edit<Health>(entity) { points *= 3 }
        assertEquals(Health(6), game.getOrNull<Health>(entity))
        game.add(entity, Frozen)
        assertSame(Frozen, game.get<Frozen>(entity))
        game.remove<Frozen>(entity)
        assertFalse(game.has<Frozen>(entity))
    }

    @Test
    fun `an edit keeps what others changed meanwhile, and follows its component`() {
        val entity = game.spawn(Velocity(), Villager("", Mood.CALM))
        game.edit<Velocity>(entity) {
            x = 1f
            game.edit<Velocity>(entity) { y = 2f }
            game.add(entity, Health())
        }
        game.edit<Villager>(entity) { gifts += "pie" }
        assertEquals(Velocity(1f, 2f), game.get<Velocity>(entity))
        assertEquals(listOf("pie"), game.get<Villager>(entity).gifts)
        game.edit<Velocity>(entity) {
            world.despawn(entity)
            x = 3f
        }
    }

    @Test
    fun `a batch has one value for all, or one each`() {
        assertEquals(List(3) { Health(7) }, game.spawnBatch(3, Health(7), Frozen).map { game.get<Health>(it) })
        assertEquals(List(3, ::Health), game.spawnBatch(3) { listOf(Frozen, Health(it)) }.map { game.get<Health>(it) })
        assertFailsWith<IllegalArgumentException> { game.spawnBatch(2) { listOf(if (it == 0) Frozen else Health()) } }
        assertEquals(6, game.count(having<Frozen>()))
    }

    @Test
    fun `resources, and those outside the hash`() {
        game.setResource(Health(1))
        game.editResource<Health> { points++ }
        assertEquals(Health(2), game.resource<Health>())
        val hash = world.hash
        game.setResource(Shake(1f))
        assertEquals(hash, world.hash)
        game.removeResource<Health>()
        assertTrue(game.hasResource<Shake>() && !game.hasResource<Health>())
        assertRefused(ErrorCode.NOT_FOUND) { game.resource<Health>() }
    }

    @Test
    fun `each reader sees an event once, in a side world too`() {
        val town = game.worlds.add(SideWorldDef("town"))
        val seen = mutableListOf<Any>()
        town.fixedUpdate {
            seen.addAll(town.events<Name>() + town.events<Name>() + town.events<Name>("again") + town.events<Frozen>())
        }
        town.send(Name("é"))
        town.send(Frozen)
        repeat(3) { game.step() }
        assertEquals(listOf<Any>(Name("é"), Name("é"), Frozen), seen)
    }

    @Test
    fun `a class that cannot be a component says why`() {
        assertContains("${assertFailsWith<IllegalArgumentException> { game.declare<Holder>() }}", "Holder.thing")
        assertContains("${assertFailsWith<IllegalArgumentException> { game.declare<Maybe>() }}", "Maybe.number")
        world.declare(ComponentDef("Health", listOf(FieldDef("other"))))
        assertFailsWith<KaratException> { game.declare<Health>() }
    }

    object Elsewhere {
        data class Health(var points: Int = 1) : Component
    }

    @Test
    fun `two classes with one name are refused`() {
        game.spawn(Health())
        val error = assertFailsWith<IllegalArgumentException> { game.spawn(Elsewhere.Health()) }
        assertContains("${error.message}", "Elsewhere")
    }

    data class Counts(
        val bytes: List<UByte> = emptyList(),
        val shorts: List<UShort> = emptyList(),
        val longs: MutableList<out ULong> = mutableListOf(),
        val keys: Map<UInt, Key> = emptyMap(),
    ) : Component

    data class Bare(val number: Float, val boxed: UInt?, val key: Key, val map: Map<Int, Int>) : Component

    @Test
    fun `lists and maps hold unsigned numbers and the engine's enums`() {
        val counts = Counts(listOf(255u), listOf(65535u), mutableListOf(ULong.MAX_VALUE), mapOf(7u to Key.SPACE))
        assertEquals(counts, game.get<Counts>(game.spawn(counts)))
        val fields = world.componentInfo(game.declare<Counts>()).def.fields
        assertEquals(listOf(FieldType.U8, FieldType.U16, FieldType.U64, FieldType.U8), fields.map { it.element })
    }

    @Test
    fun `a field without a default is zero`() {
        val entity = world.spawn(listOf(ComponentData(game.declare<Bare>())))
        assertEquals(Bare(0f, 0u, Key.of(0), emptyMap()), game.get<Bare>(entity))
    }

    data class Tags(val all: Set<String>) : Component

    data class Boxed<T>(val item: T) : Component

    data class Gaps(val names: List<String?>) : Component

    data class Constant(val number: Int) : Component

    data class Picky(val number: Int) : Component {
        init {
            check(number > 0) { "it must be positive" }
        }
    }

    class Derived(half: Float) : Component {
        val whole: Int = (half * 2).toInt()
    }

    class Counter private constructor(var count: Int) : Component {
        companion object {
            @JvmField
            val INSTANCE = Counter(0)
        }
    }

    @Test
    fun `a class or value that cannot be stored says why`() {
        fun refusal(call: () -> Unit) = "${assertFailsWith<IllegalArgumentException>(block = call).message}"
        assertContains(refusal { game.declare<Tags>() }, "Tags.all")
        assertContains(refusal { game.declare<Boxed<*>>() }, "Boxed.item")
        assertContains(refusal { game.declare<Derived>() }, "needs a constructor")
        assertContains(refusal { game.declare<Counter>() }, "must be a class")
        assertContains(refusal { game.spawn(Gaps(listOf(null))) }, "cannot hold null")
        assertContains(refusal { game.edit<Constant>(game.spawn(Constant(1))) { } }, "no `var`")
    }

    @Test
    fun `a constructor's exception comes out as itself`() {
        assertEquals("it must be positive", assertFailsWith<IllegalStateException> { game.declare<Picky>() }.message)
    }

    data class Temper(var mood: Mood = Mood.CALM) : Component

    @Test
    fun `a byte that is no entry of its enum is an error`() {
        val entity = world.spawn(listOf(ComponentData(game.declare<Temper>(), byteArrayOf(2))))
        assertEquals("Mood has no entry 2", assertFailsWith<IllegalStateException> { game.get<Temper>(entity) }.message)
    }
}
