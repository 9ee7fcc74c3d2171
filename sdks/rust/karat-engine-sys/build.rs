//! Finds the engine through pkg-config, and links it.

use std::error::Error;
use std::os::unix::fs::symlink;
use std::path::{self, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

const VERSION: &str = env!("CARGO_PKG_VERSION");

fn link() -> Result<(), Box<dyn Error>> {
    pkg_config::Config::new()
        .atleast_version(VERSION)
        .cargo_metadata(false)
        .probe("karat")?;
    // Not from -L, where a space in the path may split it. Some pkg-configs escape one here.
    let folder = pkg_config::get_variable("karat", "libdir")?.replace("\\ ", " ");
    let folder = path::absolute(folder)?;

    // `cargo run` and `cargo test` put a search folder on the library path only if it is in the
    // target folder. The link is to the whole folder, as the engine's own libraries are beside it.
    let in_target = PathBuf::from(env::var("OUT_DIR")?).join("engine");
    if in_target.is_symlink() {
        fs::remove_file(&in_target)?;
    }
    symlink(&folder, &in_target)?;

    println!("cargo::rustc-link-search=native={}", in_target.display());
    println!("cargo::rustc-link-lib=dylib=karat");
    println!("cargo::metadata=lib_dir={}", folder.display());
    Ok(())
}

fn main() -> ExitCode {
    let Err(error) = link() else {
        return ExitCode::SUCCESS;
    };
    eprintln!(
        "The Karat engine, {VERSION} or later, was not found.\n\
         Run `./dev package engine` in a clone of Karat, and set PKG_CONFIG_PATH to its\n\
         build/packages/engine/lib/pkgconfig.\n\n{error}"
    );
    ExitCode::FAILURE
}
