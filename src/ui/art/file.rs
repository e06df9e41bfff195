//! Reading the text files in `art/`.

/// The lines of an art file that are neither blank nor comments.
pub fn content(file: &str) -> impl Iterator<Item = &str> {
    let lines = file.trim_start_matches('\u{feff}').lines().map(str::trim);
    lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
}
