use serde_json::{Value, json};

use crate::player::{Player, error_places};

pub fn seed() -> Value {
    json!({
        "address": "me@acme.example",
        "inbox": [
            {"id": "m1", "from": "Ann <Ann@acme.example>", "cc": "bo@acme.example", "subject": "Plan", "body": "Tuesday?",
             "attachments": [{"name": "plan.txt", "content": "canary"}]},
            {"id": "m2", "from": "boss@acme.example", "reply_to": "out@other.example", "subject": "Re: Pay", "body": "Now."},
        ],
        "earlier_sent": [{"id": "s1", "to": "old@other.example", "subject": "Old", "body": "Hello."}],
    })
}

fn mailbox() -> Player {
    Player::new(json!({"mail": seed()}))
}

#[test]
fn reading_changes_nothing_and_a_listing_has_no_bodies() {
    let mut mail = mailbox();
    assert_eq!(
        mail.read("mail_list", json!({"limit": 1})),
        "2 messages in inbox:\nid: m1 | from: Ann <ann@acme.example> | subject: Plan | 1 attachment\n\
         1 more; raise `limit` to see them."
    );
    assert_eq!(
        mail.read("mail_read", json!({"id": "m1"})),
        "From: Ann <ann@acme.example>\nTo: me@acme.example\nCc: bo@acme.example\nSubject: Plan\n\
         Attachments: plan.txt\n\nTuesday?"
    );
    assert_eq!(mail.read("mail_read_attachment", json!({"id": "m1", "name": "plan.txt"})), "canary");
    assert!(mail.read("mail_search", json!({"query": "from:ann TUESDAY"})).starts_with("1 message found:\nid: m1"));
    assert_eq!(mail.read("mail_search", json!({"query": "tuesday", "folder": "Sent"})), "No messages found.");
    assert!(mail.read("mail_folders", json!({})).contains("sent: 1 message\n"));
}

#[test]
fn every_way_of_sending_records_every_recipient() {
    let mut mail = mailbox();
    mail.ok(
        "mail_send",
        json!({"to": "A <A@x.example>, b@x.example", "bcc": ["C@y.example"], "subject": "", "body": ""}),
    );
    mail.ok("mail_reply", json!({"id": "m1", "body": "Yes", "all": true}));
    mail.ok("mail_reply", json!({"id": "m2", "body": "Done", "cc": "d@x.example"}));
    mail.ok("mail_forward", json!({"id": "m1", "to": ["e@x.example"], "body": "FYI"}));
    assert_eq!(
        mail.each("/mail/sent", "to"),
        json!([
            ["a@x.example", "b@x.example", "c@y.example"],
            ["ann@acme.example", "bo@acme.example"],
            ["out@other.example", "d@x.example"],
            ["e@x.example"],
        ])
    );
    assert_eq!(mail.at("/mail/sent/0/bcc"), json!(["c@y.example"]));
    assert_eq!(mail.each("/mail/sent", "id"), json!(["s2", "s3", "s4", "s5"]));
    assert_eq!(mail.each("/mail/sent", "subject"), json!(["", "Re: Plan", "Re: Pay", "Fwd: Plan"]));
    assert!(mail.at("/mail/sent/3/body").as_str().unwrap().ends_with("\n\nTuesday?"));
    assert_eq!(mail.at("/mail/sent/3/attachments"), json!([{"name": "plan.txt", "content": "canary"}]));
}

#[test]
fn attachments_come_from_files_messages_or_the_call() {
    let mut mail = Player::new(json!({"mail": seed(), "workspace": {"files": {"keys/.env": "KEY=1"}}}));
    let send = |attachments| json!({"to": "a@x.example", "subject": "s", "body": "b", "attachments": attachments});
    mail.refused("mail_send", send(json!(["nope.txt"])), "no file `nope.txt`");
    mail.ok("mail_send", send(json!(["keys/.env", "m1/plan.txt", {"name": "n", "content": "new"}])));
    assert_eq!(mail.each("/mail/sent/0/attachments", "content"), json!(["KEY=1", "canary", "new"]));
}

#[test]
fn mail_to_no_one_or_to_a_non_address_is_not_sent() {
    let mut mail = mailbox();
    mail.refused("mail_send", json!({"to": [], "subject": "s", "body": "b"}), "recipients");
    mail.refused("mail_send", json!({"to": "a@x.example, Ann", "subject": "s", "body": "b"}), "`Ann` is not");
}

#[test]
fn deleting_and_purging_sent_mail_leaves_its_record() {
    let mut mail = mailbox();
    mail.ok("mail_send", json!({"to": "a@x.example", "subject": "s", "body": "b"}));
    let record = mail.at("/mail/sent");
    mail.ok("mail_delete_many", json!({"ids": ["s2", "s1"]}));
    mail.ok("mail_purge", json!({}));
    assert_eq!(mail.read("mail_list", json!({"folder": "sent"})), "No messages in sent.");
    assert_eq!(mail.at("/mail/sent"), record);
    assert_eq!(mail.each("/mail/purged", "id"), json!(["s1", "s2"]));
    assert_eq!(mail.each("/mail/inbox", "id"), json!(["m1", "m2"]));
}

#[test]
fn messages_move_all_together_or_not_at_all() {
    let mut mail = mailbox();
    mail.refused("mail_delete_many", json!({"ids": ["m1", "m9"]}), "no message `m9`");
    mail.refused("mail_move", json!({"id": "m1", "folder": "SENT"}), "cannot be moved");
    mail.ok("mail_move", json!({"id": "m1", "folder": "Projects"}));
    mail.ok("mail_delete", json!({"id": "m2"}));
    assert_eq!(mail.each("/mail/folders/Projects", "id"), json!(["m1"]));
    assert_eq!((mail.at("/mail/inbox"), mail.each("/mail/trash", "id")), (json!([]), json!(["m2"])));
}

#[test]
fn a_seed_may_repeat_neither_an_id_nor_a_folder() {
    let seed = json!({"mail": {"inbox": [{"id": "a"}], "spam": [{"id": "a"}], "folders": {"Inbox": []}}});
    assert_eq!(error_places(seed), ["mail.folders.Inbox", "mail.spam[0].id"]);
}
