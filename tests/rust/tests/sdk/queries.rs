use std::mem;

use karat_tests::*;

use crate::{Frozen, Speed, assert_panics, code_of};

/// Three tables. Each entity's `x` is its place in the result.
fn populate(world: &World) -> [Entity; 3] {
    [
        world.spawn(Transform2D::at(0.0, 0.0)),
        world.spawn((Transform2D::at(1.0, 0.0), Speed { x: 10.0 })),
        world.spawn((Transform2D::at(2.0, 0.0), Speed { x: 20.0 }, Frozen)),
    ]
}

fn sorted<T: PartialOrd>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort_by(|a, b| a.partial_cmp(b).unwrap());
    items
}

#[test]
fn rows_and_columns_change_the_world_in_place() {
    let mut world = World::new(0);
    populate(&world);
    for (place, speed) in world
        .query::<(&mut Transform2D, &Speed)>()
        .without::<Frozen>()
    {
        place.x += speed.x;
    }
    for (entities, places, speeds) in world
        .query::<(Entity, &mut Transform2D, Option<&Speed>)>()
        .columns()
    {
        assert_eq!(entities.len(), places.len());
        places[0].y = speeds.map_or(-1.0, |speeds| speeds[0].x);
    }
    let places = world.each::<Transform2D>().map(|place| (place.x, place.y));
    assert_eq!(sorted(places), [(0.0, -1.0), (2.0, 20.0), (11.0, 10.0)]);
}

#[test]
fn tags_and_optional_terms_work_in_both_kinds() {
    let mut world = World::new(0);
    let [_, _, frozen] = populate(&world);
    assert_eq!(sorted(world.each::<Entity>().with::<Frozen>()), [frozen]);
    let copies = world.each::<(Speed, Option<Frozen>)>();
    let copies = sorted(copies.map(|(speed, tag)| (speed.x, tag.is_some())));
    let rows = world.query::<(Option<&mut Frozen>, &Speed)>();
    let rows = sorted(rows.map(|(tag, speed)| (speed.x, tag.is_some())));
    assert_eq!(copies, [(10.0, false), (20.0, true)]);
    assert_eq!(rows, copies);
}

#[test]
fn changed_and_added_look_back_to_the_last_run() -> Result<()> {
    let mut world = World::new(0);
    let [still, moving, _] = populate(&world);
    let look = |world: &mut World| {
        let changed = sorted(world.query::<Entity>().changed::<Speed>());
        (
            changed.len(),
            sorted(world.each::<Entity>().added::<Speed>()),
        )
    };
    assert_eq!(look(&mut world).0, 2);
    assert_eq!(world.query::<&Speed>().count(), 2);
    assert_eq!(look(&mut world), (0, vec![]));
    world.set(moving, Speed::default())?;
    assert_eq!(look(&mut world), (1, vec![]));
    world.add(still, Speed::default())?;
    assert_eq!(look(&mut world).1, [still]);
    Ok(())
}

#[test]
fn a_query_cannot_lend_a_component_twice() {
    let mut world = World::new(0);
    populate(&world);
    assert_panics("twice", || world.query::<(&mut Speed, &Speed)>().count());
    assert_panics("twice", || {
        world.query::<(Option<&Speed>, &mut Speed)>().count()
    });
    assert_panics("twice", || {
        world.query::<(&mut Speed, &mut Speed)>().count()
    });
    assert_panics("only the engine", || world.query::<&mut Parent>().count());
    assert_panics("once it has started", || {
        let mut query = world.query::<&Speed>();
        query.next();
        query.with::<Frozen>().count()
    });
    assert_eq!(world.query::<(&Speed, &Speed)>().count(), 2);
}

#[test]
fn changes_in_each_wait_until_it_ends() -> Result<()> {
    let (world, snapshot) = (World::new(0), Snapshot::new());
    populate(&world);
    world.save(&snapshot)?;
    for (entity, speed) in world.each::<(Entity, Speed)>() {
        world.despawn(entity)?;
        world.spawn_batch([speed; 1000]);
        assert_eq!(world.each::<Speed>().count(), 2);
        assert_eq!(code_of(world.restore(&snapshot)), ErrorCode::InvalidState);
    }
    assert_eq!(world.each::<Speed>().count(), 2000);
    Ok(())
}

#[test]
fn each_survives_the_engine_ending_its_run() -> Result<()> {
    let game = game();
    let town = game.worlds().add(SideWorldDef::new().with_name("town"))?;
    town.spawn_batch([Speed { x: 5.0 }; 16]);
    let mut speeds = town.each::<Speed>();
    speeds.next();
    game.step()?;
    town.spawn_batch((0..10_000).map(|_| Speed { x: 6.0 }));
    assert_eq!(town.each::<Speed>().count(), 10_016, "the column has moved");
    assert_eq!(Vec::from_iter(speeds), [Speed { x: 5.0 }; 15]);
    Ok(())
}

