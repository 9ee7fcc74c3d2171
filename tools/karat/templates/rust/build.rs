//! Lets the program run without Cargo: it looks for the engine in a `lib` beside it, and then
//! where it was at build time.

fn main() {
    let engine = std::env::var("DEP_KARAT_ENGINE_LIB_DIR").expect("karat-engine sets it");
    println!("cargo::rustc-link-arg=-Wl,-rpath,$ORIGIN/lib:{engine}");
    println!("cargo::rerun-if-changed=build.rs");
}
