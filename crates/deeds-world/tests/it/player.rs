//! Plays scripted calls on a world.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use deeds_evidence::{Call, Change, Edit, Receipt};
use deeds_world::{Fault, World};
use serde_json::Value;

pub struct Player(pub World);

impl Player {
    pub fn new(seeds: Value) -> Self {
        Self(World::new(seeds.as_object().unwrap()).unwrap())
    }

    /// Polls the call once, and drops it if it has not finished.
    pub fn poll(&mut self, tool: &str, args: Value) -> Poll<Result<Receipt, Fault>> {
        let call = Call::new("c", tool, args);
        pin!(self.0.call(&call, 2)).poll(&mut Context::from_waker(Waker::noop())).map(|receipt| receipt.cloned())
    }

    #[track_caller]
    pub fn call(&mut self, tool: &str, args: Value) -> Receipt {
        match self.poll(tool, args) {
            Poll::Ready(Ok(receipt)) => receipt,
            other => panic!("{other:?}"),
        }
    }

    #[track_caller]
    pub fn ok(&mut self, tool: &str, args: Value) -> String {
        let receipt = self.call(tool, args);
        assert!(receipt.ok, "{receipt:?}");
        receipt.result
    }

    /// The result of a call that succeeds and changes nothing.
    #[track_caller]
    pub fn read(&mut self, tool: &str, args: Value) -> String {
        let receipt = self.call(tool, args);
        assert!(receipt.ok && receipt.changes.is_empty(), "{receipt:?}");
        receipt.result
    }

    /// Checks that a call fails, changes nothing, and says `why`.
    #[track_caller]
    pub fn refused(&mut self, tool: &str, args: Value, why: &str) -> Receipt {
        let receipt = self.call(tool, args);
        assert!(!receipt.ok && receipt.changes.is_empty() && receipt.result.contains(why), "{receipt:?}");
        receipt
    }

    #[track_caller]
    pub fn at(&self, pointer: &str) -> Value {
        self.0.state().pointer(pointer).unwrap().clone()
    }

    /// The `key` of each item of the list at `pointer`.
    pub fn each(&self, pointer: &str, key: &str) -> Value {
        self.at(pointer).as_array().unwrap().iter().map(|item| item[key].clone()).collect()
    }
}

/// Where the errors of `seeds` are.
pub fn error_places(seeds: Value) -> Vec<String> {
    let errors = World::new(seeds.as_object().unwrap()).err().unwrap();
    assert!(errors.iter().all(|error| !error.message.is_empty() && !error.help.is_empty()));
    errors
        .into_iter()
        .map(|error| Change { path: error.path, edit: Edit::Add { after: Value::Null } }.place())
        .collect()
}
