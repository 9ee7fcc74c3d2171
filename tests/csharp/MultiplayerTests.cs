namespace Karat.Tests;

/// <summary>Two games in one process. <c>./dev test csharp</c> starts the lobby service.</summary>
static class MultiplayerTests
{
    record struct Hero(int Player, int Steps, KaratString Name);

    [Component(Presentation = true)]
    record struct Rename(Entity Hero, KaratString Name);

    [Component(Presentation = true)]
    record struct Receipt(int Letters);

    /// <summary>A game in which each player has a hero, who walks.</summary>
    sealed class Seat : IDisposable
    {
        public readonly Game Game = Support.NewGame();
        public readonly Dictionary<NetEventKind, NetEvent> Heard = [];
        public readonly List<LobbyEventKind> LobbyNews = [];
        public int LastStep = -1;
        public ulong LastHash;

        public Seat(string name)
        {
            Net.Configure(new() { PlayerName = name, Transports = { Webrtc = false } });
            Game.Input.AddAction("walk");
            World.Declare<Hero>().Declare<Rename>().Declare<Receipt>();
            Net.Replicate(nameof(Hero));
            Game.FixedUpdate(() =>
            {
                foreach (var came in World.Events<PlayerEvent>().Where(each => each.Joined))
                {
                    Game.Spawn(new Replicated { Owner = came.Player }, new Hero(came.Player, 0, came.Name));
                }
            });
            Game.FixedUpdate(() => Game.Query<Hero>().Each((ref hero) =>
            {
                hero.Steps += (int)Game.Input.ActionValue("walk", hero.Player);
                if (hero.Steps == LastStep)
                {
                    Net.EndMatch();
                }
            }), "walk");
            Game.Update(() =>
            {
                LobbyNews.AddRange(Lobbies.Events.Select(each => each.Kind));
                foreach (var news in Net.Events)
                {
                    Heard[news.Kind] = news;
                    LastHash = news.Kind == NetEventKind.Ended ? World.Hash : LastHash;
                }
            });
        }

        public World World => Game.World;
        public Net Net => Game.Net;
        public Lobbies Lobbies => Game.Lobbies;

        public Entity HeroOf(int player)
        {
            Entity found = default;
            Game.Query().Read<Hero>().Each((entity, in hero) => found = hero.Player == player ? entity.Id : found);
            return found;
        }

        public int Steps(int player) => World[HeroOf(player)].Get<Hero>().Steps;

        public void Dispose() => Game.Dispose();
    }

    static void Until(Seat ada, Seat bob, Func<bool> isDone, double seconds = 1.0 / 60)
    {
        var deadline = DateTime.UtcNow.AddMinutes(1);
        while (!isDone())
        {
            Assert.True(DateTime.UtcNow < deadline);
            ada.Game.StepBy(seconds);
            bob.Game.StepBy(seconds);
        }
    }

    /// <summary>Bob then starts to walk.</summary>
    static void Play(Seat ada, Seat bob, NetMode mode, string address = "memory://csharp")
    {
        ada.Net.Conditions = bob.Net.Conditions = new() { LatencyMs = 60, Loss = 0.05 };
        ada.Net.Host(new() { Mode = mode, Listen = [address], StartWith = 2 });
        bob.Net.Join(ada.Net.Addresses[0]);
        Until(ada, bob, () => !ada.HeroOf(1).IsNull && !bob.HeroOf(0).IsNull && !bob.HeroOf(1).IsNull);
        bob.Game.Input.Inject(new() { Kind = InputEventKind.Action, Name = "walk", Value = 1 });
    }

    [Test]
    public static void ARollbackMatchOverUdpEndsWithOneWorld()
    {
        using Seat ada = new("Ada") { LastStep = 30 }, bob = new("Bob") { LastStep = 30 };
        Play(ada, bob, NetMode.Rollback, "udp://127.0.0.1:0");
        Assert.Equal("udp", ada.Net.Players[1].Transport);
        Until(ada, bob, () => ada.LastHash != 0 && bob.LastHash != 0);
        Assert.Equal(DisconnectReason.Finished, bob.Heard[NetEventKind.Ended].Reason);
        Assert.Equal(ada.LastHash, bob.LastHash);
        Assert.Equal(0, ada.Steps(0));
        Assert.True(ada.Net.Stats.Rollbacks > 0);
    }

