//! The games and jobs that are alive. C holds numbers and no pointers, so a freed or made-up handle
//! is an error like any other.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError, RwLock, TryLockError};

use tilefall_host::tools;

use crate::reply::{Code, Outcome, Refusal, Reply, answer};

/// A game in play. It is never 0.
pub type Game = usize;

/// Long work, which is done a slice at a time. It is never 0.
pub type Job = usize;

pub static GAMES: Registry<tilefall_host::Game> = Registry::new("game");
pub static JOBS: Registry<Box<dyn tools::Job<Outcome = Reply>>> = Registry::new("job");

/// All registries draw from it, so a job is never taken for a game.
static NEXT: AtomicUsize = AtomicUsize::new(1);

pub struct Registry<T> {
    name: &'static str,
    alive: RwLock<BTreeMap<usize, Arc<Mutex<T>>>>,
}

impl<T> Registry<T> {
    const fn new(name: &'static str) -> Self {
        Self { name, alive: RwLock::new(BTreeMap::new()) }
    }

    pub fn add(&self, value: T) -> usize {
        let mut alive = self.alive.write().unwrap_or_else(PoisonError::into_inner);
        // With 32 bits the numbers can come round again.
        let mut handle = 0;
        while handle == 0 || alive.contains_key(&handle) {
            handle = NEXT.fetch_add(1, Ordering::Relaxed);
        }
        alive.insert(handle, Arc::new(value.into()));
        handle
    }

    /// The body of a function that works on one of these. It stays alive until the work is done.
    pub fn answer(&self, handle: usize, work: impl FnOnce(&mut T) -> Outcome<Reply>) -> Code {
        answer(|| {
            let name = self.name;
            let found =
                self.alive.read().unwrap_or_else(PoisonError::into_inner).get(&handle).cloned();
            let shared = found.ok_or_else(|| unknown(handle, name))?;
            let mut value = shared.try_lock().map_err(|error| match error {
                TryLockError::WouldBlock => {
                    Code::Busy.because(format_args!("another thread is using this {name}"))
                }
                TryLockError::Poisoned(_) => {
                    Code::Panic.because(format_args!("this {name} has met a bug, and is of no use"))
                }
            })?;
            work(&mut value)
        })
    }

    /// The caller drops it, so that no other thread waits for that.
    fn remove(&self, handle: usize) -> Option<Arc<Mutex<T>>> {
        let mut alive = self.alive.write().unwrap_or_else(PoisonError::into_inner);
        let removed = alive.remove(&handle);
        // An emptied map keeps a node, which a user's leak checker would report.
        if alive.is_empty() {
            alive.clear();
        }
        removed
    }
}

fn unknown(handle: usize, name: &str) -> Refusal {
    Code::Handle.because(format_args!("the handle {handle} is no {name}, or has been freed"))
}

/// Frees a game or a job. If that works, the last reply stays.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_free(handle: usize) -> Code {
    let free = || GAMES.remove(handle).is_some() || JOBS.remove(handle).is_some();
    match std::panic::catch_unwind(free) {
        Ok(true) => Code::Ok,
        Ok(false) => answer(|| Err(unknown(handle, "game or job"))),
        Err(panic) => answer(|| std::panic::resume_unwind(panic)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reply::message;

    #[test]
    fn a_panic_is_an_error_that_spoils_only_its_own_handle() {
        let registry = Registry::new("game");
        let [spoilt, other] = [registry.add(()), registry.add(())];
        assert_eq!(registry.answer(spoilt, |()| panic!("at {spoilt}")), Code::Panic);
        assert_eq!(message(), format!("tilefall has a bug: at {spoilt}"));
        assert_eq!(registry.answer(spoilt, |()| Ok(Reply::NOTHING)), Code::Panic);
        assert_eq!(registry.answer(other, |()| Ok(Reply::NOTHING)), Code::Ok);
        assert!(registry.remove(spoilt).is_some());
    }

    #[test]
    fn during_a_call_its_handle_is_busy_and_can_be_freed() {
        let registry = Registry::new("game");
        let handle = registry.add(String::from("alive"));
        let code = registry.answer(handle, |value| {
            assert_eq!(registry.answer(handle, |_| Ok(Reply::NOTHING)), Code::Busy);
            drop(registry.remove(handle));
            Ok(Reply::text(value.clone()))
        });
        assert_eq!((code, &*message()), (Code::Ok, "alive"));
        assert_eq!(registry.answer(handle, |_| Ok(Reply::NOTHING)), Code::Handle);
    }
}
