// The page's half of browser_webrtc.cpp, as an Emscripten library. It never calls the game: what
// happens waits in queues for the next poll.
addToLibrary({
  $karatPeers: {},

  karat_peer_start__deps: ["$karatPeers", "$UTF8ToString"],
  karat_peer_start: (id, offers, servers, maxSize) => {
    // As in browser_endings.
    const [CLOSED, UNREACHABLE, UNTRUSTED, BAD_MESSAGE, TOO_LARGE, FLOODING] = [1, 2, 3, 4, 5, 6];
    // As in NetChannel.
    const CHANNELS = [{}, { maxRetransmits: 0 }, { maxRetransmits: 0, ordered: false }];
    // A page cannot make the other side wait, so it has to limit what it holds.
    const MOST_BYTES = 16 << 20;
    const MOST_MESSAGES = 1 << 16;
    const encoder = new TextEncoder();
    const peer = { signals: [], messages: [], held: 0, channels: [], opened: false, ending: 0 };
    karatPeers[id] = peer;

    const end = (ending) => (peer.ending ||= ending);
    const signal = (text) => peer.signals.push({ kind: 0, bytes: encoder.encode(text) });

    function receive(channel, data) {
      if (peer.ending) return;
      const isText = typeof data === "string";
      const bytes = isText ? encoder.encode(data) : new Uint8Array(data);
      if (bytes.length === 0) end(BAD_MESSAGE);
      else if (bytes.length > maxSize) end(TOO_LARGE);
      else if (peer.held > MOST_BYTES || peer.messages.length >= MOST_MESSAGES) end(FLOODING);
      else {
        peer.held += bytes.length;
        peer.messages.push({ kind: channel + (isText ? CHANNELS.length : 0), bytes });
      }
    }

    // A failure of ICE is left to the provider's own time-outs, since more candidates may come.
    function watchTransport() {
      const state = peer.connection.sctp?.transport.state;
      if (state === "failed") end(peer.opened ? CLOSED : UNTRUSTED);
      if (state === "closed") end(CLOSED);
    }

    async function describe() {
      await peer.connection.setLocalDescription();
      signal(peer.connection.localDescription.sdp);
      peer.connection.sctp?.transport.addEventListener("statechange", watchTransport);
    }

    peer.setRemote = async (type, sdp) => {
      try {
        await peer.connection.setRemoteDescription({ type, sdp });
        if (type === "offer") await describe();
      } catch {
        end(BAD_MESSAGE);
      }
    };

    const lines = UTF8ToString(servers).split("\n");
    const iceServers = [];
    while (lines.length >= 3) {
      const [urls, username, credential] = lines.splice(0, 3);
      iceServers.push({ urls, username, credential });
    }
    try {
      peer.connection = new RTCPeerConnection({ iceServers });
    } catch {
      end(UNREACHABLE);
      return;
    }
    peer.connection.onicecandidate = ({ candidate }) => {
      if (candidate?.candidate) signal(candidate.candidate);
    };
    peer.connection.onconnectionstatechange = watchTransport;
    peer.channels = CHANNELS.map((options, number) => {
      const channel = peer.connection.createDataChannel("", {
        negotiated: true,
        id: number,
        ...options,
      });
      channel.binaryType = "arraybuffer";
      channel.onopen = () => (peer.opened = true);
      channel.onmessage = ({ data }) => receive(number, data);
      channel.onclose = () => {
        watchTransport();
        end(CLOSED);
      };
      return channel;
    });
    if (offers) describe().catch(() => end(UNREACHABLE));
  },

  karat_peer_stop__deps: ["$karatPeers"],
  karat_peer_stop: (id) => {
    karatPeers[id].connection?.close();
    delete karatPeers[id];
  },

  karat_peer_set_remote__deps: ["$karatPeers", "$UTF8ToString"],
  karat_peer_set_remote: (id, isOffer, description) => {
    karatPeers[id].setRemote(isOffer ? "offer" : "answer", UTF8ToString(description));
  },

  karat_peer_add_remote__deps: ["$karatPeers", "$UTF8ToString"],
  karat_peer_add_remote: (id, candidate) => {
    const added = { candidate: UTF8ToString(candidate), sdpMLineIndex: 0 };
    // One that the browser will not try does no harm.
    karatPeers[id].connection?.addIceCandidate(added).catch(() => {});
  },

  karat_peer_send__deps: ["$karatPeers", "$UTF8ToString"],
  karat_peer_send: (id, number, isText, data, size) => {
    const MOST_BUFFERED = 1 << 18;
    const channel = karatPeers[id].channels[number];
    if (channel.readyState !== "open" || channel.bufferedAmount > MOST_BUFFERED) return false;
    try {
      channel.send(isText ? UTF8ToString(data, size) : HEAPU8.slice(data, data + size));
      return true;
    } catch {
      return false;
    }
  },

  karat_peer_next_size__deps: ["$karatPeers"],
  karat_peer_next_size: (id, isSignal) =>
    karatPeers[id][isSignal ? "signals" : "messages"][0]?.bytes.length ?? 0,

  karat_peer_take__deps: ["$karatPeers"],
  karat_peer_take: (id, isSignal, data) => {
    const peer = karatPeers[id];
    const { kind, bytes } = (isSignal ? peer.signals : peer.messages).shift();
    if (!isSignal) peer.held -= bytes.length;
    HEAPU8.set(bytes, data);
    return kind;
  },

  karat_peer_has_opened__deps: ["$karatPeers"],
  karat_peer_has_opened: (id) => karatPeers[id].opened,

  karat_peer_ending__deps: ["$karatPeers"],
  karat_peer_ending: (id) => karatPeers[id].ending,
});
