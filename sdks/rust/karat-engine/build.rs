//! Passes the engine's folder on to a game's build script, as `DEP_KARAT_ENGINE_LIB_DIR`.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if let Ok(folder) = std::env::var("DEP_KARAT_LIB_DIR") {
        println!("cargo::metadata=lib_dir={folder}");
    }
}
