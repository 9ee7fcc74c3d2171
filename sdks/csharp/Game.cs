namespace Karat;

public sealed partial class Game : IWorldHost, IRenderHost
{
    /// <summary>Opens a game. A relative asset folder starts at the program's folder.</summary>
    public Game(GameConfig? config = null) : this(Construct(Located(config ?? new GameConfig())))
    {
    }

    /// <summary>Opens a game, lets <paramref name="setUp"/> fill it, runs it and closes it.</summary>
    /// <returns>The program's exit status: 0, or 1 after printing an error of the engine.</returns>
    public static int Play(GameConfig config, Action<Game> setUp)
    {
        try
        {
            using var game = new Game(config);
            using (game.Home.Loans.Open())
            {
                setUp(game);
            }
            game.Run();
            return 0;
        }
        catch (KaratException error)
        {
            Console.Error.WriteLine($"error: {error.Message}{Environment.NewLine}{error.StackTrace}");
            return 1;
        }
    }

    /// <summary>
    /// Runs frames until the game quits, and then finishes it. What a callback throws comes out of
    /// here as itself. Ctrl-C quits, so that the game writes its recording; a second one kills it.
    /// </summary>
    public void Run()
    {
        var interrupted = false;
        void Interrupt(PosixSignalContext signal) => signal.Cancel = !Interlocked.Exchange(ref interrupted, true);
        using var onInterrupt = PosixSignalRegistration.Create(PosixSignal.SIGINT, Interrupt);
        using var onTerminate = PosixSignalRegistration.Create(PosixSignal.SIGTERM, Interrupt);
        while (Step())
        {
            if (Volatile.Read(ref interrupted))
            {
                Quit();
            }
        }
    }

    /// <summary>Runs one frame. Returns false, having finished the game, when it was the last.</summary>
    public bool Step()
    {
        RunPostponedCallbacks();
        return StepCore();
    }

    /// <summary>As <see cref="Step"/>, but as if this long had passed, whatever the clock says.</summary>
    public bool StepBy(double seconds)
    {
        RunPostponedCallbacks();
        return StepByCore(seconds);
    }

    /// <summary>Defines a scene, to which <c>Scenes.GoTo</c> can then go.</summary>
    /// <param name="name">Its name, which has no spaces.</param>
    /// <param name="file">A scene file whose entities it starts with.</param>
    /// <param name="unloadAssets">Whether that file's assets are let go of with the scene.</param>
    public Scene Scene(string name, string file = "", bool unloadAssets = false)
    {
        Scenes.Define(new SceneDef { Name = name, File = file, UnloadAssets = unloadAssets });
        return new Scene(this, name);
    }

    /// <inheritdoc/>
    public void AddSystem(SystemDef def, SystemFunction system) => Schedule.AddSystem(def, system);

    private protected override void Closing() => RunPostponedCallbacks();

    // Under `dotnet game.dll`, the engine would take dotnet's folder for the program's.
    private static GameConfig Located(GameConfig config) => config with
    {
        AssetFolder = Path.Combine(AppContext.BaseDirectory, config.AssetFolder ?? ""),
    };

    private void RunPostponedCallbacks()
    {
        RequireUsable();
        Home.RunPostponed();
    }
}

public sealed partial class SideWorld : IWorldHost, ISystemHost
{
    /// <inheritdoc/>
    public void AddSystem(SystemDef def, SystemFunction system) => Schedule.AddSystem(def, system);
}
