// Code generated from bindings/api.json. DO NOT EDIT.

package karat

// NetVersion grows whenever games of two releases could not play together.
const NetVersion = 1

// NetChannel says what is promised of a message. Each arrives whole or not at all.
type NetChannel uint8

// The values of [NetChannel].
const (
	// It arrives once, and in order.
	NetChannelReliable NetChannel = iota
	// It may be lost, and never arrives twice or after a later one.
	NetChannelOrdered
	// It may be lost, arrive twice or be overtaken.
	NetChannelUnreliable
)

var namesOfNetChannel = []string{
	"reliable",
	"ordered",
	"unreliable",
}

// String returns the value's name, as files spell it.
func (v NetChannel) String() string {
	return enumName("NetChannel", namesOfNetChannel, int(v))
}

// DisconnectReason is why a link, or a player's part in a match, has ended.
type DisconnectReason uint8

// The values of [DisconnectReason].
const (
	// One side chose to end it.
	DisconnectReasonClosed DisconnectReason = iota
	// The match is over.
	DisconnectReasonFinished
	// The host sent the player away.
	DisconnectReasonKicked
	// Nothing answered at the address.
	DisconnectReasonUnreachable
	// The other side's certificate could not be verified.
	DisconnectReasonUntrusted
	// The other side fell silent, or vanished without a word.
	DisconnectReasonTimedOut
	// There is no room for another.
	DisconnectReasonFull
	// The match has started, and takes nobody else.
	DisconnectReasonTooLate
	// The other side is another game, or another version of it.
	DisconnectReasonWrongVersion
	// A message was cut short, damaged or not allowed.
	DisconnectReasonBadMessage
	// A message passed the limit on size.
	DisconnectReasonTooLarge
	// Messages passed the limit on rate.
	DisconnectReasonFlooding
	// The other side stopped taking what it is sent, or stopped playing.
	DisconnectReasonStalled
)

var namesOfDisconnectReason = []string{
	"closed",
	"finished",
	"kicked",
	"unreachable",
	"untrusted",
	"timed_out",
	"full",
	"too_late",
	"wrong_version",
	"bad_message",
	"too_large",
	"flooding",
	"stalled",
}

// String returns the value's name, as files spell it.
func (v DisconnectReason) String() string {
	return enumName("DisconnectReason", namesOfDisconnectReason, int(v))
}

// LinkConditions is a bad network, for testing. It acts on what a game sends, so give it to each
// game.
type LinkConditions struct {
	// It may gain fields of any type, so it has no ==.
	_ [0]func()

	// Added to each message. It is half of a round trip.
	LatencyMs float64
	// Each message takes up to this much more or less.
	JitterMs float64
	// The share of messages that is lost, from 0 to 1. A reliable one comes a round trip later.
	Loss float64
	// The share of unreliable messages that is sent twice.
	Duplication float64
	// The bandwidth of each link. 0 is no limit.
	BytesPerSecond float64
	// The same seed and messages meet the same fate.
	Seed uint64
}

// TransportConfig says what the transports need to know beside addresses. Files are PEM.
type TransportConfig struct {
	// It may gain fields of any type, so it has no ==.
	_ [0]func()

	// The chain with which to listen on wss.
	CertificateFile string
	// That certificate's private key.
	KeyFile string
	// The authorities that a wss server's certificate must come from. Empty is the system's.
	AuthoritiesFile string
	// Whether players who have no UDP link to each other try WebRTC. Nil means true.
	Webrtc *bool
	// For WebRTC across routers: "stun:host:port" or "turn:user:password@host:port".
	IceServers []string
	// The one local IP address that WebRTC uses. Empty is all. A browser chooses for itself.
	WebrtcAddress string
	// For each transport, from 1 to 65535. More are refused. Zero means 256.
	MaxLinks int32

	// Whether a zero in a field means zero.
	complete bool
}

// WithDefaults returns a copy in which each field that is zero has its default. In the copy, zero
// means zero.
func (v TransportConfig) WithDefaults() TransportConfig {
	if v.complete {
		return v
	}
	if v.MaxLinks == 0 {
		v.MaxLinks = 256
	}
	v.complete = true
	return v
}

// WithMaxLinks returns a copy with this MaxLinks, even if it is zero.
func (v TransportConfig) WithMaxLinks(maxLinks int32) TransportConfig {
	v = v.WithDefaults()
	v.MaxLinks = maxLinks
	return v
}

// DisconnectText returns a reason as words for a player, such as "there is no room for another
// player".
func DisconnectText(reason DisconnectReason) string {
	engine := beginCall()
	defer engine.end()
	result := engine.karatDisconnectText(reason)
	return result.toGo()
}
