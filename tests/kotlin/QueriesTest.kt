import karat.*
import karat.columns.addScaled
import karat.columns.fill
import karat.columns.rowsBetween
import java.lang.management.ManagementFactory
import java.nio.ByteBuffer
import java.nio.ReadOnlyBufferException
import kotlin.test.Test
import kotlin.test.assertContentEquals
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertNull
import kotlin.test.assertTrue

class QueriesTest : GameTest() {
    private fun spawnMovers(count: Int) = game.spawnBatch(count) { listOf(Transform2D(), Velocity(it.toFloat())) }

    @Test
    fun `views read and write each kind of field`() {
        val entities = game.spawnBatch(2, Everything())
        game.query<Everything> { all ->
            assertEquals(entities, this.entities)
            all[Everything::f32][1] *= 2
            all[Everything::f64][1] *= 2
            all[Everything::i32][1]++
            all[Everything::i64][1]++
            all[Everything::flag][1] = !all[Everything::flag][1]
            all[Everything::rect, Rect::height][1] = 9f
            all[0] = all[0].copy(string = "new")
            assertFailsWith<IndexOutOfBoundsException> { all[Everything::f32][2] }
            assertFailsWith<IndexOutOfBoundsException> { all[Everything::i32][-1] = 0 }
            for (field in listOf("i32", "absent", "vec2.z")) {
                assertFailsWith<IllegalArgumentException> {
                    all.floats(field)
                }
            }
        }
        val changed = Everything(false, i32 = Int.MIN_VALUE + 1, i64 = Long.MIN_VALUE + 1, f32 = 0.2f, f64 = 0.2)
        val expected = listOf(Everything(string = "new"), changed.copy(rect = Rect(1, 2, 3, 9)))
        assertEquals(expected, entities.map { game.get<Everything>(it) })
    }

    @Test
    fun `each stores its changes, also when it returns early or others have made some`() {
        val (first, second, third) = spawnMovers(3)
        run {
            game.each<Transform2D, Velocity> { place, velocity ->
                place.x = velocity.x + 10
                if (entity == second) return@run
                game.edit<Transform2D>(entity) { y = 5f }
            }
        }
        val places = listOf(first, second, third).map { game.get<Transform2D>(it).position }
        assertEquals(listOf(Vec2(10, 5), Vec2(11, 0), Vec2(0, 0)), places)
    }

    @Test
    fun `three and four columns come in the order of their types`() {
        game.spawn(Health(1), Velocity(2f), Transform2D(3f), Name("4"))
        val seen = mutableListOf<String>()
        game.query<Health, Velocity, Transform2D> { a, b, c -> seen += "${a[0].points} ${b[0].x} ${c[0].x}" }
        game.each<Health, Velocity, Transform2D> { a, b, c -> seen += "${a.points} ${b.x} ${c.x}" }
        game.query<Sprite?, Health, Velocity, Name> { a, b, c, d ->
            seen +=
                "${a[0]} ${b[0].points} ${c[0].x} ${d[0].text}"
        }
        game.each<Sprite?, Health, Velocity, Name> { a, b, c, d -> seen += "$a ${b.points} ${c.x} ${d.text}" }
        assertEquals(listOf("1 2.0 3.0", "1 2.0 3.0", "null 1 2.0 4", "null 1 2.0 4"), seen)
    }

    @Test
    fun `structural changes wait for the end, even one by an exception`() {
        spawnMovers(3)
        assertFailsWith<IllegalStateException> {
            game.each<Velocity> {
                world.despawn(entity)
                assertEquals(3, game.count(having<Velocity>()))
                error("stop")
            }
        }
        assertEquals(2, game.count(having<Velocity>()))
    }

    @Test
    fun `optional components and filters`() {
        val plain = game.spawn(Health(1))
        val moving = game.spawn(Health(2), Velocity(3f))
        val frozen = game.spawn(Health(3), Frozen)
        val seen =
            buildMap { game.each<Health, Velocity?>(without<Frozen>()) { _, velocity -> put(entity, velocity?.x) } }
        assertEquals(mapOf(plain to null, moving to 3f), seen)
        assertEquals(listOf(frozen), game.entities(having<Frozen>()))
        game.query<Health, Velocity?>(having<Frozen>()) { _, velocities ->
            assertNull(velocities[0])
            assertRefused(ErrorCode.NOT_FOUND) { velocities[Velocity::x] }
        }
        assertFailsWith<IllegalArgumentException> { game.each<Frozen> { } }
    }

