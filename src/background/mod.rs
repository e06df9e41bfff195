//! Work that a session hands to another thread, so that no frame waits for it.

mod pool;
mod worker;

use std::{
    collections::BTreeMap,
    panic,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, Weak},
    task::Waker,
    thread,
    time::Duration,
};

#[cfg(feature = "ssh")]
pub use self::{
    pool::{Job, Pool, Priority},
    worker::Threads,
};
pub use worker::{NoTime, Reservation, Worker};

/// Locks a mutex, ignoring poison. One thread's panic must not stop the others, and no change under a lock is ever left
/// half made.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Slot<T> {
    state: Mutex<SlotState<T>>,
    filled: Condvar,
}

struct SlotState<T> {
    value: Option<thread::Result<T>>,
    waker: Option<Waker>,
}

/// An answer that is on its way. Dropping it says that nobody needs the answer any more.
pub struct Pending<T>(Arc<Slot<T>>);

/// The other end of a [`Pending`].
pub struct Reply<T>(Weak<Slot<T>>);

pub fn pending<T>() -> (Reply<T>, Pending<T>) {
    let slot = Arc::new(Slot { state: Mutex::new(SlotState { value: None, waker: None }), filled: Condvar::new() });
    (Reply(Arc::downgrade(&slot)), Pending(slot))
}

impl<T> Reply<T> {
    pub fn send(self, value: T) {
        self.fill(Ok(value));
    }

    fn fill(self, value: thread::Result<T>) {
        let Some(slot) = self.0.upgrade() else { return };
        let mut state = lock(&slot.state);
        state.value = Some(value);
        let waker = state.waker.take();
        drop(state);
        slot.filled.notify_all();
        if let Some(waker) = waker {
            waker.wake();
        }
    }
}

impl<T> Pending<T> {
    /// Takes the answer if it has come. If the work panicked, so does this.
    pub fn take(&self) -> Option<T> {
        let value = lock(&self.0.state).value.take();
        value.map(|value| value.unwrap_or_else(|payload| panic::resume_unwind(payload)))
    }

    /// Like [`Self::take`], but wakes `waker` when the answer comes.
    pub fn poll(&self, waker: &Waker) -> Option<T> {
        lock(&self.0.state).waker = Some(waker.clone());
        self.take()
    }

    fn wait_until_ready(&self) {
        drop(self.0.filled.wait_while(lock(&self.0.state), |state| state.value.is_none()));
    }

    /// Waits for the answer. It blocks, so it is not for a session's own thread.
    pub fn wait(&self, timeout: Duration) -> Option<T> {
        drop(self.0.filled.wait_timeout_while(lock(&self.0.state), timeout, |state| state.value.is_none()));
        self.take()
    }
}

/// Does `job` for each number below `count` on several threads, and gives the answers in order.
pub fn in_parallel<T: Send>(threads: usize, count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let numbers = Mutex::new(0..count);
    let answers = Mutex::new(BTreeMap::new());
    let take_a_number = || lock(&numbers).next();
    thread::scope(|scope| {
        for _ in 0..threads.min(count) {
            scope.spawn(|| {
                while let Some(number) = take_a_number() {
                    let answer = job(number);
                    lock(&answers).insert(number, answer);
                }
            });
        }
    });
    std::mem::take(&mut *lock(&answers)).into_values().collect()
}
