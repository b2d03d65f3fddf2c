//! What a record promises across releases, shown on two releases of a small type.

use super::codec::{Codec, Reader, Writer};
use super::declare::{choice, record};
use super::stream::Result;

#[derive(Debug, PartialEq)]
pub(super) struct Old {
    length: f32,
    impulse: f32,
}

#[derive(Debug, PartialEq)]
pub(super) struct New {
    length: f32,
    end: End,
    impulse: f64,
}

#[derive(Debug, PartialEq)]
pub(super) enum End {
    Free,
    Tied { at: f32 },
}

record! {
    OldCodec for Old { model { length: f32 } cache { impulse: f32 = 0.0 } }
    NewCodec for New { model { length: f32, end: EndCodec = End::Tied { at: length } } cache { impulse: f64 = -1.0 } }
}

choice! {
    EndCodec for End { Free, Tied { at: f32 } }
}

fn streams<L, C: Codec<L>>(live: &L) -> [Vec<u8>; 2] {
    let mut writer = Writer::new();
    C::write(live, &mut writer);
    writer.finish()
}

fn open<L, C: Codec<L>>(model: &[u8], cache: Option<&[u8]>) -> Result<L> {
    let mut reader = Reader::new(model, cache);
    let live = C::read(&mut reader)?;
    reader.finish().map(|()| live)
}

#[test]
fn a_field_that_was_added_since_gets_its_default() {
    let [model, _] = streams::<_, OldCodec>(&Old { length: 2.0, impulse: 5.0 });
    assert_eq!(open::<_, NewCodec>(&model, None), Ok(New { length: 2.0, end: End::Tied { at: 2.0 }, impulse: -1.0 }));
}

#[test]
fn a_release_reads_all_that_it_wrote_and_an_earlier_one_says_why_it_cannot() {
    let new = New { length: 2.0, end: End::Free, impulse: 5.0 };
    let [model, cache] = streams::<_, NewCodec>(&new);
    assert_eq!(open::<_, NewCodec>(&model, Some(&cache)), Ok(new));
    for error in [open::<_, OldCodec>(&model, None).unwrap_err(), open::<_, EndCodec>(&[2], None).unwrap_err()] {
        assert!(error.to_string().contains("later release"), "{error}");
    }
}

#[test]
fn a_field_without_a_default_must_be_there() {
    assert!(open::<_, OldCodec>(&[0], None).is_err());
}
