//! Reading a binary file from front to back. Numbers are big-endian.

use super::error::Fault;

/// What is still to be read.
pub struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Fault> {
        self.0.split_off(..count).ok_or(Fault::CutOff)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        let (first, rest) = self.0.split_first_chunk().ok_or(Fault::CutOff)?;
        self.0 = rest;
        Ok(*first)
    }

    pub fn u8(&mut self) -> Result<u8, Fault> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Fault> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, Fault> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, Fault> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32, Fault> {
        self.array().map(u32::from_be_bytes)
    }

    pub fn pairs(&mut self, count: u16) -> Result<&'a [[u8; 2]], Fault> {
        Ok(self.take(2 * usize::from(count))?.as_chunks().0)
    }

    /// Goes on to just after the next `mark`.
    pub fn pass(&mut self, mark: &[u8]) -> Result<(), Fault> {
        let start = self.0.windows(mark.len()).position(|it| it == mark).ok_or(Fault::CutOff)?;
        self.take(start + mark.len()).map(drop)
    }

    /// Passes strings that each end with a zero.
    pub fn pass_strings(&mut self, count: u16) -> Result<(), Fault> {
        (0..count).try_for_each(|_| self.pass(&[0]))
    }

    /// Passes bytes that are led by their number.
    pub fn pass_counted(&mut self) -> Result<(), Fault> {
        let count = self.u16()?;
        self.take(count.into()).map(drop)
    }
}
