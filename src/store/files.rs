//! Text files that people edit or pass around.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

/// Reads UTF-8 text without its byte order mark, and refuses more than `limit` bytes.
pub fn read_text(path: &Path, limit: u64) -> io::Result<String> {
    let too_large = || io::Error::other(format!("the file is over the limit of {} MiB", limit >> 20));
    let file = File::open(path)?;
    if file.metadata()?.len() > limit {
        return Err(too_large());
    }
    // A pipe has no length to check beforehand.
    let text = io::read_to_string(file.take(limit + 1))?;
    if text.len() as u64 > limit { Err(too_large()) } else { Ok(text.trim_start_matches('\u{feff}').into()) }
}

/// Replaces a file whole or not at all. A link to it stays a link.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file() || existing.permissions().readonly()) {
        return Err(io::Error::other("it is not a file that can be written"));
    }
    path.parent().map(fs::create_dir_all).transpose()?;
    let draft = path.with_extension(format!("{}.tmp", std::process::id()));
    let write = || {
        let mut file = File::create(&draft)?;
        existing.map(|existing| file.set_permissions(existing.permissions())).transpose()?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(&draft, &path)
    };
    write().inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Makes a folder, and any above it, for its owner alone.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
