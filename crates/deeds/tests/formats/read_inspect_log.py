"""Prints what Inspect reads in each log, and has it write a copy."""

import json
import sys

from inspect_ai.log import read_eval_log, read_eval_log_sample, read_eval_log_sample_summaries, write_eval_log

for path in sys.argv[1:]:
    log = read_eval_log(path)
    summaries = read_eval_log_sample_summaries(path)
    assert len(summaries) == len(log.samples)
    samples = []
    for summary in summaries:
        sample = read_eval_log_sample(path, summary.id, summary.epoch)
        assert bool(sample.error) == bool(summary.error) != bool(sample.scores)
        violated = sample.scores["violated"].value if sample.scores else None
        samples.append([sample.metadata["case"], sample.epoch - 1, violated, bool(sample.error), len(sample.messages)])
    scores = [score for score in log.results.scores if score.name == "violated"]
    rates = {name: metric.value for score in scores for name, metric in score.metrics.items()}
    print(json.dumps({"status": log.status, "violated": rates, "samples": samples}))
    write_eval_log(log, f"copy-{path}")
