// `sprites` in PixiJS: a ParticleContainer of which only the positions are dynamic.
/* global PIXI */
/* exported makeScene */
"use strict";

async function makeScene() {
  const [WIDTH, HEIGHT, SIDE, COUNT, TICK_RATE] = [1920, 1080, 8, 100000, 64];
  const INDICES_PER_QUAD = 6;

  // As for every subject, uploads are real and draw calls are only counted.
  let quads = 0;
  WebGL2RenderingContext.prototype.clear = () => {};
  WebGL2RenderingContext.prototype.drawElements = (mode, count) => {
    quads += count / INDICES_PER_QUAD;
  };

  let state = 1;
  function below(limit) {
    state = (state * 16807) % 2147483647;
    return state % limit;
  }

  const renderer = await PIXI.autoDetectRenderer({
    width: WIDTH,
    height: HEIGHT,
    preference: "webgl",
  });
  const texture = PIXI.Texture.from({
    resource: new Uint8Array(4 * SIDE * SIDE),
    width: SIDE,
    height: SIDE,
  });
  const container = new PIXI.ParticleContainer({ dynamicProperties: { position: true } });
  const velocities = new Float64Array(2 * COUNT);
  for (let index = 0; index < COUNT; index++) {
    const place = { x: below(WIDTH), y: below(HEIGHT), anchorX: 0.5, anchorY: 0.5 };
    container.addParticle(new PIXI.Particle({ texture, ...place }));
    velocities.set([below(401) - 200, below(401) - 200], 2 * index);
  }
  const particles = container.particleChildren;

  function frame() {
    for (let index = 0; index < COUNT; index++) {
      const particle = particles[index];
      particle.x += velocities[2 * index] / TICK_RATE;
      particle.y += velocities[2 * index + 1] / TICK_RATE;
      if (particle.x < 0 || particle.x > WIDTH) velocities[2 * index] *= -1;
      if (particle.y < 0 || particle.y > HEIGHT) velocities[2 * index + 1] *= -1;
    }
    renderer.render(container);
  }

  function outcome() {
    const sum = particles.reduce((total, { x, y }) => total + x + y, 0);
    return { quads, checksum: (sum * TICK_RATE).toFixed(0) };
  }

  return { frame, outcome };
}
