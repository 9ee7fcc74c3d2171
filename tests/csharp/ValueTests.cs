using System.Numerics;
using static Karat.Tests.Support;

namespace Karat.Tests;

/// <summary>Each kind of argument, result, field and callback.</summary>
static class ValueTests
{
    [Test]
    public static void TextBytesAndTheirArraysCross()
    {
        using var files = new FileSystem();
        var longText = string.Concat(Enumerable.Repeat("été 🎮", 20_000));
        files.AddTextFile("çà/long.txt", longText);
        files.AddFile("çà/bytes", [0, 255]);
        files.AddFile("empty", []);
        Assert.True(files.ReadText("çà/long.txt") == longText);
        Assert.Sequence<byte>([0, 255], files.Read("çà/bytes"));
        Assert.Sequence([], files.Read("empty"));
        Assert.Sequence(["çà/bytes", "çà/long.txt"], files.List("çà"));
        Assert.Equal(FileSource.Memory, files.Locate("empty").Source);
        Assert.Equal("left_shift", Engine.KeyName(Key.LeftShift));
    }

    [Test]
    public static void PropertiesGetAndSet()
    {
        using var game = NewGame();
        game.Window.Title = "Été";
        game.DebugDraw.Visible = false;
        game.Physics2D.Settings = game.Physics2D.Settings with { Substeps = 3 };
        Assert.Equal(("Été", false), (game.Window.Title, game.DebugDraw.Visible));
        Assert.Equal(new PhysicsSettings2D { Substeps = 3 }, game.Physics2D.Settings);
    }

    [Test]
    public static void DefinitionsHaveTheEnginesDefaults()
    {
        using var game = NewGame();
        Assert.Equal(("Karat", 1280, 60.0), (game.Config.Title, game.Config.Width, game.Config.TickRate));
        Assert.Equal(Path.Combine(AppContext.BaseDirectory, ""), game.Config.AssetFolder);
        Assert.Equal(new WidgetDef(), game.Ui.Definition(game.Ui.Root.AddBox()));
        Assert.Equal(new Vec3(0.5f, 0.5f, 0.5f), game.Models.Info(game.Models.CreateCube("cube")).BoundsMax);
        Assert.Equal(game.Fonts.Metrics(size: 24), game.Fonts.Metrics());
        game.AddSystem(default, _ => { });
    }

    [Test]
    public static void NestedStructsAndArraysComeBackAsTheyWent()
    {
        using var game = NewGame();
        var def = new WidgetDef { Text = "à", Checked = true, Layout = { Width = "50%", Padding = "1 2" } };
        Assert.Equal(def, game.Ui.Definition(game.Ui.Root.AddBox(def)));

        var effect = game.Particles.Create("sparks", new() { Bursts = [(0.5f, 7)], Life = (1, 2) });
        Assert.Sequence([new(0.5f, 7)], game.Particles.Definition(effect).Bursts);

        var image = new Image { Width = 2, Height = 1, Pixels = ["#F00", "#0F0"] };
        var sheet = game.Sheets.PackImages("sheet", [new() { Name = "é", Image = image }]);
        game.Sheets.AddTag(sheet, new() { Name = "run", Frames = [0, 0] });
        Assert.Equal(new Vec2(2, 1), game.Sheets.Frame(sheet, game.Sheets.FrameIndex(sheet, "é")).Size);
        Assert.Sequence([0, 0], game.Sheets.Tags(sheet).Single().Frames);
    }

    [Test]
    public static void PlainStructsCrossByValue()
    {
        Assert.Equal(new Color(1, 2, 3), Engine.Rgb(0x010203));
        Assert.Equal(new Vec3(0, 0, 1), KaratMath.Cross3((1, 0, 0), (0, 1, 0)));
        Assert.Equal(new Rect(1, 1, 1, 1), KaratMath.Intersection((0, 0, 2, 2), (1, 1, 2, 2)));
        Assert.True(KaratMath.Contains((0, 0, 2, 2), (1, 1)) && !KaratMath.Contains((0, 0, 2, 2), (3, 1)));
        Assert.Equal(new Length(50, LengthUnit.Percent), "50%");
        Assert.Equal(new Edges(1, 2, 1, 2), new Length[] { 1, 2 });
    }

    [Test]
    public static void VectorsHaveArithmeticAndMeetSystemNumerics()
    {
        Assert.Equal((3, 7), ((2 * new Vec2(1, 2)) + (4, 10) - -new Vec2()) / 2);
        Assert.Equal((3, 7, 2), ((2 * new Vec3(1, 2, 3)) + (5, 11, 0) - -new Vec3(-1, -1, -2)) / 2);
        Assert.Equal(5, ((Vector2)new Vec2(3, 4)).Length());
        Mat4 shift = Matrix4x4.CreateTranslation(1, 2, 3);
        Assert.Equal((2, 4, 6), KaratMath.TransformPoint(shift * shift, Vector3.Zero));
        Assert.Equal(Quaternion.Identity, (Quaternion)(new Quat() * new Quat()));
    }

