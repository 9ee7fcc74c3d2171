import Karat
import XCTest

/// Each kind of callback, and the sugar that takes them.
final class CallbackTests: EngineTest {
    private var heard: [String] = []

    func testSystemsRunByStage() throws {
        try game.render { draw in
            try draw.circle([8, 8], radius: 4)
            self.heard.append("draw")
        }
        try game.update { _ in self.heard.append("update") }
        for _ in 0..<2 {
            try game.fixedUpdate { dt in self.heard.append("tick \(1 / dt)") }
        }
        try game.step()
        XCTAssertEqual(heard, ["tick 60.0", "tick 60.0", "update", "draw"])
    }

    func testASceneHasItsMomentsAndItsOwnSystems() throws {
        for name in ["cave", "map"] {
            let scene = try game.scene(name)
            try scene.onEnter { self.heard.append("enter \(name) \($0)") }
            try scene.onShow { _ in self.heard.append("show \(name)") }
            try scene.onSuspend { _ in self.heard.append("suspend \(name)") }
            try scene.onResume { _ in self.heard.append("resume \(name)") }
            try scene.onHide { _ in self.heard.append("hide \(name)") }
            try scene.onExit { _ in self.heard.append("exit \(name)") }
            try scene.fixedUpdate("move") { _ in self.heard.append("move \(name)") }
        }
        func step(after change: () throws -> Void) throws -> Set<String> {
            heard = []
            try change()
            try game.step()
            return Set(heard)
        }
        XCTAssertEqual(
            try step { try game.scenes.goTo("cave", argument: "porte é") },
            ["enter cave porte é", "move cave", "show cave"])
        XCTAssertEqual(
            try step { try game.scenes.push("map") },
            ["suspend cave", "enter map ", "move map", "show map"])
        XCTAssertEqual(
            try step { try game.scenes.pop() },
            ["exit map", "hide map", "resume cave", "move cave"])
    }

    func testATransitionIsGivenItsFrame() throws {
        var frames: [TransitionFrame] = []
        try game.scenes.defineTransition("wipe") { frames.append($0) }
        try game.scene("cave")
        try game.scenes.goTo("cave", transition: "wipe", color: 0x112233)
        try game.step()
        try game.step()
        XCTAssertEqual(frames.last?.phase, .covering)
        XCTAssertEqual(frames.last?.color, 0x112233)
        XCTAssertEqual(frames.last?.size, [64, 64])
    }

    func testASideWorldHasTheSameSugar() throws {
        let town = try game.worlds.add(name: "town")
        let cart = try town.spawn(Velocity())
        try town.fixedUpdate { _ in try town.forEach(Velocity.self) { _, speed in speed.x += 1 } }
        try game.step()
        XCTAssertEqual(try game.worlds.get("town").get(of: cart), Velocity(x: 1))
        XCTAssertEqual(try game.count(where: .with(Velocity.self)), 0)
    }

    func testWidgetsAreBuiltAndClicked() throws {
        let roots = try game.ui.add {
            WidgetNode(.box, menu: true) {
                for name in ["a", "b"] {
                    WidgetNode(.button, name: name, text: name, autofocus: name == "b")
                        .onClick { self.heard.append(name) }
                }
                if !heard.isEmpty { WidgetNode(.label) }
            }
        }
        XCTAssertEqual(try game.ui.children(parent: roots[0]).map(game.ui.name), ["a", "b"])
        try game.step()
        for isDown in [true, false] {
            try game.input.inject(InputEvent(kind: .key, key: .enter, down: isDown))
            try game.step()
        }
        XCTAssertEqual(heard, ["b"])
    }

    func testALoaderIsGivenItsAssetAndPath() throws {
        var loaded = Asset.null
        try game.assets.addLoader(kind: "poem", suffixes: [".poem"]) { asset, path in
            loaded = asset
            self.heard.append(path)
        }
        try game.assets.files.addTextFile("été.poem", text: "")
        let asset = try game.assets.load("été.poem")
        try game.assets.wait(asset)
        XCTAssertEqual(loaded, asset)
        XCTAssertEqual(heard, ["été.poem"])
    }

    func testAFileAsksForATypeThatIsNotDeclared() throws {
        try game.sceneFiles.onUnknownComponent { name in
            self.heard.append(name)
            try self.game.declare(Velocity.self)
        }
        let text = #"{"version": 1, "entities": [{"components": {"Velocity": {"x": 2}}}]}"#
        try game.assets.files.addTextFile("a.prefab.json", text: text)
        XCTAssertEqual(try game.get(of: game.sceneFiles.spawn("a.prefab.json")), Velocity(x: 2))
        XCTAssertEqual(heard, ["Velocity"])
    }

    func testAReloadCallsBack() throws {
        setenv("KARAT_HOT_RELOAD", "1", 1)
        defer { unsetenv("KARAT_HOT_RELOAD") }
        let game = try makeGame()
        try game.reloader.setCallback { self.heard.append("reload") }
        try game.reloader.requestReload()
        try game.step()
        XCTAssertEqual(heard, ["reload"])
    }

    func testASceneKeepsEachUnnamedSystemAndItsLastCallback() throws {
        var ran: Set<String> = []
        let cave = try game.scene("cave")
        for number in 1...2 {
            try cave.fixedUpdate { _ in ran.insert("system \(number)") }
            try cave.onEnter { _ in ran.insert("enter \(number)") }
        }
        try game.scenes.goTo("cave")
        for _ in 1...3 {
            try game.step()
        }
        XCTAssertEqual(ran, ["system 1", "system 2", "enter 2"])
    }

    func testASceneRendersOnlyWhileItIsVisible() throws {
        try game.scene("cave").render { draw in try draw.circle([8, 8], radius: 4) }
        try game.step()
        XCTAssertEqual(try game.graphics.stats.instances, 0)
        try game.scenes.goTo("cave")
        try game.step()
        XCTAssertEqual(try game.graphics.stats.instances, 1)
    }

    func testWidgetsAreChosenByBranches() throws {
        let roots = try game.ui.add {
            for number in 1...2 {
                if number == 1 {
                    WidgetNode(.label, name: "one")
                } else {
                    WidgetNode(.label, def: WidgetDef(name: "other"))
                }
            }
        }
        XCTAssertEqual(try roots.map(game.ui.name), ["one", "other"])
    }

    func testMainSetsUpRunsAndCloses() throws {
        var kept: Game?
        Game.main(GameConfig(window: .headless, renderer: .null, audio: .null)) { game in
            kept = game
            try game.addPlugin(name: "end", install: {}, shutdown: { self.heard.append("end") })
            try game.update { _ in
                self.heard.append("update")
                try game.quit()
            }
        }
        XCTAssertEqual(heard, ["update", "end"])
        assertFails(try kept?.step(), .staleHandle)
    }
}
