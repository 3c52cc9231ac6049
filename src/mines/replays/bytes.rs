//! Reading a binary file from front to back. Numbers are big-endian.

use super::error::ReplayFault;

/// What is still to be read.
pub struct ByteReader<'a>(pub &'a [u8]);

impl<'a> ByteReader<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], ReplayFault> {
        self.0.split_off(..count).ok_or(ReplayFault::CutOff)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], ReplayFault> {
        let (first, rest) = self.0.split_first_chunk().ok_or(ReplayFault::CutOff)?;
        self.0 = rest;
        Ok(*first)
    }

    pub fn u8(&mut self) -> Result<u8, ReplayFault> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, ReplayFault> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, ReplayFault> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, ReplayFault> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32, ReplayFault> {
        self.array().map(u32::from_be_bytes)
    }

    pub fn pairs(&mut self, count: u16) -> Result<&'a [[u8; 2]], ReplayFault> {
        Ok(self.take(2 * usize::from(count))?.as_chunks().0)
    }

    pub fn u64(&mut self) -> Result<u64, ReplayFault> {
        self.array().map(u64::from_be_bytes)
    }

    /// Takes what comes before the next `mark`, and skips the mark.
    pub fn until(&mut self, mark: &[u8]) -> Result<&'a [u8], ReplayFault> {
        let start =
            self.0.windows(mark.len()).position(|it| it == mark).ok_or(ReplayFault::CutOff)?;
        Ok(&self.take(start + mark.len())?[..start])
    }

    /// A zero-terminated string.
    pub fn string(&mut self) -> Result<&'a [u8], ReplayFault> {
        self.until(&[0])
    }

    pub fn skip_strings(&mut self, count: u16) -> Result<(), ReplayFault> {
        (0..count).try_for_each(|_| self.string().map(drop))
    }

    /// Skips a 16-bit length and that many bytes.
    pub fn skip_length_prefixed(&mut self) -> Result<(), ReplayFault> {
        let count = self.u16()?;
        self.take(count.into()).map(drop)
    }
}
