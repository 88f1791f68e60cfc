// Carries a client's messages: a WebSocket, with a delay added if one is wanted.

export interface Receiver {
  onMessage(bytes: Uint8Array): void;
  /** Called once, and last. */
  onEnd(): void;
}

export interface Link {
  send(bytes: Uint8Array): void;
  close(): void;
}

export type Transport = (receiver: Receiver) => Link;

/** Connects to an address such as ws://127.0.0.1:7780/play. Early messages wait until it is open. */
export function webSocket(url: string | URL): Transport {
  return (receiver) => {
    const socket = new WebSocket(url);
    const early: Uint8Array[] = [];
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      for (const bytes of early.splice(0)) socket.send(bytes);
    };
    socket.onmessage = (event: MessageEvent<ArrayBuffer>) => {
      receiver.onMessage(new Uint8Array(event.data));
    };
    socket.onclose = () => {
      receiver.onEnd();
    };
    return {
      send(bytes) {
        if (socket.readyState === WebSocket.CONNECTING) early.push(bytes);
        else if (socket.readyState === WebSocket.OPEN) socket.send(bytes);
      },
      close() {
        socket.close();
      },
    };
  };
}

/** Adds half of a round trip each way. Messages keep their order when it changes. */
export function withLatency(transport: Transport, roundTripMs: () => number): Transport {
  return (receiver) => {
    const inbound = delayLine(roundTripMs);
    const outbound = delayLine(roundTripMs);
    const link = transport({
      onMessage: (bytes) => inbound(() => receiver.onMessage(bytes)),
      onEnd: () => inbound(() => receiver.onEnd()),
    });
    return {
      send: (bytes) => outbound(() => link.send(bytes)),
      close: () => outbound(() => link.close()),
    };
  };
}

function delayLine(roundTripMs: () => number): (deliver: () => void) => void {
  const waiting: (() => void)[] = [];
  return (deliver) => {
    const delayMs = roundTripMs() / 2;
    if (delayMs === 0 && waiting.length === 0) {
      deliver();
      return;
    }
    waiting.push(deliver);
    // Whichever timer is due delivers the oldest message, so none overtakes another.
    setTimeout(() => waiting.shift()?.(), delayMs);
  };
}
