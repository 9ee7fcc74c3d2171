// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// What a LobbyEvent reports.
pub type karat_LobbyEventKind = u8;
/// The service has let this game in.
pub const KARAT_LOBBY_EVENT_KIND_CONNECTED: karat_LobbyEventKind = 0;
/// It could not be reached, or is no longer. See `reason` and `text`.
pub const KARAT_LOBBY_EVENT_KIND_DISCONNECTED: karat_LobbyEventKind = 1;
/// `found` has the answer to a `search`.
pub const KARAT_LOBBY_EVENT_KIND_LISTED: karat_LobbyEventKind = 2;
/// This game is now in a lobby.
pub const KARAT_LOBBY_EVENT_KIND_ENTERED: karat_LobbyEventKind = 3;
/// That lobby's members, tags or state are not what they were.
pub const KARAT_LOBBY_EVENT_KIND_CHANGED: karat_LobbyEventKind = 4;
/// Its owner has started it.
pub const KARAT_LOBBY_EVENT_KIND_STARTED: karat_LobbyEventKind = 5;
/// This game is no longer in it.
pub const KARAT_LOBBY_EVENT_KIND_LEFT: karat_LobbyEventKind = 6;
/// A request was not carried out. See `text`.
pub const KARAT_LOBBY_EVENT_KIND_REFUSED: karat_LobbyEventKind = 7;

/// A game's lobbies. Use it outside ticks, on the thread that runs the game.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Lobbies {
    /// Opaque; 0 is null.
    pub id: u64,
}

/// A fact about a lobby, such as its map or mode.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_LobbyTag {
    /// From 1 to 64 bytes.
    pub key: *const c_char,
    /// At most 256 bytes.
    pub value: *const c_char,
}
const _: () = assert!(size_of::<karat_LobbyTag>() == 16);
impl Default for karat_LobbyTag {
    #[inline]
    fn default() -> Self {
        Self {
            key: c"".as_ptr(),
            value: c"".as_ptr(),
        }
    }
}

/// The `struct_size` of this version's [`karat_LobbyDef`].
pub const KARAT_LOBBY_DEF_STRUCT_SIZE: u64 = 41;
/// Describes a new lobby.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_LobbyDef {
    /// Set by `default`.
    pub struct_size: u64,
    /// At most 64 bytes.
    pub name: *const c_char,
    /// From 1 to 64.
    pub max_members: i32,
    /// At most 16.
    pub tags: karat_Array<karat_LobbyTag>,
    /// If not, only those who know its id can join it.
    pub listed: karat_Bool,
}
const _: () = assert!(size_of::<karat_LobbyDef>() == 48);
impl Default for karat_LobbyDef {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_LOBBY_DEF_STRUCT_SIZE,
            name: c"".as_ptr(),
            max_members: 4,
            tags: Default::default(),
            listed: 1,
        }
    }
}

/// The `struct_size` of this version's [`karat_LobbyFilter`].
pub const KARAT_LOBBY_FILTER_STRUCT_SIZE: u64 = 40;
/// Says which lobbies to find. Those of other games and versions are never found.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_LobbyFilter {
    /// Set by `default`.
    pub struct_size: u64,
    /// Text that the name must contain.
    pub name: *const c_char,
    /// All of which it must have.
    pub tags: karat_Array<karat_LobbyTag>,
    /// Whether to leave out those that are full or have started.
    pub joinable: karat_Bool,
    /// The most to find, from 1 to 100.
    pub limit: i32,
}
const _: () = assert!(size_of::<karat_LobbyFilter>() == 40);
impl Default for karat_LobbyFilter {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_LOBBY_FILTER_STRUCT_SIZE,
            name: c"".as_ptr(),
            tags: Default::default(),
            joinable: 1,
            limit: 50,
        }
    }
}

/// A player in a lobby.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_LobbyMember {
    /// Unique in its lobby, and never 0.
    pub number: u32,
    /// As the player gave it.
    pub name: *const c_char,
    /// What the player has last said.
    pub ready: karat_Bool,
    /// When the owner leaves, the earliest of the others takes over.
    pub is_owner: karat_Bool,
    /// Whether it is this game's player.
    pub is_local: karat_Bool,
}
const _: () = assert!(size_of::<karat_LobbyMember>() == 24);
impl Default for karat_LobbyMember {
    #[inline]
    fn default() -> Self {
        Self {
            number: 0,
            name: c"".as_ptr(),
            ready: 0,
            is_owner: 0,
            is_local: 0,
        }
    }
}

/// A lobby, as a list shows it.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Lobby {
    /// A short code that cannot be guessed. Empty is no lobby.
    pub id: *const c_char,
    /// As its owner gave it.
    pub name: *const c_char,
    /// How many are in it.
    pub member_count: i32,
    /// How many it holds.
    pub max_members: i32,
    /// Whether its members are playing.
    pub started: karat_Bool,
    /// Sorted by key.
    pub tags: karat_Array<karat_LobbyTag>,
}
const _: () = assert!(size_of::<karat_Lobby>() == 48);
impl Default for karat_Lobby {
    #[inline]
    fn default() -> Self {
        Self {
            id: c"".as_ptr(),
            name: c"".as_ptr(),
            member_count: 0,
            max_members: 0,
            started: 0,
            tags: Default::default(),
        }
    }
}

