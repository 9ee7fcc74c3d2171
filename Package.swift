// swift-tools-version: 6.0
// The Swift SDK. SwiftPM looks for a repository's manifest only at its root.

import Foundation
import PackageDescription

// `./dev package swift` puts the engine beside this file. Without it, pkg-config finds one.
let libraries = Context.packageDirectory + "/engine/lib"
let holdsEngine = FileManager.default.fileExists(atPath: libraries)
let linkToEngine = ["-L", libraries, "-Xlinker", "-rpath", "-Xlinker", libraries]

let package = Package(
    name: "karat-engine",
    products: [.library(name: "Karat", targets: ["Karat"])],
    targets: [
        .systemLibrary(
            name: "CKarat",
            path: "sdks/swift/Sources/CKarat",
            pkgConfig: holdsEngine ? nil : "karat"
        ),
        .target(
            name: "Karat",
            dependencies: ["CKarat"],
            path: "sdks/swift/Sources/Karat",
            linkerSettings: holdsEngine ? [.unsafeFlags(linkToEngine)] : []
        ),
    ]
)
