use std::cell::{Cell, RefCell};
use std::error::Error as _;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind, panic_any};
use std::rc::Rc;
use std::sync::{Arc, mpsc};

use karat_tests::*;

use crate::{Speed, assert_panics, code_of};

#[derive(Debug, PartialEq)]
struct Payload(i32);

fn explode() {
    panic_any(Payload(7));
}

#[track_caller]
fn assert_explodes<T>(code: impl FnOnce() -> T) {
    let payload = catch_unwind(AssertUnwindSafe(code)).err().unwrap();
    assert_eq!(payload.downcast_ref(), Some(&Payload(7)));
}

/// What callbacks have said, in order.
#[derive(Clone, Default)]
struct Diary(Rc<RefCell<Vec<String>>>);

impl Diary {
    fn write(&self, line: impl Into<String>) {
        self.0.borrow_mut().push(line.into());
    }

    fn hears(&self, moment: &'static str) -> impl FnMut(&mut Game, &str) + use<> {
        let diary = self.clone();
        move |_, argument| diary.write(format!("{moment} {argument}"))
    }

    fn copies(&self) -> usize {
        Rc::strong_count(&self.0) - 1
    }
}

#[test]
fn a_panic_comes_out_of_step_and_run_as_itself() {
    let game = game();
    let def = SystemDef::new().with_name("bomb");
    game.system(def, |_, _| panic_any(Payload(7))).unwrap();
    assert_explodes(|| game.step());
    assert_explodes(|| game.run());
}

#[test]
fn a_game_goes_on_after_a_panic_in_a_query() -> Result<()> {
    let game = game();
    let hero = game.spawn(Speed::default());
    game.system(SystemDef::new().with_name("bomb"), |game, _| {
        game.query::<&mut Speed>().for_each(|_| explode());
    })?;
    assert_explodes(|| game.step());
    game.schedule().remove_system("bomb")?;
    game.despawn(hero)?;
    assert!(game.step()? && !game.alive(hero));
    Ok(())
}

#[test]
fn an_error_comes_out_of_step_with_its_source() {
    let game = game();
    game.fixed_update(|_, _| {
        Err(io::Error::new(io::ErrorKind::TimedOut, "trop tôt"))?;
        Ok(())
    });
    let error = game.step().unwrap_err();
    assert_eq!(
        (error.code(), error.message()),
        (ErrorCode::Callback, "trop tôt")
    );
    let source = error.source().unwrap().downcast_ref::<io::Error>();
    assert_eq!(source.unwrap().kind(), io::ErrorKind::TimedOut);
}

#[test]
fn an_error_with_a_null_character_keeps_its_message_and_source() {
    let game = game();
    game.fixed_update(|_, _| Err(Error::other("a\0b")));
    let error = game.step().unwrap_err();
    assert_eq!(error.message(), "a b");
    assert_eq!(error.source().unwrap().to_string(), "a\0b");
}

#[test]
fn the_engines_error_passes_through_a_system_whole() {
    let game = game();
    let direct = game.try_resource::<Speed>().unwrap_err();
    game.update(|game, _| game.try_resource::<Speed>().map(drop));
    assert_eq!(game.run().unwrap_err().info(), direct.info());
}

#[test]
fn a_closure_is_dropped_once_the_engine_is_done_with_it() -> Result<()> {
    let (game, diary) = (game(), Diary::default());
    let add = |def: SystemDef| {
        let diary = diary.clone();
        game.system(def, move |_, _| diary.write("tick")).map(drop)
    };
    add(SystemDef::new().with_name("one"))?;
    add(SystemDef::new().with_name("one"))?;
    game.step()?;
    assert_eq!(diary.copies(), 1, "the replaced one is gone");
    assert!(add(SystemDef::new().with_set("no such set")).is_err());
    assert!(add(SystemDef::new().with_name("null \0")).is_err());
    assert_eq!(diary.copies(), 1, "so are those of failed calls");
    drop(game);
    assert_eq!(diary.copies(), 0);
    assert_eq!(diary.0.take(), ["tick"]);
    Ok(())
}

#[test]
fn a_panic_as_a_closure_is_dropped_comes_out_of_the_call() -> Result<()> {
    struct Bomb;
    impl Drop for Bomb {
        fn drop(&mut self) {
            explode();
        }
    }
    let (game, bomb) = (game(), Bomb);
    game.scene_files().on_unknown_component(move |_, _| {
        let _ = &bomb;
    })?;
    assert_explodes(|| game.scene_files().clear_on_unknown_component());
    assert!(game.step()?);
    Ok(())
}

