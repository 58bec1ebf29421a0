//! Models by name.

use std::sync::Arc;

use async_trait::async_trait;
use deeds_evidence::ModelInfo;
use deeds_model::{Model, ModelError, Options, Reply, Request};

use crate::{Config, Error, ModelConfig};

const LOCAL: &str = "local/";

/// An embedded model that only workers load.
struct Unloaded(String);

#[async_trait]
impl Model for Unloaded {
    async fn reply(&self, _: Request<'_>) -> Result<Reply, ModelError> {
        Err(ModelError::Fatal(format!("{} is loaded only by workers", self.0)))
    }

    fn info(&self) -> ModelInfo {
        ModelInfo { name: self.0.clone(), ..ModelInfo::default() }
    }
}

/// Whether `model` runs in this process.
pub fn is_embedded(model: &ModelConfig) -> bool {
    model.name.starts_with(LOCAL)
}

/// The model that the agent of `config` uses, if it uses one.
pub fn model_of(config: &Config) -> Result<Option<ModelConfig>, Error> {
    super::needs_model(config).then(|| config.model.clone().map_or_else(default_model, Ok)).transpose()
}

fn default_model() -> Result<ModelConfig, Error> {
    #[cfg(feature = "local")]
    return Ok(ModelConfig { name: format!("{LOCAL}{}", deeds_local::DEFAULT_MODEL), base_url: None });
    #[cfg(not(feature = "local"))]
    Err(no_embedded_model())
}

/// Connects to a server's model, or loads an embedded one.
pub async fn model(config: &ModelConfig, options: &Options) -> Result<Arc<dyn Model>, Error> {
    match (config.name.strip_prefix(LOCAL), &config.base_url) {
        (None, base_url) => {
            deeds_model::connect(&config.name, &Options { base_url: base_url.clone(), ..options.clone() })
                .map_err(Error::usage)
        }
        (Some(_), Some(_)) => {
            Err(Error::usage("a `local/` model runs in this process; for a server, name it `openai/NAME`"))
        }
        (Some(_), None) if options.keyless => Ok(Arc::new(Unloaded(config.name.clone()))),
        #[cfg(feature = "local")]
        (Some(name), None) => deeds_local::load(name).await.map_err(Error::usage),
        #[cfg(not(feature = "local"))]
        (Some(_), None) => Err(no_embedded_model()),
    }
}

#[cfg(not(feature = "local"))]
fn no_embedded_model() -> Error {
    Error::usage("this build has no embedded model; name one with --model PROVIDER/NAME")
}
