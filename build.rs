//! Passes `cold-code.ld` to the linker, for release builds on Linux.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=cold-code.ld");
    let is = |name: &str, value: &str| var(name).is_ok_and(|found| found == value);
    // The default linkers read the script. One that the builder has chosen, such as mold, may not.
    let has_own_linker =
        var("RUSTC_LINKER").is_ok() || var("CARGO_ENCODED_RUSTFLAGS").is_ok_and(|flags| flags.contains("link"));
    if is("CARGO_CFG_TARGET_OS", "linux") && is("PROFILE", "release") && !has_own_linker {
        println!("cargo::rustc-link-arg-bins=-T{}/cold-code.ld", env!("CARGO_MANIFEST_DIR"));
    }
}
