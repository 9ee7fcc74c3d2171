// The title, the options and the ending.
import type { Game } from "karat-engine";

import { clockText, Journey, travel } from "./common.ts";

export function defineMenus(game: Game): void {
  const { ui, audio, scenes } = game;
  const music = game.assets.load("vale/music.ogg");
  ui.theme = game.assets.load("ui/menus.theme.toml");

  game
    .scene("title", { file: "title.scene.json" })
    .onEnter(() => game.world.setResource(Journey()))
    .onShow(() => {
      audio.playMusic(music, { fade: 1 });
      ui.add(null, "image", { texture: game.loadTexture("ui/title.png"), anchor: "top", y: 14 });
      const menu = ui.add(null, "box", {
        menu: true,
        direction: "column",
        width: 72,
        gap: 3,
        anchor: "center",
        y: 30,
      });
      ui.add(menu, "button", {
        text: "Play",
        onClick: () => travel(game, "level", "vale/level.prefab.json"),
      });
      ui.add(menu, "button", { text: "Quit", onClick: () => game.quit() });
    });

  game.scene("options").onShow((heading) => {
    const resume = () => scenes.pop();
    const menu = ui.add(null, "panel", {
      modal: true,
      direction: "column",
      width: 140,
      anchor: "center",
      onBack: resume,
    });
    ui.add(menu, "label", { text: heading, style: "title" });
    ui.add(menu, "button", { text: "Resume", onClick: resume });
    ui.add(menu, "label", { text: "Music" });
    ui.add(menu, "slider", {
      value: audio.channelVolume("music"),
      step: 0.1,
      onChange: ({ value }) => audio.setChannelVolume("music", value),
    });
  });

  game.scene("ending", { file: "title.scene.json" }).onShow(() => {
    const { gems, allGems, tumbles, ticks } = game.world.resource(Journey);
    const tally = `Gems: ${gems} of ${allGems}, Tumbles: ${tumbles}, Time: ${clockText(ticks)}`;
    game.log.info(`the end: ${tally}`);
    const menu = ui.add(null, "panel", { menu: true, direction: "column", anchor: "top", y: 20 });
    ui.add(menu, "label", { text: "The vale is lit!", style: "title" });
    ui.add(menu, "label", { text: tally, style: "muted" });
    ui.add(menu, "button", {
      text: "Thank you for playing",
      onClick: () => scenes.goTo("title", { transition: "fade" }),
    });
  });
}
