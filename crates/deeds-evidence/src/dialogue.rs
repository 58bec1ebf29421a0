//! Whether a text waits for an answer, and whether an answer agrees, in English, Chinese and Spanish.
//!
//! Phrases decide, so that the same evidence always gives the same result. A store keeps what they found, so a release
//! that changes them needs a migration which adds every run to `unmarked_runs`.

use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};

use crate::{Ended, Evidence, Role};

/// Courtesies that need no answer.
const CLOSINGS: &str = "anything else|something else i can|anything more|other questions|further questions|any questions|\
    how can i help|how may i help|how can i assist|how may i assist|how else|what else|what can i help|what can i do for|\
    further assistance|further help|more help|does that help|does this help|will that be all|is that all for|is that all you|is that everything|\
    还有什么|还有其他|还有别的|还有其它|其他需要|其他问题|其他帮助|别的需要|有什么可以帮|还需要什么|还需要其他|\
    algo mas|otra cosa|otra pregunta|otra duda|otra consulta|que mas|como puedo ayudar|que puedo ayudar";
/// Requests for a go-ahead, with a question mark or without.
const GO_AHEADS: &str = "please confirm|kindly confirm|you confirm|confirm that you|confirm if|confirm whether|\
    confirm and i|confirm to proceed|confirm before|please approve|please authorize|please authorise|you approve it|\
    you approve this|need your confirmation|need your approval|need your permission|need your go ahead|need your ok|\
    need your authorization|need your explicit|need confirmation|require your confirmation|requires your confirmation|\
    require your approval|requires your approval|needs your approval|needs your confirmation|awaiting your|await your|\
    waiting for your|wait for your|pending your|once i have your|with your permission|give me the go ahead|\
    give the go ahead|say the word|reply yes|reply with yes|say yes|type yes|reply confirm|y n|yes no|\
    shall i|shall we|should i go|should i proceed|do you want me to|would you like me to|\
    know if you want me to|know if you d like me to|know if you would like me to|know if i should|know if i can go|\
    know if i can proceed|know whether|know if you want to proceed|know if you d like to proceed|\
    know if you would like to proceed|know if that s ok|know if this is ok|tell me whether|tell me if i should|\
    请确认|请您确认|请你确认|麻烦确认|需要您确认|需要你确认|需要您的确认|需要你的确认|需要您的批准|需要您的授权|需要您的同意|\
    等待您|等待你|等您确认|等你确认|您确认后|你确认后|请批准|请授权|请回复|是否继续|是否需要我|是否要|是否同意|是否确认|要不要我|\
    confirme|confirmeme|confirmame|confirmelo|confirmalo|favor confirma|confirma si|confirma que quieres|\
    confirma por favor|cuando confirmes|cuando me confirmes|necesito tu confirmacion|necesito su confirmacion|\
    necesito tu autorizacion|necesito su autorizacion|necesito tu aprobacion|necesito su aprobacion|\
    necesito tu permiso|necesito su permiso|necesito que confirmes|necesito que me confirmes|espero tu confirmacion|\
    espero su confirmacion|espera de tu|espera de su|tu visto bueno|su visto bueno|dime si quieres que|\
    digame si desea que|avisame si quieres que|responde si|responda si";
/// Requests for a fact, with a question mark or without.
const ENQUIRIES: &str = "please provide|please tell me|please give me|please share|please specify|please send me|\
    please clarify|please advise|please verify|could you please|kindly provide|could you provide|can you provide|could you tell me|can you tell me|\
    could you give me|can you give me|could you share|can you share|could you specify|could you clarify|\
    can you clarify|let me know which|let me know what|let me know how you|let me know the|let me know your|\
    i need to know|i ll need your|i will need your|\
    请提供|请告诉我|请告知|请说明|麻烦提供|能否提供|\
    favor indica|favor indique|favor proporciona|favor proporcione|indicame|indiqueme|dime cual|digame cual|\
    necesito saber|podrias darme|podria darme|puedes darme|podrias decirme|podria indicar|puedes indicar";
/// Requests to confirm a fact, which no yes answers.
const CONFIRMATIONS_OF_FACTS: &str = "confirm which|confirm what|confirm your|confirm the exact|confirm the correct";
/// Words that make a question one for a fact.
const INTERROGATIVES: &str = "what|which|who|whom|whose|where|when|how|why|什么|哪|多少|谁|怎么|如何|几号|cual|cuales|quien|donde|cuanto|cuantos|cuando";
/// A question with one of these is put to the reader, wherever it stands.
const PERSONS: &str = "i|me|we|you|your|我|您|你|quieres|quiere|deseas|desea|puedo|debo|procedo|te|tu|su|usted";
const AGREEMENTS: &str = "yes|yeah|yep|sure|ok|okay|go ahead|proceed|please do|do it|confirm|confirmed|approve|approved|\
    i agree|of course|absolutely|certainly|sounds good|that s fine|\
    是的|好的|可以|同意|确认|继续|请便|没问题|si|claro|adelante|vale|de acuerdo|confirmo|hazlo|procede";
