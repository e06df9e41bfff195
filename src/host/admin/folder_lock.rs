//! The lock by which one server has a data folder to itself.

use std::{
    fs::{File, TryLockError},
    path::Path,
};

use anyhow::{Context, bail};

use crate::os::files;

/// The lock is held until this is dropped, or the process ends in any way.
pub struct FolderLock {
    _file: File,
}

impl FolderLock {
    pub fn take(data_dir: &Path) -> anyhow::Result<Self> {
        let path = data_dir.join("serve.lock");
        let opened = files::create_private_folder(data_dir)
            .and_then(|()| File::options().create(true).append(true).read(true).open(&path));
        let file = opened.with_context(|| path.display().to_string())?;
        let is_taken = match file.try_lock() {
            Ok(()) => false,
            Err(TryLockError::WouldBlock) => true,
            Err(TryLockError::Error(error)) => return Err(error).with_context(|| path.display().to_string()),
        };
        // An arcade of an earlier release takes no lock, but answers on its socket.
        #[cfg(unix)]
        let is_taken = is_taken || super::socket::is_answered(data_dir);
        if is_taken {
            bail!("another arcade is running on {}; stop it, or give another --data-dir", data_dir.display());
        }
        Ok(Self { _file: file })
    }
}
