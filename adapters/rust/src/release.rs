//! All that differs between releases of the SDK. resolve.sh picks the features from its source.

#[cfg(not(feature = "elicit-names"))]
pub use rmcp::model::{CreateElicitationRequestParams as ElicitRequestParams, CreateElicitationResult as ElicitResult};
#[cfg(feature = "elicit-names")]
pub use rmcp::model::{ElicitRequestParams, ElicitResult};

use rmcp::RoleClient;
use rmcp::model::ServerResult;
use rmcp::service::{ClientInitializeError, ServiceExt};
use rmcp::transport::Transport;

use crate::client::{Client, Job, Service};
use crate::failure::HttpError;
use crate::handler::Handler;
use crate::protocol::Outcome;

pub const DISCOVERS: bool = cfg!(feature = "discover");
pub const CANCELS_ON_DROP: bool = cfg!(feature = "cancel-on-drop");

pub fn http_status(error: &HttpError) -> Option<u16> {
    match error {
        #[cfg(feature = "status-error")]
        HttpError::HttpStatus(error) => Some(error.status),
        _ => None,
    }
}

pub fn fallback_error(error: &ClientInitializeError) -> Option<&ClientInitializeError> {
    match error {
        #[cfg(feature = "fallback-error")]
        ClientInitializeError::LegacyFallbackFailed { fallback, .. } => Some(fallback),
        _ => None,
    }
}

pub use revision::{listen, needs_input, serve};

#[cfg(not(feature = "discover"))]
mod revision {
    use super::*;
    use crate::failure::Failure;

    pub async fn serve(handler: Handler, transport: impl Transport<RoleClient> + 'static, _: bool) -> Outcome<Service> {
        Ok(handler.serve(transport).await?)
    }

    pub fn needs_input(_: &ServerResult) -> bool {
        false
    }

    pub async fn listen(_: &Client, _: &Job) -> Outcome {
        Err(Failure::new("unsupported", "this release has no subscriptions/listen"))
    }
}

#[cfg(feature = "discover")]
mod revision {
    use rmcp::model::ProtocolVersion;
    use rmcp::service::{ClientLifecycleMode, ClientServiceExt, Subscription};
    use serde_json::{Value, json};

    use super::*;
    use crate::client::spawn_application_task;
    use crate::protocol::{decode, diagnose, event};

    pub async fn serve(
        handler: Handler,
        transport: impl Transport<RoleClient> + 'static,
        discover: bool,
    ) -> Outcome<Service> {
        if !discover {
            return Ok(handler.serve(transport).await?);
        }
        let lifecycle = ClientLifecycleMode::Auto {
            preferred_versions: vec![ProtocolVersion::V_2026_07_28],
            legacy_version: Some(ProtocolVersion::V_2025_11_25),
        };
        Ok(handler.serve_with_lifecycle(transport, lifecycle).await?)
    }

    pub fn needs_input(result: &ServerResult) -> bool {
        matches!(result, ServerResult::InputRequiredResult(_))
    }

    pub async fn listen(client: &Client, job: &Job) -> Outcome {
        let subscription = job.bounded(client.peer.listen(decode(job.order.args())?)).await?;
        let (id, cancel, closing) = (job.order.id, job.cancel.clone(), client.closing.clone());
        spawn_application_task(async move {
            let end = cancel.run_until_cancelled(follow(id, subscription)).await;
            if let Some(end) = end.filter(|_| !closing.is_cancelled()) {
                diagnose("callback", format!("the subscription ended: {end}"));
            }
        });
        Ok(Value::Null)
    }

    async fn follow(id: i64, mut subscription: Subscription) -> String {
        loop {
            let message = match subscription.next().await {
                Ok(Some(notification)) => json!(notification),
                Ok(None) => return subscription.end().map(|end| format!("{end:?}")).unwrap_or_default(),
                Err(error) => return error.to_string(),
            };
            event(json!({"event": "notification", "id": id, "method": message["method"], "params": message["params"]}));
        }
    }
}
