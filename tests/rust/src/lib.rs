//! Programs that the compiler must refuse, each for the reason that its code names.
//!
//! The lines that they share compile by themselves:
//! ```no_run
//! # use karat_tests::*;
//! let mut game = game();
//! let hero = game.spawn(Transform2D::new());
//! game.get_mut::<Transform2D>(hero).unwrap().x = 1.0;
//! ```
//!
//! Two mutable borrows of a component:
//! ```compile_fail,E0499
//! # use karat_tests::*;
//! let mut game = game();
//! let first = game.get_mut::<Sprite>(Entity::NULL).unwrap();
//! let second = game.get_mut::<Sprite>(Entity::NULL).unwrap();
//! std::mem::swap(first, second);
//! ```
//!
//! A query in a query:
//! ```compile_fail,E0499
//! # use karat_tests::*;
//! let mut game = game();
//! for _ in game.query::<&mut Sprite>() {
//!     for _ in game.query::<&Sprite>() {}
//! }
//! ```
//!
//! A column that is kept through a despawn:
//! ```compile_fail,E0502
//! # use karat_tests::*;
//! let mut game = game();
//! let column = game.query::<&Sprite>().columns().next().unwrap();
//! game.despawn(Entity::NULL).unwrap();
//! column.len();
//! ```
//!
//! A resource that is kept through a restore:
//! ```compile_fail,E0502
//! # use karat_tests::*;
//! let mut game = game();
//! let sprite = game.resource_mut::<Sprite>();
//! game.restore(&Snapshot::new()).unwrap();
//! sprite.layer = 1;
//! ```
//!
//! A component that is kept through a call to a service that was taken earlier:
//! ```compile_fail,E0502
//! # use karat_tests::*;
//! let mut game = game();
//! let physics = game.physics_2d();
//! let place = game.get_mut::<Transform2D>(Entity::NULL).unwrap();
//! physics.teleport(Entity::NULL, Vec2::ZERO).unwrap();
//! ```
//!
//! A view of numbers that is kept through a spawn:
//! ```compile_fail,E0502
//! # use karat_tests::*;
//! let mut game = game();
//! let places = game.query::<&mut Transform2D>().columns().next().unwrap();
//! let [x] = NumberView::fields_mut(places, ["x"]).unwrap();
//! game.spawn(Transform2D::new());
//! columns::fill(x, 1.0).unwrap();
//! ```
//!
//! A service after its game is dropped:
//! ```compile_fail,E0505
//! # use karat_tests::*;
//! let game = game();
//! let input = game.input();
//! drop(game);
//! input.down(Key::A);
//! ```
//!
//! An object that was made from the game, after the game is dropped:
//! ```compile_fail,E0505
//! # use karat_tests::*;
//! let game = game();
//! let config = Config::new(game.assets(), "tuning.toml").unwrap();
//! drop(game);
//! config.number("speed").unwrap();
//! ```
//!
//! A game's world in exchange for another:
//! ```compile_fail,E0277
//! # use karat_tests::*;
//! let mut game = game();
//! std::mem::swap(game.world_mut(), &mut World::new(0));
//! ```
//!
//! A borrow that leaves its system:
//! ```compile_fail,E0521
//! # use karat_tests::*;
//! let mut kept: Vec<&'static mut Sprite> = Vec::new();
//! game().fixed_update(move |game, _| kept.extend(game.query::<&mut Sprite>()));
//! ```
//!
//! A game on another thread:
//! ```compile_fail,E0277
//! # use karat_tests::*;
//! let game = game();
//! std::thread::spawn(move || game.quit());
//! ```
//!
//! A service that is shared with another thread:
//! ```compile_fail,E0277
//! # use karat_tests::*;
//! let game = game();
//! let input = game.input();
//! std::thread::scope(|scope| scope.spawn(|| input.down(Key::A)).join());
//! ```
//!
//! A log listener, which any thread may call, with something that is not shared safely:
//! ```compile_fail,E0277
//! # use karat_tests::*;
//! let count = std::cell::Cell::new(0);
//! game().log().set_listener(move |_, _| count.set(1));
//! ```
//!
//! A field that is not plain data:
//! ```compile_fail,E0277
//! #[derive(karat::Component, Clone, Copy, Default)]
//! #[repr(C)]
//! struct Named { name: &'static str }
//! ```
//!
//! A component whose fields Rust may reorder:
//! ```compile_fail
//! #[derive(karat::Component, Clone, Copy, Default)]
//! struct Loose { on: bool, speed: f32 }
//! ```
//!
//! A component that is an enum, is generic, has unnamed fields or has an unknown option:
//! ```compile_fail
//! #[derive(karat::Component, Clone, Copy, Default)]
//! #[repr(C)]
//! enum Choice { #[default] Only }
//! ```
//! ```compile_fail
//! #[derive(karat::Component, Clone, Copy, Default)]
//! struct Level<const NUMBER: u8 = 1>;
//! ```
//! ```compile_fail
//! #[derive(karat::Component, Clone, Copy, Default)]
//! #[repr(C)]
//! struct Health(i32);
//! ```
//! ```compile_fail
//! #[derive(karat::Component, Clone, Copy, Default)]
//! #[component(presentaton)]
//! struct Hud;
//! ```
//!
//! A struct as a field, and an enum of more than one byte:
//! ```compile_fail
//! #[derive(karat::Field, Clone, Copy)]
//! struct Pair { low: u8, high: u8 }
//! ```
//! ```compile_fail
//! #[derive(karat::Field, Clone, Copy)]
//! #[repr(u16)]
//! enum Wide { Low, High }
//! ```
//!
//! An enum with a gap in its numbers:
//! ```compile_fail
//! #[derive(karat::Field, Clone, Copy)]
//! #[repr(u8)]
//! enum Gapped { Low, High = 5 }
//! ```
//!
//! A save that nothing checks:
//! ```compile_fail
//! #![deny(unused_must_use)]
//! karat_tests::game().saves().save("a").unwrap();
//! ```
//!
//! A builder that is mistaken for a setter:
//! ```compile_fail,E0599
//! karat::Sprite::new().visible(false);
//! ```
//!
//! A match that would not cover a newer engine's values:
//! ```compile_fail,E0004
//! let _ = |space| match space {
//!     karat::Space::World | karat::Space::Screen => {}
//! };
//! ```
//!
//! A definition that would stop compiling when the engine gains a field:
//! ```compile_fail,E0639
//! karat::ShapeStyle { outline: 1.0, ..Default::default() };
//! ```

#![forbid(unsafe_code)]

pub use karat::*;

/// No window, no GPU and no workers.
pub fn config() -> GameConfig {
    GameConfig::new()
        .with_window(WindowKind::Headless)
        .with_renderer(RendererKind::Null)
        .with_workers(0)
        .with_run_controls(false)
}

pub fn game() -> Box<Game> {
    Game::new(config()).unwrap()
}
