//! Finds AWS and Google Cloud credentials, and signs requests with them.
//!
//! It hands out no generic type or future, so that its libraries' large, seldom-run code is built here, unoptimised.

use std::collections::HashMap;
use std::path::PathBuf;

use futures::FutureExt;
use futures::future::BoxFuture;
use reqsign_aws_v4::{DefaultCredentialProvider, PercentEncodingMode, SharedConfig};
/// Why there are no usable credentials. `is_retryable` tells whether that may pass.
pub use reqsign_core::Error;
use reqsign_core::{Context, FileRead, StaticEnv};
use reqsign_google::{
    AuthorizedUserCredentialProvider, ServiceAccountTokenCredentialProvider, StaticCredentialProvider,
    VmMetadataCredentialProvider,
};
use serde::Deserialize;
use serde_json::Value;

const GOOGLE_SCOPE: &str = "https://www.googleapis.com/auth/cloud-platform";

/// Where credentials are sought: variables, files, the commands that a profile names and, once online, servers.
#[derive(Clone)]
pub struct Sources(Context);

impl Sources {
    /// Those short of the network.
    pub fn new(variables: HashMap<String, String>, home: Option<PathBuf>) -> Self {
        let context = Context::new()
            .with_env(StaticEnv { home_dir: home, envs: variables })
            .with_file_read(SmallFiles)
            .with_command_execute(reqsign_command_execute_tokio::TokioCommandExecute)
            .with_crypto(reqsign_crypto_rustcrypto::RustCryptoProvider::new());
        Self(context)
    }

    /// These, and the servers that give tokens.
    pub fn online(self, client: reqwest::Client) -> Self {
        Self(self.0.with_http_send(reqsign_http_send_reqwest::ReqwestHttpSend::new(client)))
    }

    /// The region that AWS's variables or profile name.
    pub fn aws_region(&self) -> Result<Option<String>, Error> {
        SharedConfig::new().resolve_region(&self.0).now_or_never().unwrap_or(Ok(None))
    }
}

/// Reads without waiting, so that a profile's region is known before any runtime is.
#[derive(Debug)]
struct SmallFiles;

impl FileRead for SmallFiles {
    async fn file_read(&self, path: &str) -> Result<Vec<u8>, Error> {
        std::fs::read(path).map_err(|error| Error::unexpected(format!("cannot read {path}")).with_source(error))
    }
}

/// Why a file of JSON holds no Google credentials.
#[derive(Debug, thiserror::Error)]
pub enum GoogleFileError {
    /// It does not say what kind of account it is.
    #[error("it has no `type`")]
    NoType,
    /// A field is missing or wrong.
    #[error(transparent)]
    Fields(#[from] serde_json::Error),
    /// Its token server cannot be used.
    #[error(transparent)]
    TokenUri(#[from] Error),
}

/// Signs requests to one service, and renews its credentials as they expire.
pub struct Signer(Cloud);

enum Cloud {
    Aws(reqsign_core::Signer<reqsign_aws_v4::Credential>),
    Google(reqsign_core::Signer<reqsign_google::Credential>),
}

impl Signer {
    /// With AWS's default chain of credentials.
    pub fn aws(sources: Sources, service: &str, region: &str) -> Self {
        let requests =
            reqsign_aws_v4::RequestSigner::new(service, region).with_percent_encoding_mode(PercentEncodingMode::Double);
        Self(Cloud::Aws(reqsign_core::Signer::new(sources.0, DefaultCredentialProvider::new(), requests)))
    }

    /// With a file of Google's Application Default Credentials.
    pub fn google(Sources(context): Sources, service: &str, file: &Value) -> Result<Self, GoogleFileError> {
        let requests = reqsign_google::RequestSigner::new(service).with_scope(GOOGLE_SCOPE);
        let token_uri = file["token_uri"].as_str().unwrap_or("https://oauth2.googleapis.com/token");
        let signer = match file["type"].as_str().ok_or(GoogleFileError::NoType)? {
            "service_account" => {
                let tokens = ServiceAccountTokenCredentialProvider::new(Deserialize::deserialize(file)?);
                reqsign_core::Signer::new(context, tokens.with_scope(GOOGLE_SCOPE).with_token_uri(token_uri)?, requests)
            }
            "authorized_user" => {
                let tokens = AuthorizedUserCredentialProvider::new(Deserialize::deserialize(file)?);
                reqsign_core::Signer::new(context, tokens.with_token_uri(token_uri)?, requests)
            }
            _ => {
                let tokens = StaticCredentialProvider::new(file.to_string());
                reqsign_core::Signer::new(context, tokens.with_scope(GOOGLE_SCOPE), requests)
            }
        };
        Ok(Self(Cloud::Google(signer)))
    }

    /// With the account of the Google Cloud machine that this runs on.
    pub fn google_machine(sources: Sources, service: &str) -> Self {
        let tokens = VmMetadataCredentialProvider::new().with_scope(GOOGLE_SCOPE);
        Self(Cloud::Google(reqsign_core::Signer::new(sources.0, tokens, reqsign_google::RequestSigner::new(service))))
    }

    /// Adds the credentials to the headers of `request`.
    pub fn sign<'a>(&'a self, request: &'a mut http::request::Parts) -> BoxFuture<'a, Result<(), Error>> {
        match &self.0 {
            Cloud::Aws(signer) => signer.sign(request, None).boxed(),
            Cloud::Google(signer) => signer.sign(request, None).boxed(),
        }
    }
}