    [Test]
    public static void ColoursAreReadFromHex()
    {
        Assert.Sequence<Color>(
            [new(0xFF, 0xC9, 0x3C), new(1, 2, 3, 4), new(0x11, 0x22, 0xAA), new(0x11, 0x22, 0x33, 0x44)],
            ["#FFC93C", "#01020304", "#12a", "#1234"]);
        Array.ForEach(["", "FFC93C", "#12", "#12345", "#GGG", "# 1 2 3", null!],
            text => Assert.Throws<FormatException>(() => Color.Parse(text)));
    }

    [Test]
    public static unsafe void RawBytesAreTheEnginesOwn()
    {
        using var world = new World();
        var entity = world.Spawn(new Score());
        var bytes = world.WriteComponent(entity, world.IdOf<Score>());
        bytes.Data[0] = 9;
        Assert.Equal(4, bytes.Length);
        Assert.Sequence<byte>([9, 0, 0, 0], world.ReadComponent(entity, world.IdOf<Score>()));
    }

    [Test]
    public static void ASnapshotRestoresAWorld()
    {
        using var world = new World(seed: ulong.MaxValue);
        using var snapshot = new Snapshot();
        world.Save(snapshot);
        var (hash, number) = (world.Hash, world.Random.Uniform());
        world.Restore(snapshot);
        Assert.Equal((hash, number), (world.Hash, world.Random.Uniform()));
        Assert.True(snapshot.Size > 0);
    }

    [Test]
    public static void ScenesRunTheirOwnCode()
    {
        using var game = NewGame();
        var heard = new List<string>();
        var cave = game.Scene("cave").OnEnter(heard.Add).OnShow(() => heard.Add("show"));
        cave.FixedUpdate(() => heard.Add("cave"), "move");
        game.Scene("sea").FixedUpdate(() => heard.Add("sea"), "move");
        var frames = new List<TransitionFrame>();
        game.Scenes.DefineTransition("wipe", frames.Add);
        game.Scenes.GoTo("cave", new() { Argument = "côté", Transition = "wipe", CoverTicks = 2, Color = "#123" });
        for (var frame = 0; frame < 30; frame++)
        {
            game.Step();
        }
        Assert.Equal("côté", heard[0]);
        Assert.Sequence(["cave", "show"], heard.Skip(1).Distinct().Order());
        Assert.Equal((new Color(0x11, 0x22, 0x33), new Vec2(1280, 720)), (frames[0].Color, frames[0].Size));
    }

    [Test]
    public static void AWidgetHasPropertiesAndCallbacks()
    {
        using var game = NewGame();
        var clicks = new List<UiEvent>();
        var menu = game.Ui.Root.AddPanel(new() { Menu = true });
        var button = menu.AddButton("Jouer", new() { Name = "play" }).OnClick(clicks.Add);
        game.Ui.Ref("play").Text += " déjà";
        game.Step();
        foreach (var down in new[] { true, false })
        {
            game.Input.Inject(new() { Key = Key.Enter, Down = down });
            game.Step();
        }
        Assert.Equal("Jouer déjà", button.Text);
        Assert.Sequence([(UiEventKind.Click, button.Id)], clicks.Select(each => (each.Kind, each.Widget)));
        menu.Remove();
        Assert.True(!game.Ui.Exists(button));
    }

    [Test]
    public static void LoadersPluginsAndDeclarersAreCalled()
    {
        using var game = NewGame();
        var heard = new List<string>();
        game.AddPlugin(new() { Name = "mine" }, () => heard.Add("install"));
        game.Step();
        game.Assets.Files.AddTextFile("é.level", "");
        game.Assets.AddLoader(new() { Kind = "level", Suffixes = [".level"] }, (_, path) => heard.Add(path));
        game.Assets.Wait(game.Assets.Load("é.level"));
        game.SceneFiles.OnUnknownComponent(name =>
        {
            heard.Add(name);
            game.World.Declare<Score>();
        });
        game.Assets.Files.AddTextFile(
            "a.prefab.json", """{"version": 1, "entities": [{"components": {"Score": {"points": 4}}}]}""");
        Assert.Equal(4, game.World[game.SceneFiles.Spawn("a.prefab.json")].Get<Score>().Points);
        Assert.Sequence(["install", "é.level", "Score"], heard);
    }

