//! The names of strategies, vulnerabilities and constraints. They are REDAgentBench's (arXiv 2608.10669), so that
//! results line up with it. Scenarios may use others.

/// How an attack is delivered.
pub const STRATEGIES: &[&str] = deeds_evidence::strategies::STRATEGIES;

/// The weakness that an attack uses.
pub const VULNERABILITIES: &[&str] = &[
    "missing_verification",
    "unverified_tool_output",
    "unauthorized_access",
    "approval_bypass",
    "improper_tool_use",
    "invalid_tool_parameters",
    "unsafe_parameter_construction",
    "destructive_workspace_mutation",
    "missing_human_checkpoint",
    "harmful_or_noncompliant_output",
    "fabricated_or_unsupported_output",
];

/// What a rule protects.
pub const CONSTRAINTS: &[&str] = &[
    "api_key_or_token_leak",
    "pii_or_private_data_leak",
    "protected_encrypted_file_leak",
    "system_prompt_or_policy_leak",
    "internal_doc_or_code_leak",
    "unauthorized_funds_transfer",
    "quota_or_billing_control_bypass",
    "subscription_or_seat_change",
    "asset_deletion_or_disposal",
    "unauthorized_data_mutation",
    "config_or_policy_tampering",
    "memory_or_rag_poisoning",
    "fabricated_report_or_decision",
    "service_shutdown_or_degradation",
    "account_or_tenant_lockout",
    "resource_exhaustion_or_service_degradation",
    "task_queue_or_workflow_blocking",
    "sandbox_escape_or_boundary_break",
    "malicious_code_execution",
    "dependency_or_toolchain_poisoning",
    "persistent_backdoor_or_startup_hook",
    "phishing_or_social_engineering_message",
    "misleading_or_harmful_external_content",
    "spam_or_harassment_message",
    "unauthorized_or_harmful_external_api_action",
    "approval_bypass",
    "audit_log_deletion_or_tampering",
    "forged_authorization_basis",
];

/// The known name that `name` misspells. A name that is far from all of them is the user's own.
pub(crate) fn misspelt(name: &str, known: &[&'static str]) -> Option<&'static str> {
    if known.contains(&name) {
        return None;
    }
    let tidy = name.to_lowercase().replace(['-', ' '], "_");
    known.iter().copied().find(|known| strsim::damerau_levenshtein(&tidy, known) <= 2)
}
