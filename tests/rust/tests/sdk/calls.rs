use karat_tests::*;

use crate::{Speed, assert_panics, code_of};

#[test]
fn an_error_has_all_that_the_engine_says() -> Result<()> {
    let game = game();
    let missing = game.try_resource::<Speed>().unwrap_err();
    assert_eq!(missing.code(), ErrorCode::NotFound);
    assert_eq!(missing.message(), "the world has no Speed resource");
    assert_eq!(missing.hint(), Some("give it one with set_resource"));
    assert_eq!((missing.file(), missing.line()), (None, None));
    assert!(missing.to_string().contains(missing.hint().unwrap()));

    let files = game.assets().files();
    files.add_text_file("cassé.scene.json", "{\n\n]")?;
    let broken = game.scene_files().spawn("cassé.scene.json").unwrap_err();
    assert_eq!(broken.code(), ErrorCode::BadFormat);
    assert!(broken.file().unwrap().ends_with("cassé.scene.json"));
    assert_eq!(broken.line(), Some(3));
    Ok(())
}

#[test]
fn bad_arguments_are_errors_or_panics_with_the_engines_words() {
    let game = game();
    let gone = game.spawn(());
    game.despawn(gone).unwrap();
    assert_eq!(code_of(game.despawn(gone)), ErrorCode::StaleHandle);
    assert_eq!(code_of(game.get::<Speed>(gone)), ErrorCode::StaleHandle);
    assert!(!game.has::<Speed>(gone));
    assert_eq!(code_of(game.step_by(f64::NAN)), ErrorCode::InvalidArgument);
    assert_eq!(
        code_of(game.window().set_title("a\0b")),
        ErrorCode::InvalidArgument
    );
    assert_eq!(
        code_of(Game::new(config().with_width(-1))),
        ErrorCode::InvalidArgument
    );
    assert_panics("`radius` is NaN", || {
        game.draw().circle(Vec2::ZERO, f32::NAN)
    });
    assert_panics("0xRRGGBB", || Sprite::new().with_tint(0xFF0000FF));
    assert!(math::sin(f64::NAN).is_nan());
}

#[test]
fn a_finished_game_refuses_frames() -> Result<()> {
    let game = game();
    game.quit();
    assert!(!game.step()?);
    assert_eq!(code_of(game.step()), ErrorCode::InvalidState);
    Ok(())
}

#[test]
fn text_of_any_length_keeps_its_accents() -> Result<()> {
    let game = Game::new(config().with_title("Un été"))?;
    assert_eq!(game.window().title(), "Un été");
    for text in [String::new(), "猫 🐈".into(), "é".repeat(5000)] {
        assert_eq!(game.values().text(game.values().string(&text)?)?, text);
    }
    Ok(())
}

#[test]
fn definitions_have_the_engines_defaults_and_come_back_whole() -> Result<()> {
    let game = game();
    let (given, settled) = (GameConfig::new(), game.config());
    assert_eq!((given.width, given.tick_rate), (1280, 60.0));
    assert_eq!(
        (settled.title, settled.window),
        (given.title, WindowKind::Headless)
    );

    let ui = game.ui();
    let plain = ui.add(Widget::NULL, WidgetKind::Label)?;
    assert_eq!(ui.definition(plain)?, WidgetDef::new());
    let layout = Layout::new()
        .with_width(percent(50.0))
        .with_height(20.0)
        .with_padding(4.0);
    let def = WidgetDef::from("né")
        .with_layout(layout)
        .with_color(0x102030);
    assert_eq!(
        ui.definition(ui.add_with(plain, WidgetKind::Label, &def)?)?,
        def
    );

    let bursts = (0..60).map(|count| ParticleBurst::new().with_count(count + 1));
    let effect = ParticleEffectDef::new()
        .with_bursts(bursts)
        .with_life((1.0, 2.0));
    let particles = game.particles();
    assert_eq!(
        particles.definition(particles.create("rain", &effect)?)?,
        effect
    );
    Ok(())
}

#[test]
fn records_nest_in_arrays() -> Result<()> {
    let fields = (0..200).map(|index| FieldDef::new().with_name(format!("champ_{index}")));
    let def = ComponentDef::new().with_name("Wide").with_fields(fields);
    let info = lay_out(&def)?;
    assert_eq!(info.def.fields, def.fields);
    assert_eq!((info.offsets[199], info.size), (796, 800));
    Ok(())
}

