//! Text files that people edit or pass around.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

/// A longer chain of symbolic links is taken for a loop.
const MOST_LINKS: usize = 40;

/// Refuses more than `limit` bytes.
pub fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let size = if limit >= 1 << 20 { format!("{} MiB", limit >> 20) } else { format!("{} KiB", limit >> 10) };
    let too_large = || io::Error::other(format!("the file is over the limit of {size}"));
    let file = File::open(path)?;
    if file.metadata()?.len() > limit {
        return Err(too_large());
    }
    // A pipe has no length to check beforehand.
    let mut bytes = Vec::new();
    if file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(too_large());
    }
    Ok(bytes)
}

/// Reads UTF-8 text without its byte order mark, and refuses more than `limit` bytes.
pub fn read_text(path: &Path, limit: u64) -> io::Result<String> {
    let bytes = read_bytes(path, limit)?;
    // UTF-16 with no byte order mark passes for UTF-8 that is full of zeros.
    let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| io::Error::other("the file is not UTF-8 text; save it as UTF-8"))?;
    Ok(text.trim_start_matches('\u{feff}').into())
}

/// Where a path leads, even if nothing is there yet.
fn through_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.into()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

/// Replaces a file whole or not at all. A link to it stays a link.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = std::path::absolute(through_links(path))?;
    let existing = fs::symlink_metadata(&path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file() || existing.permissions().readonly()) {
        return Err(io::Error::other("it is not a file that can be written"));
    }
    let folder = path.parent().unwrap_or(&path);
    create_private_folder(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    sync_folder(folder)
}

/// Makes a file that only its owner can read, whole or not at all. It fails if the file exists.
pub fn create_private<E: From<io::Error>>(path: &Path, fill: impl FnOnce(&Path) -> Result<(), E>) -> Result<(), E> {
    let folder = std::path::absolute(path)?.with_file_name("");
    let draft = tempfile::NamedTempFile::new_in(&folder)?;
    fill(draft.path())?;
    draft.as_file().sync_all()?;
    draft.persist_noclobber(path).map_err(|failure| failure.error)?;
    Ok(sync_folder(&folder)?)
}

/// A file's new name is on disk only once its folder is. Windows has no such call.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}

/// Makes a folder, and any above it, for its owner alone.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
