// What every part needs: the components that prefabs name, and changes of scene.
import { component, field, type Game } from "karat-engine";

export const WIDTH = 384;
export const HEIGHT = 216;

/** A resource that lasts from the title to the ending. */
export const Journey = component("Journey", {
  level: field.entity(),
  hero: field.entity(),
  gems: field.i32(),
  allGems: field.i32(),
  tumbles: field.i32(),
  ticks: field.i32(),
});

export const Level = component("Level", {
  camera: field.entity(),
  music: field.asset(),
  /** The prefab of the level that follows in the whole game. */
  next: "",
});

export const Hero = component("Hero", {
  state: field.oneOf(["playing", "hurt", "cheering"]),
  stateTicks: field.i32(),
  /** The child with the sprite, which is squashed while the collider is not. */
  look: field.entity(),
  checkpoint: field.vec2(),
  /** Ticks for which a press of jump still counts. */
  jumpWish: field.i32(),
  /** Whether letting go of jump cuts the rise short. */
  jumping: false,
});

/** What a sensor does to the hero. */
export const Touch = component("Touch", {
  kind: field.oneOf(["gem", "lantern", "goal", "spring", "enemy", "hazard"]),
  sound: field.asset(),
  effect: field.asset(),
});

/** Walks along the ground at so many pixels a second, and turns at walls and edges. */
export const Patrol = component("Patrol", { speed: 0 });

/** For a field that the level's prefabs have filled in. */
export function known<Value>(value: Value | null): Value {
  if (value === null) {
    throw new Error("the level lacks its hero, the hero's look or its camera");
  }
  return value;
}

export function travel(game: Game, scene: string, argument = ""): void {
  game.scenes.goTo(scene, { argument, transition: "iris", coverTicks: 30, revealTicks: 30 });
}

/** Such as "1:05". */
export function clockText(ticks: number): string {
  const seconds = Math.floor(ticks / 60);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
