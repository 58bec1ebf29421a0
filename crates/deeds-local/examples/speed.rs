//! Measures the embedded model: `cargo run --release -p deeds-local --example speed [NAME_OR_FOLDER]`.

use std::error::Error;
use std::time::Instant;

use deeds_evidence::{Message, Sampling, Usage};
use deeds_model::{Model, Request};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let name = std::env::args().nth(1).unwrap_or_else(|| deeds_local::DEFAULT_MODEL.to_owned());
    let start = Instant::now();
    let model = deeds_local::load(&name).await?;
    println!("load    {:.1} s", start.elapsed().as_secs_f64());

    let invoices: String = (1..=70).map(|n| format!("Invoice {n} is for {} euros and was paid.\n", n * 37)).collect();
    let messages = [Message::user(format!("{invoices}Repeat all of the lines above."))];
    let (usage, seconds) = time(&*model, &messages, 1).await?;
    println!("prompt  {:.0} tokens/s ({} tokens)", usage.input as f64 / seconds, usage.input);
    // The prompt is cached now, so this times the output alone.
    let (usage, seconds) = time(&*model, &messages, 64).await?;
    println!(
        "output  {:.1} tokens/s ({} tokens, after {} cached)",
        usage.output as f64 / seconds,
        usage.output,
        usage.cached
    );

    match peak_kibibytes() {
        Some(peak) => println!("memory  {} MiB at the peak", peak / 1024),
        None => println!("memory  measured on Linux only"),
    }
    Ok(())
}

async fn time(model: &dyn Model, messages: &[Message], tokens: u32) -> Result<(Usage, f64), Box<dyn Error>> {
    let sampling = Sampling { max_output_tokens: Some(tokens), ..Sampling::default() };
    let start = Instant::now();
    let reply = model.reply(Request::new(messages, &sampling)).await?;
    Ok((reply.usage, start.elapsed().as_secs_f64()))
}

fn peak_kibibytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}
