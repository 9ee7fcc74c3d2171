using static Karat.Tests.Support;

namespace Karat.Tests;

static class QueryTests
{
    [Test]
    public static void ColumnsAreTheEnginesMemory()
    {
        using var world = new World();
        var first = world.Spawn(new Transform2D(), new Velocity(1, 2));
        var second = world.Spawn(new Transform2D(), new Velocity(3, 4), new Frozen());
        var seen = new List<Entity>();
        foreach (var (entities, places, velocities) in world.Query<Transform2D>().Read<Velocity>())
        {
            places[0].X = velocities[0].Y;
            Assert.Equal(velocities[0].Y, world[entities[0]].Get<Transform2D>().X);
            seen.AddRange(entities);
        }
        Assert.True(seen.ToHashSet().SetEquals([first, second]));
    }

    [Test]
    public static void FiltersAndOptionalColumnsChooseEntities()
    {
        using var world = new World();
        world.Spawn(new Score(1));
        world.Spawn(new Score(2), new Frozen());
        world.Spawn(new Score(4), new Velocity(8, 0));
        Assert.Equal(2, Total(world.Query().With<Frozen>().Read<Score>()));
        Assert.Equal(5, Total(world.Query().Read<Score>().Without<Frozen>()));

        var optional = world.Query().ReadOptional<Velocity>().WriteOptional<Score>().Without<Frozen>();
        foreach (var (velocities, scores) in optional)
        {
            scores[0].Points += velocities.IsEmpty ? 100 : (int)velocities[0].X;
        }
        Assert.Equal(115, Total(world.Query().Read<Score>()));
        Assert.Throws<InvalidOperationException>(() => optional.Each((in _, ref _) => { }));
        Assert.Contains("With<Frozen>", Assert.Throws<InvalidOperationException>(() => world.Query<Frozen>()).Message);
    }

    [Test]
    public static void OnlyWritingMarksAChange()
    {
        using var game = NewGame();
        var scores = game.Query().Read<Score>();
        var totals = new List<(int, int)>();
        game.FixedUpdate(() => totals.Add((Total(scores.Changed<Score>()), Total(scores.Added<Score>()))));
        var entity = game.Spawn(new Score(1));
        game.Step();
        Total(scores);
        entity.Get<Score>();
        game.Step();
        game.Query<Score>().Each((ref score) => score.Points = 2);
        game.Step();
        game.Spawn(new Score(4), new Frozen());
        game.Step();
        Assert.Sequence([(1, 1), (0, 0), (2, 0), (4, 4)], totals);
    }

    [Test]
    public static void ChangesWaitUntilALoopEndsHoweverItDoes()
    {
        using var world = new World();
        world.SpawnBatch(3, [new Score()]);
        var scores = world.Query().With<Score>();
        foreach (var batch in scores)
        {
            world.Despawn(batch.Entities[0]);
            Assert.Equal(3, scores.Count());
            break;
        }
        Assert.Equal(2, scores.Count());
        Assert.Throws<TimeoutException>(() => scores.Each(entity =>
        {
            entity.Despawn();
            throw new TimeoutException();
        }));
        Assert.Equal(1, scores.Count());
    }

    [Test]
    public static void ASideWorldHasTheSameShortForms()
    {
        using var game = NewGame();
        var town = game.Worlds.Add(new() { Name = "town" });
        var shop = town.Spawn(new Score());
        town.FixedUpdate(() => town.Query<Score>().Each((ref score) => score.Points++));
        game.Step();
        Assert.Equal((1, 0), (shop.Get<Score>().Points, game.Query<Score>().Count()));
        Assert.Equal(town, game.Worlds.Get("town"));
    }

    [Test]
    public static void ASteadyFrameMakesNoGarbage()
    {
        using var game = NewGame();
        var entity = game.Spawn(new Transform2D(), new Velocity(1, 1));
        game.Input.BindKey("jump", Key.Space);
        game.World.SetResource(new Score());
        game.FixedUpdate(() =>
        {
            foreach (var (places, velocities) in game.Query<Transform2D>().Read<Velocity>())
            {
                places[0].X += velocities[0].X + game.Input.ActionValue("jump");
            }
            game.Query<Velocity>().Each(static (ref velocity) => velocity.Y++);
            entity.Set(entity.Get<Velocity>());
            game.World.Resource<Score>().Points += 1 + game.World.Events<TimerFired>().Length;
            game.Spawn(new Frozen()).Despawn();
        });
        game.Render(draw => draw.Text("é", (1, 2), new() { Color = "#FFC93C" }));
        game.Step();
        var before = GC.GetAllocatedBytesForCurrentThread();
        for (var frame = 0; frame < 10; frame++)
        {
            game.Step();
        }
        var garbage = GC.GetAllocatedBytesForCurrentThread() - before;
        // For ./dev coverage the compiler has each of the SDK's lambdas capture its flags, which allocates.
        if (Environment.GetEnvironmentVariable("CSHARP_COVERAGE") is null)
        {
            Assert.Equal(0, garbage);
        }
        Assert.Equal(11, game.World.GetResource<Score>().Points);
    }

    static int Total(Query<ReadOnlySpan<Score>> scores)
    {
        var total = 0;
        scores.Each((in score) => total += score.Points);
        return total;
    }
}
