// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// What a machine's parameter holds.
pub type karat_MachineParameterType = u8;
/// A 32-bit float.
pub const KARAT_MACHINE_PARAMETER_TYPE_NUMBER: karat_MachineParameterType = 0;
/// True or false.
pub const KARAT_MACHINE_PARAMETER_TYPE_FLAG: karat_MachineParameterType = 1;
/// True from when it is set until a transition uses it.
pub const KARAT_MACHINE_PARAMETER_TYPE_TRIGGER: karat_MachineParameterType = 2;

/// How a layer combines with those before it.
pub type karat_LayerMode = u8;
/// Its values replace theirs.
pub const KARAT_LAYER_MODE_OVERRIDE: karat_LayerMode = 0;
/// Its values are offsets, which are added to theirs.
pub const KARAT_LAYER_MODE_ADDITIVE: karat_LayerMode = 1;

/// Something that the game tells a machine.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_MachineParameter {
    /// One word, unique in its machine.
    pub name: *const c_char,
    /// What it holds.
    pub r#type: karat_MachineParameterType,
    /// Its first value. 1 is true.
    pub value: f32,
    /// A field of the entity that it copies in each tick, such as "Body.grounded". Several numbers,
    /// as in "Velocity.x,y", give their length.
    pub field: *const c_char,
}
const _: () = assert!(size_of::<karat_MachineParameter>() == 24);
impl Default for karat_MachineParameter {
    #[inline]
    fn default() -> Self {
        Self {
            name: c"".as_ptr(),
            r#type: KARAT_MACHINE_PARAMETER_TYPE_NUMBER,
            value: 0.0,
            field: c"".as_ptr(),
        }
    }
}

/// One clip of a blend.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_BlendPoint {
    /// The parameter's value at which it plays alone.
    pub at: f32,
    /// A clip.
    pub clip: karat_Asset,
    /// In place of `clip`: a tag of the machine's sheet.
    pub tag: *const c_char,
}
const _: () = assert!(size_of::<karat_BlendPoint>() == 24);
impl Default for karat_BlendPoint {
    #[inline]
    fn default() -> Self {
        Self {
            at: 0.0,
            clip: karat_Asset { id: 0 },
            tag: c"".as_ptr(),
        }
    }
}

/// A state plays a clip, a tag or a blend, or nothing.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_MachineState {
    /// Unique in its layer.
    pub name: *const c_char,
    /// A clip.
    pub clip: karat_Asset,
    /// A tag of the machine's sheet.
    pub tag: *const c_char,
    /// The number parameter that chooses among `points`.
    pub blend: *const c_char,
    /// In ascending order. They play in step.
    pub points: karat_Array<karat_BlendPoint>,
    /// What it does at its end.
    pub r#loop: karat_LoopMode,
    /// A factor. A negative one plays from the end.
    pub speed: f32,
    /// A number parameter whose size multiplies the speed.
    pub speed_parameter: *const c_char,
}
const _: () = assert!(size_of::<karat_MachineState>() == 64);
impl Default for karat_MachineState {
    #[inline]
    fn default() -> Self {
        Self {
            name: c"".as_ptr(),
            clip: karat_Asset { id: 0 },
            tag: c"".as_ptr(),
            blend: c"".as_ptr(),
            points: Default::default(),
            r#loop: KARAT_LOOP_MODE_AUTOMATIC,
            speed: 1.0,
            speed_parameter: c"".as_ptr(),
        }
    }
}

/// A way from one state to another.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_MachineTransition {
    /// The states that it leaves. None is any state.
    pub from: karat_Array<*const c_char>,
    /// The state that it enters.
    pub to: *const c_char,
    /// Conditions that must all hold, such as "speed > 10", "grounded" or "not grounded".
    pub when: karat_Array<*const c_char>,
    /// How much of the state must have played: 1 is all of it. 0 is any time, or with no conditions
    /// the end.
    pub exit_time: f64,
    /// Seconds of cross-fade.
    pub fade: f64,
}
const _: () = assert!(size_of::<karat_MachineTransition>() == 56);
impl Default for karat_MachineTransition {
    #[inline]
    fn default() -> Self {
        Self {
            from: Default::default(),
            to: c"".as_ptr(),
            when: Default::default(),
            exit_time: 0.0,
            fade: 0.0,
        }
    }
}

