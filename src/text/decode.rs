//! Bytes to text.

use alloc::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Reads UTF-8, UTF-16 with a byte order mark, or the older encoding that the text is most likely
/// in, as a web browser would. The mark is dropped.
///
/// Its tables add about 200 KB to a program. Each reader has a form that takes `&str` and needs none.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0
}
