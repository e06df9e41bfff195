use proptest::prelude::*;

use super::*;
use crate::{testing::noise, ui::Key};

/// Feeds the pieces 40 ms apart, and then waits out every time-out.
fn decode<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> Vec<Event> {
    let mut decoder = Decoder::default();
    let mut events = Vec::new();
    let mut now = 0;
    for piece in pieces.into_iter().filter(|piece| !piece.is_empty()) {
        events.extend(decoder.feed(b"", now + 39));
        now += 40;
        events.extend(decoder.feed(piece, now));
    }
    events.extend(decoder.feed(b"", now + 600));
    events
}

fn key(code: Code, phase: Phase) -> Event {
    Event::Key(Key { code, phase })
}

#[test]
fn every_encoding_of_a_key_survives_a_split_at_any_byte() {
    for (bytes, event) in [
        (&b"\x1b[D"[..], Event::tap(Code::Left)),
        (b"\x1bOD", Event::tap(Code::Left)),
        (b"\x1b[1;2D", Event::tap(Code::Left)),
        (b"\x1b[1;1:3D", key(Code::Left, Phase::Up)),
        (b"\x1b[122u", Event::tap(Code::Char('z'))),
        (b"\x1b[47:63;2u", Event::tap(Code::Char('?'))),
        (b"\x1b[1089::99;5u", Event::tap(Code::Ctrl('c'))),
        (b"\x1b[968::99;5u", Event::tap(Code::Ctrl('c'))),
        (b"\x1b[1494::122u", Event::tap(Code::Char('z'))),
        (b"\x1b[99::105;5u", Event::tap(Code::Ctrl('c'))),
        (b"\x1b[27;5;99~", Event::tap(Code::Ctrl('c'))),
        (b"\x1bOq", Event::tap(Code::Char('1'))),
        (b"\x1bOM", Event::tap(Code::Enter)),
        (b"\x1b[[A", Event::tap(Code::Function(1))),
        (b"\r\n", Event::tap(Code::Enter)),
        ("ㅋ".as_bytes(), Event::tap(Code::Char('ㅋ'))),
        (b"\x1b[<0;5;3M", Event::Click { x: 4, y: 2 }),
        (b"\x1b[M %#", Event::Click { x: 4, y: 2 }),
        (b"\x1b[200~a\x1b[Db\x1b[201~", Event::Paste("a\x1b[Db".into())),
        (b"\x1b]11;rgb:00/00/00\x1b\\\x1bP>|term\x1b\\\x1b[?62;4c\x1b[3;4Rx", Event::tap(Code::Char('x'))),
    ] {
        for cut in 0..bytes.len() {
            assert_eq!(decode([&bytes[..cut], &bytes[cut..]]), std::slice::from_ref(&event), "{bytes:?} cut at {cut}");
        }
    }
}

#[test]
fn an_answer_that_stalls_is_still_no_keys() {
    let mut decoder = Decoder::default();
    let events = [(&b"\x1b[?62;"[..], 0), (b"", 900), (b"22c", 1000)].map(|(bytes, now)| decoder.feed(bytes, now));
    assert_eq!((events.concat(), decoder.answers), (Vec::new(), 1));
}

#[test]
fn escapes_in_one_read_stay_apart_and_the_last_comes_within_100_ms() {
    let mut decoder = Decoder::default();
    assert_eq!(decoder.feed(b"\x1b\x1bp\x1b", 0), [Code::Esc, Code::Esc, Code::Char('p')].map(Event::tap));
    assert_eq!(decoder.feed(b"", 99), [Event::tap(Code::Esc)]);
}

#[test]
fn a_hold_lasts_behind_other_keys_and_through_a_long_repeat_delay() {
    for others in ["\x1b[32u\x1b[32;1:3u", "\x1b[57443;3u", "\x1b[57443;3:2u"] {
        let mut decoder = Decoder::default();
        assert_eq!(decoder.feed(b"\x1b[?15u\x1b[D", 0), [key(Code::Left, Phase::Down)]);
        assert_eq!(decoder.feed(b"\x1b[1;1:2D\x1b[57443;3u", 1000), [key(Code::Left, Phase::Repeat)]);
        for now in (1500..30_000).step_by(500) {
            assert!(!decoder.feed(others.as_bytes(), now).contains(&key(Code::Left, Phase::Up)), "{others:?} at {now}");
        }
    }
}

