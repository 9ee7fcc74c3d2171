package main

import (
	"fmt"

	"karat-engine/karat"
)

const (
	cheerTicks  = 150
	shakeTicks  = 16
	groundLayer = 1
	halfWidth   = screenWidth / 2
	halfHeight  = screenHeight / 2
)

// level is the scene in which the game is played. Its argument is the prefab of a level.
type level struct {
	game  *karat.Game
	world *karat.World
	gem   karat.Sprite
}

func defineLevel(game *karat.Game, player *player) {
	l := level{game, game.World(), game.Sheets().Sprite(game.Assets().Load("art/gem.json"), 0)}
	scene := game.Scene("level")
	scene.OnEnter(l.spawn)
	scene.OnShow(l.playMusic)
	scene.FixedUpdate(player.tick)
	scene.FixedUpdate(l.patrol)
	scene.FixedUpdate(func(float64) { l.follow(0.07) })
	scene.FixedUpdate(func(float64) { karat.EditResource(l.world, l.progress) })
	scene.Render(l.drawTally)
}

func (l level) spawn(prefab string) {
	karat.EditResource(l.world, func(journey *Journey) {
		files := l.game.SceneFiles()
		journey.Level = files.Spawn(prefab)
		things, err := files.SpawnObjects(journey.Level, "prefabs")
		l.game.Fail(err)
		for _, spawned := range things {
			switch thing := spawned.Entity; {
			case karat.Has[Hero](l.world, thing):
				journey.Hero = thing
				karat.Get[Hero](l.world, thing).Checkpoint = l.world.WorldTransform2D(thing).Position
			case karat.Has[Touch](l.world, thing) && karat.Read[Touch](l.world, thing).Kind == gem:
				journey.AllGems++
			}
		}
	})
	l.follow(1)
}

func (l level) playMusic(string) {
	music := karat.Read[Level](l.world, karat.Resource[Journey](l.world).Level).Music
	l.game.Audio().PlayMusic(music, karat.MusicOptions{Fade: 1})
}

// follow moves the camera a fraction of the way to a point ahead of the hero. Small jumps do not
// lift it.
func (l level) follow(fraction float64) {
	journey := karat.Resource[Journey](l.world)
	hero := karat.Read[Hero](l.world, journey.Hero)
	body := karat.Read[karat.Character2D](l.world, journey.Hero)
	place := karat.Read[karat.Transform2D](l.world, journey.Hero)
	eye := karat.Get[karat.Transform2D](l.world, karat.Read[Level](l.world, journey.Level).Camera)
	heroX, heroY := float64(place.X), float64(place.Y)
	x, y := float64(eye.X), float64(eye.Y)
	if hero.State == hurt {
		x += float64(max(shakeTicks-hero.StateTicks, 0)) * (float64(hero.StateTicks%4) - 1.5) / 8
	} else {
		height := karat.Math.Clamp(y, heroY-40, heroY+20)
		if body.OnFloor {
			height = heroY - 28
		}
		x = karat.Math.Lerp(x, heroX+float64(float64(body.Velocity.X)*0.45), fraction)
		y = max(karat.Math.Lerp(y, height, fraction), heroY-64)
	}
	grid := l.game.TileMaps().Info(journey.Level).Grid
	eye.X = float32(karat.Math.Clamp(x, halfWidth, float64(grid.Width*grid.TileWidth-halfWidth)))
	eye.Y = float32(min(y, float64(grid.Height*grid.TileHeight-halfHeight)))
}

func (l level) patrol(dt float64) {
	for walker, walk := range karat.Each[Patrol](l.world, karat.With[Touch]()) {
		place := karat.Get[karat.Transform2D](l.world, walker)
		ahead := karat.V2(place.X+9, place.Y)
		if walk.Speed < 0 {
			ahead.X = place.X - 9
		}
		// The ray finds nothing over an edge, or from inside a wall.
		below := ahead.Add(karat.V2(0, 10))
		if !l.game.Physics2D().CastRay(ahead, below, karat.PhysicsFilter{Mask: groundLayer}).Found {
			walk.Speed = -walk.Speed
		}
		place.X = float32(float64(place.X) + float64(walk.Speed*dt))
		karat.Get[karat.Sprite](l.world, walker).FlipX = walk.Speed < 0
	}
}

func (l level) progress(journey *Journey) {
	hero := karat.Read[Hero](l.world, journey.Hero)
	if hero.State != cheering {
		journey.Ticks++
	}
	if hero.State == cheering && hero.StateTicks == cheerTicks {
		travel(l.game, "ending", "")
	} else if l.game.Input().ActionPressed("pause") {
		l.game.Scenes().Push("options", karat.SceneChange{Argument: "Paused"})
	}
}

func (l level) drawTally(draw *karat.Draw) {
	journey := karat.Resource[Journey](l.world)
	draw.SetSpace(karat.SpaceScreen)
	draw.Sprite(l.gem, karat.At(13, 13))
	style := karat.TextStyle{Size: 9}
	draw.Text(fmt.Sprintf("%d / %d", journey.Gems, journey.AllGems), karat.V2(23, 8), style)
	style.Align = new(karat.TextAlignRight)
	draw.Text(clockText(journey.Ticks), karat.V2(screenWidth-8, 8), style)
}
