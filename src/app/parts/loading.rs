//! Something that a screen has asked the store for.

use crate::{
    app::context::{CANNOT_LOAD, Context},
    background::Pending,
    store::{self, PlayerId, Reader},
};

pub struct Loading<T>(Option<Pending<store::Result<T>>>);

impl<T> Default for Loading<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Loading<T> {
    /// Replaces any earlier query.
    pub fn start(&mut self, cx: &Context, query: impl Fn(&Reader, &PlayerId) -> store::Result<T> + Send + 'static) {
        let player = cx.player.id.clone();
        self.0 = Some(cx.load(move |store| store.read(|reader| query(reader, &player))));
    }

    pub fn is_under_way(&self) -> bool {
        self.0.is_some()
    }

    /// Returns the answer once. A failure is shown as a notice instead.
    pub fn finish(&mut self, cx: &mut Context) -> Option<T> {
        let answer = self.0.as_ref()?.take()?;
        self.0 = None;
        answer.inspect_err(|error| cx.tell(CANNOT_LOAD, &[error])).ok()
    }
}