#[test]
fn a_lost_release_is_made_up() {
    for (bytes, due) in [("\x1b[?15u\x1b[D", 1200), ("\x1b[1;1:2D", 750), ("\x1b[13;1:3u\x1b[D", 10_000)] {
        let mut decoder = Decoder::default();
        decoder.feed(bytes.as_bytes(), 0);
        assert_eq!((decoder.due(), decoder.feed(b"", due - 1)), (Some(due), vec![]));
        assert_eq!((decoder.feed(b"", due), decoder.due()), (vec![key(Code::Left, Phase::Up)], None));
    }
}

#[test]
fn a_key_comes_up_as_what_it_went_down_as() {
    for release in ["\x1b[44:60;2:3u", "\x1b[44;5:3u", "\x1b[44;3:3u"] {
        let events = Decoder::default().feed(format!("\x1b[?15u\x1b[44u{release}").as_bytes(), 0);
        assert_eq!(events, [Phase::Down, Phase::Up].map(|phase| key(Code::Char(','), phase)));
    }
}

#[test]
fn the_rest_of_a_stalled_paste_is_still_a_paste_and_keys_between_are_keys() {
    let mut decoder = Decoder::default();
    decoder.feed(b"\x1b[200~one", 0);
    assert_eq!(decoder.feed(b"", 600), [Event::Paste("one".into())]);
    assert_eq!(decoder.feed(b"x", 700), [Event::tap(Code::Char('x'))]);
    assert_eq!(decoder.feed(b"more\x1b[201~", 800), [Event::Paste("more".into())]);
    decoder.feed(b"\x1b[200~", 900);
    assert_eq!(decoder.feed(b"\x03", 1100), [Event::tap(Code::Ctrl('c'))]);
}

#[test]
fn alt_with_a_key_is_not_esc() {
    for alt in ["\x1bb", "\x1b\x7f", "\x1bP", "\x1b[", "\x1bψ"] {
        assert_eq!(decode([alt.as_bytes()]), [], "{alt:?}");
    }
    let mut typing = Decoder { is_typing: true, ..Decoder::default() };
    assert_eq!(typing.feed(b"1\x1bb\x1b\x7f\x1b\x1b[D2\x1b", 0), ['1', '2'].map(|digit| Event::tap(Code::Char(digit))));
    assert_eq!(typing.feed(b"f", 40), []);
    assert_eq!(typing.feed(b"\x1b\x03", 100), [Code::Esc, Code::Ctrl('c')].map(Event::tap));
}

#[test]
fn esc_and_a_key_from_a_script_are_both_keys() {
    let both = [Code::Esc, Code::Char('r')].map(Event::tap);
    assert_eq!(decode([&b"\x1b"[..], b"r"]), both);
    assert_eq!(decode([&b"\x1br\r"[..]])[..2], both);
    for (bytes, code) in [("\x1bq", Code::Char('q')), ("\x1b\r", Code::Enter), ("\x1b\x1b[B", Code::Down)] {
        assert_eq!(decode([bytes.as_bytes()]), [Code::Esc, code].map(Event::tap), "{bytes:?}");
    }
}

#[test]
fn a_text_field_takes_a_letter_as_typed_on_any_layout() {
    let mut typing = Decoder { is_typing: true, ..Decoder::default() };
    assert_eq!(typing.feed(b"\x1b[968::99u\x1b[968::99;5u", 0), [Code::Char('ψ'), Code::Ctrl('c')].map(Event::tap));
}

#[test]
fn the_character_typed_wins_when_it_is_ascii_and_the_keys_place_otherwise() {
    for (layout, bytes, meant) in [
        ("German, Shift-ß", "\x1b[223:63:45;2u", '?'),
        ("German, Shift-ß under Caps Lock", "\x1b[223:63:45;66u", '?'),
        ("German, ß", "\x1b[223::45u", '-'),
        ("German, Shift-7", "\x1b[55:47;2u", '/'),
        ("French, Shift-ù", "\x1b[249:37:39;2u", '%'),
        ("French, é", "\x1b[233::50u", '2'),
        ("Spanish, Shift-¡", "\x1b[161:191:61;2u", '='),
        ("Hebrew, Shift-ז", "\x1b[1494:90:122;2u", 'Z'),
        ("Russian, Shift-я", "\x1b[1103:1071:122;2u", 'z'),
    ] {
        assert_eq!(decode([bytes.as_bytes()]), [Event::tap(Code::Char(meant))], "{layout}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(4000))]

    #[test]
    fn later_keys_work_after_any_bytes(bytes in noise(), is_typing: bool) {
        let mut decoder = Decoder { is_typing, ..Decoder::default() };
        decoder.feed(&bytes, 0);
        decoder.feed(b"", 20_000);
        prop_assert_eq!(decoder.feed(b"x", 20_000), [Event::tap(Code::Char('x'))]);
    }
}
