// The page's half of browser_websocket.cpp, as an Emscripten library.
addToLibrary({
  $karatWebSockets: { last: 0, open: {} },

  karat_websocket_open__deps: ["$karatWebSockets", "$UTF8ToString"],
  karat_websocket_open: (url, mostUnread) => {
    // As SocketState has them.
    const [CONNECTING, OPEN, CLOSED, LOST, SENT_TEXT, FLOODED] = [0, 1, 2, 3, 4, 5];
    // About what it costs to hold a message, beside its bytes.
    const overhead = 64;
    const link = { state: CONNECTING, chunks: [], unread: 0, overhead };
    const end = (state) => {
      if (link.state <= OPEN) link.state = state;
      link.socket?.close();
    };
    try {
      link.socket = new WebSocket(UTF8ToString(url));
      link.socket.binaryType = "arraybuffer";
      link.socket.onopen = () => (link.state = OPEN);
      link.socket.onclose = ({ wasClean }) => end(wasClean ? CLOSED : LOST);
      // A page cannot make the sender wait, even while it is hidden and nothing polls.
      link.socket.onmessage = ({ data }) => {
        if (typeof data === "string") return end(SENT_TEXT);
        if (link.unread + data.byteLength > mostUnread) return end(FLOODED);
        link.chunks.push(new Uint8Array(data));
        link.unread += data.byteLength + overhead;
      };
    } catch {
      // Such as ws:// from a page on https.
      end(LOST);
    }
    karatWebSockets.open[++karatWebSockets.last] = link;
    return karatWebSockets.last;
  },

  karat_websocket_state__deps: ["$karatWebSockets"],
  karat_websocket_state: (id) => karatWebSockets.open[id].state,

  karat_websocket_read__deps: ["$karatWebSockets"],
  karat_websocket_read: (id, into, room) => {
    const link = karatWebSockets.open[id];
    let size = 0;
    let finished = 0;
    while (size < room && finished < link.chunks.length) {
      const part = link.chunks[finished].subarray(0, room - size);
      HEAPU8.set(part, into + size);
      size += part.length;
      if (part.length === link.chunks[finished].length) finished++;
      else link.chunks[finished] = link.chunks[finished].subarray(part.length);
    }
    link.chunks.splice(0, finished);
    link.unread -= size + finished * link.overhead;
    return size;
  },

  karat_websocket_write__deps: ["$karatWebSockets"],
  karat_websocket_write: (id, data, size) => {
    const { socket } = karatWebSockets.open[id];
    if (socket && socket.readyState === socket.OPEN) socket.send(HEAPU8.slice(data, data + size));
  },

  karat_websocket_unsent__deps: ["$karatWebSockets"],
  karat_websocket_unsent: (id) => karatWebSockets.open[id].socket?.bufferedAmount ?? 0,

  karat_websocket_close__deps: ["$karatWebSockets"],
  karat_websocket_close: (id) => {
    karatWebSockets.open[id].socket?.close();
    delete karatWebSockets.open[id];
  },
});
