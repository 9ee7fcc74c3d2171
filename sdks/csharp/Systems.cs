namespace Karat;

/// <summary>What systems can be added to: a game, a scene, a side world or a schedule.</summary>
public interface ISystemHost
{
    /// <summary>Adds a system, or replaces the one with the same name.</summary>
    void AddSystem(SystemDef def, SystemFunction system);
}

/// <summary>What has systems that can draw: a game or a scene.</summary>
public interface IRenderHost : ISystemHost
{
    /// <summary>What its systems draw with.</summary>
    Draw Draw { get; }
}

/// <summary>Short forms of <see cref="ISystemHost.AddSystem"/>.</summary>
public static class SystemExtensions
{
    /// <summary>Adds a system for each tick: the game's rules. It is given the tick's length.</summary>
    public static void FixedUpdate(this ISystemHost host, SystemFunction system, string name = "") =>
        host.AddSystem(new SystemDef { Name = name, Stage = Stage.Tick }, system);

    /// <summary>Adds a system for each tick: the game's rules.</summary>
    public static void FixedUpdate(this ISystemHost host, Action system, string name = "") =>
        host.FixedUpdate(_ => system(), name);

    /// <summary>Adds a system for each frame, after its ticks. It is given the frame's length.</summary>
    public static void Update(this ISystemHost host, SystemFunction system, string name = "") =>
        host.AddSystem(new SystemDef { Name = name, Stage = Stage.Update }, system);

    /// <summary>Adds a system for each frame, after its ticks.</summary>
    public static void Update(this ISystemHost host, Action system, string name = "") =>
        host.Update(_ => system(), name);

    /// <summary>Adds a system for each frame, just before rendering.</summary>
    public static void Render(this IRenderHost host, Action<Draw> paint, string name = "")
    {
        var draw = host.Draw;
        host.AddSystem(new SystemDef { Name = name, Stage = Stage.Draw }, _ => paint(draw));
    }
}

public sealed partial class Schedule : ISystemHost
{
    /// <summary>
    /// Adds a system, or replaces the one with the same name. Even a parallel one runs on the game's
    /// thread.
    /// </summary>
    public void AddSystem(SystemDef def, SystemFunction system) =>
        AddSystemCore(def with { MainThread = true }, system);
}
