// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "flappy",
    dependencies: [.package(name: "karat-engine", path: "../../..")],
    targets: [
        .executableTarget(
            name: "flappy",
            dependencies: [.product(name: "Karat", package: "karat-engine")],
            path: "Sources"
        )
    ]
)
