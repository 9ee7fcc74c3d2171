namespace Karat;

/// <summary>An error from the engine. Its message has the file, the line and the hint in it.</summary>
public sealed class KaratException : Exception
{
    /// <summary>An error of your own, such as one for an asset loader to throw.</summary>
    public KaratException(ErrorInfo info) : this(info, info.Message)
    {
    }

    internal KaratException(ErrorInfo info, string text) : base(text) => Info = info;

    /// <summary>All of the error's parts, with the bare message.</summary>
    public ErrorInfo Info { get; }

    /// <summary>The kind of failure.</summary>
    public ErrorCode Code => Info.Code;

    /// <summary>What to do about it. May be empty.</summary>
    public string Hint => Info.Hint;

    /// <summary>The file at fault. Empty if there is none.</summary>
    public string File => Info.File;

    /// <summary>The line in <see cref="File"/>, from 1. It is 0 if unknown.</summary>
    public int Line => Info.Line;
}
