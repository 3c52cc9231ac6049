//! Long computations that run in short steps, because the web build has no threads.

/// The result depends only on the input, never on how the steps were spread over time.
pub trait Job {
    type Output;

    /// Does a millisecond or so of the work. It is not called again once it gives the result.
    fn advance(&mut self) -> Option<Self::Output>;

    fn finish(mut self) -> Self::Output
    where
        Self: Sized,
    {
        loop {
            if let Some(output) = self.advance() {
                return output;
            }
        }
    }
}

/// How much work may still be done. It counts steps, not time, so that every machine gives the same
/// answer.
#[derive(Clone, Copy, Debug)]
pub struct Budget(pub usize);

impl Budget {
    /// Gives `None`, and spends nothing, if there are not that many steps left.
    pub fn spend(&mut self, steps: usize) -> Option<()> {
        self.0 = self.0.checked_sub(steps)?;
        Some(())
    }
}
