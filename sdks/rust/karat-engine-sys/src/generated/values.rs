// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// Makes and reads a world's strings, lists and maps. Any system may use it, on any thread. What it
/// returns by reference is valid while the value lives.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Values {
    /// Opaque; 0 is null.
    pub id: u64,
}

/// Text in a component. The default is empty.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_String {
    /// A hash of the text.
    pub id: u64,
}
const _: () = assert!(size_of::<karat_String>() == 8);
impl Default for karat_String {
    #[inline]
    fn default() -> Self {
        Self {
            id: 0,
        }
    }
}

/// A sequence of values of one field type. The default is empty.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_List {
    /// A hash of the items.
    pub id: u64,
}
const _: () = assert!(size_of::<karat_List>() == 8);
impl Default for karat_List {
    #[inline]
    fn default() -> Self {
        Self {
            id: 0,
        }
    }
}

/// Values by key, sorted by key. Keys are integers, entities or strings. The default is empty.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Map {
    /// A hash of the entries.
    pub id: u64,
}
const _: () = assert!(size_of::<karat_Map>() == 8);
impl Default for karat_Map {
    #[inline]
    fn default() -> Self {
        Self {
            id: 0,
        }
    }
}

/// Values of one field type, side by side.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Items {
    /// The type of each. It means nothing when there are none.
    pub r#type: karat_FieldType,
    /// A whole number of values.
    pub bytes: karat_Bytes,
}
const _: () = assert!(size_of::<karat_Items>() == 24);
impl Default for karat_Items {
    #[inline]
    fn default() -> Self {
        Self {
            r#type: KARAT_FIELD_TYPE_F64,
            bytes: Default::default(),
        }
    }
}

unsafe extern "C" {
    /// The String with this UTF-8 text.
    pub fn karat_values_string(this: karat_Values, text: *const c_char) -> karat_String;
    /// A String's text.
    pub fn karat_values_text(this: karat_Values, string: karat_String) -> karat_TextView;
    /// The List with these items.
    pub fn karat_values_make_list(this: karat_Values, items: karat_Items) -> karat_List;
    /// A List's items.
    pub fn karat_values_list_items(this: karat_Values, list: karat_List) -> karat_Items;
    /// The list with `remove_count` items from `index` on replaced by `insert`.
    pub fn karat_values_splice_list(
        this: karat_Values,
        list: karat_List,
        index: usize,
        remove_count: usize,
        insert: karat_Items,
    ) -> karat_List;
    /// The Map with these entries, in any order. Of equal keys the last wins.
    pub fn karat_values_make_map(
        this: karat_Values,
        keys: karat_Items,
        values: karat_Items,
    ) -> karat_Map;
    /// A Map's keys, in ascending order.
    pub fn karat_values_map_keys(this: karat_Values, map: karat_Map) -> karat_Items;
    /// A Map's values, in the order of its keys.
    pub fn karat_values_map_values(this: karat_Values, map: karat_Map) -> karat_Items;
    /// Where one key stands among the keys, or -1.
    pub fn karat_values_find_key(this: karat_Values, map: karat_Map, key: karat_Items) -> i64;
    /// The map with one entry added or replaced.
    pub fn karat_values_set_key(
        this: karat_Values,
        map: karat_Map,
        key: karat_Items,
        value: karat_Items,
    ) -> karat_Map;
    /// The map without one key.
    pub fn karat_values_erase_key(
        this: karat_Values,
        map: karat_Map,
        key: karat_Items,
    ) -> karat_Map;
    /// How many values are held, including unused ones that have not been freed yet.
    pub fn karat_values_count(this: karat_Values) -> usize;
}
