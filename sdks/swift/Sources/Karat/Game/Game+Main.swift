internal import Glibc

extension Game {
    /// Makes a game, lets `setUp` fill it, runs it and closes it: all that a `main.swift` needs.
    ///
    /// An error is printed and ends the program with status 1, where Swift's top level would crash.
    public static func main(_ config: GameConfig = GameConfig(), setUp: (Game) throws -> Void) {
        do {
            let game = try Game(config: config)
            do {
                try setUp(game)
                try game.run()
            } catch {
                // The first error is the one to tell.
                try? game.close()
                throw error
            }
            try game.close()
        } catch {
            Engine.report(error)
            exit(1)
        }
    }
}

/// A path as seen from the folder of the source file that calls this.
///
/// SwiftPM builds a program deep inside `.build`, where a relative `assetFolder` would start.
public func besideSource(_ path: String, file: String = #filePath) -> String {
    file.lastIndex(of: "/").map { file[...$0] + path } ?? path
}
