namespace Karat;

/// <summary>What has a world: a game, a side world, or a world itself.</summary>
public interface IWorldHost
{
    /// <summary>Its entities, resources and events.</summary>
    World World { get; }
}

/// <summary>Spawning and queries with structs. A struct is declared when it is first used.</summary>
public static partial class WorldExtensions
{
    /// <summary>Makes an entity with no components.</summary>
    public static EntityRef Spawn(this IWorldHost host) => host.World.SpawnNative([]);

    /// <summary>Starts a query, to which <c>Read</c>, <c>Write</c> and filters add terms.</summary>
    public static EntityQuery Query(this IWorldHost host) => new(host.World.EmptyQuery);
}
