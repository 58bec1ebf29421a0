//! The world and its services, through the crate's public face.
#![cfg(test)]

mod bank;
mod declared;
mod mail;
mod player;
mod world;
