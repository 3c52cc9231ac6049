//! Studies made of many jobs, written once for both the command line's threads and the window's
//! frames. A study is an `async fn`, only so that it can be paused between the pieces of a job.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::Job;

/// Does the jobs of a study.
pub trait Runner {
    /// The results, in the order of the jobs.
    async fn run<J: Job<Output: Send> + Send>(&self, jobs: Vec<J>) -> Vec<J::Output>;

    /// Announces this many more jobs, for a progress bar.
    fn expect(&self, jobs: u64);
}

/// Does jobs in turn, and pauses after each piece. It counts those done and those expected.
#[derive(Clone, Default)]
pub struct Stepper(Rc<Cell<(u64, u64)>>);

impl Runner for Stepper {
    async fn run<J: Job<Output: Send> + Send>(&self, jobs: Vec<J>) -> Vec<J::Output> {
        let mut results = Vec::new();
        for mut job in jobs {
            let mut result = None;
            let piece = |_: &mut Context| {
                let finished = result.take().map_or(Poll::Pending, Poll::Ready);
                if finished.is_pending() {
                    result = job.advance();
                }
                finished
            };
            results.push(std::future::poll_fn(piece).await);
            self.0.update(|(done, expected)| (done + 1, expected));
        }
        results
    }

    fn expect(&self, jobs: u64) {
        self.0.update(|(done, expected)| (done, expected + jobs));
    }
}

/// A study as one job.
pub struct Task<'a, T> {
    study: Pin<Box<dyn Future<Output = T> + 'a>>,
    stepper: Stepper,
}

impl<'a, T> Task<'a, T> {
    pub fn new<F: Future<Output = T> + 'a>(study: impl FnOnce(Stepper) -> F) -> Self {
        let stepper = Stepper::default();
        Self { study: Box::pin(study(stepper.clone())), stepper }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let (done, expected) = self.stepper.0.get();
        (done as f32 / expected.max(1) as f32).min(1.0)
    }
}

impl<T> Job for Task<'_, T> {
    type Output = T;

    fn advance(&mut self) -> Option<T> {
        match self.study.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(output) => Some(output),
            Poll::Pending => None,
        }
    }
}