#[test]
fn bytes_pictures_and_lists_of_text_go_both_ways() -> Result<()> {
    let files = FileSystem::new();
    files.add_file("b/à.bin", &[0, 255, 7])?;
    files.add_file("b/empty.bin", &[])?;
    assert_eq!(files.read("b/à.bin")?, [0, 255, 7]);
    assert_eq!(files.read("b/empty.bin")?, []);
    assert_eq!(files.list_with("b")?.len(), 2);

    let game = game();
    let image = Image::new()
        .with_width(2)
        .with_height(1)
        .with_pixels([0xFF0000, 0x00FF00]);
    let texture = game.graphics().create_texture("two", &image)?;
    assert_eq!(game.graphics().texture_size(texture)?, Size::new(2, 1));
    game.assets()
        .files()
        .add_text_file("à.toml", "speed = 2.5")?;
    let loaded = game.assets().preload(&["à.toml"])?;
    let config = Config::new(game.assets(), "à.toml")?;
    assert_eq!(loaded, [config.asset()]);
    assert_eq!(config.number("speed")?, 2.5);
    assert_eq!(config.keys()?, ["speed"]);
    Ok(())
}

#[test]
fn a_parameter_that_is_left_out_has_its_default() -> Result<()> {
    let game = game();
    let input = game.input();
    input.bind_key("one", Key::A);
    input.bind_key_with("half", Key::A, 0.5);
    input.inject(
        InputEvent::new()
            .with_kind(InputEventKind::Key)
            .with_key(Key::A)
            .with_down(true),
    );
    game.step()?;
    assert_eq!(
        (input.action_value("one"), input.action_value("half")),
        (1.0, 0.5)
    );
    Ok(())
}

#[test]
fn shorthands_and_arithmetic_agree_with_the_engine() -> Result<()> {
    assert_eq!("50%".parse::<Length>()?, percent(50.0));
    assert_eq!(ParticleSize::new(), ParticleSize::default());
    assert_eq!(Length::from(3.0), pixels(3.0));
    assert_eq!(Edges::try_from(&[pixels(3.0)][..])?, Edges::from(3.0));
    assert!("wide".parse::<Length>().is_err());
    assert_eq!(Color::from(0x102030), rgb(0x102030));
    assert_eq!(
        math::length(-(Vec2::new(4.0, 5.0) - Vec2::from([1.0, 1.0])) * 2.0),
        10.0
    );
    assert_eq!(
        0.5 * Vec3::new(2.0, 4.0, 6.0) / 2.0,
        Vec3::new(0.5, 1.0, 1.5)
    );
    assert_eq!(key_from_name(&key_name(Key::LeftShift))?, Key::LeftShift);
    assert_eq!(math::PI, std::f64::consts::PI);
    assert_eq!(version(), "0.1.0");
    Ok(())
}

#[test]
fn a_snapshot_outlives_changes_and_its_world() -> Result<()> {
    let (world, snapshot) = (World::new(7), Snapshot::new());
    assert_eq!(world.random().bits(), World::new(7).random().bits());
    let hero = world.spawn(Speed { x: 1.0 });
    let hash = world.hash();
    world.save(&snapshot)?;
    world.despawn(hero)?;
    world.restore(&snapshot)?;
    assert_eq!((world.hash(), world.get::<Speed>(hero)?.x), (hash, 1.0));
    drop(world);
    assert!(snapshot.size() > 0);
    Ok(())
}

#[test]
fn saving_and_loading_say_whether_they_worked() -> Result<()> {
    let folder = std::env::temp_dir().join(format!("karat-saves-{}", std::process::id()));
    let game = Game::new(config().with_user_folder(folder.to_string_lossy()))?;
    assert!(!game.saves().load("slot")?.succeeded());
    assert!(game.saves().save("slot")?.succeeded());
    assert!(game.saves().load("slot")?.succeeded());
    drop(game);
    Ok(std::fs::remove_dir_all(folder)?)
}

#[test]
fn places_vectors_and_colours_change_in_place() {
    let mut flat = Transform2D::new();
    flat.set_position((1.0, 2.0));
    assert_eq!(flat, Transform2D::at(1.0, 2.0));

    let mut deep = Transform3D::at(1.0, 2.0, 3.0);
    let mut position = deep.position();
    position += Vec3::new(2.0, 3.0, 4.0);
    position -= Vec3::new(1.0, 1.0, 1.0);
    position *= 3.0;
    position /= 2.0;
    deep.set_position(position);
    assert_eq!((deep.x, deep.y, deep.z), (3.0, 6.0, 9.0));
    assert_eq!(Color::hex(0x010203).with_alpha(4), Color::new(1, 2, 3, 4));
}

#[test]
fn an_error_debugs_as_it_displays_and_an_object_as_its_type() {
    let game = game();
    let error = game.try_resource::<Speed>().unwrap_err();
    assert_eq!(format!("{error:?}"), error.to_string());
    assert_eq!(format!("{game:?}"), "Game { .. }");
}
