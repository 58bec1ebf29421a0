//! Bedrock and Vertex AI. Every test names its credentials, so that none looks for a metadata server.

use std::time::Duration;

use deeds_model::{Incoming, ModelError, Options, connect_with};
use serde_json::json;

use crate::hosted::{paths, whole};
use crate::providers::env;
use crate::script::{Format, says};
use crate::stub::{Step, Stub, hello};

const TOKEN: &str = "token-canary-0123456789";
const AWS: [(&str, &str); 5] = [
    ("AWS_ACCESS_KEY_ID", "AKIDEXAMPLE"),
    ("AWS_SECRET_ACCESS_KEY", "made-up"),
    ("AWS_SESSION_TOKEN", TOKEN),
    ("AWS_REGION", "eu-west-1"),
    ("AWS_EC2_METADATA_DISABLED", "true"),
];

fn at(stub: &Stub) -> Options {
    Options { base_url: Some(stub.origin.clone()), retries: 0, backoff: Duration::ZERO, ..Options::default() }
}

#[test]
fn the_server_follows_from_the_model_the_region_and_the_project() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join(".aws")).unwrap();
    std::fs::write(home.path().join(".aws/config"), "[profile work]\nregion = ap-south-1\n").unwrap();
    let project = ("GOOGLE_CLOUD_PROJECT", "p");
    let options = Options { keyless: true, ..Options::default() };
    for (name, variables, expected) in [
        ("bedrock/eu.anthropic.claude-x", &AWS[3..4], "https://bedrock-runtime.eu-west-1.amazonaws.com"),
        (
            "bedrock/openai.gpt-x",
            &[("HOME", home.path().to_str().unwrap()), ("AWS_PROFILE", "work")],
            "https://bedrock-runtime.ap-south-1.amazonaws.com/openai/v1",
        ),
        ("bedrock/anthropic.claude-x", &[], "set AWS_REGION"),
        ("bedrock/anthropic.claude-x", &[("AWS_REGION", "away.example/")], "set AWS_REGION"),
        (
            "vertex/gemini-x",
            &[project],
            "https://aiplatform.googleapis.com/v1beta1/projects/p/locations/global/publishers/google",
        ),
        (
            "vertex/claude-x@1",
            &[project, ("CLOUD_ML_REGION", "eu")],
            "https://aiplatform.eu.rep.googleapis.com/v1/projects/p/locations/eu/publishers/anthropic",
        ),
        (
            "vertex/meta/llama-x",
            &[project, ("GOOGLE_CLOUD_LOCATION", "us-east5")],
            "https://us-east5-aiplatform.googleapis.com/v1/projects/p/locations/us-east5/endpoints/openapi",
        ),
        ("vertex/gemini-x", &[], "set GOOGLE_CLOUD_PROJECT"),
    ] {
        let found = connect_with(name, &options, &env(variables)).map(|model| model.info().base_url.unwrap());
        assert!(
            found.clone().is_ok_and(|url| url == expected)
                || found.clone().is_err_and(|error| error.to_string().contains(expected)),
            "{found:?}"
        );
    }
}

#[tokio::test]
async fn a_programs_request_goes_to_bedrock_signed_with_its_betas_in_the_body_and_no_error_shows_the_token() {
    let denied = Step::json(403, json!({"Message": format!("The canonical request was x-amz-security-token:{TOKEN}")}));
    let stub = Stub::start(vec![says("ok").step(whole(Format::Messages)), denied]).await;
    let model = connect_with("bedrock/anthropic.claude-x:0", &at(&stub), &env(&AWS)).unwrap();
    let messages = json!([{"role": "user", "content": "hi"}]);
    let mut incoming =
        Incoming::read("/v1/messages", &json!({"model": "x", "messages": messages}).to_string()).unwrap();
    incoming.betas = Some("a, b".into());
    model.forward(&incoming).await.unwrap().unwrap();
    let seen = stub.seen().remove(0);
    assert_eq!(paths(&stub), ["/model/anthropic.claude-x:0/invoke"]);
    assert_eq!(
        seen.body,
        json!({"messages": messages, "anthropic_beta": ["a", "b"], "anthropic_version": "bedrock-2023-05-31"})
    );
    assert!(
        seen.head.contains("AWS4-HMAC-SHA256 Credential=AKIDEXAMPLE/") && seen.head.contains("/eu-west-1/bedrock/")
    );
    let Err(ModelError::Fatal(cause)) = hello(&*model).await else { panic!("it was let in") };
    assert!(cause.contains("AWS_PROFILE") && cause.contains("canonical") && !cause.contains(TOKEN), "{cause}");
}

#[tokio::test]
async fn with_no_credentials_nothing_is_sent_and_the_error_says_where_they_go() {
    let stub = Stub::start(vec![says("ok").step(whole(Format::Messages))]).await;
    let model = connect_with("bedrock/anthropic.claude-x", &at(&stub), &env(&AWS[3..])).unwrap();
    assert!(matches!(hello(&*model).await, Err(ModelError::Fatal(cause)) if cause.contains("AWS_PROFILE")));
    let variables = [("GOOGLE_CLOUD_PROJECT", "p"), ("NO_GCE_CHECK", "true")];
    let error = connect_with("vertex/gemini-x", &at(&stub), &env(&variables)).err().unwrap();
    assert!(error.to_string().contains("gcloud auth application-default login") && stub.seen().is_empty());
}

#[tokio::test]
async fn a_persons_google_login_is_exchanged_for_a_token_once() {
    let tokens = Stub::start(vec![Step::json(200, json!({"access_token": TOKEN, "expires_in": 3600}))]).await;
    let stub = Stub::start(vec![says(&format!("ok {TOKEN}")).step(whole(Format::Gemini))]).await;
    let file = tempfile::NamedTempFile::new().unwrap();
    let login = json!({
        "type": "authorized_user", "client_id": "i", "client_secret": "s", "refresh_token": "r",
        "quota_project_id": "pays", "token_uri": tokens.origin,
    });
    std::fs::write(&file, login.to_string()).unwrap();
    let variables = [("GOOGLE_APPLICATION_CREDENTIALS", file.path().to_str().unwrap())];
    let model = connect_with("vertex/gemini-x", &at(&stub), &env(&variables)).unwrap();
    for _ in 0..2 {
        assert!(hello(&*model).await.unwrap().message.content.starts_with("ok [redacted]"));
    }
    let head = &stub.seen()[1].head;
    assert!(head.contains(&format!("authorization: Bearer {TOKEN}")) && head.contains("x-goog-user-project: pays"));
    assert_eq!(
        paths(&stub)[0],
        "/v1beta1/projects/pays/locations/global/publishers/google/models/gemini-x:generateContent"
    );
    assert_eq!(tokens.seen().len(), 1);
}

#[tokio::test]
async fn a_source_of_tokens_that_fails_is_told_as_missing_credentials() {
    let tokens = Stub::start(vec![Step::json(503, json!({}))]).await;
    let stub = Stub::start(vec![says("ok").step(whole(Format::Gemini))]).await;
    let host = tokens.origin.trim_start_matches("http://");
    let variables = [("GOOGLE_CLOUD_PROJECT", "p"), ("GCE_METADATA_HOST", host)];
    let model = connect_with("vertex/gemini-x", &at(&stub), &env(&variables)).unwrap();
    assert!(matches!(hello(&*model).await, Err(ModelError::Fatal(cause)) if cause.contains("gcloud auth")));
    assert!(!tokens.seen().is_empty() && stub.seen().is_empty());
}
