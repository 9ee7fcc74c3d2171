using System.Reflection;
using System.Text.Json.Nodes;
using static Karat.Tests.Support;

namespace Karat.Tests;

/// <summary>The built assembly against api.json.</summary>
static class ApiTests
{
    static readonly Type[] Types = typeof(Game).Assembly.GetExportedTypes();
    static readonly JsonNode Api = JsonNode.Parse(File.ReadAllText(Runner.ApiFile))!;

    [Test]
    public static void EveryFunctionAndConstantIsPublic()
    {
        var missing = new List<string>();
        foreach (var each in Api.All("functions").Concat(Api.All("constants")))
        {
            var owner = each.Text("owner") + each.Text("namespace");
            var type = TypeNamed(owner == "" ? "Engine" : owner);
            var name = each.Text("role") switch
            {
                "constructor" => ".ctor",
                "destructor" => "Dispose",
                _ => each.Text("name"),
            };
            // A property's setter is named set_Name.
            if (!type.GetMembers().Any(member => Same(member.Name, name)))
            {
                missing.Add($"{type.Name}.{name}");
            }
        }
        Assert.Sequence([], missing);
    }

    [Test]
    public static void EveryTypeFieldAndEnumValueIsPublic()
    {
        foreach (var each in Api.All("enums"))
        {
            var names = each.All("values").Select(value => value.Text("name"));
            Assert.Sequence([.. names], Enum.GetNames(TypeNamed(each.Text("name"))));
        }
        foreach (var each in Api.All("structs").Where(each => each.Text("name") != nameof(NumberView)))
        {
            var type = TypeNamed(each.Text("name"));
            // Text.text is Text.Value.
            var members = type.GetMembers().Select(member => member.Name).ToList();
            members.AddRange(members.Contains("Value") ? [type.Name] : []);
            var missing = each.All("fields").Select(field => field.Text("name"))
                .Where(name => !members.Any(member => Same(member, name)));
            Assert.Sequence([], missing);
        }
        Assert.True(Api.All("callbacks").All(each => TypeNamed(each.Text("name")).IsSubclassOf(typeof(Delegate))));
        Assert.Equal(Api.Text("version"), Engine.Version);
    }

    [Test]
    public static void EveryImportIsInTheLibrary()
    {
        var native = typeof(Game).Assembly.GetType("Karat.Interop.Native")!;
        var imports = native.GetMethods(BindingFlags.Static | BindingFlags.NonPublic)
            .Where(method => method.Attributes.HasFlag(MethodAttributes.PinvokeImpl)).ToList();
        Assert.True(imports.Count >= Api.All("functions").Count());
        imports.ForEach(System.Runtime.InteropServices.Marshal.Prelink);
    }

    [Test]
    public static void EveryComponentOfTheEngineHasItsLayoutNamesAndDefaults()
    {
        using var game = NewGame();
        using var bare = new World();
        var idOf = typeof(World).GetMethod(nameof(World.IdOf))!;
        foreach (var each in Api.All("structs").Where(each => (bool)each["component"]!))
        {
            var method = idOf.MakeGenericMethod(TypeNamed(each.Text("name")));
            var (engines, ours) = (DefIn(game.World), DefIn(bare));
            Assert.Equal(each.Text("name"), ours.Name);
            var names = each.All("fields").Select(field => field.Text("name"));
            Assert.Sequence([.. names], ours.Fields.Select(field => field.Name));
            Assert.Sequence(engines.Fields, ours.Fields);
            Assert.Sequence(engines.Defaults, ours.Defaults);

            ComponentDef DefIn(World world) => world.ComponentInfo((ComponentId)method.Invoke(world, null)!).Def;
        }
    }

    [Test]
    public static void NoTypeClashesWithTheImplicitUsings()
    {
        string[] namespaces =
        [
            "System", "System.Collections.Generic", "System.IO", "System.Linq", "System.Net.Http",
            "System.Threading", "System.Threading.Tasks",
        ];
        var theirs = new[] { typeof(object), typeof(Console), typeof(Enumerable), typeof(HttpClient), typeof(Stack<>) }
            .SelectMany(type => type.Assembly.GetExportedTypes())
            .Where(type => !type.IsNested && namespaces.Contains(type.Namespace));
        var ours = Types.Where(type => !type.IsNested);
        Assert.Sequence([], ours.Select(type => type.Name).Intersect(theirs.Select(type => type.Name)));
    }

    static IEnumerable<JsonNode> All(this JsonNode node, string key) => node[key]!.AsArray().OfType<JsonNode>();

    static string Text(this JsonNode node, string key) => (string?)node[key] ?? "";

    static bool Same(string a, string b) =>
        a.Replace("_", "").Equals(b.Replace("_", ""), StringComparison.OrdinalIgnoreCase);

    static Type TypeNamed(string name) =>
        Types.Single(type => !type.IsNested && (Same(type.Name, name) || Same(type.Name, $"Karat{name}")));
}
