using Karat;

/// <summary>The title, the options and the ending.</summary>
sealed class Menus(Game game)
{
    static readonly Layout Column = new() { Direction = FlexDirection.Column };

    readonly Asset _music = game.Assets.Load("vale/music.ogg");
    readonly WidgetRef _screen = game.Ui.Root;

    public void Define()
    {
        game.Ui.Theme = game.Assets.Load("ui/menus.theme.toml");
        game.Scene("title", file: "title.scene.json")
            .OnEnter(() => game.World.SetResource(new Journey()))
            .OnShow(ShowTitle);
        game.Scene("options").OnShow(ShowOptions);
        game.Scene("ending", file: "title.scene.json").OnShow(ShowEnding);
    }

    void ShowTitle()
    {
        game.Audio.PlayMusic(_music, new() { Fade = 1 });
        var logo = game.LoadTexture("ui/title.png");
        _screen.AddImage(new() { Texture = logo, Layout = { Anchor = Anchor.Top, Y = 14 } });

        var layout = Column with { Width = 72, Gap = 3, Anchor = Anchor.Center, Y = 30 };
        var menu = _screen.AddBox(new() { Layout = layout, Menu = true });
        menu.AddButton("Play").OnClick(() => game.Travel("level", "vale/level.prefab.json"));
        menu.AddButton("Quit").OnClick(game.Quit);
    }

    void ShowOptions(string heading)
    {
        var layout = Column with { Width = 140, Anchor = Anchor.Center };
        var menu = _screen.AddPanel(new() { Layout = layout, Modal = true });
        menu.OnBack(() => game.Scenes.Pop());
        menu.AddLabel(heading, new() { Style = "title" });
        menu.AddButton("Resume").OnClick(() => game.Scenes.Pop());
        menu.AddLabel("Music");
        menu.AddSlider(new() { Value = game.Audio.ChannelVolume(AudioChannel.Music), Step = 0.1f })
            .OnChange(change => game.Audio.SetChannelVolume(AudioChannel.Music, change.Value));
    }

    void ShowEnding()
    {
        var journey = game.World.GetResource<Journey>();
        var tally = $"Gems: {journey.Gems} of {journey.AllGems}, Tumbles: {journey.Tumbles}, " +
            $"Time: {journey.Clock}";
        game.Log.Info($"the end: {tally}");

        var layout = Column with { Anchor = Anchor.Top, Y = 20 };
        var menu = _screen.AddPanel(new() { Layout = layout, Menu = true });
        menu.AddLabel("The vale is lit!", new() { Style = "title" });
        menu.AddLabel(tally, new() { Style = "muted" });
        menu.AddButton("Thank you for playing")
            .OnClick(() => game.Scenes.GoTo("title", new() { Transition = "fade" }));
    }
}
