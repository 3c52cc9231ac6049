//! Work spread over the cores, with a progress bar on a terminal.

use std::num::NonZeroUsize;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use crate::puzzle::{Job, Runner};

#[derive(Args, Clone, Copy)]
pub struct Threads {
    /// How many threads to use; every core by default. The result is the same with any number
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

pub struct Workers {
    /// `None` for one thread: the work then runs on the calling thread.
    pool: Option<rayon::ThreadPool>,
    pub bar: ProgressBar,
}

impl Threads {
    /// `total` is how many items the bar stands for.
    pub fn start(self, total: u64) -> Workers {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        // More threads than cores only cost memory.
        let count = self.threads.map_or(cores, |threads| threads.get().min(4 * cores));
        let pool =
            (count > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(count).build().ok());
        let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left");
        let bar = ProgressBar::new(total).with_style(style.unwrap_or(ProgressStyle::default_bar()));
        Workers { pool: pool.flatten(), bar }
    }
}

impl Workers {
    /// The results, in the order of the items.
    pub fn map<T: Send, U: Send>(&self, items: Vec<T>, work: impl Fn(T) -> U + Sync) -> Vec<U> {
        let work = |item| {
            let result = work(item);
            self.bar.inc(1);
            result
        };
        match &self.pool {
            Some(pool) => pool.install(|| items.into_par_iter().map(work).collect()),
            None => items.into_iter().map(work).collect(),
        }
    }

    /// The results for 0 to `count - 1` in order, worked out a growing batch at a time.
    pub fn stream<U: Send>(
        &self,
        count: u64,
        work: impl Fn(u64) -> U + Sync,
    ) -> impl Iterator<Item = U> {
        let mut next = 0;
        let batches = std::iter::from_fn(move || {
            let batch: Vec<u64> = (next..count).take(next.clamp(2, 512) as usize).collect();
            next += batch.len() as u64;
            (!batch.is_empty()).then(|| self.map(batch, &work))
        });
        batches.flatten()
    }
}

impl Runner for Workers {
    async fn run<J: Job<Output: Send> + Send>(&self, jobs: Vec<J>) -> Vec<J::Output> {
        self.map(jobs, Job::finish)
    }

    fn expect(&self, jobs: u64) {
        self.bar.inc_length(jobs);
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
