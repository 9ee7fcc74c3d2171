// Code generated from bindings/api.json. DO NOT EDIT.

use crate::internal::*;

/// Grows whenever games of two releases could not play together.
pub const NET_VERSION: u32 = 1;

/// What is promised of a message. Each arrives whole or not at all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct NetChannel(pub(crate) u8);

#[allow(non_upper_case_globals)]
impl NetChannel {
    /// It arrives once, and in order.
    pub const Reliable: Self = Self(0);
    /// It may be lost, and never arrives twice or after a later one.
    pub const Ordered: Self = Self(1);
    /// It may be lost, arrive twice or be overtaken.
    pub const Unreliable: Self = Self(2);
}

enumeration!(NetChannel: u8 {
    Reliable = "reliable",
    Ordered = "ordered",
    Unreliable = "unreliable",
});

/// Why a link, or a player's part in a match, has ended.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct DisconnectReason(pub(crate) u8);

#[allow(non_upper_case_globals)]
impl DisconnectReason {
    /// One side chose to end it.
    pub const Closed: Self = Self(0);
    /// The match is over.
    pub const Finished: Self = Self(1);
    /// The host sent the player away.
    pub const Kicked: Self = Self(2);
    /// Nothing answered at the address.
    pub const Unreachable: Self = Self(3);
    /// The other side's certificate could not be verified.
    pub const Untrusted: Self = Self(4);
    /// The other side fell silent, or vanished without a word.
    pub const TimedOut: Self = Self(5);
    /// There is no room for another.
    pub const Full: Self = Self(6);
    /// The match has started, and takes nobody else.
    pub const TooLate: Self = Self(7);
    /// The other side is another game, or another version of it.
    pub const WrongVersion: Self = Self(8);
    /// A message was cut short, damaged or not allowed.
    pub const BadMessage: Self = Self(9);
    /// A message passed the limit on size.
    pub const TooLarge: Self = Self(10);
    /// Messages passed the limit on rate.
    pub const Flooding: Self = Self(11);
    /// The other side stopped taking what it is sent, or stopped playing.
    pub const Stalled: Self = Self(12);
}

enumeration!(DisconnectReason: u8 {
    Closed = "closed",
    Finished = "finished",
    Kicked = "kicked",
    Unreachable = "unreachable",
    Untrusted = "untrusted",
    TimedOut = "timed_out",
    Full = "full",
    TooLate = "too_late",
    WrongVersion = "wrong_version",
    BadMessage = "bad_message",
    TooLarge = "too_large",
    Flooding = "flooding",
    Stalled = "stalled",
});

/// A bad network, for testing. It acts on what a game sends, so give it to each game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LinkConditions {
    /// Added to each message. It is half of a round trip. Default: `0.0`.
    pub latency_ms: f64,
    /// Each message takes up to this much more or less. Default: `0.0`.
    pub jitter_ms: f64,
    /// The share of messages that is lost, from 0 to 1. A reliable one comes a round trip later.
    /// Default: `0.0`.
    pub loss: f64,
    /// The share of unreliable messages that is sent twice. Default: `0.0`.
    pub duplication: f64,
    /// The bandwidth of each link. 0 is no limit. Default: `0.0`.
    pub bytes_per_second: f64,
    /// The same seed and messages meet the same fate. Default: `0`.
    pub seed: u64,
}

impl Default for LinkConditions {
    #[inline]
    fn default() -> Self {
        Self {
            latency_ms: 0.0,
            jitter_ms: 0.0,
            loss: 0.0,
            duplication: 0.0,
            bytes_per_second: 0.0,
            seed: 0,
        }
    }
}

impl LinkConditions {
    /// The defaults.
    #[inline]
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Added to each message. It is half of a round trip.
    #[inline]
    #[must_use]
    pub fn with_latency_ms(mut self, latency_ms: f64) -> Self {
        self.latency_ms = latency_ms;
        self
    }

    /// Each message takes up to this much more or less.
    #[inline]
    #[must_use]
    pub fn with_jitter_ms(mut self, jitter_ms: f64) -> Self {
        self.jitter_ms = jitter_ms;
        self
    }

    /// The share of messages that is lost, from 0 to 1. A reliable one comes a round trip later.
    #[inline]
    #[must_use]
    pub fn with_loss(mut self, loss: f64) -> Self {
        self.loss = loss;
        self
    }

    /// The share of unreliable messages that is sent twice.
    #[inline]
    #[must_use]
    pub fn with_duplication(mut self, duplication: f64) -> Self {
        self.duplication = duplication;
        self
    }

