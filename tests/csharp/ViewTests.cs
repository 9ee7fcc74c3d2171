using static Karat.Tests.Support;

namespace Karat.Tests;

/// <summary>
/// The C library unmaps a block of over 32 MiB when it is freed, so a span over a column that large
/// would crash if nothing kept its memory.
/// </summary>
static class ViewTests
{
    const int Many = 140_000;

    [Test]
    public static void ASpanOutlivesGrowthAndItsWorld() => OnAnotherThread(() =>
    {
        var world = new World();
        var kept = KeepAColumn(world);
        world.SpawnBatch(Many, [new Wide()]);
        Touch(kept);
        world.Dispose();
        CollectGarbage();
        Touch(kept);
    });

    [Test]
    public static void ASpanLastsThroughNestedCallbacksAndIsGivenBackWithItsOwn()
    {
        using var game = NewGame();
        var during = 0L;
        game.InATick(() =>
        {
            var world = new World();
            var kept = KeepAColumn(world);
            world.Query<Wide>().Each((ref _) => { });
            world.Dispose();
            Touch(kept);
            during = Environment.WorkingSet;
        });
        Assert.True(during - Environment.WorkingSet > 24 << 20);
    }

    [Test]
    public static void AWorldMayEndInsideItsLoop()
    {
        var world = new World();
        world.SpawnBatch(Many, [new Wide()]);
        var rows = 0;
        Assert.Throws<ObjectDisposedException>(() => world.Query<Wide>().Each((ref wide) =>
        {
            world.Dispose();
            wide.Mark = ++rows;
        }));
        Assert.Equal(Many, rows);
    }

    [Test]
    public static void AnEndedPassHasNoBatch()
    {
        using var world = new World();
        world.Spawn(new Score());
        Assert.Fails(ErrorCode.InvalidState, () =>
        {
            using var pass = world.Query<Score>().GetEnumerator();
            Assert.True(pass.MoveNext() && !pass.MoveNext());
            _ = pass.Current;
        });
    }

    [Test]
    public static void AResourceIsLentOnlyWhileItsGameCannotEnd()
    {
        using var game = NewGame();
        using var bare = new World();
        game.World.SetResource(new Score(1));
        bare.SetResource(new Score(1));
        Assert.Throws<InvalidOperationException>(() => game.World.Resource<Score>());
        game.InATick(() =>
        {
            ref var score = ref game.World.Resource<Score>();
            game.World.SetResource(new Score(5));
            score.Points++;
            Assert.Throws<InvalidOperationException>(() => bare.Resource<Score>());
        });
        Assert.Equal(6, game.World.GetResource<Score>().Points);
    }

    [Test]
    public static void AChangeIsNotWrittenToAnEntityThatHasGone()
    {
        using var world = new World();
        var (first, second) = (world.Spawn(new Score(1)), world.Spawn(new Score(2)));
        Assert.Fails(ErrorCode.StaleHandle, () => first.Change<Score>((ref score) =>
        {
            first.Despawn();
            score.Points = 9;
        }));
        Assert.Equal(2, second.Get<Score>().Points);
    }

    [Test]
    public static void AQueryRunChecksItsSpans()
    {
        using var world = new World();
        var entity = world.Spawn(new Score(3), new Velocity());
        QueryTerm[] terms = [(world.IdOf<Score>(), TermKind.Read), (world.IdOf<Velocity>(), TermKind.Write)];
        using var run = new QueryRun(world, world.MakeQuery(terms));
        Assert.True(run.Next());
        run.Write<Vec2>(1)[0].Y = run.Read<int>(0)[0];
        Assert.Equal(new Velocity(0, 3), entity.Get<Velocity>());
        Assert.Throws<InvalidOperationException>(() => run.Write<int>(0));
        Assert.Throws<InvalidOperationException>(() => run.Read<long>(0));
        run.End();
        Assert.Fails(ErrorCode.InvalidState, () => run.Read<int>(0));
    }

    [Test]
    public static void ColumnOperationsTakeFieldsAndArrays()
    {
        using var world = new World();
        var entities = world.SpawnBatch(2, [new Transform2D()], [new Velocity(1, 2), new Velocity(3, 4)]);
        foreach (var (places, velocities) in world.Query<Transform2D>().Read<Velocity>())
        {
            Columns.AddScaled(places.Numbers((ref p) => ref p.Y), velocities.Numbers((ref v) => ref v.Y), 10);
        }
        Assert.Sequence([(0, 20), (0, 40)], entities.Select(each => world[each].Get<Transform2D>().Position));

        double[] numbers = [1, 5, 9];
        Columns.Add(numbers, 1);
        Assert.Sequence([1u], Columns.RowsBetween(numbers, 3, 7));
        Assert.Equal(0, Columns.Sum(Array.Empty<float>()));
        Assert.Throws<KaratException>(() => Columns.Fill((ReadOnlySpan<double>)numbers, 0));
        Assert.Throws<ArgumentException>(() => new Vec2[1].AsSpan().Numbers((ref unused) => ref numbers[0]));
    }

    [Test]
    public static void AReadOnlySpanOfFloatsCanOnlyBeRead()
    {
        float[] numbers = [1, 2, 4];
        NumberView view = (ReadOnlySpan<float>)numbers;
        Assert.Equal((3, 7.0), (view.Count, Columns.Sum(view)));
        Assert.Throws<KaratException>(() => Columns.Fill((ReadOnlySpan<float>)numbers, 0));
    }

    [Test]
    public static void AFlowFieldSteers()
    {
        using var game = NewGame();
        var grid = game.Paths.CreateGrid(new() { Width = 3, Height = 1 }, [1, 1, 1]);
        using var field = game.Paths.Flow(grid, [(2, 0)]);
        float[] x = [8], y = [8], speedX = [0], speedY = [7];
        field.Steer(x, y, speedX, speedY, speed: 5);
        Assert.Equal((5f, 0f), (speedX[0], speedY[0]));
    }

    static Span<Wide> KeepAColumn(World world)
    {
        world.SpawnBatch(Many, [new Wide { Mark = 7 }]);
        Span<Wide> kept = default;
        foreach (Span<Wide> column in world.Query<Wide>())
        {
            kept = column;
        }
        return kept;
    }

    static void Touch(Span<Wide> kept)
    {
        Assert.Equal((Many, 7), (kept.Length, kept[^1].Mark));
        kept[0].Mark = 1;
    }

    record struct Wide(
        Vec4 A, Vec4 B, Vec4 C, Vec4 D, Vec4 E, Vec4 F, Vec4 G, Vec4 H,
        Vec4 I, Vec4 J, Vec4 K, Vec4 L, Vec4 M, Vec4 N, Vec4 O, Vec4 P, int Mark);
}