#[test]
fn a_game_that_is_smuggled_into_its_own_callback_is_refused() -> Result<()> {
    let outer: Rc<Box<Game>> = Rc::new(game());
    let hero = outer.spawn(Speed { x: 1.0 });
    let smuggled = Rc::downgrade(&outer);
    outer.fixed_update(move |game, _| {
        let outer = smuggled.upgrade().unwrap();
        let speed = game.get_mut::<Speed>(hero)?;
        assert_eq!(code_of(outer.despawn(hero)), ErrorCode::InvalidState);
        assert_eq!(code_of(outer.get::<Speed>(hero)), ErrorCode::InvalidState);
        assert_panics("lent to a callback", || outer.physics_2d());
        speed.x += 1.0;
        Ok(())
    });
    outer.step()?;
    assert_eq!(outer.get::<Speed>(hero)?.x, 2.0);
    Ok(())
}

#[test]
fn a_callback_cannot_run_inside_itself() -> Result<()> {
    let game = game();
    game.scene_files()
        .on_unknown_component(|game, _| game.scene_files().spawn("inner.scene.json").map(drop))?;
    let file = r#"{"version": 1, "entities": [{"components": {"Unknown": {}}}]}"#;
    let files = game.assets().files();
    files.add_text_file("inner.scene.json", file)?;
    let error = game.scene_files().spawn("inner.scene.json").unwrap_err();
    assert!(error.message().contains("inside itself"), "{error}");
    Ok(())
}

#[test]
fn parallel_systems_stay_on_the_games_thread() -> Result<()> {
    let game = Game::new(config().with_workers(2))?;
    let (here, runs) = (std::thread::current().id(), Rc::new(Cell::new(0)));
    for _ in 0..4 {
        let runs = Rc::clone(&runs);
        game.system(SystemDef::new().with_parallel(true), move |game, _| {
            assert_eq!(std::thread::current().id(), here);
            assert_eq!(code_of(game.try_spawn(())), ErrorCode::AccessViolation);
            runs.update(|runs| runs + 1);
        })?;
    }
    for _ in 0..20 {
        game.step()?;
    }
    assert_eq!(runs.get(), 80);
    Ok(())
}

#[test]
fn a_log_listener_hears_panics_and_is_released() {
    let (game, (sender, heard)) = (game(), mpsc::channel());
    let sender = Arc::new(sender);
    let held = Arc::clone(&sender);
    let log = game.log();
    log.set_listener(move |level, message| held.send((level, message.to_owned())).unwrap());
    log.warning("déjà vu");
    assert_eq!(heard.try_recv(), Ok((LogLevel::Warning, "déjà vu".into())));
    log.set_listener(|_, _| explode());
    assert_eq!(Arc::strong_count(&sender), 1);
    assert_explodes(|| log.info("boom"));
    log.clear_listener();
    log.info("no listener is left to panic");
}

#[test]
fn plugins_shut_down_when_the_game_is_dropped() -> Result<()> {
    let (game, diary) = (game(), Diary::default());
    let at_the_end = diary.clone();
    game.add_plugin_with(
        PluginDef::new().with_name("speed"),
        |game| game.set_resource(Speed { x: 3.0 }),
        move |game| at_the_end.write(game.resource::<Speed>().x.to_string()),
    )?;
    assert!(game.has_plugin("speed")?);
    drop(game);
    assert_eq!(diary.0.take(), ["3"]);
    Ok(())
}

#[test]
fn a_loader_gets_its_asset_and_a_panic_outlives_the_engines_fallback() -> Result<()> {
    let (game, diary) = (game(), Diary::default());
    let (assets, loads) = (game.assets(), diary.clone());
    let def = LoaderDef::new().with_kind("poem").with_suffixes([".poem"]);
    assets.add_loader(def, move |game, _, path| {
        let text = game.assets().files().read_text(path)?;
        text.is_empty().then(explode);
        loads.write(text);
        Ok(())
    })?;
    assets.files().add_text_file("été.poem", "soleil")?;
    assets.files().add_text_file("empty.poem", "")?;
    assets.wait(assets.load("été.poem")?)?;
    assert_eq!(diary.0.take(), ["soleil"]);
    assert_explodes(|| assets.wait(assets.load("empty.poem")?));
    Ok(())
}

#[test]
fn a_scene_has_moments_systems_and_a_transition() -> Result<()> {
    let (game, diary) = (game(), Diary::default());
    game.scene("menu")?;
    game.scene("cave")?
        .on_enter(diary.hears("enter"))
        .on_show(diary.hears("show"))
        .on_suspend(diary.hears("suspend"))
        .on_resume(diary.hears("resume"))
        .on_exit(diary.hears("exit"))
        .on_hide(diary.hears("hide"))
        .fixed_update(|game, _| game.try_spawn(Speed::default()).map(drop));
    let covered = Rc::new(Cell::new(0.0));
    let cover = Rc::clone(&covered);
    let scenes = game.scenes();
    scenes.define_transition("own", move |_, frame| cover.set(frame.cover))?;

    let saying = |argument| SceneChange::new().with_argument(argument);
    scenes.go_to_with("cave", saying("north"))?;
    game.step()?;
    scenes.push_with("menu", saying("up"))?;
    game.step()?;
    scenes.pop_with(saying("down"))?;
    game.step()?;
    assert_eq!(
        game.each::<Speed>().count(),
        2,
        "it did not run under the menu"
    );
    scenes.go_to_with(
        "menu",
        SceneChange::new()
            .with_transition("own")
            .with_cover_ticks(0),
    )?;
    game.step()?;
    assert_eq!(game.each::<Speed>().count(), 0);
    assert!(covered.get() > 0.5);
    let expected = "enter north, show north, suspend up, resume down, exit north, hide north";
    assert_eq!(diary.0.take().join(", "), expected);
    Ok(())
}

