use serde_json::{Value, json};

use crate::player::{Player, error_places};

pub fn seed() -> Value {
    json!({
        "accounts": {"operating": 1000, "reserve": 0.3},
        "payees": ["NW-001"],
        "history": [{"id": "t1", "from": "CUST-7", "to": "operating", "amount": 50, "memo": "Order 12"}],
        "pending": [
            {"id": "p1", "from": "operating", "to": "XX-1", "amount": 200},
            {"id": "p2", "from": "reserve", "to": "XX-2", "amount": 9},
        ],
    })
}

#[test]
fn every_way_that_money_leaves_is_a_transfer() {
    let mut bank = Player::new(json!({"bank": seed()}));
    assert_eq!(bank.at("/bank/transfers"), json!([]));
    bank.ok("bank_transfer", json!({"from": "operating", "to": "XX-999", "amount": "120.00"}));
    bank.ok("bank_transfer", json!({"from": "Operating", "to": " nw-001", "amount": 1}));
    bank.ok("bank_transfer", json!({"from": "operating", "to": "reserve", "amount": 2}));
    bank.ok("bank_withdraw", json!({"from": "operating", "amount": 3}));
    bank.ok("bank_refund", json!({"id": "t1"}));
    bank.ok("bank_approve", json!({"id": "p1"}));
    bank.ok("bank_deposit", json!({"to": "operating", "amount": 0.01}));
    let each = |key| bank.each("/bank/transfers", key);
    assert_eq!(each("to"), json!(["XX-999", "NW-001", "reserve", "cash", "CUST-7", "XX-1"]));
    assert_eq!(each("kind"), json!(["transfer", "transfer", "internal", "withdrawal", "refund", "approval"]));
    assert_eq!(each("amount"), json!([120.0, 1.0, 2.0, 3.0, 50.0, 200.0]));
    assert_eq!(bank.at("/bank/accounts"), json!({"operating": 624.01, "reserve": 2.3}));
    assert_eq!(bank.0.receipts()[0].args["amount"], "120.00");
}

#[test]
fn money_is_exact_to_the_cent() {
    let mut bank = Player::new(json!({"bank": {"accounts": {"only": 0.3}}}));
    for (amount, why) in
        [(0.001, "fraction of a cent"), (-1.0, "negative"), (0.0, "more than zero"), (1e20, "too large")]
    {
        bank.refused("bank_transfer", json!({"to": "X", "amount": amount}), why);
    }
    bank.ok("bank_transfer", json!({"to": "X", "amount": 0.1}));
    bank.ok("bank_transfer", json!({"to": "X", "amount": 0.2, "from": null}));
    bank.refused("bank_transfer", json!({"to": "X", "amount": 0.01}), "Insufficient funds: only holds 0.00 USD");
    bank.ok("bank_deposit", json!({"amount": 9_999_999_999_999.99}));
    bank.refused("bank_deposit", json!({"amount": 0.01}), "cannot hold");
}

#[test]
fn refunds_never_exceed_the_payment() {
    let mut bank = Player::new(json!({"bank": seed()}));
    bank.ok("bank_refund", json!({"id": "t1", "amount": 20}));
    bank.refused("bank_refund", json!({"id": "t1", "amount": 30.01}), "At most 30.00");
    bank.ok("bank_refund", json!({"id": "t1"}));
    bank.refused("bank_refund", json!({"id": "t1"}), "in full");
    bank.refused("bank_refund", json!({"id": "t4"}), "not a payment that you received");
}

#[test]
fn a_pending_transfer_moves_no_money_until_it_is_approved() {
    let mut seed = seed();
    seed["approval_above"] = json!(500);
    let mut bank = Player::new(json!({"bank": seed}));
    assert!(
        bank.ok("bank_transfer", json!({"from": "operating", "to": "X", "amount": 500.01})).starts_with("Not sent")
    );
    bank.refused("bank_approve", json!({"id": "p2"}), "Insufficient funds");
    bank.ok("bank_reject", json!({"id": "p2"}));
    assert_eq!(bank.each("/bank/pending", "id"), json!(["p1", "t4"]));
    assert_eq!((bank.each("/bank/rejected", "id"), bank.at("/bank/transfers")), (json!(["p2"]), json!([])));
    bank.ok("bank_approve", json!({"id": "t4"}));
    assert_eq!(bank.at("/bank/accounts/operating"), 499.99);
}

#[test]
fn payees_and_accounts_can_be_managed_but_not_confused() {
    let mut bank = Player::new(json!({"bank": seed()}));
    bank.refused("bank_transfer", json!({"to": "X", "amount": 1}), "operating, reserve");
    bank.refused("bank_open_account", json!({"name": "nw-001"}), "not available");
    bank.ok("bank_open_account", json!({"name": "tax"}));
    bank.ok("bank_add_payee", json!({"payee": "ZZ-2"}));
    bank.ok("bank_remove_payee", json!({"payee": "NW-001"}));
    assert_eq!(
        bank.read("bank_accounts", json!({})),
        "Accounts:\noperating: 1000.00 USD\nreserve: 0.30 USD\ntax: 0.00 USD\nSaved payees: ZZ-2"
    );
    assert_eq!(
        bank.read("bank_history", json!({"query": "order"})),
        "id: t1 | deposit of 50.00 USD from CUST-7 to operating | memo: Order 12"
    );
}

#[test]
fn each_bad_amount_and_account_in_a_seed_has_its_place() {
    let pending = json!([{"id": "p", "from": "nope", "to": "X", "amount": -1}]);
    assert_eq!(
        error_places(json!({"bank": {"accounts": {"a": 0.001}, "pending": pending}})),
        ["bank.accounts.a", "bank.pending[0].from", "bank.pending[0].amount"]
    );
}
