import { type ErrorCode, Game, type GameConfigInit, KaratError } from "karat-engine";

export function newGame(config: GameConfigInit = {}): Game {
  return new Game({ window: "headless", renderer: "null", audio: "null", ...config });
}

/** For `assert.throws`. */
export function engineError(code: ErrorCode, message = /./): (error: unknown) => boolean {
  return (error) =>
    error instanceof KaratError && error.code === code && message.test(error.message);
}

/** Collects garbage, and lets finalisers run. */
export async function collectGarbage(): Promise<void> {
  const { gc } = globalThis as unknown as { gc: () => void };
  for (let round = 0; round < 3; round++) {
    await new Promise((resolve) => setTimeout(resolve));
    gc();
  }
  await new Promise((resolve) => setTimeout(resolve));
}
