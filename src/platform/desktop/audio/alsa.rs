//! ALSA, loaded at run time so that building needs no development package.
#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use super::mix::{Cue, Mix};
use crate::platform::desktop::c_library::function;
use crate::sound::RATE;

type Pcm = *mut c_void;

const ALSA: &str = "libasound.so.2";
const PLAYBACK: c_int = 0;
const S16_LE: c_int = 2;
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 50_000;
/// Frames written at a time.
const CHUNK: usize = RATE as usize / 100;
/// The least time for a chunk, and how far writing may run ahead of that. A real device is slower,
/// but ALSA's `null` never blocks, and music would take a whole core.
const CHUNK_TIME: Duration = Duration::from_micros(9_950);
const MOST_AHEAD: Duration = Duration::from_millis(200);

struct Device {
    pcm: Pcm,
    write: unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    prepare: unsafe extern "C" fn(Pcm) -> c_int,
    drain: unsafe extern "C" fn(Pcm) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
}

/// Takes the place of ALSA's printing to standard error.
extern "C" fn keep_quiet() {}

impl Device {
    fn open() -> Option<Self> {
        type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
        type Configure =
            unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
        // SAFETY: the types are ALSA's own, and the handle is used only once it has opened. In C's
        // calling convention the caller removes the arguments, so the handler may ignore its own.
        unsafe {
            function::<unsafe extern "C" fn(extern "C" fn()) -> c_int>(
                ALSA,
                "snd_lib_error_set_handler",
            )?(keep_quiet);
            let mut device = Self {
                pcm: std::ptr::null_mut(),
                write: function(ALSA, "snd_pcm_writei")?,
                recover: function(ALSA, "snd_pcm_recover")?,
                prepare: function(ALSA, "snd_pcm_prepare")?,
                drain: function(ALSA, "snd_pcm_drain")?,
                close: function(ALSA, "snd_pcm_close")?,
            };
            let (open, configure): (Open, Configure) =
                (function(ALSA, "snd_pcm_open")?, function(ALSA, "snd_pcm_set_params")?);
            (open(&mut device.pcm, c"default".as_ptr(), PLAYBACK, 0) >= 0
                && configure(device.pcm, S16_LE, INTERLEAVED, 1, RATE, 1, LATENCY_MICROSECONDS)
                    >= 0)
                .then_some(device)
        }
    }

    /// Blocks until the device has room. Returns false if the device has gone.
    fn play(&self, chunk: &[i16]) -> bool {
        // SAFETY: the handle is open, and the length is the slice's own.
        unsafe {
            let written = (self.write)(self.pcm, chunk.as_ptr(), chunk.len() as c_ulong);
            written >= 0 || (self.recover)(self.pcm, written as c_int, 1) >= 0
        }
    }

    /// Plays what is left and stops, so that silence costs nothing.
    fn rest(&self) {
        // SAFETY: the handle is open.
        unsafe {
            (self.drain)(self.pcm);
            (self.prepare)(self.pcm);
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        if !self.pcm.is_null() {
            // SAFETY: the handle is open, and is not used again.
            unsafe { (self.close)(self.pcm) };
        }
    }
}

pub fn run(cues: &Receiver<Cue>) -> Option<()> {
    let mut device = Device::open()?;
    let mut mix = Mix::default();
    for cue in cues {
        mix.add(cue);
        let mut written_until = Instant::now();
        while !mix.is_silent() {
            cues.try_iter().for_each(|cue| mix.add(cue));
            let chunk = [(); CHUNK].map(|()| ((mix.next() * f32::from(i16::MAX)) as i16).to_le());
            if !device.play(&chunk) {
                // Headphones may have been unplugged, and another device be the default now.
                device = Device::open()?;
            }
            written_until += CHUNK_TIME;
            std::thread::sleep(
                written_until.saturating_duration_since(Instant::now() + MOST_AHEAD),
            );
        }
        device.rest();
    }
    Some(())
}
