// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// What a config holds at a key.
pub type karat_ConfigType = u8;
/// Nothing, or JSON's null.
pub const KARAT_CONFIG_TYPE_MISSING: karat_ConfigType = 0;
/// True or false.
pub const KARAT_CONFIG_TYPE_BOOLEAN: karat_ConfigType = 1;
/// A number written without a point or an exponent.
pub const KARAT_CONFIG_TYPE_INTEGER: karat_ConfigType = 2;
/// Any other number.
pub const KARAT_CONFIG_TYPE_NUMBER: karat_ConfigType = 3;
/// A string, or one of TOML's dates and times.
pub const KARAT_CONFIG_TYPE_TEXT: karat_ConfigType = 4;
/// Values in order.
pub const KARAT_CONFIG_TYPE_LIST: karat_ConfigType = 5;
/// Values by name.
pub const KARAT_CONFIG_TYPE_TABLE: karat_ConfigType = 6;

/// Reads a config asset by keys such as `player.speed`, `waves[2].count` or `sizes["1.5x"]`. Lists
/// count from 0, and the empty key is the whole file. It must not outlive its game.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Config {
    /// Opaque; 0 is null.
    pub id: u64,
}

/// One value of a config, or the start of a list or table.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_ConfigItem {
    /// Which of the fields below holds the value.
    pub r#type: karat_ConfigType,
    /// Its name, if it is in a table.
    pub key: *const c_char,
    /// An integer, 1 for true, or the length of a list or table.
    pub integer: i64,
    /// A number.
    pub number: f64,
    /// A text.
    pub text: *const c_char,
}
const _: () = assert!(size_of::<karat_ConfigItem>() == 40);
impl Default for karat_ConfigItem {
    #[inline]
    fn default() -> Self {
        Self {
            r#type: KARAT_CONFIG_TYPE_MISSING,
            key: c"".as_ptr(),
            integer: 0,
            number: 0.0,
            text: c"".as_ptr(),
        }
    }
}

unsafe extern "C" {
    /// Loads the file, and holds a reference to it.
    pub fn karat_config_create(assets: karat_Assets, path: *const c_char) -> karat_Config;
    /// The file's handle.
    pub fn karat_config_asset(this: karat_Config) -> karat_Asset;
    /// What is at a key. Everything is missing from a file that has failed to load.
    pub fn karat_config_type(this: karat_Config, key: *const c_char) -> karat_ConfigType;
    /// The number at a key. It is an error if there is none.
    pub fn karat_config_number(this: karat_Config, key: *const c_char) -> f64;
    /// The whole number at a key.
    pub fn karat_config_integer(this: karat_Config, key: *const c_char) -> i64;
    /// The true or false at a key.
    pub fn karat_config_boolean(this: karat_Config, key: *const c_char) -> bool;
    /// The text at a key.
    pub fn karat_config_text(this: karat_Config, key: *const c_char) -> *const c_char;
    /// The file that the text at a key names, found from the config's own folder.
    pub fn karat_config_path(this: karat_Config, key: *const c_char) -> *const c_char;
    /// As `number`, but `fallback` if the key is missing.
    pub fn karat_config_number_or(this: karat_Config, key: *const c_char, fallback: f64) -> f64;
    /// As `integer`, but `fallback` if the key is missing.
    pub fn karat_config_integer_or(this: karat_Config, key: *const c_char, fallback: i64) -> i64;
    /// As `boolean`, but `fallback` if the key is missing.
    pub fn karat_config_boolean_or(this: karat_Config, key: *const c_char, fallback: bool) -> bool;
    /// As `text`, but `fallback` if the key is missing.
    pub fn karat_config_text_or(
        this: karat_Config,
        key: *const c_char,
        fallback: *const c_char,
    ) -> *const c_char;
    /// How many values a list or table has, or 0 if the key is missing.
    pub fn karat_config_size(this: karat_Config, key: *const c_char) -> usize;
    /// A table's names, in the file's order.
    pub fn karat_config_keys(this: karat_Config, key: *const c_char) -> karat_Array<*const c_char>;
    /// Everything at a key, in the file's order, with each list or table before its values.
    pub fn karat_config_items(
        this: karat_Config,
        key: *const c_char,
    ) -> karat_Array<karat_ConfigItem>;
    /// Destroys a Config that the caller owns, and all that was borrowed from it.
    pub fn karat_config_destroy(this: karat_Config) -> bool;
}
