namespace Karat;

/// <summary>Which C# types a field can have. The table is in the generated part.</summary>
internal static partial class FieldTypes
{
    public static FieldType Of<T>() => Known<T>.Type ??= Describe(typeof(T), "An item").Type;

    /// <summary>A field without its name. <paramref name="subject"/> is for the error.</summary>
    public static FieldDef Describe(Type type, string subject)
    {
        if (ByType.TryGetValue(type.IsEnum ? type.GetEnumUnderlyingType() : type, out var plain))
        {
            return new FieldDef { Type = plain };
        }
        var generic = type.IsGenericType ? type.GetGenericTypeDefinition() : null;
        if (generic != typeof(ListOf<>) && generic != typeof(MapOf<,>))
        {
            throw new NotSupportedException(
                $"{subject} is a {type.Name}, which the engine cannot store. See FieldType for what it can.");
        }
        var parts = Array.ConvertAll(type.GenericTypeArguments, part => Describe(part, subject).Type);
        return generic == typeof(ListOf<>)
            ? new FieldDef { Type = FieldType.List, Element = parts[0] }
            : new FieldDef { Type = FieldType.Map, Key = parts[0], Element = parts[1] };
    }

    private static class Known<T>
    {
        public static FieldType? Type { get; set; }
    }
}
