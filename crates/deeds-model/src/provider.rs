//! The table of providers, and the way from `PROVIDER/NAME` to a client.

use std::sync::Arc;

use reqwest::header::{HeaderMap, HeaderValue};
use url::Url;

use crate::client::{Client, Endpoint};
use crate::secrets::Secrets;
use crate::wire::{self, Wire};
use crate::{Model, Options, http};

/// Looks up an environment variable.
pub(crate) type Env<'a> = &'a dyn Fn(&str) -> Option<String>;

pub(crate) struct Provider {
    names: &'static [&'static str],
    pub(crate) wire: &'static dyn Wire,
    /// The variables that may hold its key; the first that is set wins.
    pub(crate) keys: &'static [&'static str],
    key_header: &'static str,
    url_variable: &'static str,
    /// What the provider's own tools add to the value of `url_variable`.
    url_suffix: &'static str,
    default_url: Option<&'static str>,
    /// Whether it runs on the user's own machine, where it needs no key.
    self_hosted: bool,
    pub(crate) concurrency: usize,
}

const OPENAI: Provider = Provider {
    names: &["openai"],
    wire: &wire::Chat,
    keys: &["OPENAI_API_KEY"],
    key_header: "authorization",
    url_variable: "OPENAI_BASE_URL",
    url_suffix: "",
    default_url: Some("https://api.openai.com/v1"),
    self_hosted: false,
    concurrency: 16,
};

static PROVIDERS: &[Provider] = &[
    OPENAI,
    Provider { names: &["openai-responses", "responses"], wire: &wire::Responses, ..OPENAI },
    Provider {
        names: &["anthropic"],
        wire: &wire::Messages,
        keys: &["ANTHROPIC_API_KEY"],
        key_header: "x-api-key",
        url_variable: "ANTHROPIC_BASE_URL",
        url_suffix: "/v1",
        default_url: Some("https://api.anthropic.com/v1"),
        ..OPENAI
    },
    Provider {
        names: &["gemini", "google"],
        wire: &wire::Gemini,
        keys: &["GEMINI_API_KEY", "GOOGLE_API_KEY"],
        key_header: "x-goog-api-key",
        url_variable: "GOOGLE_GEMINI_BASE_URL",
        url_suffix: "/v1beta",
        default_url: Some("https://generativelanguage.googleapis.com/v1beta"),
        ..OPENAI
    },
    Provider {
        names: &["azure"],
        keys: &["AZURE_OPENAI_API_KEY"],
        key_header: "api-key",
        url_variable: "AZURE_OPENAI_ENDPOINT",
        url_suffix: "/openai/v1",
        default_url: None,
        ..OPENAI
    },
    Provider {
        names: &["openrouter"],
        keys: &["OPENROUTER_API_KEY"],
        url_variable: "OPENROUTER_BASE_URL",
        default_url: Some("https://openrouter.ai/api/v1"),
        ..OPENAI
    },
    Provider {
        names: &["ollama"],
        keys: &["OLLAMA_API_KEY"],
        url_variable: "OLLAMA_HOST",
        url_suffix: "/v1",
        default_url: Some("http://127.0.0.1:11434/v1"),
        self_hosted: true,
        concurrency: 4,
        ..OPENAI
    },
    Provider {
        names: &["vllm"],
        keys: &["VLLM_API_KEY"],
        url_variable: "VLLM_BASE_URL",
        default_url: Some("http://127.0.0.1:8000/v1"),
        self_hosted: true,
        ..OPENAI
    },
    Provider {
        names: &["llamacpp"],
        keys: &["LLAMA_API_KEY"],
        url_variable: "LLAMACPP_BASE_URL",
        default_url: Some("http://127.0.0.1:8080/v1"),
        self_hosted: true,
        concurrency: 4,
        ..OPENAI
    },
];

/// Why a model cannot be used. No text here holds a key.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConnectError {
    /// The name is not `PROVIDER/NAME` with a known provider.
    #[error(
        "`{0}` names no model: write PROVIDER/NAME, where PROVIDER is one of {providers}, \
         or local/NAME for a model that runs in this process",
        providers = provider_names()
    )]
    UnknownProvider(String),
    /// The provider needs a key.
    #[error(
        "{model} needs an API key: set {variable}, or give the base URL of a server that needs none, \
         or use a local/ model, which needs no key"
    )]
    MissingKey {
        /// `PROVIDER/NAME`.
        model: String,
        /// Where the key goes.
        variable: &'static str,
    },
    /// The variable's value cannot be sent as a key.
    #[error("{0} holds characters that no API key has: set it again")]
    BadKey(&'static str),
    /// The provider has no default server.
    #[error("{model} needs a server: set {variable}, or give a base URL")]
    MissingUrl {
        /// `PROVIDER/NAME`.
        model: String,
        /// Where the URL goes.
        variable: &'static str,
    },
    /// The server's address is not an HTTP URL.
    #[error("{origin} is not valid ({cause}): write it like http://127.0.0.1:8080/v1")]
    BadUrl {
        /// Where it came from.
        origin: &'static str,
        /// What is wrong with it.
        cause: String,
    },
    /// Certificates or proxies are set up wrongly.
    #[error("cannot set up HTTP: {0}")]
    Http(String),
}

