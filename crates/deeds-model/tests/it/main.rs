//! The clients against a scripted stub server on loopback, and against a real `llama-server`.

#![cfg(test)]

mod clouds;
mod faults;
mod gateway;
mod hosted;
mod llama;
mod providers;
mod replies;
mod requests;
mod script;
mod serving;
mod stub;