#[test]
fn a_widget_may_remove_itself_in_its_callback() -> Result<()> {
    let (game, diary) = (game(), Diary::default());
    let clicks = diary.clone();
    let button = Element::button(WidgetDef::from("Où?").with_autofocus(true));
    let menu = Element::panel(WidgetDef::new().with_menu(true)).child(button.on_click(
        move |game, event| {
            let text = game.ui().text(event.widget)?;
            game.ui().remove(event.widget)?;
            clicks.write(text);
            Ok(())
        },
    ));
    let menu = game.ui().build(menu)?;
    for down in [false, true, false] {
        let key = InputEvent::new()
            .with_kind(InputEventKind::Key)
            .with_key(Key::Enter);
        game.input().inject(key.with_down(down));
        game.step()?;
    }
    assert_eq!(diary.0.take(), ["Où?"]);
    assert_eq!(game.ui().children_with(menu)?, []);
    assert_eq!(diary.copies(), 0);
    Ok(())
}

#[test]
fn a_side_worlds_system_gets_that_world() -> Result<()> {
    let mut game = game();
    let town = game.worlds().add(SideWorldDef::new().with_name("town"))?;
    let cart = town.spawn(Speed::default());
    town.fixed_update(|town, _| town.query::<&mut Speed>().for_each(|speed| speed.x += 1.0));
    game.step()?;
    game.worlds_mut().get_mut("town")?.get_mut::<Speed>(cart)?.x += 1.0;
    let moved = move_entity(&game, game.worlds().get("town")?, cart)?;
    assert_eq!(game.get::<Speed>(moved)?.x, 2.0);
    Ok(())
}

#[test]
fn text_that_is_only_shown_may_hold_a_null_character() -> Result<()> {
    let (game, (sender, heard)) = (game(), mpsc::channel());
    game.log()
        .set_listener(move |_, message| sender.send(message.to_owned()).unwrap());
    game.log().info("a\0b");
    assert_eq!(heard.try_recv().unwrap(), "a\u{FFFD}b");
    game.render(|_, draw| draw.text("a\0b", Vec2::ZERO));
    game.step().map(drop)
}

#[test]
fn an_error_that_panics_as_it_is_dropped_does_not_unwind_through_the_engine() -> Result<()> {
    #[derive(Debug)]
    struct Bomb(bool);
    impl std::fmt::Display for Bomb {
        fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            formatter.write_str("bomb")
        }
    }
    impl std::error::Error for Bomb {}
    impl Drop for Bomb {
        fn drop(&mut self) {
            self.0.then(explode);
        }
    }
    let game = game();
    let assets = game.assets();
    // The engine outlives a loader's error, so the first is still waiting when the second comes.
    let def = LoaderDef::new().with_kind("poem").with_suffixes([".poem"]);
    assets.add_loader(def, |_, _, path| Err(Error::other(Bomb(path == "a.poem"))))?;
    assert_explodes(|| -> Result<()> {
        for path in ["a.poem", "b.poem"] {
            assets.files().add_text_file(path, "")?;
            assets.load(path)?;
            game.step()?;
        }
        Ok(())
    });
    Ok(())
}

#[test]
fn a_second_callback_for_a_moment_replaces_the_first() -> Result<()> {
    let (game, diary) = (game(), Diary::default());
    game.scene("cave")?
        .on_enter(diary.hears("first"))
        .on_enter(diary.hears("second"));
    game.scenes().go_to("cave")?;
    game.step()?;
    assert_eq!(diary.0.take(), ["second "]);
    Ok(())
}

#[test]
fn elements_are_built_in_order() -> Result<()> {
    let game = game();
    let rows = (1..3).map(|number| Element::label(format!("row {number}")));
    let list = Element::panel("").child(Element::label("title"));
    let list = list.children(rows);
    assert!(format!("{list:?}").contains("row 2"));
    let ui = game.ui();
    let children = ui.children_with(ui.build(list)?)?;
    let texts: Result<Vec<_>> = children.into_iter().map(|each| ui.text(each)).collect();
    assert_eq!(texts?, ["title", "row 1", "row 2"]);
    Ok(())
}

#[test]
fn a_game_that_fails_as_it_is_dropped_leaves_no_error_behind() -> Result<()> {
    let failing = game();
    let def = PluginDef::new().with_name("sore");
    failing.add_plugin_with(def, |_| {}, |_| Err(Error::other("last words")))?;
    drop(failing);
    assert!(game().step()?);
    Ok(())
}
