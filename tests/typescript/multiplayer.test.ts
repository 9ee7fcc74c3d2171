// Two games in one process. `./dev test typescript` starts the lobby service.
import assert from "node:assert/strict";
import { test } from "node:test";

import type { CallOutcome, LobbyEventKind, NetEvent, NetEventKind, NetMode } from "karat-engine";
import { component, Entity, field, PlayerEvent, read, Replicated } from "karat-engine";
import { NO_PLAYER, OTHER_PLAYERS } from "karat-engine";

import { newGame } from "./support.ts";

const Hero = component("Hero", { player: field.i32(), steps: field.i32(), name: "" });
const Rename = component("Rename", { hero: field.entity(), name: "" }, { presentation: true });
const Receipt = component("Receipt", { letters: field.i32() }, { presentation: true });

/** A game in which each player has a hero, who walks. */
class Seat {
  readonly game = newGame();
  readonly net = this.game.net;
  readonly lobbies = this.game.lobbies;
  readonly heard = new Map<NetEventKind, NetEvent>();
  readonly lobbyNews: LobbyEventKind[] = [];
  lastStep = -1;
  lastHash = 0n;

  constructor(playerName: string) {
    const { game, net } = this;
    net.configure({ playerName, transports: { webrtc: false } });
    game.input.addAction("walk");
    game.register(Hero, Rename, Receipt);
    net.replicate("Hero");
    game.fixedUpdate(() => {
      for (const { player, joined, name } of game.world.events(PlayerEvent)) {
        if (joined) game.spawn(Replicated({ owner: player }), Hero({ player, name }));
      }
    });
    game.system({ name: "walk" }, () => {
      for (const [hero] of game.each(Hero)) {
        hero.steps += game.input.actionValue("walk", hero.player);
        if (hero.steps === this.lastStep) net.endMatch();
      }
    });
    game.update(() => {
      this.lobbyNews.push(...this.lobbies.events.map((event) => event.kind));
      for (const event of net.events) {
        this.heard.set(event.kind, event);
        if (event.kind === "ended") this.lastHash = game.world.hash;
      }
    });
  }

  hero(player: number): Entity | null {
    for (const [entity, hero] of this.game.each(Entity, read(Hero))) {
      if (hero.player === player) return entity;
    }
    return null;
  }

  steps(player: number): number {
    return this.hero(player)?.read(Hero).steps ?? NaN;
  }
}

let ada: Seat;
let bob: Seat;

/** Both games last for the test. */
function match(name: string, body: () => void): void {
  test(name, () => {
    [ada, bob] = [new Seat("Ada"), new Seat("Bob")];
    try {
      body();
    } finally {
      for (const { game } of [ada, bob]) game.close();
    }
  });
}

function until(isDone: () => unknown, seconds = 1 / 60): void {
  const deadline = Date.now() + 60_000;
  while (!isDone()) {
    assert.ok(Date.now() < deadline, "it never happened");
    for (const { game } of [ada, bob]) game.stepBy(seconds);
  }
}

/** Bob then starts to walk. */
function play(mode: NetMode, address = "memory://typescript"): void {
  for (const { net } of [ada, bob]) net.conditions = { latencyMs: 60, loss: 0.05 };
  ada.net.host({ mode, listen: [address], startWith: 2 });
  bob.net.join(ada.net.addresses[0]);
  until(() => ada.hero(1) && bob.hero(0) && bob.hero(1));
  bob.game.input.inject({ kind: "action", name: "walk", value: 1 });
}

match("a rollback match over udp ends with one world", () => {
  ada.lastStep = bob.lastStep = 30;
  play("rollback", "udp://127.0.0.1:0");
  assert.equal(ada.net.players[1].transport, "udp");
  until(() => ada.lastHash && bob.lastHash);
  assert.equal(bob.heard.get("ended")?.reason, "finished");
  assert.equal(ada.lastHash, bob.lastHash);
  assert.equal(ada.steps(0), 0);
  assert.ok(ada.net.stats.rollbacks > 0);
});

match("a server replicates and a client predicts", () => {
  for (const { net } of [ada, bob]) net.predict("walk");
  play("client_server");
  assert.equal(bob.hero(0)?.read(Hero).name, "Ada");
  assert.equal(bob.hero(1)?.read(Replicated).owner, 1);
  until(() => bob.steps(1) > 0);
  assert.equal(ada.steps(1), 0);
  ada.net.sendMessage(OTHER_PLAYERS, Uint8Array.of(0, 255));
  until(() => ada.steps(1) > 0 && bob.heard.has("message"));
  assert.deepEqual(bob.heard.get("message")?.data, Uint8Array.of(0, 255));
  assert.equal(ada.game.spawn(Replicated()).read(Replicated).owner, NO_PLAYER);
});

match("a call is answered or refused, and its handler may throw", () => {
  const outcomes: CallOutcome[] = [];
  const ask = (about: number, name: string) => {
    const count = outcomes.length;
    bob.game.world.setResource(Rename({ hero: bob.hero(about), name }));
    bob.net.callPlayer(0, "Rename", (_, outcome) => outcomes.push(outcome));
    until(() => outcomes.length > count);
  };
  bob.net.onCall("Rename", { callers: "owner", reply: "Receipt" });
  ada.net.onCall("Rename", { callers: "owner", reply: "Receipt" }, () => {
    const { name } = ada.game.world.resource(Rename);
    if (!name) throw new SyntaxError("no name");
    ada.game.world.setResource(Receipt({ letters: name.length }));
  });
  play("client_server");
  ask(1, "Grace");
  ask(0, "Eve");
  assert.deepEqual(outcomes, ["answered", "refused"]);
  assert.equal(bob.game.world.resource(Receipt).letters, 5);
  assert.throws(() => ask(1, ""), SyntaxError);
});

match("a strategy runs the ticks", () => {
  for (const { net } of [ada, bob]) {
    net.setStrategy((due) => {
      for (let tick = 0; tick < due; tick++) net.sendMessage(OTHER_PLAYERS, net.takeInput());
      for (const { player, data } of net.events.filter((event) => event.kind === "message")) {
        net.giveInput(player, data);
        net.runTick();
      }
    });
  }
  play("custom");
  until(() => ada.steps(1) >= 10);
  assert.equal(bob.steps(1), 0);
});

match("a lobby is found and joined", () => {
  const tags = [{ key: "map", value: "cave" }];
  ada.lobbies.connect(process.env.LOBBY_SERVICE ?? "", "Ada");
  bob.lobbies.connect(process.env.LOBBY_SERVICE ?? "", "Bob");
  ada.lobbies.createLobby({ name: "Café", tags });
  // The games' clocks stand still, so that nothing times out however slow the service is.
  until(() => ada.lobbies.isOwner, 0);
  bob.lobbies.search({ tags });
  until(() => bob.lobbies.found.length, 0);
  assert.deepEqual(bob.lobbies.found, [ada.lobbies.current]);
  bob.lobbies.join(bob.lobbies.found[0].id);
  until(() => bob.lobbies.members.length === 2, 0);
  assert.deepEqual([bob.lobbies.current.name, bob.lobbies.current.tags], ["Café", tags]);
  const [first, second] = bob.lobbies.members;
  assert.deepEqual(
    [first.name, first.isOwner, second.name, second.isLocal],
    ["Ada", true, "Bob", true],
  );
  assert.deepEqual(bob.lobbyNews.slice(0, 3), ["connected", "listed", "entered"]);
});