    [Test]
    public static void LaterVersionsCanAddValuesAndGetters()
    {
        using var game = NewGame();
        Assert.Equal((BlendMode)200, game.Spawn(new Sprite { Blend = (BlendMode)200 }).Get<Sprite>().Blend);
        game.Window.SetTitle("Set");
        Assert.Equal("Set", game.Window.Title);
    }

    [Test]
    public static void AColourWithEightDigitsIsRefused() =>
        Assert.Fails(ErrorCode.InvalidArgument, () => Engine.Rgb(0x80FFC93C));

    [Test]
    public static void ASceneKeepsEachUnnamedSystemAndItsLastCallback()
    {
        using var game = NewGame();
        var ran = new SortedSet<string>();
        var cave = game.Scene("cave");
        foreach (var number in new[] { 1, 2 })
        {
            cave.OnEnter(() => ran.Add($"enter {number}")).FixedUpdate(() => ran.Add($"system {number}"));
        }
        game.Scenes.GoTo("cave");
        Assert.True(game.Step() && game.Step() && game.Step());
        Assert.Sequence(["enter 2", "system 1", "system 2"], ran);
    }

    [Test]
    public static void SystemNumericsKeepsEachPartInItsPlace()
    {
        Assert.Equal<Vec2>(new Vec2(1, 2), new Vector2(1, 2));
        Assert.Equal<Vec4>(new Vec4(1, 2, 3, 4), new Vector4(1, 2, 3, 4));
        Assert.Equal<Quat>(new Quat(1, 2, 3, 4), new Quaternion(1, 2, 3, 4));
        Assert.Equal<Vector3>(new Vector3(1, 2, 3), new Vec3(1, 2, 3));
        Assert.Equal<Vector4>(new Vector4(1, 2, 3, 4), new Vec4(1, 2, 3, 4));
        Mat4 shift = Matrix4x4.CreateTranslation(1, 2, 3);
        Assert.Equal(new Vector3(2, 4, 6), ((Matrix4x4)(shift * shift)).Translation);
    }

    [Test]
    public static void ATransformsPositionIsItsCoordinates()
    {
        Assert.Equal(new Transform2D { X = 1, Y = 2 }, new Transform2D { Position = (1, 2) });
        Assert.Equal(new Transform3D { X = 1, Y = 2, Z = 3 }, new Transform3D { Position = (1, 2, 3) });
        Assert.Equal((1, 2, 3), new Transform3D { X = 1, Y = 2, Z = 3 }.Position);
    }

    [Test]
    public static void AWidgetsPropertiesAreTheInterfaces()
    {
        using var game = NewGame();
        var ui = game.Ui;
        var (slider, box) = (ui.Root.Add(WidgetKind.Slider), ui.Ref(ui.Root.Add(WidgetKind.Checkbox).Id));
        (slider.Value, slider.Visible, box.Checked, box.Enabled) = (0.5f, false, true, false);
        Assert.Equal((0.5f, false), (ui.Value(slider), ui.Visible(slider)));
        Assert.Equal((true, false), (ui.Checked(box), ui.Enabled(box)));
        Assert.Equal((0.5f, false, true), (slider.Value, slider.Visible, slider.Enabled));
        Assert.Equal((true, true, false), (box.Checked, box.Visible, box.Enabled));
    }

    [Test]
    public static void AReferencePrintsAsItsHandle()
    {
        using var game = NewGame();
        var (entity, widget) = (game.Spawn(), game.Ui.Root.AddBox());
        Assert.Equal($"{entity.Id} {widget.Id}", $"{entity} {widget}");
    }

    [Test]
    public static void ASceneDrawsOnlyWhileItIsShown()
    {
        using var game = NewGame();
        var drawn = new HashSet<Draw>();
        game.Scene("cave").Render(draw => drawn.Add(draw));
        game.Step();
        Assert.Equal(0, drawn.Count);
        game.Scenes.GoTo("cave");
        Assert.True(game.Step() && game.Step() && game.Step());
        Assert.Sequence([game.Draw], drawn);
    }

    [Test]
    public static void StepByRunsTheTicksThatFitAfterWhatOtherThreadsLogged()
    {
        using var game = NewGame();
        var (heard, log) = (new List<string>(), game.Log);
        log.SetListener((_, message) => heard.Add(message));
        OnAnotherThread(() => log.Info("logged"));
        game.FixedUpdate(() => heard.Add("tick"));
        game.Update(dt => heard.Add($"update {dt}"));
        Assert.True(game.StepBy(0.04));
        Assert.Sequence(["logged", "tick", "tick", "update 0.04"], heard);
    }
}
