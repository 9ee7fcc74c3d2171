//! The game's state, and the components that prefabs name.

use karat::{Asset, Component, Entity, Field, Result, Str, Vec2, World};

/// A resource that lasts from the title to the ending.
#[derive(Component, Clone, Copy, Default)]
#[repr(C)]
pub struct Journey {
    pub level: Entity,
    pub hero: Entity,
    pub gems: i32,
    pub all_gems: i32,
    pub tumbles: i32,
    pub ticks: i32,
}

impl Journey {
    /// Such as "1:05".
    pub fn clock(&self) -> String {
        format!("{}:{:02}", self.ticks / 3600, self.ticks / 60 % 60)
    }
}

#[derive(Component, Clone, Copy, Default)]
#[repr(C)]
pub struct Level {
    pub camera: Entity,
    pub music: Asset,
    /// The prefab of the level that follows in the whole game.
    pub next: Str,
}

#[derive(Field, Clone, Copy, Default, PartialEq)]
#[repr(u8)]
pub enum HeroState {
    #[default]
    Playing,
    Hurt,
    Cheering,
}

#[derive(Component, Clone, Copy, Default)]
#[repr(C)]
pub struct Hero {
    pub state: HeroState,
    pub state_ticks: i32,
    /// The child with the sprite, which is squashed while the collider is not.
    pub look: Entity,
    pub checkpoint: Vec2,
    /// Ticks for which a press of jump still counts.
    pub jump_wish: i32,
    /// Whether letting go of jump cuts the rise short.
    pub jumping: bool,
}

#[derive(Field, Clone, Copy, Default, PartialEq)]
#[repr(u8)]
pub enum TouchKind {
    #[default]
    Gem,
    Lantern,
    Goal,
    Spring,
    Enemy,
    Hazard,
}

/// What a sensor does to the hero.
#[derive(Component, Clone, Copy, Default)]
#[repr(C)]
pub struct Touch {
    pub kind: TouchKind,
    pub sound: Asset,
    pub effect: Asset,
}

/// Walks along the ground, and turns at walls and edges.
#[derive(Component, Clone, Copy, Default)]
#[repr(C)]
pub struct Patrol {
    /// Pixels a second.
    pub speed: f64,
}

/// A type must be declared before a prefab that names it is spawned.
pub fn declare(world: &World) -> Result<()> {
    world.declare::<Level>()?;
    world.declare::<Hero>()?;
    world.declare::<Touch>()?;
    world.declare::<Patrol>()?;
    world.set_resource(Journey::default());
    Ok(())
}
