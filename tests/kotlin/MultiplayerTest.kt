import karat.*
import kotlin.test.AfterTest
import kotlin.test.Test
import kotlin.test.assertContentEquals
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertTrue
import kotlin.time.Duration.Companion.minutes
import kotlin.time.TimeSource

/** Two games in one process. `./dev test kotlin` starts the lobby service. */
class MultiplayerTest {
    data class Hero(var player: Int = 0, var steps: Int = 0, var name: String = "") : Component

    data class Rename(var hero: Entity = Entity.NONE, var name: String = "") : Presentation

    data class Receipt(var letters: Int = 0) : Presentation

    /** A game in which each player has a hero, who walks. */
    private class Seat(name: String) {
        val game = Game(GameConfig(renderer = RendererKind.NULL, workers = 0))
        val net = game.net
        val lobbies = game.lobbies
        val heard = mutableMapOf<NetEventKind, NetEvent>()
        val lobbyNews = mutableListOf<LobbyEventKind>()
        var lastStep = -1
        var lastHash: Long? = null

        init {
            net.configure(NetConfig(playerName = name, transports = TransportConfig(webrtc = false)))
            game.input.addAction("walk")
            game.declare<Hero>()
            game.declare<Rename>()
            game.declare<Receipt>()
            net.replicate("Hero")
            game.fixedUpdate {
                for (event in game.events<PlayerEvent>().filter { it.joined }) {
                    game.spawn(Replicated(owner = event.player), Hero(event.player, name = event.name))
                }
            }
            game.fixedUpdate("walk") {
                game.each<Hero> { hero ->
                    hero.steps += game.input.actionValue("walk", hero.player).toInt()
                    if (hero.steps == lastStep) net.endMatch()
                }
            }
            game.update {
                lobbies.events.mapTo(lobbyNews) { it.kind }
                net.events.associateByTo(heard) { it.kind }
                if (lastHash == null && NetEventKind.ENDED in heard) lastHash = game.world.hash
            }
        }

        fun hero(player: Int) = game.entities(having<Hero>()).single { game.get<Hero>(it).player == player }

        fun steps(player: Int) = game.get<Hero>(hero(player)).steps
    }

    private val ada = Seat("Ada")
    private val bob = Seat("Bob")
    private val seats = listOf(ada, bob)

    @AfterTest
    fun end() = seats.forEach { it.game.close() }

    private fun until(seconds: Double = 1.0 / 60, isDone: () -> Boolean) {
        val deadline = TimeSource.Monotonic.markNow() + 1.minutes
        while (!isDone()) {
            assertTrue(deadline.hasNotPassedNow(), "it never happened")
            for (seat in seats) seat.game.stepBy(seconds)
        }
    }

    /** Bob then starts to walk. */
    private fun play(mode: NetMode, address: String = "memory://kotlin") {
        for (seat in seats) seat.net.conditions = LinkConditions(latencyMs = 60.0, loss = 0.05)
        ada.net.host(MatchDef(mode, listOf(address), startWith = 2))
        bob.net.join(ada.net.addresses.single())
        until { seats.all { it.game.count(having<Hero>()) == 2 } }
        bob.game.input.inject(InputEvent(InputEventKind.ACTION, name = "walk", value = 1f))
    }

    @Test
    fun `a rollback match over udp ends with one world`() {
        for (seat in seats) seat.lastStep = 30
        play(NetMode.ROLLBACK, "udp://127.0.0.1:0")
        assertEquals("udp", ada.net.players[1].transport)
        until { seats.all { it.lastHash != null } }
        assertEquals(DisconnectReason.FINISHED, bob.heard[NetEventKind.ENDED]?.reason)
        assertEquals(ada.lastHash, bob.lastHash)
        assertEquals(0, ada.steps(0))
        assertTrue(ada.net.stats.rollbacks > 0)
    }

    @Test
    fun `a server replicates and a client predicts`() {
        for (seat in seats) seat.net.predict("walk")
        play(NetMode.CLIENT_SERVER)
        assertEquals("Ada", bob.game.get<Hero>(bob.hero(0)).name)
        assertEquals(1, bob.game.get<Replicated>(bob.hero(1)).owner)
        assertEquals(NO_PLAYER, Replicated().owner)
        until { bob.steps(1) > 0 }
        assertEquals(0, ada.steps(1))
        ada.net.sendMessage(OTHER_PLAYERS, byteArrayOf(0, -1))
        until { ada.steps(1) > 0 && NetEventKind.MESSAGE in bob.heard }
        assertContentEquals(byteArrayOf(0, -1), bob.heard[NetEventKind.MESSAGE]?.data)
    }

    @Test
    fun `a call is answered or refused, and its handler may throw`() {
        fun ask(about: Int, name: String): CallOutcome? {
            var heard: CallOutcome? = null
            bob.game.setResource(Rename(bob.hero(about), name))
            bob.net.callPlayer(0, "Rename") { _, outcome -> heard = outcome }
            until { heard != null }
            return heard
        }
        val def = CallDef(Callers.OWNER, reply = "Receipt")
        bob.net.onCall("Rename", def)
        ada.net.onCall("Rename", def) {
            val name = ada.game.resource<Rename>().name.ifEmpty { throw NoSuchElementException() }
            ada.game.setResource(Receipt(name.length))
        }
        play(NetMode.CLIENT_SERVER)
        assertEquals(CallOutcome.ANSWERED, ask(1, "Grace"))
        assertEquals(Receipt(5), bob.game.resource<Receipt>())
        assertEquals(CallOutcome.REFUSED, ask(0, "Eve"))
        assertFailsWith<NoSuchElementException> { ask(1, "") }
    }

    @Test
    fun `a strategy runs the ticks`() {
        for (net in seats.map { it.net }) {
            net.setStrategy { due ->
                repeat(due) { net.sendMessage(OTHER_PLAYERS, net.takeInput()) }
                for (message in net.events.filter { it.kind == NetEventKind.MESSAGE }) {
                    net.giveInput(message.player, message.data)
                    net.runTick()
                }
            }
        }
        play(NetMode.CUSTOM)
        until { ada.steps(1) >= 10 }
        assertEquals(0, bob.steps(1))
    }

    @Test
    fun `a lobby is found and joined`() {
        val tags = listOf(LobbyTag("map", "cave"))
        ada.lobbies.connect(System.getenv("LOBBY_SERVICE"), "Ada")
        bob.lobbies.connect(System.getenv("LOBBY_SERVICE"), "Bob")
        ada.lobbies.createLobby(LobbyDef("Café", tags = tags))
        // The games' clocks stand still, so that nothing times out however slow the service is.
        until(0.0) { ada.lobbies.isOwner }
        bob.lobbies.search(LobbyFilter(tags = tags))
        until(0.0) { bob.lobbies.found.isNotEmpty() }
        assertEquals(listOf(ada.lobbies.current), bob.lobbies.found)
        bob.lobbies.join(bob.lobbies.found[0].id)
        until(0.0) { bob.lobbies.members.size == 2 }
        assertEquals("Café" to tags, bob.lobbies.current.run { name to this.tags })
        val members = bob.lobbies.members.map { Triple(it.name, it.isOwner, it.isLocal) }
        assertEquals(listOf(Triple("Ada", true, false), Triple("Bob", false, true)), members)
        val news = listOf(LobbyEventKind.CONNECTED, LobbyEventKind.LISTED, LobbyEventKind.ENTERED)
        assertEquals(news, bob.lobbyNews.take(3))
    }
}
