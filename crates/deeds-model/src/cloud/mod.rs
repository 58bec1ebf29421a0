//! Amazon Bedrock and Google's Vertex AI: the usual formats, at other addresses and behind each cloud's credentials.

mod bedrock;
mod vertex;

use std::path::PathBuf;

use deeds_credentials::{Signer, Sources};
use reqwest::header::HeaderMap;
use serde_json::Value;
use url::Url;

use crate::ConnectError;
use crate::fault::{FaultKind, RequestFault};
use crate::http::Outgoing;
use crate::provider::{CloudKind, ModelServer};
use crate::settings::{Env, parse_url};
use crate::wire::Envelope;

/// What the user has said of a model in a cloud.
pub(crate) struct Account<'a> {
    /// `PROVIDER/NAME`.
    pub(crate) name: &'a str,
    pub(crate) model: &'a str,
    pub(crate) base_url: Option<Url>,
    /// False where a key or a header takes the place of the cloud's own credentials.
    pub(crate) needs_credentials: bool,
    pub(crate) env: Env<'a>,
}

/// Each holds its credentials, unless a key takes their place.
pub(crate) enum Cloud {
    Bedrock(Option<Signer>),
    Vertex(Option<vertex::Credentials>),
}

impl Cloud {
    /// Moves the model's name from the body to the address, and the API's version from a header to the body.
    pub(crate) fn address_claude(
        &self,
        model: &str,
        envelope: Envelope<'_>,
        url: &mut Url,
        headers: &mut HeaderMap,
        body: &mut Value,
    ) {
        let Some(body) = body.as_object_mut() else { return };
        body.shift_remove("model");
        headers.remove("anthropic-version");
        let version = match self {
            Self::Bedrock(_) => bedrock::address_claude(model, envelope.stream, url, headers, body),
            Self::Vertex(_) => vertex::address_claude(model, envelope.stream, url),
        };
        body.insert("anthropic_version".into(), envelope.version.unwrap_or(version).into());
    }

    /// Adds the credentials to `request`, and gives the token among them.
    pub(crate) async fn sign(&self, request: &mut Outgoing) -> Result<Option<String>, RequestFault> {
        match self {
            Self::Bedrock(Some(signer)) => bedrock::sign(signer, request).await,
            Self::Vertex(Some(credentials)) => credentials.sign(request).await,
            Self::Bedrock(None) | Self::Vertex(None) => Ok(None),
        }
    }
}

impl Account<'_> {
    /// Finds the model's server in that cloud.
    pub(crate) fn locate(self, kind: CloudKind) -> Result<(ModelServer, Cloud), ConnectError> {
        match kind {
            CloudKind::Bedrock => bedrock::locate(self),
            CloudKind::Vertex => vertex::locate(self),
        }
    }

    fn is_claude(&self) -> bool {
        ["claude", "anthropic"].iter().any(|word| self.model.to_lowercase().contains(word))
    }

    /// The server that the user named, by the base URL or else by the first of `variables` that is set.
    fn named_server(&self, variables: &[&'static str]) -> Result<Option<Url>, ConnectError> {
        let from_env = || variables.iter().find_map(|variable| Some(parse_url(&(self.env)(variable)?, variable)));
        self.base_url.clone().map(Ok).or_else(from_env).transpose()
    }

    /// `region`, if it is fit to be part of a host's name.
    fn check_region(&self, region: Option<String>, variable: &'static str) -> Result<String, ConnectError> {
        let is_plain = |region: &String| region.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        region
            .filter(is_plain)
            .ok_or_else(|| ConnectError::Http(format!("{} needs a region: set {variable} to its name", self.name)))
    }

    /// Where credentials may be sought, short of the network.
    fn sources(&self, variables: &[&str]) -> Sources {
        let of_process = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
        let names = of_process.chain(variables.iter().map(|name| (*name).to_owned()));
        let variables = names.filter_map(|name| Some((name.clone(), (self.env)(&name)?)));
        Sources::new(variables.collect(), self.home())
    }

    fn online(&self, sources: Sources) -> Result<Sources, ConnectError> {
        Ok(sources.online(crate::http::credentials_client(self.env)?))
    }

    fn home(&self) -> Option<PathBuf> {
        (self.env)("HOME").or_else(|| (self.env)("USERPROFILE")).map(PathBuf::from)
    }
}

async fn sign_with(signer: &Signer, request: &mut Outgoing) -> Result<(), RequestFault> {
    let (mut parts, ()) = http::Request::post(request.url.as_str())
        .body(())
        .map_err(|error| RequestFault::failed(format!("the request cannot be signed: {error}")))?
        .into_parts();
    parts.headers = std::mem::take(&mut request.headers);
    signer.sign(&mut parts).await.map_err(|error| {
        let kind = if error.is_retryable() { FaultKind::NoCredentials } else { FaultKind::Denied };
        RequestFault::new(kind, format!("no usable credentials: {error}"))
    })?;
    // The client writes it again, as its version of HTTP wants it.
    parts.headers.remove("host");
    request.headers = parts.headers;
    Ok(())
}
