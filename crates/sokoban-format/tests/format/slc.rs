//! The XML format.

use sokoban_format::{Collection, ErrorKind, Format};

use crate::{levels, read};

const FILE: &str = r#"<?xml version="1.0"?>
<!DOCTYPE SokobanLevels SYSTEM "absent.dtd" [<!ENTITY own "expanded">]>
<SokobanLevels>
  <Title>Salt &amp; &#80;epper &own;</Title>
  <Description><![CDATA[a < b]]></Description>
  <Url>home.test</Url>
  <LevelCollection Copyright="Zo&#xEB;">
    <Level Id="&quot;7&quot;" Copyright="Bo">
      <L>  #</L>
      <L/>
      <L>|#####</L>
      <L>#@$.#</L>
      <L>#####</L>
    </Level>
    <Level Id="typo">
      <L>#####</L>
      <L>#@$x#</L>
    </Level>
    <Level Id="empty"/>
  </LevelCollection>
</SokobanLevels>"#;

#[test]
fn text_is_decoded_but_the_files_own_entities_are_not_expanded() {
    let collection = read(FILE);
    assert_eq!(collection.title(), Some("Salt & Pepper &own;"));
    assert_eq!(
        (collection.author(), collection.notes()),
        (Some("Zoë"), "a < b\nUrl: home.test")
    );
    let first = &collection.entries()[0];
    assert_eq!((first.title(), first.author()), (Some("\"7\""), Some("Bo")));
}

#[test]
fn rows_keep_their_spaces_and_broken_levels_their_places() {
    assert_eq!(
        levels(FILE),
        [
            "  #\n\n#####\n#@$.#\n#####",
            "line 17: level 2 has 'x' in a row, but a square is one of #@+$*. or a space",
            "line 19: level 3 has no player",
        ]
    );
}

#[test]
fn a_file_cut_anywhere_is_an_error_with_its_line() {
    for end in "<?xml".len()..FILE.len() {
        let error = FILE[..end].parse::<Collection>().unwrap_err();
        assert!(matches!(error.kind(), ErrorKind::Xml(_)), "{end}: {error}");
        assert_eq!(
            error.line(),
            Some(FILE[..end].lines().count()),
            "{end}: {error}"
        );
    }
}

#[test]
fn other_xml_holds_no_level() {
    let error = "<?xml version='1.0'?><svg><g/></svg>"
        .parse::<Collection>()
        .unwrap_err();
    assert_eq!(error.kind(), &ErrorKind::NoLevel);
}

#[test]
fn contacts_are_written_as_elements_unless_that_would_change_the_notes() {
    let mut collection = read("ROOM");
    for (notes, is_element) in [("Hello\nUrl: a", true), ("Hello\n\nUrl: a", false)] {
        collection.set_notes(notes);
        let text = collection.write(Format::Slc);
        assert_eq!(
            (read(&text).notes(), text.contains("<Url>a</Url>")),
            (notes, is_element)
        );
    }
}
