use karat_tests::*;

/// Bytes 1 to 3, 9, and 13 to 15 are padding.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
struct Gappy {
    first: u8,
    second: u32,
    third: u8,
    fourth: u16,
    fifth: u8,
}

const CLEAN: [u8; 16] = [7, 0, 0, 0, 7, 7, 7, 7, 7, 0, 7, 7, 7, 0, 0, 0];
const DIRTY: [u8; 16] = [7; 16];

fn spawn_bytes(world: &mut World, bytes: [u8; 16]) -> Result<Entity> {
    let (entity, id) = (world.spawn(Gappy::default()), world.declare::<Gappy>()?);
    world.write_component(entity, id)?.copy_from_slice(&bytes);
    Ok(entity)
}

#[test]
fn a_value_reaches_the_engine_with_zeros_in_its_padding() -> Result<()> {
    let mut world = World::new(0);
    let id = world.declare::<Gappy>()?;
    let [source, set, added] = [(); 3].map(|()| spawn_bytes(&mut world, DIRTY).unwrap());
    let value = world.get::<Gappy>(source)?;

    world.set(set, value)?;
    world.add(added, value)?;
    world.set_resource(value);
    let (spawned, batch) = (world.spawn((value,)), world.spawn_batch([value; 2]));
    for entity in [set, added, spawned, batch[0], batch[1]] {
        assert_eq!(world.read_component(entity, id)?, CLEAN);
    }
    assert_eq!(world.read_resource(id)?, CLEAN);
    Ok(())
}

/// An assignment through `&mut` may still leave anything there.
#[test]
fn padding_is_in_neither_the_hash_nor_a_save() -> Result<()> {
    let (mut clean, mut dirty) = (World::new(0), World::new(0));
    spawn_bytes(&mut clean, CLEAN)?;
    spawn_bytes(&mut dirty, DIRTY)?;
    assert_eq!(clean.hash(), dirty.hash());
    assert_eq!(world_to_bytes(&clean)?, world_to_bytes(&dirty)?);
    Ok(())
}
