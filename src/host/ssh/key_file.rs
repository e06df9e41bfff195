//! The keys that a private arcade lets in, as their file has them now.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, SystemTime},
};

use super::{Server, keys};
use crate::{arcade::Dismissal, background::lock};

const CHECK_EVERY: Duration = Duration::from_millis(500);

/// Tells one state of a file from another. A missing file has none.
type Stamp = Option<(SystemTime, u64)>;

pub struct KeyFile {
    path: PathBuf,
    known: Mutex<Known>,
}

struct Known {
    stamp: Stamp,
    /// From the last reading that was good.
    fingerprints: BTreeSet<String>,
}

fn stamp(path: &Path) -> Stamp {
    fs::metadata(path).and_then(|file| Ok((file.modified()?, file.len()))).ok()
}

fn read(path: &Path) -> anyhow::Result<BTreeSet<String>> {
    Ok(keys::authorized(path)?.iter().map(keys::fingerprint).collect())
}

impl KeyFile {
    pub fn open(path: PathBuf) -> anyhow::Result<Self> {
        let known = Known { stamp: stamp(&path), fingerprints: read(&path)? };
        Ok(Self { path, known: Mutex::new(known) })
    }

    pub fn lists(&self, fingerprint: &str) -> bool {
        self.current().fingerprints.contains(fingerprint)
    }

    fn current(&self) -> MutexGuard<'_, Known> {
        let stamp = stamp(&self.path);
        // A pipe can be read only once.
        let is_a_pipe = || fs::metadata(&self.path).is_ok_and(|file| !file.is_file() && !file.is_dir());
        let mut known = lock(&self.known);
        if std::mem::replace(&mut known.stamp, stamp) != stamp && !is_a_pipe() {
            match read(&self.path) {
                Ok(fingerprints) => {
                    tracing::info!(keys = fingerprints.len(), "read the key file again");
                    known.fingerprints = fingerprints;
                }
                Err(error) => tracing::error!("the key file is bad, so the last good list stays: {error:#}"),
            }
        }
        known
    }
}

/// Ends the sessions of keys that have left the list. An editor may empty a file as it saves, so it must hold still first.
pub async fn enforce(server: Arc<Server>) {
    let Some(file) = &server.authorized else { return };
    let (mut seen, mut enforced) = (None, None);
    loop {
        tokio::time::sleep(CHECK_EVERY).await;
        let known = file.current();
        if std::mem::replace(&mut seen, known.stamp) == known.stamp && std::mem::replace(&mut enforced, seen) != seen {
            let is_listed = |key: &String| known.fingerprints.contains(key);
            server
                .arcade
                .register
                .show_out(Dismissal::KeyRemoved, |caller| !caller.key.as_ref().is_some_and(is_listed));
        }
    }
}
