using System.Collections.Concurrent;
using System.Reflection.Metadata;

namespace Microsoft.CodeAnalysis.Runtime;

/// <summary>
/// What the compiler's -instrument:TestCoverage calls, by these names. A method sets one flag of its payload
/// for each statement that it runs. At exit they are written as LCOV, to the folder in CSHARP_COVERAGE.
/// </summary>
[ExcludeFromCodeCoverage]
internal static class Instrumentation
{
    private static readonly ConcurrentDictionary<int, bool[]> Payloads = [];

    static Instrumentation() => AppDomain.CurrentDomain.ProcessExit += (_, _) => File.WriteAllLines(
        Path.Combine(Environment.GetEnvironmentVariable("CSHARP_COVERAGE")!, $"{Guid.NewGuid()}.lcov"), Report());

    public static bool[] CreatePayload(Guid module, int method, int file, ref bool[] payload, int length) =>
        payload = Payloads.GetOrAdd(method, new bool[length]);

    public static bool[] CreatePayload(Guid module, int method, int[] files, ref bool[] payload, int length) =>
        payload = Payloads.GetOrAdd(method, new bool[length]);

    private static IEnumerable<string> Report()
    {
        var places = new StatementPlaces();
        for (var method = 1; method <= places.MethodCount; method++)
        {
            var statements = places.Of(method);
            var ran = Payloads.GetValueOrDefault(method) ?? new bool[statements.Count];
            if (ran.Length != statements.Count)
            {
                throw new InvalidDataException($"Method {method} has {ran.Length} flags, not {statements.Count}.");
            }
            foreach (var ((file, line), flag) in statements.Zip(ran))
            {
                yield return $"SF:{file}\nDA:{line},{(flag ? 1 : 0)}";
            }
        }
    }

    // Unsafe: the bytes are the assembly's own, which stay mapped, and BlobReader checks its bounds.
    /// <summary>The resource in which the compiler lists the statements of every method.</summary>
    private sealed unsafe class StatementPlaces
    {
        private readonly BlobReader _heap;
        private readonly string[] _files;
        private readonly int[] _methods;

        public StatementPlaces()
        {
            using var stream = (UnmanagedMemoryStream)typeof(Instrumentation).Assembly
                .GetManifestResourceStream("<DynamicAnalysisData>")!;
            var data = new BlobReader(stream.PositionPointer, (int)stream.Length);
            if (data.ReadUTF8(6) != "DAMD\0\x02")
            {
                throw new InvalidDataException("The compiler lists statements in a new format.");
            }
            var (fileCount, methodCount) = (data.ReadInt32(), data.ReadInt32());
            var (guidsSize, heapSize) = (data.ReadInt32(), data.ReadInt32());
            _heap = new BlobReader(data.StartPointer + data.Length - heapSize, heapSize);

            int Index(int size) => size > ushort.MaxValue ? data.ReadInt32() : data.ReadUInt16();
            // A file's row has its name, a hash's algorithm and the hash.
            var rows = Enumerable.Range(0, fileCount).Select(_ => (Index(heapSize), Index(guidsSize), Index(heapSize)));
            _files = [.. rows.Select(row => FileName(Blob(row.Item1)))];
            _methods = [.. Enumerable.Range(0, methodCount).Select(_ => Index(heapSize))];
        }

        public int MethodCount => _methods.Length;

        /// <summary>Where each starts. They are encoded much as a portable PDB's sequence points are.</summary>
        public List<(string File, int Line)> Of(int method)
        {
            var spans = Blob(_methods[method - 1]);
            var places = new List<(string, int)>();
            var (file, line) = (spans.Length == 0 ? 0 : spans.ReadCompressedInteger(), 1);
            while (spans.RemainingBytes > 0)
            {
                var (height, width) = (spans.ReadCompressedInteger(), spans.ReadCompressedInteger());
                if (height == 0 && width == 0)
                {
                    file = spans.ReadCompressedInteger();
                    continue;
                }
                line += places.Count == 0 ? spans.ReadCompressedInteger() : spans.ReadCompressedSignedInteger();
                spans.ReadCompressedInteger(); // The column.
                places.Add((_files[file - 1], line));
            }
            return places;
        }

        private string FileName(BlobReader name)
        {
            var separator = (char)name.ReadByte();
            var parts = new List<string>();
            while (name.RemainingBytes > 0)
            {
                var part = Blob(name.ReadCompressedInteger());
                parts.Add(part.ReadUTF8(part.Length));
            }
            return string.Join(separator, parts);
        }

        private BlobReader Blob(int offset)
        {
            var heap = _heap with { Offset = offset };
            var length = heap.ReadCompressedInteger();
            return new BlobReader(heap.CurrentPointer, length);
        }
    }
}