    @Test
    fun `changed and added look back to the system's last run, and reading changes nothing`() {
        val counts = mutableListOf<Pair<Int, Int>>()
        game.fixedUpdate { counts += game.entities(changed<Health>()).size to game.entities(added<Health>()).size }
        game.spawn(Health())
        game.step()
        game.each<Health>(read<Health>()) { it.points = 0 }
        game.step()
        game.each<Health> { it.points-- }
        game.step()
        assertEquals(listOf(1 to 1, 0 to 0, 1 to 0), counts)
        game.query<Health>(read<Health>()) { health ->
            assertEquals(Health(99), health[0])
            assertRefused(ErrorCode.ACCESS_VIOLATION) { health[Health::points][0] = 1 }
            assertRefused(ErrorCode.ACCESS_VIOLATION) { health[0] = Health() }
            assertFailsWith<ReadOnlyBufferException> { health.buffer.putInt(0, 1) }
        }
    }

    @Test
    fun `the engine's column operations take views`() {
        val entities = spawnMovers(3)
        val grid = game.paths.createGrid(MapGrid(width = 4, height = 1), IntArray(4) { 1 })
        game.query<Transform2D, Velocity> { places, velocities ->
            val x = places[Transform2D::x]
            addScaled(x, velocities[Velocity::x], 16.0)
            assertContentEquals(intArrayOf(1, 2), rowsBetween(x, 1.0, 40.0))
            game.paths.flow(grid, listOf(Cell(3, 0))).use { flow ->
                val distances = DoubleColumn(size)
                flow.distances(x, places[Transform2D::y], distances)
                assertTrue(distances[0] > distances[2])
                flow.steer(x, places[Transform2D::y], velocities[Velocity::x], velocities[Velocity::y], 100.0)
            }
        }
        assertTrue(game.get<Velocity>(entities[0]).x > 50)
    }

    @Test
    fun `a view that is kept throws, even in the next pass`() {
        spawnMovers(3)
        lateinit var kept: FloatColumn
        game.query<Velocity> { kept = it[Velocity::x] }
        game.query<Velocity> {
            assertRefused(ErrorCode.STALE_HANDLE) { kept[0] }
            assertRefused(ErrorCode.STALE_HANDLE) { kept[0] = 1f }
            assertRefused(ErrorCode.STALE_HANDLE) { fill(kept, 1.0) }
        }
    }

    @Test
    fun `a buffer that is kept outlasts its table and its game`() {
        // So large that freeing it would unmap it.
        val count = 5_000_000
        val kept = World().use { large ->
            large.spawnBatch(count, Velocity(1f, 2f))
            buildList<ByteBuffer> { large.query<Velocity> { add(it.buffer) } }.single()
        }
        repeat(2) {
            System.gc()
            Thread.sleep(5)
        }
        assertTrue(kept.isDirect)
        assertEquals(2f, kept.getFloat(count * 8 - 4))
    }

    @Test
    fun `views follow a table that grows, and outlast a game that is closed under them`() {
        for (total in listOf(1, 2, 5000)) {
            game.spawnBatch(total - game.count(having<Health>()), Health(1))
            game.query<Health> { health -> assertEquals(total, (0 until size).sumOf { health[Health::points][it] }) }
        }
        assertRefused(ErrorCode.STALE_HANDLE) {
            game.query<Health> { health ->
                game.close()
                assertEquals(1, health[Health::points][4999])
            }
        }
    }

    @Test
    fun `a frame's garbage does not grow with its entities`() {
        spawnMovers(10_000)
        game.fixedUpdate {
            game.each<Transform2D, Velocity> { place, velocity -> place.x += velocity.x }
            game.query<Transform2D> { places -> places[Transform2D::y].let { for (row in 0 until size) it[row]++ } }
        }
        repeat(3) { game.step() }
        val threads = ManagementFactory.getThreadMXBean() as com.sun.management.ThreadMXBean
        val before = threads.currentThreadAllocatedBytes
        repeat(10) { game.step() }
        val bytesPerFrame = (threads.currentThreadAllocatedBytes - before) / 10
        assertTrue(bytesPerFrame < 4000, "$bytesPerFrame bytes a frame")
    }

    @Test
    fun `an optional column says whether it is present, and may be only read`() {
        game.spawn(Health(1))
        game.spawn(Health(2), Velocity())
        val seen = mutableMapOf<Int, Pair<Boolean, Boolean>>()
        game.query<Health, Velocity?>(read<Velocity>()) { health, velocities ->
            seen[health[0].points] = velocities.isPresent to velocities.isWritable
        }
        assertEquals(mapOf(1 to (false to false), 2 to (true to false)), seen)
        assertFailsWith<IllegalArgumentException> { game.query<Health>(read<Velocity>()) { } }
        assertEquals("WITHOUT Frozen", "${without<Frozen>()}")
    }

    @Test
    fun `only a vector has parts`() {
        game.spawn(Velocity())
        game.query<Velocity> { assertFailsWith<IllegalArgumentException> { it.floats("x.y") } }
    }

    @Test
    fun `a view of its own starts at zero, and the engine can fill it`() {
        val numbers = FloatColumn(2)
        numbers[1] = 3f
        addScaled(numbers, numbers, 2.0)
        assertEquals(listOf(0f, 9f), List(numbers.size) { numbers[it] })
    }
}
