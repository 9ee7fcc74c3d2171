// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// Moves an entity that has a Transform2D and a convex Collider2D, and no body, in each step.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Character2D {
    /// Pixels a second. Gravity adds to it, and what it runs into takes from it. On a floor it is
    /// level, even on a slope, and leaves out the floor's own motion. Point it up to jump.
    pub velocity: karat_Vec2,
    /// A factor for gravity.
    pub gravity_scale: f32,
    /// The fastest that it falls, in pixels a second. 0 is no limit.
    pub max_fall_speed: f32,
    /// The direction from floors to ceilings.
    pub up: karat_Vec2,
    /// The steepest floor, in radians. The default is 50 degrees.
    pub max_slope: f32,
    /// The highest ledge that it walks onto, in pixels.
    pub step_height: f32,
    /// The deepest drop that it walks down without falling, in pixels.
    pub snap_distance: f32,
    /// How far it moves aside to slip past a corner that it jumps or floats into, in pixels.
    pub corner_slip: f32,
    /// The most force with which it pushes dynamic bodies, in kilogram-pixels a second squared.
    pub push_force: f32,
    /// The kilograms that it puts on a dynamic body that it stands on.
    pub weight: f32,
    /// For games that are seen from above: it has no gravity, and everything is a wall.
    pub floating: karat_Bool,
    /// Has it fall through the one-way platform that it stands on. The next step clears this.
    pub drop_through: karat_Bool,
    /// Whether it takes a moving floor's velocity along when it leaves, apart from any downward.
    pub keep_momentum: karat_Bool,
    /// Whether it stands on something.
    pub on_floor: karat_Bool,
    /// Whether it ran into something steep in the latest step.
    pub on_wall: karat_Bool,
    /// Whether it hit its head in the latest step.
    pub on_ceiling: karat_Bool,
    /// Whether it is squeezed with no way out.
    pub crushed: karat_Bool,
    /// The floor's collider, or null.
    pub floor: karat_Entity,
    /// The wall's collider, or null.
    pub wall: karat_Entity,
    /// The ceiling's collider, or null.
    pub ceiling: karat_Entity,
    /// Out of the floor, of length 1. Zero if there is none.
    pub floor_normal: karat_Vec2,
    /// Out of the wall, of length 1. Zero if there is none.
    pub wall_normal: karat_Vec2,
    /// Out of the ceiling, of length 1. Zero if there is none.
    pub ceiling_normal: karat_Vec2,
    /// Where it met the floor, in the world.
    pub floor_point: karat_Vec2,
    /// Where it met the wall, in the world.
    pub wall_point: karat_Vec2,
    /// Where it met the ceiling, in the world.
    pub ceiling_point: karat_Vec2,
    /// How fast the floor carries it, in pixels a second.
    pub floor_velocity: karat_Vec2,
    /// How far it went in the latest step, in pixels.
    pub moved: karat_Vec2,
    /// Seconds since it was last on a floor.
    pub air_time: f32,
    /// How fast it was falling if it landed in the latest step, in pixels a second, and else 0.
    pub landing_speed: f32,
}
const _: () = assert!(size_of::<karat_Character2D>() == 152);
impl Default for karat_Character2D {
    #[inline]
    fn default() -> Self {
        Self {
            velocity: karat_Vec2 { x: 0.0, y: 0.0 },
            gravity_scale: 1.0,
            max_fall_speed: 0.0,
            up: karat_Vec2 { x: 0.0, y: -1.0 },
            max_slope: 0.875,
            step_height: 4.0,
            snap_distance: 4.0,
            corner_slip: 0.0,
            push_force: 10000.0,
            weight: 0.0,
            floating: 0,
            drop_through: 0,
            keep_momentum: 1,
            on_floor: 0,
            on_wall: 0,
            on_ceiling: 0,
            crushed: 0,
            floor: karat_Entity { id: 0 },
            wall: karat_Entity { id: 0 },
            ceiling: karat_Entity { id: 0 },
            floor_normal: karat_Vec2 { x: 0.0, y: 0.0 },
            wall_normal: karat_Vec2 { x: 0.0, y: 0.0 },
            ceiling_normal: karat_Vec2 { x: 0.0, y: 0.0 },
            floor_point: karat_Vec2 { x: 0.0, y: 0.0 },
            wall_point: karat_Vec2 { x: 0.0, y: 0.0 },
            ceiling_point: karat_Vec2 { x: 0.0, y: 0.0 },
            floor_velocity: karat_Vec2 { x: 0.0, y: 0.0 },
            moved: karat_Vec2 { x: 0.0, y: 0.0 },
            air_time: 0.0,
            landing_speed: 0.0,
        }
    }
}

