// In place of operators. It is done in double precision; `math` has the engine's own functions.
import type { Vec2, Vec3 } from "./generated/geometry.js";

/** Arithmetic on 2D vectors. */
export const vec2 = {
  add: (a: Vec2, b: Vec2): Vec2 => ({ x: a.x + b.x, y: a.y + b.y }),
  subtract: (a: Vec2, b: Vec2): Vec2 => ({ x: a.x - b.x, y: a.y - b.y }),
  scale: (v: Vec2, factor: number): Vec2 => ({ x: v.x * factor, y: v.y * factor }),
};

/** Arithmetic on 3D vectors. */
export const vec3 = {
  add: (a: Vec3, b: Vec3): Vec3 => ({ x: a.x + b.x, y: a.y + b.y, z: a.z + b.z }),
  subtract: (a: Vec3, b: Vec3): Vec3 => ({ x: a.x - b.x, y: a.y - b.y, z: a.z - b.z }),
  scale: (v: Vec3, by: number): Vec3 => ({ x: v.x * by, y: v.y * by, z: v.z * by }),
};
