using static Karat.Tests.Support;

namespace Karat.Tests;

sealed class SpeechlessException : Exception
{
    public override string Message => throw new NotSupportedException();
}

static class ErrorTests
{
    [Test]
    public static void AnErrorHasItsPartsAndTheNextCallWorks()
    {
        using var world = new World();
        var error = Assert.Fails(ErrorCode.NotFound, () => world.GetResource<Score>());
        Assert.Equal("the world has no Score resource", error.Info.Message);
        Assert.Contains("set_resource", error.Hint);
        Assert.Contains(error.Info.Message, error.Message);
        Assert.Contains(error.Hint, error.Message);
        Assert.Equal(0, world.EntityCount);
    }

    [Test]
    public static void AnErrorInAFileHasItsLine()
    {
        using var game = NewGame();
        game.Assets.Files.AddTextFile("été.toml", "a = 1\nb = = 2\n");
        using var config = new Config(game.Assets, "été.toml");
        var error = Assert.Fails(ErrorCode.BadFormat, () => config.Number("a"));
        Assert.Equal(("été.toml", 2), (error.File, error.Line));
    }

    [Test]
    public static void BadArgumentsAreErrors()
    {
        using var game = NewGame();
        Assert.Fails(ErrorCode.InvalidArgument, () => game.Input.Down((Key)255));
        Assert.Fails(ErrorCode.InvalidArgument, () => game.Input.DeadZone = float.NaN);
        Assert.Fails(ErrorCode.InvalidArgument, () => game.Assets.Load(null!));
        Assert.Fails(ErrorCode.InvalidArgument, () => game.Assets.Preload([null!]));
        Assert.Throws<ArgumentException>(() => game.Assets.Load("a\0b"));
        Assert.Equal("snapshot", Assert.Throws<ArgumentNullException>(() => game.World.Save(null!)).ParamName);
        Assert.Throws<ArgumentOutOfRangeException>(() => game.SpawnBatch(-1, [new Score()]));
        Assert.True(double.IsNaN(KaratMath.Sin(double.NaN)));
    }

    [Test]
    public static void ADespawnedEntityIsAnError()
    {
        using var world = new World();
        var entity = world.Spawn(new Score());
        entity.Despawn();
        Assert.True(!entity.Alive);
        Assert.Fails(ErrorCode.StaleHandle, () => entity.Get<Score>());
        Assert.Fails(ErrorCode.StaleHandle, () => entity.Set(new Score()));
        Assert.Fails(ErrorCode.StaleHandle, () => world[default].Add(new Score()));
    }

    [Test]
    public static void ASystemsExceptionComesOutAsItself()
    {
        foreach (var start in new Action<Game>[] { game => game.Run(), game => game.Step() })
        {
            using var game = NewGame();
            var thrown = new TimeoutException("é\0\ud800");
            void Explode() => throw thrown;
            game.FixedUpdate(Explode);
            Assert.Equal(thrown, Assert.Throws<TimeoutException>(() => start(game)));
            Assert.Contains(nameof(Explode), thrown.StackTrace!);
        }
    }

    [Test]
    public static void AnExceptionWhoseMessageFailsComesOutAsItself()
    {
        using var game = NewGame();
        game.FixedUpdate(() => throw new SpeechlessException());
        Assert.Throws<SpeechlessException>(() => game.Step());
    }

    [Test]
    public static void AnExceptionCrossesNestedCallbacks()
    {
        using var game = NewGame();
        var thrown = new KaratException(new() { Code = ErrorCode.Io, Message = "mine" });
        game.Log.SetListener((_, _) => throw thrown);
        game.FixedUpdate(() => game.Log.Info("hello"));
        Assert.Equal(thrown, Assert.Throws<KaratException>(() => game.Step()));
    }

    [Test]
    public static void ASystemMayCatchAnError()
    {
        using var game = NewGame();
        game.InATick(() => Assert.Fails(ErrorCode.StaleHandle, () => game.World.Despawn(default)));
    }

    [Test]
    public static void AnExceptionThatTheEngineDealtWithDoesNotComeBack()
    {
        using var game = NewGame();
        game.Assets.Files.AddTextFile("a.level", "");
        game.Assets.AddLoader(
            new() { Kind = "level", Suffixes = [".level"] }, (_, _) => throw new TimeoutException("no"));
        var asset = game.Assets.Preload(["a.level"])[0];
        while (game.Assets.State(asset) == AssetState.Loading)
        {
            game.Step();
        }
        Assert.Contains("TimeoutException: no", game.Assets.Info(asset).Error.Message);
        Assert.Fails(ErrorCode.StaleHandle, () => game.World.Despawn(default));
    }

    [Test]
    public static void PlayTurnsAnErrorIntoAStatus()
    {
        Assert.Equal(0, Game.Play(Headless, game => game.Update(game.Quit)));
        var standardError = Console.Error;
        using var printed = new StringWriter();
        Console.SetError(printed);
        var status = Game.Play(Headless, game => game.Assets.Files.Read("absent.png"));
        Console.SetError(standardError);
        Assert.Equal(1, status);
        Assert.Contains("absent.png", printed.ToString());
    }
}