/// States that play at the same time as the machine's own.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_MachineLayer {
    /// Unique in its machine.
    pub name: *const c_char,
    /// It starts in the first.
    pub states: karat_Array<karat_MachineState>,
    /// The first that applies is taken.
    pub transitions: karat_Array<karat_MachineTransition>,
    /// How it combines with those before it.
    pub mode: karat_LayerMode,
    /// Its first weight, from 0 to 1.
    pub weight: f32,
    /// The Names of the entities that it may move, each with its descendants. None is all.
    pub mask: karat_Array<*const c_char>,
}
const _: () = assert!(size_of::<karat_MachineLayer>() == 64);
impl Default for karat_MachineLayer {
    #[inline]
    fn default() -> Self {
        Self {
            name: c"".as_ptr(),
            states: Default::default(),
            transitions: Default::default(),
            mode: KARAT_LAYER_MODE_OVERRIDE,
            weight: 1.0,
            mask: Default::default(),
        }
    }
}

/// The `struct_size` of this version's [`karat_MachineDef`].
pub const KARAT_MACHINE_DEF_STRUCT_SIZE: u64 = 80;
/// Describes a state machine. Its own states are its base layer, whose name is empty.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_MachineDef {
    /// Set by `default`.
    pub struct_size: u64,
    /// The sprite sheet whose tags its states name.
    pub sheet: karat_Asset,
    /// At most 32.
    pub parameters: karat_Array<karat_MachineParameter>,
    /// It starts in the first.
    pub states: karat_Array<karat_MachineState>,
    /// The first that applies is taken.
    pub transitions: karat_Array<karat_MachineTransition>,
    /// At most 7 more, each over the one before.
    pub layers: karat_Array<karat_MachineLayer>,
}
const _: () = assert!(size_of::<karat_MachineDef>() == 80);
impl Default for karat_MachineDef {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_MACHINE_DEF_STRUCT_SIZE,
            sheet: karat_Asset { id: 0 },
            parameters: Default::default(),
            states: Default::default(),
            transitions: Default::default(),
            layers: Default::default(),
        }
    }
}

/// Runs a state machine on its entity, which gains an AnimatorState for what it is playing.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Animator {
    /// Another machine starts afresh.
    pub machine: karat_Asset,
    /// A factor of 0 or more, for its clips and fades.
    pub speed: f32,
    /// The sheet's frame that it last showed on the entity, or -1.
    pub frame: i32,
    /// Whether it stands still, and leaves its fields alone.
    pub paused: karat_Bool,
}
const _: () = assert!(size_of::<karat_Animator>() == 24);
impl Default for karat_Animator {
    #[inline]
    fn default() -> Self {
        Self {
            machine: karat_Asset { id: 0 },
            speed: 1.0,
            frame: -1,
            paused: 0,
        }
    }
}

/// Sent when a layer of an Animator enters a state, including its first.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_StateEntered {
    /// The entity with the Animator.
    pub entity: karat_Entity,
    /// The state's name.
    pub state: karat_String,
    /// The state that it left, or empty.
    pub previous: karat_String,
    /// The layer's name.
    pub layer: karat_String,
}
const _: () = assert!(size_of::<karat_StateEntered>() == 32);
impl Default for karat_StateEntered {
    #[inline]
    fn default() -> Self {
        Self {
            entity: karat_Entity { id: 0 },
            state: karat_String { id: 0 },
            previous: karat_String { id: 0 },
            layer: karat_String { id: 0 },
        }
    }
}

/// Sent when a state that does not loop reaches its end.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_StateFinished {
    /// The entity with the Animator.
    pub entity: karat_Entity,
    /// The state's name.
    pub state: karat_String,
    /// The layer's name.
    pub layer: karat_String,
}
const _: () = assert!(size_of::<karat_StateFinished>() == 24);
impl Default for karat_StateFinished {
    #[inline]
    fn default() -> Self {
        Self {
            entity: karat_Entity { id: 0 },
            state: karat_String { id: 0 },
            layer: karat_String { id: 0 },
        }
    }
}
