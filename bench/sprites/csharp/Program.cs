// `sprites` in C#. The argument is the subject's name, and the numbers are those of scene.hpp.
using System.Runtime.InteropServices;
using Karat;

const int Width = 1920, Height = 1080, Side = 8, Count = 100_000, TickRate = 64;
const int WarmUpFrames = 10, TimedFrames = 100;

// With workers, some of the cost would not be on the measured thread.
using var game = new Game(new()
{
    Width = Width,
    Height = Height,
    TickRate = TickRate,
    Workers = 0,
    Window = WindowKind.Headless,
});
SpawnBouncers();
game.FixedUpdate(args[0] switch
{
    "karat-csharp" => BounceColumns,
    "karat-csharp-each" => BounceEach,
    var other => throw new ArgumentException($"There is no subject '{other}'."),
});

var times = Enumerable.Range(0, WarmUpFrames + TimedFrames).Select(_ => TimeFrame()).ToArray();
var median = times.Skip(WarmUpFrames).Order().ElementAt(TimedFrames / 2);
if (game.Graphics.Stats.Instances != Count)
{
    throw new InvalidOperationException("All must be drawn.");
}
var sum = 0.0;
game.Query().Read<Transform2D>().Each((in place) => sum += place.X + place.Y);
Console.WriteLine($$"""{"ms": {{median}}, "checksum": "{{sum * TickRate:F0}}"}""");

void BounceColumns()
{
    foreach (var (places, velocities) in game.Query<Transform2D, Velocity>())
    {
        for (var row = 0; row < places.Length; row++)
        {
            ref var place = ref places[row];
            ref var velocity = ref velocities[row];
            Bounce(ref place.X, ref velocity.X, Width);
            Bounce(ref place.Y, ref velocity.Y, Height);
        }
    }
}

void BounceEach() => game.Query<Transform2D, Velocity>().Each((ref place, ref velocity) =>
{
    Bounce(ref place.X, ref velocity.X, Width);
    Bounce(ref place.Y, ref velocity.Y, Height);
});

static void Bounce(ref float position, ref float velocity, float limit)
{
    var moved = position + (velocity * (1f / TickRate));
    position = moved;
    if (moved < 0 || moved > limit)
    {
        velocity = -velocity;
    }
}

void SpawnBouncers()
{
    var state = 1L;
    float Below(int limit) => (state = state * 16807 % int.MaxValue) % limit;

    var places = new Transform2D[Count];
    var velocities = new Velocity[Count];
    for (var index = 0; index < Count; index++)
    {
        places[index] = new Transform2D { X = Below(Width), Y = Below(Height) };
        velocities[index] = new Velocity { X = Below(401) - 200, Y = Below(401) - 200 };
    }
    game.SpawnBatch(Count, places, velocities, [new Sprite { Texture = MakeBall() }]);
}

Texture MakeBall()
{
    var pixels = new Color[Side * Side];
    for (var index = 0; index < pixels.Length; index++)
    {
        var distance = KaratMath.Distance((index % Side, index / Side), (3.5f, 3.5f));
        pixels[index] = new Color(0xFF, 0xC8, 0x3C, (byte)(Math.Clamp(4.2 - distance, 0, 1) * 200));
    }
    return game.Graphics.CreateTexture("ball", new() { Width = Side, Height = Side, Pixels = pixels });
}

double TimeFrame()
{
    var start = ThreadClock.Milliseconds();
    game.Step();
    return ThreadClock.Milliseconds() - start;
}

struct Velocity
{
    public float X;
    public float Y;
}

/// <summary>The CPU time that this thread has used. .NET's own has a coarse step.</summary>
static class ThreadClock
{
    const int ThreadCpuTime = 3;

    public static double Milliseconds()
    {
        _ = clock_gettime(ThreadCpuTime, out var now);
        return (now.Seconds * 1e3) + (now.Nanoseconds / 1e6);
    }

    [DllImport("libc")]
    static extern int clock_gettime(int clock, out Timespec time);

    readonly record struct Timespec(long Seconds, long Nanoseconds);
}
