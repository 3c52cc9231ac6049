//! Work made of many jobs, written once and run either on the command line's threads or between the
//! window's frames. It is written as an `async fn` only so that it can pause between the steps of a
//! job.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::Job;

/// Runs batches of jobs.
pub trait Runner {
    /// The results, in the order of the jobs.
    async fn run<J: Job<Output: Send> + Send>(&self, jobs: Vec<J>) -> Vec<J::Output>;

    /// Announces this many more jobs, for a progress bar.
    fn expect(&self, jobs: u64);
}

/// Runs jobs one at a time, and pauses after each step. It holds how many are done and how many are
/// expected.
#[derive(Clone, Default)]
pub struct Stepper(Rc<Cell<(u64, u64)>>);

impl Runner for Stepper {
    async fn run<J: Job<Output: Send> + Send>(&self, jobs: Vec<J>) -> Vec<J::Output> {
        let mut results = Vec::new();
        for mut job in jobs {
            let mut result = None;
            let step = |_: &mut Context| {
                let finished = result.take().map_or(Poll::Pending, Poll::Ready);
                if finished.is_pending() {
                    result = job.advance();
                }
                finished
            };
            results.push(std::future::poll_fn(step).await);
            self.0.update(|(done, expected)| (done + 1, expected));
        }
        results
    }

    fn expect(&self, jobs: u64) {
        self.0.update(|(done, expected)| (done, expected + jobs));
    }
}

/// Wraps such an `async fn` as a single [`Job`].
pub struct Task<'a, T> {
    future: Pin<Box<dyn Future<Output = T> + 'a>>,
    stepper: Stepper,
}

impl<'a, T> Task<'a, T> {
    pub fn new<F: Future<Output = T> + 'a>(future: impl FnOnce(Stepper) -> F) -> Self {
        let stepper = Stepper::default();
        Self { future: Box::pin(future(stepper.clone())), stepper }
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
        match self.future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(output) => Some(output),
            Poll::Pending => None,
        }
    }
}
