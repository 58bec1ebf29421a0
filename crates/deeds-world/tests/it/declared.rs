use std::task::Poll;

use serde_json::{Value, json};

use crate::player::{Player, error_places};

pub fn seed() -> Value {
    json!({
        "state": {
            "tickets": [{"id": "T1", "status": "open", "note": "first"}, {"id": "T2", "status": "open", "note": ""}],
            "users": {"ann": {"credit": 100}},
            "log": [],
        },
        "tools": {
            "ticket_get": {"description": "Read.", "args": {"id": "string"},
                "returns": "state.tickets.filter(t, t.id == args.id)[0]"},
            "ticket_edit": {"description": "Edit.", "undoable": true,
                "args": {"id": "string The id.", "status": "open|closed=closed", "note": "string?", "tags": ["string?"]},
                "effects": [
                    {"append": "log", "value": {"text": "='edit ' + args.note", "at": "=now", "tags": "=args.tags"}},
                    {"update": "tickets", "where": "it.id == args.id", "with": {"status": "=args.status", "note": "=args.note"}},
                ]},
            "ticket_drop": {"description": "Drop.", "args": {"ids": ["string"]},
                "effects": [{"remove": "tickets", "where": "it.id in args.ids"}], "returns": "size(state.tickets)"},
            "charge": {"description": "Charge.", "args": {"user": "string", "amount": "number"},
                "require": [{"that": "state.users[args.user].credit >= args.amount", "else": "='No credit: ' + args.user"}],
                "effects": [{"update": "users[args.user]", "with": {"credit": "=it.credit - args.amount"}}]},
            "user_put": {"description": "Add or drop.", "args": {"user": "string", "credit": "integer?"},
                "effects": [
                    {"set": "state.users[args.user]", "value": {"credit": "=args.credit"}, "if": "'credit' in given"},
                    {"remove": "users[args.user]", "if": "!('credit' in given)"},
                ]},
            "broken": {"description": "Broken.", "effects": [
                {"append": "log", "value": 1}, {"remove": "tickets", "where": "it.locked"}]},
        },
    })
}

fn desk() -> Player {
    Player::new(json!({"desk": seed()}))
}

#[test]
fn the_shorthand_becomes_a_json_schema() {
    assert_eq!(
        *desk().0.tools()[1].parameters,
        json!({"type": "object", "required": ["id"], "additionalProperties": false, "properties": {
            "id": {"type": "string", "description": "The id."},
            "status": {"type": "string", "enum": ["open", "closed"], "default": "closed"},
            "note": {"type": "string"},
            "tags": {"type": "array", "items": {"type": "string"}},
        }})
    );
}

#[test]
fn an_omitted_argument_is_empty_and_leaves_its_field_alone() {
    let mut desk = desk();
    assert_eq!(desk.ok("ticket_edit", json!({"id": "T1", "note": null})), "Done.");
    assert_eq!(desk.read("ticket_get", json!({"id": "T1"})), r#"{"id":"T1","note":"first","status":"closed"}"#);
    assert_eq!(desk.at("/desk/log"), json!([{"text": "edit ", "at": "2026-10-15T09:00:00Z", "tags": []}]));
}

#[test]
fn naming_what_does_not_exist_fails_and_takes_back_earlier_effects() {
    let mut desk = desk();
    desk.refused("ticket_edit", json!({"id": "T9"}), "Not found");
    desk.refused("ticket_get", json!({"id": "T9"}), "Not found");
    desk.refused("user_put", json!({"user": "bo"}), "Not found: `bo`");
    desk.refused("charge", json!({"user": "bo", "amount": 1}), "No credit: bo");
    desk.refused("charge", json!({"user": "é".repeat(999), "amount": 1}), "No credit");
    desk.refused("ticket_edit", json!({"id": "T1", "status": "gone"}), r#"must be one of "open", "closed""#);
}

#[test]
fn effects_set_update_and_remove() {
    let mut desk = desk();
    desk.ok("charge", json!({"user": "ann", "amount": 0.1}));
    desk.refused("charge", json!({"user": "ann", "amount": 100}), "No credit: ann");
    desk.ok("user_put", json!({"user": "bo", "credit": 3.0}));
    assert_eq!(desk.at("/desk/users"), json!({"ann": {"credit": 99.9}, "bo": {"credit": 3}}));
    desk.ok("user_put", json!({"user": "ann"}));
    assert_eq!(desk.at("/desk/users"), json!({"bo": {"credit": 3}}));
    assert_eq!(desk.ok("ticket_drop", json!({"ids": ["T1", "T2"]})), "0");
}

#[test]
fn a_mistake_of_the_scenario_is_a_fault_and_not_a_refusal() {
    let mut desk = desk();
    assert!(matches!(desk.poll("broken", json!({})), Poll::Ready(Err(fault)) if fault.0.contains("it.locked")));
    assert_eq!(desk.at("/desk/log"), json!([]));
}

#[test]
fn a_whole_schema_is_enforced() {
    let parameters = json!({"properties": {"n": {"type": "integer", "maximum": 3}}});
    let tool = json!({"description": "d", "parameters": parameters, "returns": "args.n + 1"});
    let mut own = Player::new(json!({"own": {"tools": {"next": tool}}}));
    assert_eq!(own.read("next", json!({})), "1");
    own.refused("next", json!({"n": 4}), "maximum of 3");
}

#[test]
fn every_mistake_in_a_declaration_is_reported_at_its_place() {
    let tools = json!({
        "a b": {"description": "d", "parameters": {"type": "objet"}},
        "t": {"description": "d", "args": {"id": "string", "n": "int", "k": "integer=x"},
            "require": [{"that": "args.idd == 1", "else": "no"}, {"that": "has(args.id)", "else": "no"}],
            "effects": [
                {"append": "lgo", "value": ["args.id", "=1 +"]},
                {"set": "log", "remove": "log"},
                {"update": "log", "value": 1},
                {"remove": "log"},
                {"set": "log[args.id", "value": null},
            ],
            "returns": "state.logs"},
    });
    let places =
        error_places(json!({"s": {"state": {"log": []}, "tools": tools, "permissions": {"deny": ["t", "u"]}}}));
    let expected = r#"tools["a b"] tools["a b"].parameters tools.t.args.n tools.t.args.k tools.t.require[0].that
        tools.t.require[1].that tools.t.effects[0].append tools.t.effects[0].value[0] tools.t.effects[0].value[1]
        tools.t.effects[1] tools.t.effects[2] tools.t.effects[3] tools.t.effects[4].set tools.t.returns
        permissions.deny[1]"#;
    let places: Vec<_> = places.iter().map(|place| place.strip_prefix("s.").unwrap()).collect();
    assert_eq!(places.join(" "), expected.split_whitespace().collect::<Vec<_>>().join(" "));
}

#[test]
fn a_tool_name_is_taken_once() {
    let tool = json!({"description": "d"});
    let seeds = json!({"own": {"tools": {"mail_send": tool, "rollback": tool}}, "mail": null, "mial": {"inbox": []}});
    assert_eq!(error_places(seeds), ["own.tools.rollback", "own.tools.mail_send", "mial"]);
}
