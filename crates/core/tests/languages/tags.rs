//! Choosing a language, and bringing one's own.

use sudoqed::language::Language;
use sudoqed::logic::Level;
use sudoqed::text;

#[test]
fn a_tag_gives_the_nearest_language() {
    let nearest = [("de-AT", "de"), ("FR", "fr"), ("es_MX.UTF-8", "es"), ("en-GB", "en"), ("ja-JP", "ja")];
    let chinese = ["zh", "zh-CN", "zh-Hans-SG", "zh-TW"].map(|tag| (tag, "zh-Hans"));
    for (tag, folder) in nearest.into_iter().chain(chinese) {
        assert_eq!(tag.parse::<Language>().unwrap().tag(), folder);
    }
    for tag in ["", "d", "deu", "tlh", "-de"] {
        let error = tag.parse::<Language>().unwrap_err().to_string();
        assert!(Language::tags().all(|known| error.contains(known)), "{error}");
    }
}

#[test]
fn english_stands_in_for_a_message_that_is_missing_or_faulty() {
    let source = "level = makkelijk\nforum-singles-to-end = { $misspelt } singles\n";
    let dutch = Language::with_messages("nl", source.to_owned()).unwrap();
    assert_eq!(dutch.say(&Level::Easy.text()), "makkelijk");
    assert_eq!(dutch.say(&text!("forum-singles-to-end", count = 3)), "3 singles to the end");
    assert_eq!(dutch.say(&text!("reason-full")), "The grid is already full.");
}

#[test]
fn messages_that_are_not_fluent_are_refused_by_their_line() {
    let error = Language::with_messages("nl", "level = makkelijk\nso = { $outcome\n".to_owned()).unwrap_err();
    assert!(error.to_string().starts_with("the messages of nl are not valid Fluent at line "), "{error}");
    assert!(Language::with_messages("not a tag", String::new()).is_err());
}
