use std::collections::HashSet;
use std::process::Command;
use std::{env, thread};

use karat_tests::*;

use crate::{Frozen, Guard, Mood, Speed, assert_panics, code_of};

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
struct Everything {
    on: bool,
    i8: i8,
    i16: i16,
    i32: i32,
    i64: i64,
    u8: u8,
    u16: u16,
    u32: u32,
    u64: u64,
    f32: f32,
    f64: f64,
    vec2: Vec2,
    vec3: Vec3,
    vec4: Vec4,
    quat: Quat,
    rect: Rect,
    color: Color,
    entity: Entity,
    texture: Texture,
    asset: Asset,
    text: Str,
    list: List<Vec2>,
    map: Map<Str, i32>,
}

#[test]
fn every_field_type_has_the_engines_layout() -> Result<()> {
    let game = game();
    let info = game.component_info(game.declare::<Everything>()?)?;
    let types = Vec::from_iter(info.def.fields.iter().map(|field| field.r#type));
    assert_eq!(types, FieldType::ALL);

    let file = r#"{"version": 1, "entities": [{"components": {"Everything": {
        "on": true, "i8": -8, "u64": 9007199254740993, "f64": 0.1, "vec3": [1, 2, 3],
        "text": "né", "list": [[1, 2]], "map": {"clé": 4}}}}]}"#;
    game.assets()
        .files()
        .add_text_file("all.scene.json", file)?;
    let read = game.get::<Everything>(game.scene_files().spawn("all.scene.json")?)?;
    let values = game.values();
    let expected = Everything {
        on: true,
        i8: -8,
        u64: 9_007_199_254_740_993,
        f64: 0.1,
        vec3: Vec3::new(1.0, 2.0, 3.0),
        text: values.string("né")?,
        list: values.list(&[Vec2::new(1.0, 2.0)])?,
        map: values.map([(values.string("clé")?, 4)])?,
        ..Everything::default()
    };
    assert_eq!(read, expected);
    Ok(())
}

#[test]
fn files_name_an_enums_values_and_leave_defaults_out() -> Result<()> {
    #[derive(Component, Clone, Copy, Debug, PartialEq)]
    #[component(name = "Sentry")]
    #[repr(C)]
    struct Renamed {
        mood: Mood,
        r#type: Key,
        range: f32,
    }
    impl Default for Renamed {
        fn default() -> Self {
            let (mood, r#type, range) = (Mood::Calm, Key::A, 2.5);
            Self {
                mood,
                r#type,
                range,
            }
        }
    }

    let game = game();
    game.declare::<Renamed>()?;
    let file = r#"{"version": 1, "entities": [
        {"components": {"Sentry": {"mood": "very_angry", "type": "left_shift"}}}]}"#;
    game.assets().files().add_text_file("a.scene.json", file)?;
    let read = game.get::<Renamed>(game.scene_files().spawn("a.scene.json")?)?;
    assert_eq!(
        (read.mood, read.r#type, read.range),
        (Mood::VeryAngry, Key::LeftShift, 2.5)
    );
    Ok(())
}

#[test]
fn components_are_added_changed_and_removed() -> Result<()> {
    let mut world = World::new(0);
    let hero = world.spawn(Transform2D::at(1.0, 2.0));
    assert_eq!(
        code_of(world.set(hero, Speed::default())),
        ErrorCode::NotFound
    );
    world.add(hero, (Frozen, (Speed { x: 1.0 },)))?;
    world.get_mut::<Speed>(hero)?.x += 1.0;
    world.modify(hero, |speed: &mut Speed| speed.x *= 2.0)?;
    assert_eq!(
        (world.get(hero)?, world.get(hero)?),
        (Speed { x: 4.0 }, Frozen)
    );
    world.remove::<Frozen>(hero)?;
    assert!(world.has::<Speed>(hero) && !world.has::<Frozen>(hero));
    Ok(())
}

#[test]
fn a_batch_gives_each_entity_its_own_values() -> Result<()> {
    let world = World::new(0);
    for count in [0, 1, 1000] {
        let speeds = Vec::from_iter((0..count).map(|x| Speed { x: x as f32 }));
        let entities = world.spawn_batch(speeds.iter().map(|&speed| (Frozen, speed)));
        let read: Result<Vec<Speed>> = entities.iter().map(|&each| world.get(each)).collect();
        assert_eq!(read?, speeds);
    }
    Ok(())
}

