//! Starting a game, and reaching its world.

use std::borrow::Borrow;
use std::ops::{Deref, DerefMut};

use crate::{Game, GameConfig, Result, SideWorld, World};

impl Game {
    /// Opens the window and starts the renderer. Dropping the game finishes it.
    #[doc(alias = "karat_game_create")]
    pub fn new(config: impl Borrow<GameConfig>) -> Result<Box<Self>> {
        let game = Self::new_raw(config)?;
        let family = game.object.lease().family();
        family.game.set(game.object.id()?);
        family.world.set(game.world().object.id()?);
        Ok(game)
    }
}

/// A game has its world's methods, such as [`spawn`](World::spawn) and [`query`](World::query).
impl Deref for Game {
    type Target = World;

    #[inline]
    fn deref(&self) -> &World {
        self.object.main_world()
    }
}

impl DerefMut for Game {
    #[inline]
    fn deref_mut(&mut self) -> &mut World {
        self.object.main_world_mut()
    }
}

/// A side world has its world's methods, as a game does.
impl Deref for SideWorld {
    type Target = World;

    fn deref(&self) -> &World {
        self.world()
    }
}

impl DerefMut for SideWorld {
    fn deref_mut(&mut self) -> &mut World {
        self.world_mut()
    }
}
