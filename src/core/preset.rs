//! The rules of a mode, by version.

/// The rules of one mode in one version. A released preset never changes, since saves are replays.
pub struct Preset<R> {
    pub version: u32,
    pub mode: &'static str,
    pub rules: R,
}
