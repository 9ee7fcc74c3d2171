namespace Karat;

/// <summary>The functions and constants that belong to no object.</summary>
public static partial class Engine
{
    /// <summary>The version of the library that is running, such as "0.1.0".</summary>
    public static string Version => Native.Text(Native.karat_version());
}
