using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using static Karat.Tests.Support;

namespace Karat.Tests;

static class LifetimeTests
{
    [Test]
    public static void AllThatCameFromAGameEndsWithIt()
    {
        var game = NewGame();
        game.Assets.Files.AddTextFile("a.toml", "a = 1");
        var config = new Config(game.Assets, "a.toml");
        var (random, log, entity) = (game.World.Random, game.Log, game.Spawn(new Score()));
        var query = game.Query<Score>();
        game.Dispose();
        Action[] uses =
        [
            () => game.Step(), () => random.Bits(), () => log.Info("a"), () => entity.Get<Score>(),
            () => query.Count(), () => query.Each((ref _) => { }), () => config.Number("a"),
            () => OnAnotherThread(() => log.Info("a")),
        ];
        Array.ForEach(uses, use => Assert.Throws<ObjectDisposedException>(use));
        config.Dispose();
        game.Dispose();
    }

    [Test]
    public static void ADisposedArgumentIsAnError()
    {
        using var world = new World();
        var snapshot = new Snapshot();
        snapshot.Dispose();
        Assert.Throws<ObjectDisposedException>(() => world.Save(snapshot));
    }

    [Test]
    public static void ABorrowedObjectIsOneInstanceThatItsOwnerDisposes()
    {
        using var game = NewGame();
        Assert.True(ReferenceEquals(game.World, game.World));
        game.World.Dispose();
        Assert.True(game.Spawn().Alive);
    }

    [Test]
    public static void ASystemCannotDisposeItsGame()
    {
        using var game = NewGame();
        game.InATick(() => Assert.Throws<InvalidOperationException>(game.Dispose));
        Assert.True(game.Step());
    }

    [Test]
    public static void AGamesLastCallbacksCanUseIt()
    {
        var game = NewGame();
        var seen = -1;
        game.Spawn();
        game.AddPlugin(new() { Name = "last" }, () => { }, () => seen = game.World.EntityCount);
        game.Step();
        game.Dispose();
        Assert.Equal(1, seen);
    }

    [Test]
    public static void ASignalFinishesTheGame()
    {
        const int Terminate = 15;
        using var game = NewGame();
        var finished = false;
        game.AddPlugin(new() { Name = "last" }, () => { }, () => finished = true);
        game.AddSystem(new() { Stage = Stage.Startup }, _ => Assert.Equal(0, raise(Terminate)));
        game.Run();
        Assert.True(finished);
    }

    [Test]
    public static void TheEngineKeepsACallbackUntilItLetsGo()
    {
        var game = NewGame();
        var calls = new StrongBox<int>();
        var replaced = Watch(system => game.FixedUpdate(system, "count"), calls);
        var kept = Watch(system => game.FixedUpdate(system), calls);
        CollectGarbage();
        game.Step();
        Assert.Equal(2, calls.Value);

        game.FixedUpdate(() => { }, "count");
        game.Step();
        CollectGarbage();
        Assert.Equal((false, true), (replaced.IsAlive, kept.IsAlive));
        game.Dispose();
        CollectGarbage();
        Assert.True(!kept.IsAlive);
    }

    [Test]
    public static void AFailedCallLetsGoOfItsCallback()
    {
        using var game = NewGame();
        SystemDef[] defs = [new() { Stage = (Stage)200 }, new() { Name = "\0" }];
        var refused = Watch(
            system => Assert.Throws<KaratException>(() => game.AddSystem(defs[0], system)), new());
        var unsent = Watch(
            system => Assert.Throws<ArgumentException>(() => game.AddSystem(defs[1], system)), new());
        CollectGarbage();
        Assert.Equal((false, false), (refused.IsAlive, unsent.IsAlive));
    }

    [Test]
    public static void AForgottenObjectIsDisposedOnItsOwnThread()
    {
        var forgotten = Forget();
        CollectGarbage();
        var world = (World)forgotten.Target!;
        Assert.True(!world.IsDisposed);
        new Snapshot().Dispose();
        Assert.True(world.IsDisposed);
    }

    [Test]
    public static void ABorrowedObjectKeepsItsOwnerAlive()
    {
        var random = RandomOfAForgottenWorld();
        CollectGarbage();
        new Snapshot().Dispose();
        Assert.Equal(3, random.Integer(3, 3));
    }

    [Test]
    public static void AnotherThreadIsRefused()
    {
        using var game = NewGame();
        var entity = game.Spawn(new Score());
        var query = game.Query<Score>();
        Action[] uses =
        [
            () => game.Step(), () => entity.Get<Score>(), () => query.GetEnumerator(), game.Dispose,
        ];
        Array.ForEach(uses, use => Assert.Throws<InvalidOperationException>(() => OnAnotherThread(use)));
        Assert.True(game.Step());
    }

    [Test]
    public static void EachThreadMayHaveAGame()
    {
        using var game = NewGame();
        game.InATick(() => OnAnotherThread(() =>
        {
            using var other = NewGame();
            other.InATick(() => other.Spawn(new Score()));
            Assert.Equal(1, other.Query<Score>().Count());
        }));
    }

    [Test]
    public static void AnyThreadMayLogButTheListenerRunsOnTheGames()
    {
        using var game = NewGame();
        var log = game.Log;
        var heard = new List<(LogLevel, string, Thread)>();
        log.SetListener((level, message) => heard.Add((level, message, Thread.CurrentThread)));
        OnAnotherThread(() => log.Warning("déjà"));
        Assert.Equal(0, heard.Count);
        game.Step();
        Assert.Sequence([(LogLevel.Warning, "déjà", Thread.CurrentThread)], heard);
        Assert.Throws<InvalidOperationException>(() => OnAnotherThread(() => log.SetListener(null)));
    }

    [Test]
    public static void ParallelSystemsRunInTheirTickOnTheGamesThread()
    {
        using var game = new Game(Headless with { Workers = 2 });
        var threads = new List<Thread>();
        for (var count = 0; count < 8; count++)
        {
            game.AddSystem(new() { Parallel = true }, _ =>
            {
                threads.Add(Thread.CurrentThread);
                // Long enough for a worker to take the next one, if it could.
                Thread.Sleep(2);
            });
        }
        game.Step();
        Assert.Sequence([.. Enumerable.Repeat(Thread.CurrentThread, 8)], threads);
    }

    [DllImport("libc")]
    static extern int raise(int signal);

    [MethodImpl(MethodImplOptions.NoInlining)]
    static WeakReference Watch(Action<SystemFunction> add, StrongBox<int> calls)
    {
        SystemFunction system = _ => calls.Value++;
        add(system);
        return new WeakReference(system);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static WeakReference Forget() => new(new World(), trackResurrection: true);

    [MethodImpl(MethodImplOptions.NoInlining)]
    static KaratRandom RandomOfAForgottenWorld() => new World().Random;
}