    [Test]
    public static void AServerReplicatesAndAClientPredicts()
    {
        using Seat ada = new("Ada"), bob = new("Bob");
        ada.Net.Predict("walk");
        bob.Net.Predict("walk");
        Play(ada, bob, NetMode.ClientServer);
        Assert.Equal("Ada", bob.World.Values.Text(bob.World[bob.HeroOf(0)].Get<Hero>().Name));
        Assert.Equal(1, bob.World[bob.HeroOf(1)].Get<Replicated>().Owner);
        Assert.Equal(Engine.NoPlayer, new Replicated().Owner);
        Until(ada, bob, () => bob.Steps(1) > 0);
        Assert.Equal(0, ada.Steps(1));
        ada.Net.SendMessage(Engine.OtherPlayers, [0, 255]);
        Until(ada, bob, () => ada.Steps(1) > 0 && bob.Heard.ContainsKey(NetEventKind.Message));
        Assert.Sequence<byte>([0, 255], bob.Heard[NetEventKind.Message].Data);
    }

    [Test]
    public static void ACallIsAnsweredOrRefusedAndItsHandlerMayThrow()
    {
        using Seat ada = new("Ada"), bob = new("Bob");
        CallOutcome? Ask(int about, string name)
        {
            CallOutcome? heard = null;
            bob.World.SetResource(new Rename(bob.HeroOf(about), bob.World.Values.String(name)));
            bob.Net.CallPlayer(0, nameof(Rename), (_, outcome) => heard = outcome);
            Until(ada, bob, () => heard is not null);
            return heard;
        }
        var def = new CallDef { Callers = Callers.Owner, Reply = nameof(Receipt) };
        bob.Net.OnCall(nameof(Rename), def);
        ada.Net.OnCall(nameof(Rename), def, _ =>
        {
            var name = ada.World.Values.Text(ada.World.Resource<Rename>().Name);
            ada.World.SetResource(new Receipt(name.Length > 0 ? name.Length : throw new FormatException()));
        });
        Play(ada, bob, NetMode.ClientServer);
        Assert.Equal(CallOutcome.Answered, Ask(1, "Grace"));
        Assert.Equal(5, bob.World.GetResource<Receipt>().Letters);
        Assert.Equal(CallOutcome.Refused, Ask(0, "Eve"));
        Assert.Throws<FormatException>(() => Ask(1, ""));
    }

    [Test]
    public static void AStrategyRunsTheTicks()
    {
        using Seat ada = new("Ada"), bob = new("Bob");
        foreach (var net in new[] { ada.Net, bob.Net })
        {
            net.SetStrategy(due =>
            {
                for (; due > 0; due--)
                {
                    net.SendMessage(Engine.OtherPlayers, net.TakeInput());
                }
                foreach (var message in net.Events.Where(each => each.Kind == NetEventKind.Message))
                {
                    net.GiveInput(message.Player, message.Data);
                    net.RunTick();
                }
            });
        }
        Play(ada, bob, NetMode.Custom);
        Until(ada, bob, () => ada.Steps(1) >= 10);
        Assert.Equal(0, bob.Steps(1));
    }

    [Test]
    public static void ALobbyIsFoundAndJoined()
    {
        using Seat ada = new("Ada"), bob = new("Bob");
        var service = Environment.GetEnvironmentVariable("LOBBY_SERVICE") ?? "";
        LobbyTag[] tags = [new() { Key = "map", Value = "cave" }];
        ada.Lobbies.Connect(service, "Ada");
        bob.Lobbies.Connect(service, "Bob");
        ada.Lobbies.CreateLobby(new() { Name = "Café", Tags = tags });
        // The games' clocks stand still, so that nothing times out however slow the service is.
        Until(ada, bob, () => ada.Lobbies.IsOwner, seconds: 0);
        bob.Lobbies.Search(new() { Tags = tags });
        Until(ada, bob, () => bob.Lobbies.Found.Length > 0, seconds: 0);
        Assert.Sequence(tags, bob.Lobbies.Found.Single().Tags);
        bob.Lobbies.Join(bob.Lobbies.Found[0].Id);
        Until(ada, bob, () => bob.Lobbies.Members.Length == 2, seconds: 0);
        Assert.Equal(("Café", tags[0]), (bob.Lobbies.Current.Name, bob.Lobbies.Current.Tags.Single()));
        Assert.Sequence(
            [("Ada", true, false), ("Bob", false, true)],
            bob.Lobbies.Members.Select(each => (each.Name, each.IsOwner, each.IsLocal)));
        Assert.Sequence(
            [LobbyEventKind.Connected, LobbyEventKind.Listed, LobbyEventKind.Entered], bob.LobbyNews.Take(3));
    }
}
