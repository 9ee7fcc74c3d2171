// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// What is promised of a message. Each arrives whole or not at all.
public enum NetChannel: UInt8, EnumField {
    /// It arrives once, and in order.
    case reliable
    /// It may be lost, and never arrives twice or after a later one.
    case ordered
    /// It may be lost, arrive twice or be overtaken.
    case unreliable
}

/// Why a link, or a player's part in a match, has ended.
public enum DisconnectReason: UInt8, EnumField {
    /// One side chose to end it.
    case closed
    /// The match is over.
    case finished
    /// The host sent the player away.
    case kicked
    /// Nothing answered at the address.
    case unreachable
    /// The other side's certificate could not be verified.
    case untrusted
    /// The other side fell silent, or vanished without a word.
    case timedOut
    /// There is no room for another.
    case full
    /// The match has started, and takes nobody else.
    case tooLate
    /// The other side is another game, or another version of it.
    case wrongVersion
    /// A message was cut short, damaged or not allowed.
    case badMessage
    /// A message passed the limit on size.
    case tooLarge
    /// Messages passed the limit on rate.
    case flooding
    /// The other side stopped taking what it is sent, or stopped playing.
    case stalled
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

/// A reason as words for a player, such as "the match is full".
public func disconnectText(_ reason: DisconnectReason) throws -> String {
    let result = karat_disconnect_text(reason.rawValue)
    try Engine.check()
    defer { karat_free(result) }
    return Engine.text(result)
}
