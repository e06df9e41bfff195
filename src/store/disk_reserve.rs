//! Room on the disk that a server sets aside, so that games can wait in `unsaved/` when the disk is full.

use std::{
    fs::File,
    io::{self, ErrorKind},
    path::PathBuf,
};

use super::folder::Folder;

/// The reserve holds about 600 games of two minutes, as replay files.
#[cfg(feature = "ssh")]
const RESERVE_BYTES: u64 = 8 << 20;
/// Extra room for rounding up to whole blocks, and for the file's directory entry.
const OVERHEAD_BYTES: u64 = 16 << 10;

fn path(folder: &Folder) -> PathBuf {
    folder.0.join("disk_reserve")
}

/// Makes the reserve, or makes up what has been used of it.
#[cfg(feature = "ssh")]
pub fn fill(folder: &Folder) -> io::Result<()> {
    let mut file = File::options().create(true).append(true).open(path(folder))?;
    let missing = RESERVE_BYTES.saturating_sub(file.metadata()?.len());
    io::copy(&mut io::Read::take(io::repeat(0xff), missing), &mut file)?;
    Ok(())
}

/// If `write` finds the disk full, this frees `bytes` of the reserve and tries once more.
pub fn with_room_for(folder: &Folder, bytes: usize, mut write: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    match write() {
        Err(full) if matches!(full.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => {
            let reserve = File::options().write(true).open(path(folder)).map_err(|_| full)?;
            reserve.set_len(reserve.metadata()?.len().saturating_sub(bytes as u64 + OVERHEAD_BYTES))?;
            write()
        }
        written => written,
    }
}

#[cfg(test)]
#[cfg(feature = "ssh")]
mod tests {
    use super::*;

    #[test]
    fn a_full_disk_gets_as_much_of_the_reserve_as_one_file_needs() {
        let directory = tempfile::tempdir().unwrap();
        let folder = Folder(directory.path().into());
        let freed = || RESERVE_BYTES - path(&folder).metadata().map_or(RESERVE_BYTES, |file| file.len());
        let write = || if freed() >= 50_000 { Ok(()) } else { Err(ErrorKind::StorageFull.into()) };
        assert_eq!(with_room_for(&folder, 50_000, write).unwrap_err().kind(), ErrorKind::StorageFull);

        fill(&folder).unwrap();
        with_room_for(&folder, 50_000, write).unwrap();
        assert_eq!(freed(), 50_000 + OVERHEAD_BYTES);
        fill(&folder).unwrap();
        assert_eq!(freed(), 0);
    }
}
