// What every part needs: the components that prefabs name, and changes of scene.
using Karat;

/// <summary>A resource that lasts from the title to the ending.</summary>
record struct Journey(Entity Level, Entity Hero, int Gems, int AllGems, int Tumbles, int Ticks)
{
    /// <summary>Such as "1:05".</summary>
    public readonly string Clock => $"{Ticks / 3600}:{Ticks / 60 % 60:00}";
}

/// <summary>Next is the prefab of the level that follows in the whole game.</summary>
record struct Level(Entity Camera, Asset Music, KaratString Next);

enum HeroState : byte { Playing, Hurt, Cheering }

/// <summary>The player's character.</summary>
/// <param name="State">What it is doing.</param>
/// <param name="StateTicks">How long it has been doing that.</param>
/// <param name="Look">The child with the sprite, which is squashed while the collider is not.</param>
/// <param name="Checkpoint">Where it comes back after a tumble.</param>
/// <param name="JumpWish">Ticks for which a press of jump still counts.</param>
/// <param name="Jumping">Whether letting go of jump cuts the rise short.</param>
record struct Hero(
    HeroState State, int StateTicks, Entity Look, Vec2 Checkpoint, int JumpWish, bool Jumping);

enum TouchKind : byte { Gem, Lantern, Goal, Spring, Enemy, Hazard }

/// <summary>What a sensor does to the hero.</summary>
record struct Touch(TouchKind Kind, Asset Sound, Asset Effect);

/// <summary>Walks along the ground, in pixels a second, and turns at walls and edges.</summary>
record struct Patrol(double Speed);

static class Tour
{
    public const int ScreenWidth = 384;
    public const int ScreenHeight = 216;

    public static void Travel(this Game game, string scene, string argument = "") =>
        game.Scenes.GoTo(
            scene,
            new() { Argument = argument, Transition = "iris", CoverTicks = 30, RevealTicks = 30 });
}