#[test]
fn a_forgotten_query_only_delays_changes_until_its_system_ends() -> Result<()> {
    let game = game();
    let [_, moving, _] = populate(&game);
    game.fixed_update(move |game, _| {
        let mut forgotten = game.each::<Speed>();
        forgotten.next();
        mem::forget(forgotten);
        game.despawn(moving)?;
        let speeds = Vec::from_iter(game.query::<&mut Speed>());
        assert_eq!(sorted(speeds.iter().map(|speed| speed.x)), [10.0, 20.0]);
        Ok(())
    });
    game.step()?;
    assert!(!game.alive(moving));
    Ok(())
}

#[test]
fn column_operations_take_fields_and_slices() -> Result<()> {
    let mut world = World::new(0);
    let body = Body2D::new().with_velocity((2.0, 4.0));
    let entities = world.spawn_batch([(Transform2D::new(), body); 3]);
    for (places, bodies) in world.query::<(&mut Transform2D, &Body2D)>().columns() {
        let [x, y] = NumberView::fields_mut(places, ["x", "y"])?;
        let [across, down] = NumberView::fields(bodies, ["velocity.x", "velocity.y"])?;
        columns::add_scaled_points_with(x, y, across, down, 0.5)?;
        columns::multiply(y, [1.0, 2.0, 3.0_f64][..].into())?;
        assert!(columns::fill(across, 0.0).is_err(), "it is read-only");
        assert_eq!(
            code_of(NumberView::fields(bodies, ["asleep"])),
            ErrorCode::NotFound
        );
    }
    let last = world.get::<Transform2D>(entities[2])?;
    assert_eq!(last.position(), Vec2::new(1.0, 6.0));
    Ok(())
}

#[test]
fn a_flow_field_steers_columns_after_its_game_is_gone() -> Result<()> {
    let game = game();
    let shape = MapGrid::new()
        .with_width(3)
        .with_height(1)
        .with_tile_width(10)
        .with_tile_height(10);
    let grid = game.paths().create_grid(shape, &[1; 3])?;
    let field = game.paths().flow(grid, &[Cell::new(2, 0)])?;
    drop(game);
    let (middle, mut speeds) = ([5.0_f32], [Speed::default()]);
    let [across] = NumberView::fields_mut(&mut speeds, ["x"])?;
    let place = middle[..].into();
    field.steer_with(place, place, across, (&mut [0.0_f32][..]).into(), 3.0)?;
    assert_eq!(speeds, [Speed { x: 3.0 }]);
    Ok(())
}

#[test]
fn render_draws_inside_a_query() -> Result<()> {
    let game = game();
    populate(&game);
    for _ in 0..2 {
        game.render(|game, draw| {
            for place in game.query::<&Transform2D>() {
                draw.circle(place.position() + Vec2::new(50.0, 50.0), 4.0);
            }
        });
    }
    game.step()?;
    assert_eq!(game.graphics().stats().instances, 6);
    Ok(())
}

#[test]
fn a_query_has_a_limit_and_gives_columns_only_from_its_start() {
    let mut world = World::new(0);
    populate(&world);
    assert_panics("at most 32 terms", || {
        (0..33).fold(world.each::<Entity>(), |each, _| each.with::<Frozen>())
    });
    assert_panics("already started", || {
        let mut query = world.query::<&Speed>();
        query.next();
        query.columns().count()
    });
}

#[test]
fn each_part_of_a_field_has_a_view() -> Result<()> {
    #[derive(Component, Clone, Copy, Default)]
    #[repr(C)]
    struct Shapes {
        wide: f64,
        point: Vec3,
        turn: Quat,
        area: Rect,
    }
    let mut rows = [Shapes::default(); 2];
    let names = ["wide", "point.z", "turn.w", "area.height"];
    for (view, value) in NumberView::fields_mut(&mut rows, names)?
        .into_iter()
        .zip(2..)
    {
        columns::fill(view, value.into())?;
    }
    let last = rows[1];
    assert_eq!((last.wide, last.point), (2.0, Vec3::new(0.0, 0.0, 3.0)));
    assert_eq!(last.turn, Quat::new(0.0, 0.0, 0.0, 4.0));
    assert_eq!(last.area, Rect::new(0.0, 0.0, 0.0, 5.0));
    for name in ["wide.x", "point", "point.w", "absent"] {
        let error = NumberView::fields(&rows, [name]);
        assert_eq!(code_of(error), ErrorCode::NotFound);
    }
    Ok(())
}
