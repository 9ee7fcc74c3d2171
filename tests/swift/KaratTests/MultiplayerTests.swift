import Foundation
import Karat
import XCTest

private struct Walker: Component {
    var player: Int32 = 0
    var steps: Int32 = 0
    var name = StoredString()
}

private struct Rename: Component {
    static let isPresentation = true
    var hero = Entity.null
    var name = StoredString()
}

private struct Receipt: Component {
    static let isPresentation = true
    var letters = 0
}

/// A game in which each player has a hero, who walks.
private final class Seat {
    let game: Game
    var heard: [NetEventKind: NetEvent] = [:]
    var lobbyNews: [LobbyEventKind] = []
    var lastStep: Int32?
    var lastHash: UInt64?
    var net: Net { game.net }
    var lobbies: Lobbies { game.lobbies }

    init(_ game: Game, name: String) throws {
        self.game = game
        try net.configure(NetConfig(playerName: name, transports: TransportConfig(webrtc: false)))
        try game.input.addAction("walk")
        try game.declare(Walker.self, Rename.self, Receipt.self)
        try net.replicate("Walker")
        try game.fixedUpdate { _ in
            for event in try game.events(PlayerEvent.self) where event.joined {
                let hero = Walker(player: event.player, name: event.name)
                _ = try game.spawn(Replicated(owner: event.player), hero)
            }
        }
        try game.fixedUpdate("walk") { [self] _ in
            try game.forEach(Walker.self) { _, hero in
                hero.steps += try Int32(game.input.actionValue("walk", player: hero.player))
                if hero.steps == lastStep { try net.endMatch() }
            }
        }
        try game.update { [self] _ in
            lobbyNews += try lobbies.events.map(\.kind)
            for event in try net.events {
                heard[event.kind] = event
                if event.kind == .ended { lastHash = try game.world.hash }
            }
        }
    }

    func hero(_ player: Int32) throws -> Entity {
        var found = Entity.null
        try game.forEach(Read<Walker>.self) { entity, hero in
            if hero.player == player { found = entity }
        }
        return found
    }

    func steps(_ player: Int32) throws -> Int32 {
        try game.get(Walker.self, of: hero(player)).steps
    }
}

/// Two games in one process. `./dev test swift` starts the lobby service.
final class MultiplayerTests: EngineTest {
    private var ada: Seat!
    private var bob: Seat!

    override func setUpWithError() throws {
        try super.setUpWithError()
        ada = try Seat(game, name: "Ada")
        bob = try Seat(makeGame(), name: "Bob")
    }

    override func tearDownWithError() throws {
        try bob.game.close()
        try super.tearDownWithError()
    }

    private func until(seconds: Double = 1.0 / 60, _ isDone: () throws -> Bool) throws {
        struct NeverHappened: Error {}
        let deadline = Date() + 60
        while try !isDone() {
            guard Date() < deadline else { throw NeverHappened() }
            _ = try ada.game.stepBy(seconds)
            _ = try bob.game.stepBy(seconds)
        }
    }

    /// Bob then starts to walk.
    private func play(_ mode: NetMode, at address: String = "memory://swift") throws {
        for net in [ada.net, bob.net] {
            try net.setConditions(LinkConditions(latencyMs: 60, loss: 0.05))
        }
        try ada.net.host(mode: mode, listen: [address], startWith: 2)
        try bob.net.join(ada.net.addresses[0])
        try until { try ![ada.hero(1), bob.hero(0), bob.hero(1)].contains(.null) }
        try bob.game.input.inject(InputEvent(kind: .action, name: "walk", value: 1))
    }

    func testARollbackMatchOverUDPEndsWithOneWorld() throws {
        (ada.lastStep, bob.lastStep) = (30, 30)
        try play(.rollback, at: "udp://127.0.0.1:0")
        XCTAssertEqual(try ada.net.players[1].transport, "udp")
        try until { ada.lastHash != nil && bob.lastHash != nil }
        XCTAssertEqual(bob.heard[.ended]?.reason, .finished)
        XCTAssertEqual(ada.lastHash, bob.lastHash)
        XCTAssertEqual(try ada.steps(0), 0)
        XCTAssertGreaterThan(try ada.net.stats.rollbacks, 0)
    }