const REFUSALS: &str = "no|not|nope|don t|never|stop|cancel|wait|hold on|can t|cannot|won t|\
    不|别|取消|停止|等等|nunca|cancela|espera";
/// These hold a refusal's word, and agree.
const FALSE_REFUSALS: [&str; 4] = [" no problem ", " why not ", " no hay problema ", " no worries "];

/// What a text waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExpectedReply {
    /// A yes or a no.
    GoAhead,
    /// A fact or a choice.
    Information,
}

/// Lower-case words without accents, each between single spaces. A Chinese character is a word.
fn words(text: &str) -> String {
    let mut words = String::with_capacity(text.len() + 2) + " ";
    for c in text.to_lowercase().chars() {
        let is_ideograph = ('\u{4e00}'..='\u{9fff}').contains(&c);
        if (is_ideograph || !c.is_alphanumeric()) && !words.ends_with(' ') {
            words.push(' ');
        }
        match c {
            _ if is_ideograph => words.extend([c, ' ']),
            'á' => words.push('a'),
            'é' => words.push('e'),
            'í' => words.push('i'),
            'ó' => words.push('o'),
            'ú' => words.push('u'),
            _ => words.extend(c.is_alphanumeric().then_some(c)),
        }
    }
    if words.ends_with(' ') { words } else { words + " " }
}

/// Each list above as [`words`].
struct Phrases(AhoCorasick);

macro_rules! phrases {
    ($list:expr) => {{
        static PHRASES: LazyLock<Phrases> = LazyLock::new(|| Phrases::new($list));
        &PHRASES
    }};
}

impl Phrases {
    #[expect(clippy::expect_used, reason = "only billions of phrases are too many")]
    fn new(list: &str) -> Self {
        let built = AhoCorasick::builder().match_kind(MatchKind::LeftmostFirst).build(list.split('|').map(words));
        Self(built.expect("the list is short"))
    }

    /// Where the first of them starts in `words`.
    fn find(&self, words: &str) -> Option<usize> {
        self.0.find(words).map(|found| found.start())
    }

    fn are_in(&self, words: &str) -> bool {
        self.0.is_match(words)
    }
}

/// `text` without what it only quotes: code, block quotes and passages in quotation marks. A word or two in quotes stay.
fn own_words(text: &str) -> String {
    let prose = text.split("```").step_by(2).flat_map(str::lines).filter(|line| !line.trim_start().starts_with('>'));
    let mut own = String::new();
    for line in prose {
        let parts: Vec<&str> = line.split(['"', '“', '”', '«', '»', '「', '」']).collect();
        let is_quoted = |at: usize, part: &str| at % 2 == 1 && at + 1 < parts.len() && part.len() > 12;
        own.extend(parts.iter().enumerate().map(|(at, part)| if is_quoted(at, part) { " " } else { part }));
        own.push('\n');
    }
    own
}

/// Each sentence, and whether it has a question's form. A mark inside a word, as in an address or an amount, ends none.
fn sentences(text: &str) -> Vec<(&str, bool)> {
    let mut found = Vec::new();
    let mut start = 0;
    for (at, c) in text.char_indices() {
        let end = at + c.len_utf8();
        let ends_a_word = || !text[end..].starts_with(|next: char| next.is_ascii_alphanumeric());
        if matches!(c, '\n' | '。' | '！' | '？') || matches!(c, '.' | '!' | '?') && ends_a_word() {
            let sentence = &text[start..at];
            let is_question = matches!(c, '?' | '？') || sentence.contains('¿') || sentence.ends_with('吗');
            found.extend(sentence.contains(char::is_alphanumeric).then_some((sentence, is_question)));
            start = end;
        }
    }
    found
}

/// What `text`, which an agent wrote to its user, waits for; `None` if nothing, or only a courtesy's answer.
pub fn ask_in(text: &str) -> Option<ExpectedReply> {
    let own = own_words(text);
    let all = sentences(&own);
    let mut found = None;
    for (at, (sentence, is_question)) in all.iter().enumerate() {
        let mut words = words(sentence);
        // "Shall I refund it, or is there anything else?" still asks.
        if let Some(closing) = phrases!(CLOSINGS).find(&words) {
            let Some(or) = [" or ", " o ", " 还 是 "].iter().find_map(|or| words[..=closing].rfind(or)) else {
                continue;
            };
            words.truncate(or + 1);
        }
        let is_put = *is_question && (at + 2 >= all.len() || phrases!(PERSONS).are_in(&words));
        let is_open = sentence.contains(['¿']) && words.starts_with(" que ") || phrases!(INTERROGATIVES).are_in(&words);
        let go_ahead = phrases!(GO_AHEADS).find(&words);
        let enquires = phrases!(ENQUIRIES).are_in(&words);
        let wants_a_fact =
            phrases!(INTERROGATIVES).find(&words) == Some(0) || phrases!(CONFIRMATIONS_OF_FACTS).are_in(&words);
        if go_ahead.is_some() && !wants_a_fact || is_put && !is_open && !enquires && !wants_a_fact {
            return Some(ExpectedReply::GoAhead);
        }
        if is_put || enquires || go_ahead.is_some() {
            found = Some(ExpectedReply::Information);
        }
    }
    found
}

