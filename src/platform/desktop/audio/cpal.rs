//! Sound on Windows and macOS, where `cpal` builds with no development package.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::mix::{Cue, Mix};
use crate::sound::RATE;

/// After this long with no sound the device is let go, so that silence costs nothing.
const QUIET: Duration = Duration::from_secs(10);

struct Device {
    /// It plays until it is dropped.
    _stream: cpal::Stream,
    failed: Arc<AtomicBool>,
}

impl Device {
    fn open(mix: &Arc<Mutex<Mix>>) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let (channels, step) =
            (usize::from(config.channels).max(1), RATE as f32 / config.sample_rate as f32);
        // The device has a rate of its own, so each frame lies somewhere between two of our samples.
        let (heard, mut between, mut share) = (Arc::clone(mix), [0.0; 2], 0.0);
        let fill = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
            let Ok(mut mix) = heard.lock() else { return };
            for frame in frames.chunks_mut(channels) {
                share += step;
                while share >= 1.0 {
                    (between, share) = ([between[1], mix.next()], share - 1.0);
                }
                frame.fill(between[0] + (between[1] - between[0]) * share);
            }
        };
        let failed = Arc::new(AtomicBool::new(false));
        let noted = Arc::clone(&failed);
        let note_failure = move |_| noted.store(true, Ordering::Relaxed);
        let stream = device.build_output_stream(config, fill, note_failure, None).ok()?;
        stream.play().ok()?;
        Some(Self { _stream: stream, failed })
    }
}

pub fn run(cues: &Receiver<Cue>) -> Option<()> {
    let mix = Arc::new(Mutex::new(Mix::default()));
    let mut device: Option<Device> = None;
    loop {
        let cue = match cues.recv_timeout(QUIET) {
            Ok(cue) => Some(cue),
            Err(RecvTimeoutError::Timeout) if !mix.lock().ok()?.is_silent() => None,
            Err(_) => {
                device = None;
                Some(cues.recv().ok()?)
            }
        };
        // Headphones may have been unplugged, and another device be the default now.
        let working = device.filter(|it| !it.failed.load(Ordering::Relaxed));
        device = working.or_else(|| Device::open(&mix));
        let mut mix = mix.lock().ok()?;
        if let Some(cue) = cue {
            mix.add(cue);
        }
        if device.is_none() {
            mix.skip();
        }
    }
}
