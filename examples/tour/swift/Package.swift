// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "tour",
    dependencies: [.package(name: "karat-engine", path: "../../..")],
    targets: [
        .executableTarget(
            name: "tour",
            dependencies: [.product(name: "Karat", package: "karat-engine")],
            path: "Sources"
        )
    ]
)
