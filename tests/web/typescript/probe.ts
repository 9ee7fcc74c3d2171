// Tells the console what it sees of the page.
import { component, field, Game } from "karat-engine";

class Tumble extends Error {}

const Purse = component("Purse", { coins: field.i32() });

using game = new Game({ title: "Probe", width: 240, height: 135 });
const { input, world } = game;
if (location.search.includes("missing")) {
  game.assets.files.readText("absent.txt");
}
console.log(game.assets.files.list().join());
console.log(`note ${game.assets.files.readText("notes/été.txt")}.`);

const purse = world.setResource(Purse());
const hum = game.audio.create("hum", new Float32Array(48_000).fill(0.5));
game.audio.play(hum, { looping: true });

game.fixedUpdate(() => {
  if (input.pressed("c")) {
    purse.coins += 1;
    game.saves.save("slot");
  } else if (input.pressed("l")) {
    game.saves.load("slot");
  } else if (input.pressed("x")) {
    throw new Tumble("down the stairs");
  }
});

let lastState = "";
game.render((draw) => {
  const { width, height } = game.window.pixelSize;
  const saved = game.saves.exists("slot") ? "saved" : "unsaved";
  const state = `${purse.coins} coins ${saved}, size ${width}x${height}, mouse ${input.mousePosition.x}.`;
  if (state !== lastState) {
    console.log((lastState = state));
  }
  draw.rect([0, 0, 120, 135], { color: "#00FF00" });
});

try {
  await game.run();
  console.log(`ended with ${purse.coins} coins`);
} catch (error) {
  console.log(`rejected with its own error: ${String(error instanceof Tumble)}`);
}