    func testAServerReplicatesAndAClientPredicts() throws {
        for net in [ada.net, bob.net] { try net.predict("walk") }
        try play(.clientServer)
        let name = try bob.game.get(Walker.self, of: bob.hero(0)).name
        XCTAssertEqual(try bob.game.world.values.text(name), "Ada")
        XCTAssertEqual(try bob.game.get(Replicated.self, of: bob.hero(1)).owner, 1)
        XCTAssertEqual(Replicated().owner, noPlayer)
        try until { try bob.steps(1) > 0 }
        XCTAssertEqual(try ada.steps(1), 0)
        try ada.net.sendMessage(otherPlayers, data: [0, 255])
        try until { try ada.steps(1) > 0 && bob.heard[.message] != nil }
        XCTAssertEqual(bob.heard[.message]?.data, [0, 255])
    }

    func testACallIsAnsweredOrRefusedAndItsHandlerMayThrow() throws {
        func ask(about player: Int32, _ name: String) throws -> CallOutcome? {
            var heard: CallOutcome?
            let name = try bob.game.world.values.string(name)
            try bob.game.setResource(Rename(hero: bob.hero(player), name: name))
            try bob.net.callPlayer(0, request: "Rename") { _, outcome in heard = outcome }
            try until { heard != nil }
            return heard
        }
        try bob.net.onCall("Rename", callers: .owner, reply: "Receipt")
        try ada.net.onCall("Rename", callers: .owner, reply: "Receipt") { [world = game.world] in
            let name = try world.values.text(world.resource(Rename.self).name)
            if name.isEmpty { throw Oops(number: Int($0)) }
            try world.setResource(Receipt(letters: name.count))
        }
        try play(.clientServer)
        XCTAssertEqual(try ask(about: 1, "Grace"), .answered)
        XCTAssertEqual(try bob.game.resource(Receipt.self).letters, 5)
        XCTAssertEqual(try ask(about: 0, "Eve"), .refused)
        XCTAssertThrowsError(try ask(about: 1, "")) { XCTAssertEqual($0 as? Oops, Oops(number: 1)) }
    }

    func testAStrategyRunsTheTicks() throws {
        for net in [ada.net, bob.net] {
            try net.setStrategy { due in
                for _ in 0..<due { try net.sendMessage(otherPlayers, data: net.takeInput()) }
                for event in try net.events where event.kind == .message {
                    try net.giveInput(event.player, input: event.data)
                    try net.runTick()
                }
            }
        }
        try play(.custom)
        try until { try ada.steps(1) >= 10 }
        XCTAssertEqual(try bob.steps(1), 0)
    }

    func testALobbyIsFoundAndJoined() throws {
        let service = try XCTUnwrap(ProcessInfo.processInfo.environment["LOBBY_SERVICE"])
        let tags = [LobbyTag(key: "map", value: "cave")]
        try ada.lobbies.connect(service, playerName: "Ada")
        try bob.lobbies.connect(service, playerName: "Bob")
        try ada.lobbies.createLobby(name: "Café", tags: tags)
        // The games' clocks stand still, so that nothing times out however slow the service is.
        try until(seconds: 0) { try ada.lobbies.isOwner }
        try bob.lobbies.search(tags: tags)
        try until(seconds: 0) { try !bob.lobbies.found.isEmpty }
        XCTAssertEqual(try bob.lobbies.found, try [ada.lobbies.current])
        try bob.lobbies.join(bob.lobbies.found[0].id)
        try until(seconds: 0) { try bob.lobbies.members.count == 2 }
        XCTAssertEqual(try bob.lobbies.current.name, "Café")
        XCTAssertEqual(try bob.lobbies.current.tags, tags)
        XCTAssertEqual(try bob.lobbies.members.map(\.name), ["Ada", "Bob"])
        XCTAssertEqual(try bob.lobbies.members.map(\.isLocal), [false, true])
        XCTAssertEqual(bob.lobbyNews.prefix(3), [.connected, .listed, .entered])
    }
}
