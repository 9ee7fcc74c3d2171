using Karat;

/// <summary>The scene in which the game is played. Its argument is the prefab of a level.</summary>
sealed class LevelScene(Game game)
{
    const int CheerTicks = 150;
    const int ShakeTicks = 16;
    const uint GroundLayer = 1;
    const double HalfWidth = Tour.ScreenWidth / 2.0;
    const double HalfHeight = Tour.ScreenHeight / 2.0;

    readonly World _world = game.World;
    readonly Sprite _gem = game.Sheets.Sprite(game.Assets.Load("art/gem.json"), 0);

    ref Journey Journey => ref _world.Resource<Journey>();

    Level Level => _world[Journey.Level].Get<Level>();

    public void Define()
    {
        var scene = game.Scene("level")
            .OnEnter(Spawn)
            .OnShow(() => game.Audio.PlayMusic(Level.Music, new() { Fade = 1 }));
        scene.FixedUpdate(new Player(game).Tick, "hero");
        scene.FixedUpdate(Walk, "patrol");
        scene.FixedUpdate(() => Follow(0.07), "camera");
        scene.FixedUpdate(Progress, "progress");
        scene.Render(PaintTally, "tally");
    }

    void Spawn(string prefab)
    {
        Journey.Level = game.SceneFiles.Spawn(prefab);
        foreach (var spawned in game.SceneFiles.SpawnObjects(Journey.Level, "prefabs"))
        {
            var thing = _world[spawned.Entity];
            if (thing.TryGet(out Hero hero))
            {
                Journey.Hero = thing;
                thing.Set(hero with { Checkpoint = _world.WorldTransform2D(thing).Position });
            }
            else if (thing.TryGet(out Touch touch) && touch.Kind == TouchKind.Gem)
            {
                Journey.AllGems++;
            }
        }
        Follow(1);
    }

    /// <summary>Moves the camera part of the way to a point ahead. Small jumps do not lift it.</summary>
    void Follow(double fraction)
    {
        var player = _world[Journey.Hero];
        var camera = _world[Level.Camera];
        var hero = player.Get<Hero>();
        var body = player.Get<Character2D>();
        var eye = camera.Get<Transform2D>();
        var place = player.Get<Transform2D>();
        double heroX = place.X, heroY = place.Y, x = eye.X, y = eye.Y;
        if (hero.State == HeroState.Hurt)
        {
            x += Math.Max(ShakeTicks - hero.StateTicks, 0) * ((hero.StateTicks % 4) - 1.5) / 8;
        }
        else
        {
            var height = body.OnFloor ? heroY - 28 : Math.Clamp(y, heroY - 40, heroY + 20);
            x = KaratMath.Lerp(x, heroX + (body.Velocity.X * 0.45), fraction);
            y = Math.Max(KaratMath.Lerp(y, height, fraction), heroY - 64);
        }
        var grid = game.TileMaps.Info(Journey.Level).Grid;
        eye.X = (float)Math.Clamp(x, HalfWidth, (grid.Width * grid.TileWidth) - HalfWidth);
        eye.Y = (float)Math.Min(y, (grid.Height * grid.TileHeight) - HalfHeight);
        camera.Set(eye);
    }

    void Walk(double dt)
    {
        var walkers = game.Query<Transform2D, Sprite, Patrol>().With<Touch>();
        walkers.Each((ref place, ref sprite, ref walk) =>
        {
            // The ray finds nothing over an edge, or from inside a wall.
            var ahead = place.Position + (walk.Speed < 0 ? -9 : 9, 0);
            if (!game.Physics2D.CastRay(ahead, ahead + (0, 10), new() { Mask = GroundLayer }).Found)
            {
                walk.Speed = -walk.Speed;
            }
            place.X = (float)(place.X + (walk.Speed * dt));
            sprite.FlipX = walk.Speed < 0;
        });
    }

    void Progress()
    {
        var hero = _world[Journey.Hero].Get<Hero>();
        if (hero.State != HeroState.Cheering)
        {
            Journey.Ticks++;
        }
        if (hero is { State: HeroState.Cheering, StateTicks: CheerTicks })
        {
            game.Travel("ending");
        }
        else if (game.Input.ActionPressed("pause"))
        {
            game.Scenes.Push("options", new() { Argument = "Paused" });
        }
    }

    void PaintTally(Draw draw)
    {
        var style = new TextStyle { Size = 9 };
        draw.SetSpace(Space.Screen);
        draw.Sprite(_gem, new() { X = 13, Y = 13 });
        draw.Text($"{Journey.Gems} / {Journey.AllGems}", (23, 8), style);
        draw.Text(Journey.Clock, (Tour.ScreenWidth - 8, 8), style with { Align = TextAlign.Right });
    }
}
