// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// What is promised of a message. Each arrives whole or not at all.
@frozen public struct NetChannel: OpenEnum, EnumField {
    /// It arrives once, and in order.
    @inlinable public static var reliable: Self { Self(rawValue: 0) }
    /// It may be lost, and never arrives twice or after a later one.
    @inlinable public static var ordered: Self { Self(rawValue: 1) }
    /// It may be lost, arrive twice or be overtaken.
    @inlinable public static var unreliable: Self { Self(rawValue: 2) }

    public let rawValue: UInt8
    @inlinable public init(rawValue: UInt8) { self.rawValue = rawValue }
    public static let knownNames = namesIn("reliable ordered unreliable")
}

/// Why a link, or a player's part in a match, has ended.
@frozen public struct DisconnectReason: OpenEnum, EnumField {
    /// One side chose to end it.
    @inlinable public static var closed: Self { Self(rawValue: 0) }
    /// The match is over.
    @inlinable public static var finished: Self { Self(rawValue: 1) }
    /// The host sent the player away.
    @inlinable public static var kicked: Self { Self(rawValue: 2) }
    /// Nothing answered at the address.
    @inlinable public static var unreachable: Self { Self(rawValue: 3) }
    /// The other side's certificate could not be verified.
    @inlinable public static var untrusted: Self { Self(rawValue: 4) }
    /// The other side fell silent, or vanished without a word.
    @inlinable public static var timedOut: Self { Self(rawValue: 5) }
    /// There is no room for another.
    @inlinable public static var full: Self { Self(rawValue: 6) }
    /// The match has started, and takes nobody else.
    @inlinable public static var tooLate: Self { Self(rawValue: 7) }
    /// The other side is another game, or another version of it.
    @inlinable public static var wrongVersion: Self { Self(rawValue: 8) }
    /// A message was cut short, damaged or not allowed.
    @inlinable public static var badMessage: Self { Self(rawValue: 9) }
    /// A message passed the limit on size.
    @inlinable public static var tooLarge: Self { Self(rawValue: 10) }
    /// Messages passed the limit on rate.
    @inlinable public static var flooding: Self { Self(rawValue: 11) }
    /// The other side stopped taking what it is sent, or stopped playing.
    @inlinable public static var stalled: Self { Self(rawValue: 12) }

    public let rawValue: UInt8
    @inlinable public init(rawValue: UInt8) { self.rawValue = rawValue }
    public static let knownNames = namesIn("closed finished kicked unreachable untrusted timedOut full tooLate wrongVersion badMessage tooLarge flooding stalled")
}

/// A bad network, for testing. It acts on what a game sends, so give it to each game.
public struct LinkConditions: Equatable, Sendable {
    /// Added to each message. It is half of a round trip.
    public var latencyMs: Double
    /// Each message takes up to this much more or less.
    public var jitterMs: Double
    /// The share of messages that is lost, from 0 to 1. A reliable one comes a round trip later.
    public var loss: Double
    /// The share of unreliable messages that is sent twice.
    public var duplication: Double
    /// The bandwidth of each link. 0 is no limit.
    public var bytesPerSecond: Double
    /// The same seed and messages meet the same fate.
    public var seed: UInt64

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(
        latencyMs: Double = 0.0,
        jitterMs: Double = 0.0,
        loss: Double = 0.0,
        duplication: Double = 0.0,
        bytesPerSecond: Double = 0.0,
        seed: UInt64 = 0
    ) {
        self.latencyMs = latencyMs
        self.jitterMs = jitterMs
        self.loss = loss
        self.duplication = duplication
        self.bytesPerSecond = bytesPerSecond
        self.seed = seed
    }

    init(c: karat_LinkConditions) {
        self.latencyMs = c.latency_ms
        self.jitterMs = c.jitter_ms
        self.loss = c.loss
        self.duplication = c.duplication
        self.bytesPerSecond = c.bytes_per_second
        self.seed = c.seed
    }

    func cValue(in scratch: Scratch) throws -> karat_LinkConditions {
        var c = karat_link_conditions_default()
        c.latency_ms = self.latencyMs
        c.jitter_ms = self.jitterMs
        c.loss = self.loss
        c.duplication = self.duplication
        c.bytes_per_second = self.bytesPerSecond
        c.seed = self.seed
        return c
    }
}

/// What the transports need to know beside addresses. Files are PEM.
public struct TransportConfig: Equatable, Sendable {
    /// The chain with which to listen on wss.
    public var certificateFile: String
    /// That certificate's private key.
    public var keyFile: String
    /// The authorities that a wss server's certificate must come from. Empty is the system's.
    public var authoritiesFile: String
    /// Whether players who have no UDP link to each other try WebRTC. It starts as `true`.
    public var webrtc: Bool
    /// For WebRTC across routers: "stun:host:port" or "turn:user:password@host:port".
    public var iceServers: [String]
    /// The one local IP address that WebRTC uses. Empty is all. A browser chooses for itself.
    public var webrtcAddress: String
    /// For each transport, from 1 to 65535. More are refused. It starts as `256`.
    public var maxLinks: Int32

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(
        certificateFile: String = "",
        keyFile: String = "",
        authoritiesFile: String = "",
        webrtc: Bool = true,
        iceServers: [String] = [],
        webrtcAddress: String = "",
        maxLinks: Int32 = 256
    ) {
        self.certificateFile = certificateFile
        self.keyFile = keyFile
        self.authoritiesFile = authoritiesFile
        self.webrtc = webrtc
        self.iceServers = iceServers
        self.webrtcAddress = webrtcAddress
        self.maxLinks = maxLinks
    }

    func cValue(in scratch: Scratch) throws -> karat_TransportConfig {
        var c = karat_transport_config_default()
        c.certificate_file = try scratch.text(self.certificateFile)
        c.key_file = try scratch.text(self.keyFile)
        c.authorities_file = try scratch.text(self.authoritiesFile)
        c.webrtc = self.webrtc
        c.ice_servers = try karat_TextArray(data: scratch.map(self.iceServers) { try scratch.text($0) }, count: self.iceServers.count)
        c.webrtc_address = try scratch.text(self.webrtcAddress)
        c.max_links = self.maxLinks
        return c
    }
}

/// Grows whenever games of two releases could not play together.
public let netVersion: UInt32 = 1

/// A reason as words for a player, such as "there is no room for another player".
public func disconnectText(_ reason: DisconnectReason) throws -> String {
    let result = karat_disconnect_text(reason.rawValue)
    try Engine.check()
    defer { karat_free(result) }
    return Engine.text(result)
}
