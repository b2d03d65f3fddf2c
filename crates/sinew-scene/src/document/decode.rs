//! Text from the bytes that editors and shells save.

/// What Windows-1252 has at 0x80 to 0x9f, where it differs from Latin-1.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Decodes UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else Windows-1252. Lines end in `\n`
/// afterwards. `None` if the bytes are not text.
pub(crate) fn decode(bytes: &[u8]) -> Option<String> {
    // Without a mark, the zero bytes of the first character tell: in a scene it is always ASCII.
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [1..=0x7f, 0, 0, 0, ..] => utf32(bytes, u32::from_le_bytes)?,
        [0, 0, ..] => utf32(bytes, u32::from_be_bytes)?,
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => {
            let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
            str::from_utf8(bytes).map_or_else(|_| windows_1252(bytes), str::to_owned)
        }
    };
    // DOS tools end a file with Ctrl-Z, and some pad it with zeros.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    (!text.contains('\0')).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (units, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(units.iter().copied().map(unit)).map(Result::ok).collect()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Option<String> {
    let (units, []) = bytes.as_chunks() else { return None };
    units.iter().copied().map(unit).map(char::from_u32).collect()
}

fn windows_1252(bytes: &[u8]) -> String {
    let special: Vec<char> = WINDOWS_1252.chars().collect();
    let decode = |&byte: &u8| special.get(usize::from(byte.wrapping_sub(0x80))).copied().unwrap_or(char::from(byte));
    bytes.iter().map(decode).collect()
}
