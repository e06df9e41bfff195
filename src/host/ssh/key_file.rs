//! The keys that a private arcade lets in, as their file has them now.

use std::{
    collections::BTreeSet,
    path::PathBuf,
    sync::{Arc, Mutex},
};

use anyhow::Context;

use super::{authorized_keys, keys};
use crate::{background::lock, os::files};

const MAX_BYTES: u64 = 4 << 20;

pub type Fingerprints = Arc<BTreeSet<String>>;

pub struct KeyFile {
    path: PathBuf,
    /// A pipe can be read only once.
    is_a_pipe: bool,
    /// The latest contents, or `None` if the last read failed.
    latest: Mutex<Option<Reading>>,
}

struct Reading {
    bytes: Vec<u8>,
    fingerprints: Fingerprints,
}

impl Reading {
    /// Parses the file, and returns the errors of its bad lines too. The other lines still count.
    fn of(bytes: Vec<u8>) -> (Self, Vec<anyhow::Error>) {
        let mut fingerprints = BTreeSet::new();
        let mut mistakes = Vec::new();
        for entry in authorized_keys::read(&bytes) {
            match entry {
                Ok(key) => drop(fingerprints.insert(keys::fingerprint(&key))),
                Err(mistake) => mistakes.push(mistake),
            }
        }
        (Self { bytes, fingerprints: Arc::new(fingerprints) }, mistakes)
    }
}

impl KeyFile {
    /// Fails on any bad line, since the host is present at start-up to see the error.
    pub fn open(path: PathBuf) -> anyhow::Result<Self> {
        let bytes = files::read_bytes(&path, MAX_BYTES).with_context(|| path.display().to_string())?;
        let (reading, mistakes) = Reading::of(bytes);
        if let Some(mistake) = mistakes.first() {
            anyhow::bail!("{}, {mistake:#}", path.display());
        }
        Ok(Self { is_a_pipe: !path.is_file(), path, latest: Mutex::new(Some(reading)) })
    }

    pub fn lists(&self, fingerprint: &str) -> bool {
        self.current().is_some_and(|fingerprints| fingerprints.contains(fingerprint))
    }

    /// The listed keys, or `None` while the file cannot be read. Changes are found by comparing bytes, since an edit
    /// may keep the file's size and time.
    pub fn current(&self) -> Option<Fingerprints> {
        let mut latest = lock(&self.latest);
        if !self.is_a_pipe {
            *latest = self.read_again(latest.take());
        }
        latest.as_ref().map(|reading| Arc::clone(&reading.fingerprints))
    }

    fn read_again(&self, previous: Option<Reading>) -> Option<Reading> {
        let path = self.path.display();
        let bytes = match files::read_bytes(&self.path, MAX_BYTES) {
            Ok(bytes) => bytes,
            Err(error) => {
                if previous.is_some() {
                    tracing::error!("cannot read the key file, so nobody is let in: {path}: {error}");
                }
                return None;
            }
        };
        if previous.as_ref().is_some_and(|previous| previous.bytes == bytes) {
            return previous;
        }
        let (reading, mistakes) = Reading::of(bytes);
        for mistake in mistakes {
            tracing::error!("a line of the key file lets nobody in: {path}, {mistake:#}");
        }
        tracing::info!(keys = reading.fingerprints.len(), "read the key file again");
        Some(reading)
    }
}
