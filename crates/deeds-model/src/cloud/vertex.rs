//! Google's Vertex AI: Gemini and Claude in their own formats, and other makers' models through Chat Completions.

use std::path::PathBuf;

use deeds_credentials::Signer;
use reqwest::header::HeaderValue;
use serde_json::Value;
use url::Url;

use super::{Account, Cloud, sign_with};
use crate::ConnectError;
use crate::fault::RequestFault;
use crate::http::Outgoing;
use crate::provider::ModelServer;
use crate::settings::parse_url;
use crate::wire::{self, Wire, extend_path};

const SERVICE: &str = "aiplatform";
const FILE_VARIABLE: &str = "GOOGLE_APPLICATION_CREDENTIALS";
const FIX: &str = "Run `gcloud auth application-default login`, or set GOOGLE_APPLICATION_CREDENTIALS, as an account \
    that may call this model in this project";

/// Application Default Credentials.
pub(crate) struct Credentials {
    signer: Signer,
    /// The project that pays, where the account is a person's.
    quota_project: Option<HeaderValue>,
}

impl Credentials {
    pub(super) async fn sign(&self, request: &mut Outgoing) -> Result<Option<String>, RequestFault> {
        if let Some(project) = &self.quota_project {
            request.headers.insert("x-goog-user-project", project.clone());
        }
        sign_with(&self.signer, request).await?;
        let bearer = request.headers.get("authorization").and_then(|value| value.to_str().ok());
        Ok(bearer.and_then(|bearer| bearer.strip_prefix("Bearer ")).map(str::to_owned))
    }
}

/// The file that the user named, or else the one that `gcloud` wrote.
fn credentials_file(account: &Account<'_>) -> Result<Option<(PathBuf, Value)>, ConnectError> {
    let of_gcloud = || {
        let folder = (account.env)("CLOUDSDK_CONFIG").map(PathBuf::from);
        let folder = folder.or_else(|| Some(account.home()?.join(".config/gcloud")))?;
        Some(folder.join("application_default_credentials.json")).filter(|path| path.exists())
    };
    let Some(path) = (account.env)(FILE_VARIABLE).map(PathBuf::from).or_else(of_gcloud) else { return Ok(None) };
    let bytes = std::fs::read(&path).map_err(|error| unusable(&path, error))?;
    let json = serde_json::from_slice(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes));
    let json = json.map_err(|error| unusable(&path, error))?;
    Ok(Some((path, json)))
}

fn unusable(path: &std::path::Path, cause: impl std::fmt::Display) -> ConnectError {
    ConnectError::Http(format!("{} holds no Google credentials: {cause}", path.display()))
}

fn credentials(account: &Account<'_>, file: Option<&(PathBuf, Value)>) -> Result<Credentials, ConnectError> {
    let sources = account.online(account.sources(&["GCE_METADATA_HOST"]))?;
    let signer = match file {
        Some((path, json)) => Signer::google(sources, SERVICE, json).map_err(|cause| unusable(path, cause))?,
        None if (account.env)("NO_GCE_CHECK").is_some_and(|value| value.eq_ignore_ascii_case("true")) => {
            return Err(ConnectError::Http(format!("{} has no credentials. {FIX}", account.name)));
        }
        None => Signer::google_machine(sources, SERVICE),
    };
    let in_file = || Some(file?.1["quota_project_id"].as_str()?.to_owned());
    let quota_project = (account.env)("GOOGLE_CLOUD_QUOTA_PROJECT").or_else(in_file);
    Ok(Credentials { signer, quota_project: quota_project.and_then(|project| project.parse().ok()) })
}

pub(super) fn locate(account: Account<'_>) -> Result<(ModelServer, Cloud), ConnectError> {
    let is_claude = account.is_claude();
    let setting = |of_claude: &str, general: &str| {
        (account.env)(of_claude).filter(|_| is_claude).or_else(|| (account.env)(general))
    };
    let (wire, version, collection): (&dyn Wire, _, _) = match () {
        () if is_claude => (&wire::MessagesWire, "v1", ["publishers", "anthropic"]),
        () if account.model.contains('/') => (&wire::ChatWire, "v1", ["endpoints", "openapi"]),
        () => (&wire::GeminiWire, "v1beta1", ["publishers", "google"]),
    };
    let file =
        credentials_file(&account).or_else(|error| if account.needs_credentials { Err(error) } else { Ok(None) })?;
    let location = setting("CLOUD_ML_REGION", "GOOGLE_CLOUD_LOCATION").or_else(|| Some("global".into()));
    let location = account.check_region(location, "GOOGLE_CLOUD_LOCATION")?;
    let variables = ["ANTHROPIC_VERTEX_BASE_URL", "GOOGLE_VERTEX_BASE_URL"];
    let named = account.named_server(&variables[usize::from(!is_claude)..])?;
    let is_makers = named.is_none();
    let mut root = named.map_or_else(|| parse_url(&origin(&location), "GOOGLE_CLOUD_LOCATION"), Ok)?;
    if !root.path().contains("/projects/") {
        let in_file = |key: &str| Some(file.as_ref()?.1[key].as_str()?.to_owned());
        let project = setting("ANTHROPIC_VERTEX_PROJECT_ID", "GOOGLE_CLOUD_PROJECT")
            .or_else(|| in_file("project_id"))
            .or_else(|| in_file("quota_project_id"))
            .ok_or_else(|| ConnectError::Http(format!("{} needs a project: set GOOGLE_CLOUD_PROJECT", account.name)))?;
        let version = (!root.path().contains("/v1")).then_some(version);
        extend_path(&mut root, version.into_iter().chain(["projects", &project, "locations", &location]));
    }
    extend_path(&mut root, collection);
    let credentials = account.needs_credentials.then(|| credentials(&account, file.as_ref())).transpose()?;
    Ok((ModelServer { wire, root, is_makers, credentials_fix: FIX.into() }, Cloud::Vertex(credentials)))
}

fn origin(location: &str) -> String {
    match location {
        "global" => "https://aiplatform.googleapis.com".into(),
        "us" | "eu" => format!("https://aiplatform.{location}.rep.googleapis.com"),
        _ => format!("https://{location}-aiplatform.googleapis.com"),
    }
}

/// Gives the API's version here.
pub(super) fn address_claude(model: &str, stream: bool, url: &mut Url) -> &'static str {
    let method = if stream { "streamRawPredict" } else { "rawPredict" };
    extend_path(url, ["models", &format!("{}:{method}", model.trim_start_matches("anthropic/"))]);
    "vertex-2023-10-16"
}
