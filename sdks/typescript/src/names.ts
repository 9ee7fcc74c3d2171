/** As the engine spells it: `pipeTimer` gives `pipe_timer`, and `place3D` gives `place_3d`. */
export function snakeCase(name: string): string {
  return name
    .replace(/(?<=[a-z])\dD(?![a-z])/g, (dimensions) => `_${dimensions.toLowerCase()}`)
    .replace(/(?<=[a-z\d])(?=[A-Z])/g, "_")
    .toLowerCase();
}