#[test]
fn an_invalid_bool_or_enum_never_becomes_a_value() -> Result<()> {
    for (bytes, field) in [([2, 0], "Guard.mood is 2"), ([0, 7], "Guard.awake is 7")] {
        let mut world = World::new(0);
        let id = world.declare::<Guard>()?;
        world.spawn(Guard::default());
        let guard = world.spawn(Guard::default());
        world.write_component(guard, id)?.copy_from_slice(&bytes);
        let data = ComponentData::new().with_component(id).with_bytes(bytes);
        world.set_resource_raw(&data)?;
        world.send_event(&data)?;

        assert_eq!(code_of(world.get::<Guard>(guard)), ErrorCode::BadFormat);
        assert_eq!(code_of(world.get_mut::<Guard>(guard)), ErrorCode::BadFormat);
        assert_eq!(code_of(world.try_resource::<Guard>()), ErrorCode::BadFormat);
        assert_eq!(
            code_of(world.try_events_for::<Guard>("")),
            ErrorCode::BadFormat
        );
        assert_panics(field, || *world.resource_mut::<Guard>());
        assert_panics(field, || world.each::<Guard>().count());
        assert_panics(field, || world.query::<&Guard>().count());
        assert_panics(field, || {
            world.query::<Option<&mut Guard>>().columns().count()
        });
        world.set(guard, Guard::default())?;
        assert_eq!(world.query::<&Guard>().count(), 2);
    }
    Ok(())
}

#[test]
fn a_name_has_one_layout() {
    #[derive(Component, Clone, Copy, Default)]
    #[component(name = "Speed")]
    #[repr(C)]
    struct Wider {
        x: f64,
    }
    let world = World::new(0);
    world.declare_raw(ComponentDef::of::<Speed>()).unwrap();
    assert_eq!(
        code_of(world.try_spawn(Wider::default())),
        ErrorCode::InvalidArgument
    );
}

#[test]
fn resources_and_events_are_typed() -> Result<()> {
    let mut game = game();
    assert_panics("no Speed resource", || game.resource::<Speed>());
    game.set_resource(Speed { x: 1.0 });
    game.resource_mut::<Speed>().x += 1.0;
    game.fixed_update(|game, _| {
        let events = game.events::<Speed>().len() + game.events::<Frozen>().len();
        game.resource_mut::<Speed>().x += 10.0 * events as f32;
    });
    game.send(Speed { x: 5.0 });
    game.send(Frozen);
    assert_eq!(game.events_for::<Speed>("outside"), [Speed { x: 5.0 }]);
    game.step()?;
    game.step()?;
    assert_eq!(game.resource::<Speed>().x, 22.0);
    game.remove_resource::<Speed>();
    assert!(!game.has_resource::<Speed>());
    Ok(())
}

#[test]
fn a_presentation_type_is_outside_the_hash() {
    #[derive(Component, Clone, Copy, Default)]
    #[component(presentation)]
    #[repr(C)]
    struct Hud {
        score: Widget,
    }
    let world = World::new(0);
    let hash = world.hash();
    world.set_resource(Hud::default());
    assert_eq!(world.hash(), hash);
    assert_panics("presentation", || world.spawn(Hud::default()));
    assert_panics("presentation", || world.spawn_batch([Hud::default()]));
    assert!(world.try_spawn_batch([Hud::default()]).is_err());
}

#[test]
fn lists_and_maps_are_values_with_checked_items() -> Result<()> {
    let world = World::new(0);
    let values = world.values();
    let moods = values.push(List::EMPTY, Mood::VeryAngry)?;
    assert_eq!(values.items(moods)?, [Mood::VeryAngry]);
    assert_eq!(values.items(values.list(&[moods])?)?, [moods]);
    assert_eq!(
        code_of(values.items(moods.cast::<f32>())),
        ErrorCode::InvalidArgument
    );
    assert_eq!(
        code_of(values.items(values.list(&[9_u8])?.cast::<Mood>())),
        ErrorCode::BadFormat
    );

    let map = values.insert(values.map([(3, 0.5), (1, 1.5)])?, 2, 2.5)?;
    assert_eq!(
        values.entries(values.remove(map, 3)?)?,
        [(1, 1.5), (2, 2.5)]
    );
    assert_eq!(
        (values.get(map, 3)?, values.get(map, 4)?),
        (Some(0.5), None)
    );
    Ok(())
}

