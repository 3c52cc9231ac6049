//! Hex digits, of which a game ID may have an odd number.

/// An odd last digit fills the high half of its byte. The error is a letter that is no digit.
pub fn decode(digits: &str) -> Result<Vec<u8>, char> {
    let mut bytes = vec![0; digits.len().div_ceil(2)];
    for (place, digit) in digits.chars().enumerate() {
        let value = digit.to_digit(16).ok_or(digit)? as u8;
        bytes[place / 2] |= if place % 2 == 0 { value << 4 } else { value };
    }
    Ok(bytes)
}