    /// The bandwidth of each link. 0 is no limit.
    #[inline]
    #[must_use]
    pub fn with_bytes_per_second(mut self, bytes_per_second: f64) -> Self {
        self.bytes_per_second = bytes_per_second;
        self
    }

    /// The same seed and messages meet the same fate.
    #[inline]
    #[must_use]
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }
}

extensible!(LinkConditions: karat_LinkConditions sized KARAT_LINK_CONDITIONS_STRUCT_SIZE {
    latency_ms,
    jitter_ms,
    loss,
    duplication,
    bytes_per_second,
    seed,
});

/// What the transports need to know beside addresses. Files are PEM.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TransportConfig {
    /// The chain with which to listen on wss. Default: `""`.
    pub certificate_file: String,
    /// That certificate's private key. Default: `""`.
    pub key_file: String,
    /// The authorities that a wss server's certificate must come from. Empty is the system's.
    /// Default: `""`.
    pub authorities_file: String,
    /// Whether players who have no UDP link to each other try WebRTC. Default: `true`.
    pub webrtc: bool,
    /// For WebRTC across routers: "stun:host:port" or "turn:user:password@host:port". Default:
    /// empty.
    pub ice_servers: Vec<String>,
    /// The one local IP address that WebRTC uses. Empty is all. A browser chooses for itself.
    /// Default: `""`.
    pub webrtc_address: String,
    /// For each transport, from 1 to 65535. More are refused. Default: `256`.
    pub max_links: i32,
}

impl Default for TransportConfig {
    #[inline]
    fn default() -> Self {
        Self {
            certificate_file: String::new(),
            key_file: String::new(),
            authorities_file: String::new(),
            webrtc: true,
            ice_servers: Vec::new(),
            webrtc_address: String::new(),
            max_links: 256,
        }
    }
}

impl TransportConfig {
    /// The defaults.
    #[inline]
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// The chain with which to listen on wss.
    #[inline]
    #[must_use]
    pub fn with_certificate_file(mut self, certificate_file: impl Into<String>) -> Self {
        self.certificate_file = certificate_file.into();
        self
    }

    /// That certificate's private key.
    #[inline]
    #[must_use]
    pub fn with_key_file(mut self, key_file: impl Into<String>) -> Self {
        self.key_file = key_file.into();
        self
    }

    /// The authorities that a wss server's certificate must come from. Empty is the system's.
    #[inline]
    #[must_use]
    pub fn with_authorities_file(mut self, authorities_file: impl Into<String>) -> Self {
        self.authorities_file = authorities_file.into();
        self
    }

    /// Whether players who have no UDP link to each other try WebRTC.
    #[inline]
    #[must_use]
    pub fn with_webrtc(mut self, webrtc: bool) -> Self {
        self.webrtc = webrtc;
        self
    }

    /// For WebRTC across routers: "stun:host:port" or "turn:user:password@host:port".
    #[inline]
    #[must_use]
    pub fn with_ice_servers(mut self, ice_servers: impl IntoIterator<Item: Into<String>>) -> Self {
        self.ice_servers = ice_servers.into_iter().map(Into::into).collect();
        self
    }

    /// The one local IP address that WebRTC uses. Empty is all. A browser chooses for itself.
    #[inline]
    #[must_use]
    pub fn with_webrtc_address(mut self, webrtc_address: impl Into<String>) -> Self {
        self.webrtc_address = webrtc_address.into();
        self
    }

    /// For each transport, from 1 to 65535. More are refused.
    #[inline]
    #[must_use]
    pub fn with_max_links(mut self, max_links: i32) -> Self {
        self.max_links = max_links;
        self
    }
}

extensible!(TransportConfig: karat_TransportConfig sized KARAT_TRANSPORT_CONFIG_STRUCT_SIZE {
    certificate_file,
    key_file,
    authorities_file,
    webrtc,
    ice_servers,
    webrtc_address,
    max_links,
});

/// A reason as words for a player, such as "there is no room for another player".
#[doc(alias = "karat_disconnect_text")]
#[inline]
#[track_caller]
#[must_use]
pub fn disconnect_text(reason: DisconnectReason) -> String {
    let arena = Arena::lossy();
    let raw_reason = reason.to_raw(&arena);
    // SAFETY: See `marshal`.
    unsafe {
        let raw = karat_disconnect_text(raw_reason);
        check().or_panic();
        let copy = <String>::from_raw(raw);
        karat_free(raw.cast());
        copy
    }
}
