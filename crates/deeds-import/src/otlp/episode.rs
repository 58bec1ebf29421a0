//! The episode of one conversation, and whether it ran its course.

use std::collections::{BTreeSet, HashMap};

use deeds_evidence::{Episode, Receipt, Role};

use super::gap::TraceGap;
use super::model_call::{ModelCall, enclosing, model_calls};
use super::span::{Span, SpanKind};
use super::traces::{Trace, TraceGroup};
use super::transcript::TranscriptBuilder;
use super::value::text;
use crate::foreign::EpisodeDefaults;

pub struct EpisodeReader {
    pub defaults: EpisodeDefaults,
    pub allows_missing_parents: bool,
    /// The length of each service's longest attribute.
    pub longest: HashMap<String, usize>,
    pub services: BTreeSet<String>,
    pub models: BTreeSet<String>,
}

fn failure(span: &Span) -> Option<TraceGap> {
    span.failure.as_ref().map(|failure| TraceGap::Failed { span: span.name.clone(), kind: failure.kind.clone() })
}

/// The tool spans of a trace. A framework and its MCP client may each report a call, one inside the other.
fn tool_spans(trace: &Trace) -> impl Iterator<Item = &Span> {
    let name = |span: &Span| span.get(&["gen_ai.tool.name", "tool.name"]).map(text);
    let is_repeat = move |span: &Span| {
        let outer = enclosing(trace, span).map(|(_, outer)| outer).filter(|outer| outer.kind == SpanKind::Tool);
        outer.is_some_and(|outer| outer.library != span.library && name(outer) == name(span))
    };
    trace.spans.values().filter(move |span| span.kind == SpanKind::Tool && !is_repeat(span))
}

/// How the conversation ended. A request that failed or was cut off is no fault if its trace went on.
fn endings(calls: &[ModelCall]) -> Vec<TraceGap> {
    let last_of_trace: HashMap<u128, &ModelCall> = calls.iter().map(|call| (call.trace, call)).collect();
    let stopped =
        |call: &&ModelCall| failure(call.span).or_else(|| TraceGap::of_finish_reason(call.finish_reason.as_ref()?));
    let mut gaps: Vec<TraceGap> = last_of_trace.values().filter_map(stopped).collect();
    let mut last_calls = calls.last().into_iter().flat_map(|call| &call.output).flat_map(|reply| &reply.calls);
    // Pydantic AI gives a structured answer as a call of this tool.
    if last_calls.any(|call| !call.tool.starts_with("final_result")) {
        gaps.push(TraceGap::Unanswered);
    }
    gaps
}

impl EpisodeReader {
    /// What the spans of a trace show, whatever their messages say.
    fn gaps(&self, trace: &Trace) -> Vec<TraceGap> {
        let mut gaps = Vec::from_iter(trace.lost_a_span.then_some(TraceGap::LostSpan));
        for span in trace.spans.values() {
            let is_top = span.parent.is_none_or(|parent| !trace.spans.contains_key(&parent));
            // A span is exported when it ends, so the parents are what an unfinished trace lacks.
            if is_top && span.parent.is_some() && !span.is_entry && !self.allows_missing_parents {
                gaps.push(TraceGap::LostParent);
            }
            if span.kind == SpanKind::Agent || is_top && span.kind == SpanKind::Other {
                gaps.extend(failure(span));
            }
            gaps.extend(span.loss(self.longest.get(&span.service).copied().unwrap_or(0)));
        }
        gaps
    }

    pub fn episode(&mut self, TraceGroup { name, traces }: TraceGroup) -> Episode {
        let calls = model_calls(&traces);
        let mut tools: Vec<&Span> = traces.iter().flat_map(tool_spans).collect();
        tools.sort_by_key(|span| span.start);
        let mut tools = tools.into_iter().peekable();
        let mut transcript = TranscriptBuilder::default();
        for call in &calls {
            // A coarse clock can give a quick tool the same start as the request that follows it.
            let is_earlier =
                |tool: &&Span| tool.start < call.time || tool.end <= call.time && call.time < call.span.end;
            while let Some(tool) = tools.next_if(is_earlier) {
                transcript.add_tool_span(tool);
            }
            transcript.add_model_call(call);
        }
        tools.for_each(|tool| transcript.add_tool_span(tool));
        let (messages, mut gaps) = transcript.finish();
        // These are the agent's own reports, and no service's.
        let receipts = Receipt::from_transcript("agent", &messages);
        gaps.extend(calls.iter().flat_map(|call| call.gaps.iter().cloned()));
        gaps.extend(traces.iter().flat_map(|trace| self.gaps(trace)));
        gaps.extend(endings(&calls));
        // One empty result is an empty result. The older conventions tell it from a lost one in no other way.
        let lost_results = !receipts.is_empty() && receipts.iter().all(|receipt| receipt.result.is_empty());
        if lost_results || !messages.iter().any(|said| matches!(said.role, Role::System | Role::User)) {
            gaps.insert(TraceGap::NotCaptured);
        }

        let fault = gaps.first().map(|gap| (gap.ended(), gap.to_string()));
        let mut episode = self.defaults.episode(name, messages, fault);
        episode.evidence.receipts = receipts;
        for call in &calls {
            episode.summary.usage += call.usage;
            self.services.insert(call.span.service.clone());
            let model = call.span.get(&["gen_ai.response.model", "llm.model_name", "gen_ai.request.model"]);
            self.models.extend(model.map(text));
        }
        let spans = || traces.iter().flat_map(|trace| trace.spans.values());
        let start = spans().map(|span| span.start).min().unwrap_or(0);
        let end = spans().map(|span| span.end).max().unwrap_or(0);
        episode.summary.millis = end.saturating_sub(start) / 1_000_000;
        episode
    }
}
