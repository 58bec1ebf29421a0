//! The pages over HTTP, for a browser on the same machine.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::extract::{Query as Params, Request, State};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use deeds_store::StoreError;
use serde::Deserialize;
use serde_json::Value;
use tokio::net::TcpListener;

use crate::index::Query;
use crate::library::Label;
use crate::{Library, RequestError, ViewError, page};

type SharedLibrary = Arc<Mutex<Library>>;

const HEADERS: [(&str, &str); 4] = [
    ("content-security-policy", "frame-ancestors 'none'"),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("cache-control", "no-store"),
];

/// What the page can ask, as JSON in `/api?ask=`.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum ApiRequest {
    Runs,
    Overview(String),
    Verification(String),
    Choices(String),
    Rows(Query),
    Episode(String, String, u32),
    Comparison(String, String),
}

#[derive(Deserialize)]
struct ApiQuery {
    ask: String,
}

/// Serves `library` until the listener fails. The listener should be on loopback: there is no login.
pub async fn serve(listener: TcpListener, library: Library) -> std::io::Result<()> {
    let routes = Router::new()
        .route("/", get(Html(page::opening("'self'") + page::CLOSING)))
        .route("/api", get(ask))
        .route("/api/label", post(label))
        .layer(axum::middleware::from_fn(own_pages_only))
        .with_state(Arc::new(Mutex::new(library)));
    axum::serve(listener, routes).await
}

/// Why a request may not be answered. Any port will do, so that a tunnel works.
fn refusal(request: &Request) -> Option<&'static str> {
    let header = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    let host = header(header::HOST).unwrap_or_default();
    let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    // Another site can point its own name at this machine, and then counts as the same origin.
    if !["127.0.0.1", "localhost", "[::1]"].contains(&name) {
        return Some("deeds view answers only to localhost");
    }
    let is_own = match header(header::ORIGIN) {
        Some(origin) => origin.strip_prefix("http://") == Some(host),
        None => matches!(*request.method(), Method::GET | Method::HEAD),
    };
    // A link from elsewhere may open the page, but nothing from elsewhere may set the store to work.
    let site = header(header::HeaderName::from_static("sec-fetch-site"));
    let is_foreign = request.uri().path() != "/" && site.is_some_and(|site| site != "same-origin" && site != "none");
    (!is_own || is_foreign).then_some("deeds view answers only its own pages")
}

async fn own_pages_only(request: Request, next: Next) -> Response {
    let mut response = match refusal(&request) {
        Some(reason) => (StatusCode::FORBIDDEN, reason).into_response(),
        None => next.run(request).await,
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn lock(library: &SharedLibrary) -> MutexGuard<'_, Library> {
    library.lock().unwrap_or_else(PoisonError::into_inner)
}

async fn answer(work: impl FnOnce() -> Result<Value, ViewError> + Send + 'static) -> Response {
    let done = tokio::task::spawn_blocking(work);
    let error = match done.await {
        Ok(Ok(value)) => return ([(header::CONTENT_TYPE, "application/json")], value.to_string()).into_response(),
        Ok(Err(error)) => error,
        Err(error) => ViewError::Figures(error.into()),
    };
    let status = match error {
        ViewError::Store(StoreError::UnknownRun { .. } | StoreError::UnknownEpisode { .. }) => StatusCode::NOT_FOUND,
        ViewError::Request(_) => StatusCode::BAD_REQUEST,
        _ => StatusCode::INTERNAL_SERVER_ERROR,
    };
    (status, error.to_string()).into_response()
}

async fn ask(State(library): State<SharedLibrary>, Params(ApiQuery { ask }): Params<ApiQuery>) -> Response {
    answer(move || {
        let mut library = lock(&library);
        match serde_json::from_str(&ask).map_err(RequestError::Malformed)? {
            ApiRequest::Runs => library.runs(),
            ApiRequest::Overview(run) => library.overview(&run),
            ApiRequest::Verification(run) => {
                let verify = library.verification(&run)?;
                drop(library);
                verify()
            }
            ApiRequest::Choices(run) => library.choices(&run),
            ApiRequest::Rows(query) => library.rows(&query),
            ApiRequest::Episode(run, case, repeat) => library.episode(&run, &case, repeat),
            ApiRequest::Comparison(a, b) => library.comparison(&a, &b),
        }
    })
    .await
}

async fn label(State(library): State<SharedLibrary>, Json(label): Json<Label>) -> Response {
    answer(move || lock(&library).label(label)).await
}