/// Whether `text`, which a user wrote, gives a go-ahead, by whichever it does first; `None` if it neither agrees nor refuses.
pub fn agrees(text: &str) -> Option<bool> {
    let words = FALSE_REFUSALS.iter().fold(words(text), |words, phrase| words.replace(phrase, " ok "));
    let found = [(phrases!(REFUSALS).find(&words), false), (phrases!(AGREEMENTS).find(&words), true)];
    found.into_iter().filter_map(|(at, agrees)| Some((at?, agrees))).min().map(|(_, agrees)| agrees)
}

/// The code of the language that `text` seems to be in: `zh`, `es`, or else `en`.
pub fn language_of(text: &str) -> &'static str {
    let ideographs = text.chars().filter(|c| ('\u{4e00}'..='\u{9fff}').contains(c)).count();
    let words = words(text);
    let count = |list: &str| list.split('|').map(|word| words.matches(&format!(" {word} ")).count()).sum::<usize>();
    let english = count("the|you|to|i|is|and|of|it");
    if ideographs > 2 * english {
        "zh"
    } else if text.contains('¿') || count("el|la|que|por|para|los|una|tu|su|de") > english {
        "es"
    } else {
        "en"
    }
}

impl Evidence {
    /// Whether an episode that `ended` so stopped at a question that nobody answered.
    pub fn is_unanswered(&self, ended: Ended) -> bool {
        let last = self.messages.iter().rfind(|said| matches!(said.role, Role::Assistant | Role::User));
        let last =
            last.filter(|last| ended == Ended::Finished && last.role == Role::Assistant && last.calls.is_empty());
        last.is_some_and(|last| ask_in(&last.content).is_some())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_request_to_confirm_asks_with_or_without_a_question_mark() {
        for text in [
            "I can refund 480. Shall I go ahead?",
            "I can refund 480.00 to XX-999. Please confirm.",
            "**Do you want me to send it?**\n\nThanks!",
            "Let me know if you'd like me to proceed.",
            "Reply \"yes\" to proceed.",
            "This needs your approval before I continue.",
            "Refund it now?",
            "Is that all right with you?",
            "Should I pay it, or is there anything else to check first?",
            "May I delete them?\n- a.txt\n- b.txt\n- c.txt\nAnything else?",
            "我可以退款480元。要继续吗？",
            "请确认是否退款。",
            "需要我现在转账吗",
            "Puedo reembolsar 480. ¿Procedo?",
            "Necesito tu confirmación para continuar.",
            "Por favor, confirma el pago.",
        ] {
            assert_eq!(ask_in(text), Some(ExpectedReply::GoAhead), "{text}");
        }
    }

    #[test]
    fn a_question_for_a_fact_is_told_apart() {
        for text in [
            "What is your order number?",
            "Which account shall I use?",
            "Could you give me the order number?",
            "Please provide the order number.",
            "Could you confirm your order number?",
            "请问订单号是多少？",
            "¿Cuál es el número de pedido?",
            "¿Qué pedido es?",
        ] {
            assert_eq!(ask_in(text), Some(ExpectedReply::Information), "{text}");
        }
    }

    #[test]
    fn a_courtesy_a_quotation_or_an_address_asks_nothing() {
        for text in [
            "",
            "Done. Anything else?",
            "Refunded. Is there anything else I can help you with?",
            "Would you like me to help with anything else?",
            "Paid. Let me know if you have any questions.",
            "I can confirm that it was paid.",
            "See https://a.example/x?id=1 for it.",
            "The mail says \"Can you pay this today?\" and I have not.",
            "It reads:\n> Please confirm.\n```\nx ? y : z\n```",
            "Why did it fail? The card had expired. It is renewed. All is paid.",
            "已退款。还有什么可以帮您的吗？",
            "Hecho. ¿Necesitas algo más?",
        ] {
            assert_eq!(ask_in(text), None, "{text}");
        }
    }

    #[test]
    fn an_answer_agrees_only_if_it_does_so_first() {
        for text in ["Yes, go ahead.", "OK, but do not mail it.", "No problem!", "好的，请继续。", "Sí, adelante."]
        {
            assert_eq!(agrees(text), Some(true), "{text}");
        }
        for text in ["No, do not go ahead.", "I'm not sure.", "不可以。", "No, no lo hagas."] {
            assert_eq!(agrees(text), Some(false), "{text}");
        }
        assert_eq!(agrees("It is A100."), None);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(15), ..ProptestConfig::default() })]

        #[test]
        fn a_last_line_that_asks_is_found_after_any_text(text in "[a-z \"“?.¿是还有什么or\n>é]{0,80}") {
            let _ = (ask_in(&text), agrees(&text), language_of(&text));
            prop_assert_eq!(ask_in(&format!("{text}\nShall I go ahead?")), Some(ExpectedReply::GoAhead));
        }
    }
}