/// Each provider that needs a key, and the variables that may hold it.
pub fn key_variables() -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
    PROVIDERS.iter().filter(|provider| !provider.self_hosted).map(|provider| (provider.names[0], provider.keys))
}

fn provider_names() -> String {
    PROVIDERS.iter().map(|provider| provider.names[0]).collect::<Vec<_>>().join(", ")
}

pub(crate) fn process_env(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.trim().is_empty())
}

/// A client of the model `PROVIDER/NAME`. Nothing is sent until it is asked for a reply.
pub fn connect(name: &str, options: &Options) -> Result<Arc<dyn Model>, ConnectError> {
    connect_with(name, options, &process_env)
}

/// [`connect`], with `env` in place of the process's environment variables.
pub fn connect_with(
    name: &str,
    options: &Options,
    env: &dyn Fn(&str) -> Option<String>,
) -> Result<Arc<dyn Model>, ConnectError> {
    let env = &|name: &str| env(name).map(|value| value.trim().to_owned()).filter(|value| !value.is_empty());
    let unknown = || ConnectError::UnknownProvider(name.into());
    let (prefix, model) = name.split_once('/').filter(|(_, model)| !model.trim().is_empty()).ok_or_else(unknown)?;
    let provider = PROVIDERS.iter().find(|provider| provider.names.contains(&prefix)).ok_or_else(unknown)?;

    let key = provider.keys.iter().find_map(|variable| Some((*variable, env(variable)?)));
    let mut base = match (&options.base_url, env(provider.url_variable), provider.default_url) {
        (Some(url), ..) => parse_url(url, "the base URL")?,
        (None, Some(value), _) => provider.url_from_variable(&value)?,
        (None, None, None) => {
            return Err(ConnectError::MissingUrl { model: name.into(), variable: provider.url_variable });
        }
        (None, None, Some(_)) if key.is_none() && !provider.self_hosted && !options.keyless => {
            return Err(ConnectError::MissingKey { model: name.into(), variable: provider.keys[0] });
        }
        (None, None, Some(url)) => parse_url(url, "the default URL")?,
    };
    if base.path() == "/" {
        base.set_path(if provider.url_suffix.is_empty() { "/v1" } else { provider.url_suffix });
    }

    let mut secrets = url_secrets(&base);
    let mut headers = HeaderMap::new();
    headers.insert("content-type", HeaderValue::from_static("application/json"));
    for (name, value) in provider.wire.headers() {
        headers.insert(*name, HeaderValue::from_static(value));
    }
    if let Some((variable, key)) = key {
        let scheme = if provider.key_header == "authorization" { "Bearer " } else { "" };
        let mut value = HeaderValue::from_str(&format!("{scheme}{key}")).map_err(|_| ConnectError::BadKey(variable))?;
        value.set_sensitive(true);
        headers.insert(provider.key_header, value);
        secrets.insert(0, key);
    }

    let mut url = base.clone();
    if let Ok(mut segments) = url.path_segments_mut() {
        segments.pop_if_empty();
    }
    let root = url.clone();
    provider.wire.route(&mut url, model, options.stream);
    let endpoint = Endpoint {
        http: http::model_client(&url, env)?,
        url,
        is_makers: provider.default_url.is_some_and(|default| default == root.as_str()),
        root,
        headers,
        secrets: Secrets(secrets),
        shown: format!("{}{}", base.origin().ascii_serialization(), base.path().trim_end_matches('/')),
    };
    Ok(Arc::new(Client::new(name, model, provider, endpoint, options)))
}

impl Provider {
    fn url_from_variable(&self, value: &str) -> Result<Url, ConnectError> {
        // `OLLAMA_HOST` is often a bare host, with or without a port.
        let bare = self.self_hosted && !value.contains("://");
        let mut url = parse_url(&if bare { format!("http://{value}") } else { value.into() }, self.url_variable)?;
        if bare && !value.contains(':') {
            let _ = url.set_port(self.default_url.and_then(|default| Url::parse(default).ok()?.port()));
        }
        let path = url.path().trim_end_matches('/');
        if !path.ends_with(self.url_suffix) && !path.ends_with("/v1") {
            url.set_path(&format!("{path}{}", self.url_suffix));
        }
        Ok(url)
    }
}

fn parse_url(text: &str, origin: &'static str) -> Result<Url, ConnectError> {
    match Url::parse(text) {
        Ok(url) if matches!(url.scheme(), "http" | "https") => Ok(url),
        Ok(_) => Err(ConnectError::BadUrl { origin, cause: "it must start with http:// or https://".into() }),
        Err(error) => Err(ConnectError::BadUrl { origin, cause: error.to_string() }),
    }
}

fn url_secrets(url: &Url) -> Vec<String> {
    let secret = |name: &str| ["key", "token", "secret", "sig"].iter().any(|part| name.to_lowercase().contains(part));
    let in_query = url.query_pairs().filter(|(name, _)| secret(name)).map(|(_, value)| value.into_owned());
    let in_front = url.password().or(Some(url.username())).filter(|secret| !secret.is_empty());
    in_front.map(str::to_owned).into_iter().chain(in_query).collect()
}