/// A match that a game on the local network is hosting.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_LanMatch {
    /// As its host gave it.
    pub name: *const c_char,
    /// For `Net::join`.
    pub address: *const c_char,
    /// How many are in it.
    pub player_count: i32,
    /// How many it holds.
    pub max_players: i32,
}
const _: () = assert!(size_of::<karat_LanMatch>() == 24);
impl Default for karat_LanMatch {
    #[inline]
    fn default() -> Self {
        Self {
            name: c"".as_ptr(),
            address: c"".as_ptr(),
            player_count: 0,
            max_players: 0,
        }
    }
}

/// Something that has happened since the previous frame.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_LobbyEvent {
    /// What happened.
    pub kind: karat_LobbyEventKind,
    /// For `Disconnected`.
    pub reason: karat_DisconnectReason,
    /// The cause, for a person.
    pub text: *const c_char,
}
const _: () = assert!(size_of::<karat_LobbyEvent>() == 16);
impl Default for karat_LobbyEvent {
    #[inline]
    fn default() -> Self {
        Self {
            kind: KARAT_LOBBY_EVENT_KIND_CONNECTED,
            reason: KARAT_DISCONNECT_REASON_CLOSED,
            text: c"".as_ptr(),
        }
    }
}

unsafe extern "C" {
    /// Connects to a service, under a name of at most 64 bytes, and leaves any other.
    pub fn karat_lobbies_connect(
        this: karat_Lobbies,
        address: *const c_char,
        player_name: *const c_char,
    ) -> bool;
    /// Leaves the service and its lobby. No event follows.
    pub fn karat_lobbies_disconnect(this: karat_Lobbies) -> bool;
    /// Whether the service has let this game in.
    pub fn karat_lobbies_connected(this: karat_Lobbies) -> bool;
    /// What has happened since the previous frame, in order.
    pub fn karat_lobbies_events(this: karat_Lobbies) -> karat_Array<karat_LobbyEvent>;
    /// Asks which lobbies there are.
    pub fn karat_lobbies_search(this: karat_Lobbies, filter: *const karat_LobbyFilter) -> bool;
    /// The answer to the latest search, the fullest first.
    pub fn karat_lobbies_found(this: karat_Lobbies) -> karat_Array<karat_Lobby>;
    /// Makes a lobby, and enters it as its owner.
    pub fn karat_lobbies_create_lobby(this: karat_Lobbies, def: *const karat_LobbyDef) -> bool;
    /// Enters a lobby, and leaves any other.
    pub fn karat_lobbies_join(this: karat_Lobbies, id: *const c_char) -> bool;
    /// Enters the fullest lobby that passes the filter and has room, or else makes one.
    pub fn karat_lobbies_quick_match(
        this: karat_Lobbies,
        filter: *const karat_LobbyFilter,
        def: *const karat_LobbyDef,
    ) -> bool;
    /// Leaves the lobby, if this game is in one.
    pub fn karat_lobbies_leave(this: karat_Lobbies) -> bool;
    /// The lobby that this game is in. Its id is empty if there is none.
    pub fn karat_lobbies_current(this: karat_Lobbies) -> *const karat_Lobby;
    /// Its members, in the order in which they came.
    pub fn karat_lobbies_members(this: karat_Lobbies) -> karat_Array<karat_LobbyMember>;
    /// Whether this game is in a lobby, and owns it.
    pub fn karat_lobbies_is_owner(this: karat_Lobbies) -> bool;
    /// Says whether this game's player is ready.
    pub fn karat_lobbies_set_ready(this: karat_Lobbies, ready: bool) -> bool;
    /// For the owner: sets a tag, or with an empty value removes it.
    pub fn karat_lobbies_set_tag(
        this: karat_Lobbies,
        key: *const c_char,
        value: *const c_char,
    ) -> bool;
    /// For the owner, once all the others are ready: gives every member `Started`.
    pub fn karat_lobbies_start(this: karat_Lobbies) -> bool;
    /// For the owner, after a match: lets players join again, and makes nobody ready.
    pub fn karat_lobbies_reopen(this: karat_Lobbies) -> bool;
    /// Asks the local network for matches, once a second. `address` is where the question goes, and
    /// has the port of their `MatchDef::lan_address`. Empty stops. A browser finds none.
    pub fn karat_lobbies_search_lan(this: karat_Lobbies, address: *const c_char) -> bool;
    /// The matches that have answered in the last three seconds, by name.
    pub fn karat_lobbies_lan_matches(this: karat_Lobbies) -> karat_Array<karat_LanMatch>;
}
