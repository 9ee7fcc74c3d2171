"""The Last Ember: a village has lost its light, and the thief is in the crypt.

Arrows walk, Space talks or swings, I opens the bag and Escape pauses. A gamepad works too.
Each scene's own code is in its module. Here are the systems that play a map, in their order.
"""

import controls
import dialogue
import folk
import hero
import hud
import menus
import monsters
import scenery
import story
from engine import game, scenes

story.area.fixed_update(hero.walk)
story.area.fixed_update(hero.act)
story.area.fixed_update(monsters.hunt)
story.area.fixed_update(monsters.lunge)
story.area.fixed_update(monsters.rule)
story.area.fixed_update(monsters.burst_orbs)
story.area.fixed_update(hero.suffer)
game.system(scene="title area")(folk.stroll)
game.system(scene="title area ending")(scenery.animate)
game.system(scene="area talk")(menus.hear_shortcuts)

# After physics has moved everyone.
story.area.system(stage="post_tick")(hero.touch)
story.area.system(stage="post_tick")(story.pass_time)

story.area.render(hud.draw_prompt)
story.area.render(hud.draw_status)
story.area.render(hud.draw_king_health)
game.system(stage="draw")(hud.show_news)

story.area.on_resume(menus.save_if_asked)
dialogue.scene.on_resume(menus.save_if_asked)

controls.bind()
menus.apply_settings()
scenes.go_to("title")

if __name__ == "__main__":
    game.run()