/// Moves an entity that has a Transform3D and a convex Collider3D, and no body, in each step.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Character3D {
    /// Metres a second. Gravity adds to it, and what it runs into takes from it. On a floor it is
    /// level, even on a slope, and leaves out the floor's own motion. Point it up to jump.
    pub velocity: karat_Vec3,
    /// A factor for gravity.
    pub gravity_scale: f32,
    /// The fastest that it falls, in metres a second. 0 is no limit.
    pub max_fall_speed: f32,
    /// The direction from floors to ceilings.
    pub up: karat_Vec3,
    /// The steepest floor, in radians. The default is 50 degrees.
    pub max_slope: f32,
    /// The highest ledge that it walks onto, in metres.
    pub step_height: f32,
    /// The deepest drop that it walks down without falling, in metres.
    pub snap_distance: f32,
    /// How far it moves aside to slip past a corner that it jumps or floats into, in metres.
    pub corner_slip: f32,
    /// The most force with which it pushes dynamic bodies, in newtons.
    pub push_force: f32,
    /// The kilograms that it puts on a dynamic body that it stands on.
    pub weight: f32,
    /// For flying and swimming: it has no gravity, and everything is a wall.
    pub floating: karat_Bool,
    /// Has it fall through the one-way platform that it stands on. The next step clears this.
    pub drop_through: karat_Bool,
    /// Whether it takes a moving floor's velocity along when it leaves, apart from any downward.
    pub keep_momentum: karat_Bool,
    /// Whether it stands on something.
    pub on_floor: karat_Bool,
    /// Whether it ran into something steep in the latest step.
    pub on_wall: karat_Bool,
    /// Whether it hit its head in the latest step.
    pub on_ceiling: karat_Bool,
    /// Whether it is squeezed with no way out.
    pub crushed: karat_Bool,
    /// The floor's collider, or null.
    pub floor: karat_Entity,
    /// The wall's collider, or null.
    pub wall: karat_Entity,
    /// The ceiling's collider, or null.
    pub ceiling: karat_Entity,
    /// Out of the floor, of length 1. Zero if there is none.
    pub floor_normal: karat_Vec3,
    /// Out of the wall, of length 1. Zero if there is none.
    pub wall_normal: karat_Vec3,
    /// Out of the ceiling, of length 1. Zero if there is none.
    pub ceiling_normal: karat_Vec3,
    /// Where it met the floor, in the world.
    pub floor_point: karat_Vec3,
    /// Where it met the wall, in the world.
    pub wall_point: karat_Vec3,
    /// Where it met the ceiling, in the world.
    pub ceiling_point: karat_Vec3,
    /// How fast the floor carries it, in metres a second.
    pub floor_velocity: karat_Vec3,
    /// How far it went in the latest step, in metres.
    pub moved: karat_Vec3,
    /// Seconds since it was last on a floor.
    pub air_time: f32,
    /// How fast it was falling if it landed in the latest step, in metres a second, and else 0.
    pub landing_speed: f32,
}
const _: () = assert!(size_of::<karat_Character3D>() == 192);
impl Default for karat_Character3D {
    #[inline]
    fn default() -> Self {
        Self {
            velocity: karat_Vec3 { x: 0.0, y: 0.0, z: 0.0 },
            gravity_scale: 1.0,
            max_fall_speed: 0.0,
            up: karat_Vec3 { x: 0.0, y: 1.0, z: 0.0 },
            max_slope: 0.875,
            step_height: 0.3,
            snap_distance: 0.3,
            corner_slip: 0.0,
            push_force: 300.0,
            weight: 0.0,
            floating: 0,
            drop_through: 0,
            keep_momentum: 1,
            on_floor: 0,
            on_wall: 0,
            on_ceiling: 0,
            crushed: 0,
            floor: karat_Entity { id: 0 },
            wall: karat_Entity { id: 0 },
            ceiling: karat_Entity { id: 0 },
            floor_normal: karat_Vec3 { x: 0.0, y: 0.0, z: 0.0 },
            wall_normal: karat_Vec3 { x: 0.0, y: 0.0, z: 0.0 },
            ceiling_normal: karat_Vec3 { x: 0.0, y: 0.0, z: 0.0 },
            floor_point: karat_Vec3 { x: 0.0, y: 0.0, z: 0.0 },
            wall_point: karat_Vec3 { x: 0.0, y: 0.0, z: 0.0 },
            ceiling_point: karat_Vec3 { x: 0.0, y: 0.0, z: 0.0 },
            floor_velocity: karat_Vec3 { x: 0.0, y: 0.0, z: 0.0 },
            moved: karat_Vec3 { x: 0.0, y: 0.0, z: 0.0 },
            air_time: 0.0,
            landing_speed: 0.0,
        }
    }
}
