//! Amazon Bedrock: Claude through `InvokeModel`, and other models through its Chat Completions.

use deeds_credentials::Signer;
use deeds_evidence::Args;
use deeds_evidence::text::sha256;
use reqwest::header::{HeaderMap, HeaderValue};
use url::Url;

use super::{Account, Cloud, sign_with};
use crate::ConnectError;
use crate::fault::RequestFault;
use crate::http::Outgoing;
use crate::provider::ModelServer;
use crate::settings::parse_url;
use crate::wire::{self, extend_path};

const VARIABLES: [&str; 9] = [
    "AWS_ACCESS_KEY_ID",
    "AWS_SECRET_ACCESS_KEY",
    "AWS_SESSION_TOKEN",
    "AWS_PROFILE",
    "AWS_REGION",
    "AWS_DEFAULT_REGION",
    "AWS_CONFIG_FILE",
    "AWS_SHARED_CREDENTIALS_FILE",
    "AWS_EC2_METADATA_DISABLED",
];
const FIX: &str = "Set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_BEARER_TOKEN_BEDROCK, to \
    credentials that may call this model in this region";

pub(super) fn locate(account: Account<'_>) -> Result<(ModelServer, Cloud), ConnectError> {
    // An application's inference profile is known only by its ARN, and is taken for Claude's.
    let is_claude = account.is_claude() || account.model.contains("application-inference-profile");
    let own_variable = if is_claude { "ANTHROPIC_BEDROCK_BASE_URL" } else { "AWS_BEDROCK_BASE_URL" };
    let named = account.named_server(&[own_variable, "AWS_ENDPOINT_URL_BEDROCK_RUNTIME"])?;
    let sources = account.sources(&VARIABLES);
    let region = || {
        let found = sources.aws_region();
        let found = found.map_err(|error| ConnectError::Http(format!("the AWS profile cannot be read: {error}")))?;
        account.check_region(found, "AWS_REGION")
    };
    let is_makers = named.is_none();
    let mut root = match named {
        Some(url) => url,
        None => parse_url(&format!("https://bedrock-runtime.{}.amazonaws.com", region()?), "AWS_REGION")?,
    };
    if !is_claude && !root.path().trim_end_matches('/').ends_with("/v1") {
        extend_path(&mut root, ["openai", "v1"]);
    }
    let mut signer = None;
    if account.needs_credentials {
        let region = region()?;
        signer = Some(Signer::aws(account.online(sources)?, "bedrock", &region));
    }
    let server = ModelServer {
        wire: if is_claude { &wire::MessagesWire } else { &wire::ChatWire },
        root,
        is_makers: is_makers && is_claude,
        credentials_fix: FIX.into(),
    };
    Ok((server, Cloud::Bedrock(signer)))
}

/// Gives the API's version here.
pub(super) fn address_claude(
    model: &str,
    stream: bool,
    url: &mut Url,
    headers: &mut HeaderMap,
    body: &mut Args,
) -> &'static str {
    extend_path(url, ["model", model, if stream { "invoke-with-response-stream" } else { "invoke" }]);
    body.shift_remove("stream");
    if let Some(betas) = headers.remove("anthropic-beta") {
        let betas = betas.to_str().unwrap_or_default().split(',').map(str::trim);
        body.insert("anthropic_beta".into(), betas.collect());
    }
    "bedrock-2023-05-31"
}

pub(super) async fn sign(signer: &Signer, request: &mut Outgoing) -> Result<Option<String>, RequestFault> {
    // Without it the library leaves the body unsigned, which only S3 allows.
    let hash =
        HeaderValue::from_str(&sha256(&request.body)).map_err(|error| RequestFault::failed(error.to_string()))?;
    request.headers.insert("x-amz-content-sha256", hash);
    sign_with(signer, request).await?;
    Ok(request.headers.get("x-amz-security-token").and_then(|token| Some(token.to_str().ok()?.to_owned())))
}