#[test]
fn a_name_has_one_type_in_each_world() {
    #[derive(Component, Clone, Copy, Default)]
    struct Frozen;
    let world = World::new(0);
    world.spawn(crate::Frozen);
    let error = world.try_spawn(Frozen).unwrap_err();
    assert!(error.message().contains("both called Frozen"), "{error}");
    World::new(0).spawn(Frozen);
}

#[test]
fn a_newer_engines_enum_value_is_read_and_kept() -> Result<()> {
    let mut game = game();
    let (hero, id) = (game.spawn(Sprite::new()), game.declare::<Sprite>()?);
    game.write_component(hero, id)?[std::mem::offset_of!(Sprite, blend)] = 200;
    game.modify(hero, |sprite: &mut Sprite| sprite.layer = 1)?;
    let blend = game.query::<&Sprite>().next().unwrap().blend;
    assert_eq!(
        (u8::from(blend), BlendMode::ALL.contains(&blend)),
        (200, false)
    );
    assert_eq!(
        format!("{blend:?} {:?}", Key::LeftShift),
        "BlendMode(200) LeftShift"
    );
    Ok(())
}

#[test]
fn equal_lists_are_one_key() -> Result<()> {
    let world = World::new(0);
    let list = |item: i32| world.values().list(&[item]);
    let keys = HashSet::from([list(1)?, list(2)?, list(1)?]);
    assert!(keys.len() == 2 && keys.contains(&list(2)?));
    assert_eq!(format!("{:?}", List::<i32>::EMPTY), "List(0)");
    Ok(())
}

#[test]
fn a_spawn_has_a_limit() {
    let world = World::new(0);
    let four = (Frozen, Frozen, Frozen, Frozen);
    let sixteen = (four, four, four, four);
    let error = world.try_spawn((sixteen, sixteen, sixteen, sixteen, Frozen));
    assert_eq!(code_of(error), ErrorCode::LimitExceeded);
    assert_eq!(world.entity_count(), 0);
}

#[test]
fn a_type_that_a_reload_has_resized_is_refused() -> Result<()> {
    // Only this variable lets a headless game reload, and safe code can give it only to a child.
    if env::var_os("KARAT_HOT_RELOAD").is_none() {
        let mut child = Command::new(env::current_exe()?);
        child.args(["--exact", thread::current().name().unwrap()]);
        let said = child.env("KARAT_HOT_RELOAD", "1").output()?.stdout;
        let said = String::from_utf8_lossy(&said);
        assert!(said.contains("ok. 1 passed"), "{said}");
        return Ok(());
    }
    let mut game = Game::new(config().with_run_controls(true))?;
    let id = game.declare::<Speed>()?;
    let fields = ["x", "y"].map(|name| FieldDef::new().with_name(name));
    let wider = ComponentDef::new().with_name("Speed").with_fields(fields);
    let reloader = game.reloader();
    reloader.set_callback(move |game| game.declare_raw(&wider).map(drop))?;
    reloader.request_reload()?;
    game.step()?;
    let hero = game.spawn_raw(&[ComponentData::new().with_component(id)])?;
    assert_eq!(code_of(game.get::<Speed>(hero)), ErrorCode::InvalidArgument);
    assert!(game.set(hero, Speed::default()).is_err());
    assert_panics("lays Speed out", || game.query::<&Speed>().count());
    Ok(())
}

#[test]
fn a_tag_has_no_bytes_and_a_null_handle_no_entity() -> Result<()> {
    let mut world = World::new(0);
    let (hero, id) = (world.spawn(Frozen), world.declare::<Frozen>()?);
    assert_eq!(world.write_component(hero, id)?, []);
    assert!(world.parent(hero)?.is_null() && !hero.is_null());
    Ok(())
}
