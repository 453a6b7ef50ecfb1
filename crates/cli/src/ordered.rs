//! Work on all cores, with results in the order of the jobs.

use std::sync::mpsc::{Receiver, sync_channel};

/// Jobs under way or waiting, for each thread. It bounds memory, however long the input.
pub(crate) const JOBS_A_THREAD: usize = 4;

/// `produce` hands out jobs, `work` turns each into any number of results, and `consume` gets them in order.
pub(crate) fn in_order<Job: Send, Done: Send>(
    threads: usize,
    produce: impl FnOnce(&mut dyn FnMut(Job)) + Send,
    work: impl Fn(Job, &mut dyn FnMut(Done)) + Sync,
    mut consume: impl FnMut(Done),
) {
    // Where threads cannot be had, one will do.
    let pool = (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok()).flatten();
    let Some(pool) = pool else {
        return produce(&mut |job| work(job, &mut consume));
    };
    let (queue, turns) = sync_channel::<Receiver<Done>>(threads * JOBS_A_THREAD);
    let work = &work;
    std::thread::scope(|scope| {
        scope.spawn(move || {
            // Jobs start in order, so the one whose turn it is never waits behind one that is blocked on its results.
            pool.in_place_scope_fifo(|pool| {
                produce(&mut |job| {
                    let (results, turn) = sync_channel(2);
                    if queue.send(turn).is_ok() {
                        pool.spawn_fifo(move |_| work(job, &mut |done| drop(results.send(done))));
                    }
                });
            });
        });
        turns.into_iter().flatten().for_each(consume);
    });
}
