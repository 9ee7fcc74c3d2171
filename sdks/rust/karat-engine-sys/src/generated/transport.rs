// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// Grows whenever games of two releases could not play together.
pub const KARAT_NET_VERSION: u32 = 1;

/// What is promised of a message. Each arrives whole or not at all.
pub type karat_NetChannel = u8;
/// It arrives once, and in order.
pub const KARAT_NET_CHANNEL_RELIABLE: karat_NetChannel = 0;
/// It may be lost, and never arrives twice or after a later one.
pub const KARAT_NET_CHANNEL_ORDERED: karat_NetChannel = 1;
/// It may be lost, arrive twice or be overtaken.
pub const KARAT_NET_CHANNEL_UNRELIABLE: karat_NetChannel = 2;

/// Why a link, or a player's part in a match, has ended.
pub type karat_DisconnectReason = u8;
/// One side chose to end it.
pub const KARAT_DISCONNECT_REASON_CLOSED: karat_DisconnectReason = 0;
/// The match is over.
pub const KARAT_DISCONNECT_REASON_FINISHED: karat_DisconnectReason = 1;
/// The host sent the player away.
pub const KARAT_DISCONNECT_REASON_KICKED: karat_DisconnectReason = 2;
/// Nothing answered at the address.
pub const KARAT_DISCONNECT_REASON_UNREACHABLE: karat_DisconnectReason = 3;
/// The other side's certificate could not be verified.
pub const KARAT_DISCONNECT_REASON_UNTRUSTED: karat_DisconnectReason = 4;
/// The other side fell silent, or vanished without a word.
pub const KARAT_DISCONNECT_REASON_TIMED_OUT: karat_DisconnectReason = 5;
/// There is no room for another.
pub const KARAT_DISCONNECT_REASON_FULL: karat_DisconnectReason = 6;
/// The match has started, and takes nobody else.
pub const KARAT_DISCONNECT_REASON_TOO_LATE: karat_DisconnectReason = 7;
/// The other side is another game, or another version of it.
pub const KARAT_DISCONNECT_REASON_WRONG_VERSION: karat_DisconnectReason = 8;
/// A message was cut short, damaged or not allowed.
pub const KARAT_DISCONNECT_REASON_BAD_MESSAGE: karat_DisconnectReason = 9;
/// A message passed the limit on size.
pub const KARAT_DISCONNECT_REASON_TOO_LARGE: karat_DisconnectReason = 10;
/// Messages passed the limit on rate.
pub const KARAT_DISCONNECT_REASON_FLOODING: karat_DisconnectReason = 11;
/// The other side stopped taking what it is sent, or stopped playing.
pub const KARAT_DISCONNECT_REASON_STALLED: karat_DisconnectReason = 12;

/// The `struct_size` of this version's [`karat_LinkConditions`].
pub const KARAT_LINK_CONDITIONS_STRUCT_SIZE: u64 = 56;
/// A bad network, for testing. It acts on what a game sends, so give it to each game.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_LinkConditions {
    /// Set by `default`.
    pub struct_size: u64,
    /// Added to each message. It is half of a round trip.
    pub latency_ms: f64,
    /// Each message takes up to this much more or less.
    pub jitter_ms: f64,
    /// The share of messages that is lost, from 0 to 1. A reliable one comes a round trip later.
    pub loss: f64,
    /// The share of unreliable messages that is sent twice.
    pub duplication: f64,
    /// The bandwidth of each link. 0 is no limit.
    pub bytes_per_second: f64,
    /// The same seed and messages meet the same fate.
    pub seed: u64,
}
const _: () = assert!(size_of::<karat_LinkConditions>() == 56);
impl Default for karat_LinkConditions {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_LINK_CONDITIONS_STRUCT_SIZE,
            latency_ms: 0.0,
            jitter_ms: 0.0,
            loss: 0.0,
            duplication: 0.0,
            bytes_per_second: 0.0,
            seed: 0,
        }
    }
}

/// The `struct_size` of this version's [`karat_TransportConfig`].
pub const KARAT_TRANSPORT_CONFIG_STRUCT_SIZE: u64 = 68;
/// What the transports need to know beside addresses. Files are PEM.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_TransportConfig {
    /// Set by `default`.
    pub struct_size: u64,
    /// The chain with which to listen on wss.
    pub certificate_file: *const c_char,
    /// That certificate's private key.
    pub key_file: *const c_char,
    /// The authorities that a wss server's certificate must come from. Empty is the system's.
    pub authorities_file: *const c_char,
    /// Whether players who have no UDP link to each other try WebRTC.
    pub webrtc: karat_Bool,
    /// For WebRTC across routers: "stun:host:port" or "turn:user:password@host:port".
    pub ice_servers: karat_Array<*const c_char>,
    /// The one local IP address that WebRTC uses. Empty is all. A browser chooses for itself.
    pub webrtc_address: *const c_char,
    /// For each transport, from 1 to 65535. More are refused.
    pub max_links: i32,
}
const _: () = assert!(size_of::<karat_TransportConfig>() == 72);
impl Default for karat_TransportConfig {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_TRANSPORT_CONFIG_STRUCT_SIZE,
            certificate_file: c"".as_ptr(),
            key_file: c"".as_ptr(),
            authorities_file: c"".as_ptr(),
            webrtc: 1,
            ice_servers: Default::default(),
            webrtc_address: c"".as_ptr(),
            max_links: 256,
        }
    }
}

unsafe extern "C" {
    /// A reason as words for a player, such as "there is no room for another player".
    pub fn karat_disconnect_text(reason: karat_DisconnectReason) -> *const c_char;
}
