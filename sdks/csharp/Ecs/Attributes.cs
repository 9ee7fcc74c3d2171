namespace Karat;

/// <summary>Options for a component, resource or event. Most structs need none.</summary>
[AttributeUsage(AttributeTargets.Struct)]
public sealed class ComponentAttribute : Attribute
{
    /// <summary>Its name in the engine and in files, in place of the struct's.</summary>
    public string? Name { get; set; }

    /// <summary>
    /// Keeps a resource or event out of the simulation: it is not in snapshots or the hash, and
    /// frame code may change it.
    /// </summary>
    public bool Presentation { get; set; }
}

/// <summary>A field's name in the engine and in files, in place of its own in snake_case.</summary>
[AttributeUsage(AttributeTargets.Field)]
public sealed class FieldNameAttribute(string name) : Attribute
{
    /// <summary>The name.</summary>
    public string Name { get; } = name;
}
