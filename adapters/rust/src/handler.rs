//! What the server sends to the application.
#![allow(deprecated, reason = "2026-07-28 deprecates sampling, roots and logging, which scenarios still exercise")]

use std::collections::HashMap;
use std::sync::Arc;

use rmcp::model::{
    CreateMessageRequestParams, CreateMessageResult, ListRootsResult, LoggingMessageNotificationParam,
    ProgressNotificationParam, ProgressToken, ResourceUpdatedNotificationParam,
};
use rmcp::service::ServiceRole;
use rmcp::{ClientHandler, ErrorData, RoleClient};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::sync::Mutex;

use crate::protocol::{Options, notify, send};
use crate::release::{ElicitRequestParams, ElicitResult};

type Request = rmcp::service::RequestContext<RoleClient>;
type Notification = rmcp::service::NotificationContext<RoleClient>;
type Answer<T> = Result<T, ErrorData>;

#[derive(Clone)]
pub struct Handler {
    pub options: Options,
    /// The orders that asked for progress.
    pub calls: Arc<Mutex<HashMap<ProgressToken, i64>>>,
}

impl Handler {
    pub fn new(options: Options) -> Self {
        Self { options, calls: Arc::default() }
    }
}

fn constant<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).expect("the harness's own values are valid in every release")
}

// Without its option, a request goes to `()`, the handler that has the SDK's defaults.
impl ClientHandler for Handler {
    fn get_info(&self) -> <RoleClient as ServiceRole>::Info {
        let mut info = ClientHandler::get_info(&());
        if self.options.elicitation.is_some() {
            info.capabilities.elicitation = constant(json!({"form": {}}));
        }
        if self.options.sampling {
            info.capabilities.sampling = constant(json!({}));
        }
        if self.options.roots {
            info.capabilities.roots = constant(json!({}));
        }
        info
    }

    async fn create_message(
        &self,
        params: CreateMessageRequestParams,
        request: Request,
    ) -> Answer<CreateMessageResult> {
        if !self.options.sampling {
            return ().create_message(params, request).await;
        }
        notify("sampling/createMessage", params);
        Ok(constant(json!({"role": "assistant", "model": "scripted", "content": {"type": "text", "text": "sampled"}})))
    }

    async fn list_roots(&self, request: Request) -> Answer<ListRootsResult> {
        if !self.options.roots {
            return ().list_roots(request).await;
        }
        notify("roots/list", json!({}));
        Ok(constant(json!({"roots": [{"uri": "file:///workspace"}]})))
    }

    async fn create_elicitation(&self, params: ElicitRequestParams, request: Request) -> Answer<ElicitResult> {
        let Some(action) = &self.options.elicitation else {
            return ().create_elicitation(params, request).await;
        };
        notify("elicitation/create", params);
        let content = (action == "accept").then(|| json!({"answer": "yes"}));
        Ok(constant(json!({"action": action, "content": content})))
    }

    /// The SDK's one handler for all calls. It also gets tokens that belong to none.
    async fn on_progress(&self, params: ProgressNotificationParam, _: Notification) {
        match self.calls.lock().await.get(&params.progress_token) {
            Some(id) => send(json!({
                "event": "progress", "id": id, "progress": params.progress, "total": params.total, "message": params.message,
            })),
            None => notify("notifications/progress", params),
        }
    }

    async fn on_logging_message(&self, params: LoggingMessageNotificationParam, _: Notification) {
        notify("notifications/message", params);
    }

    async fn on_resource_updated(&self, params: ResourceUpdatedNotificationParam, _: Notification) {
        notify("notifications/resources/updated", params);
    }

    async fn on_resource_list_changed(&self, _: Notification) {
        notify("notifications/resources/list_changed", json!({}));
    }

    async fn on_tool_list_changed(&self, _: Notification) {
        notify("notifications/tools/list_changed", json!({}));
    }

    async fn on_prompt_list_changed(&self, _: Notification) {
        notify("notifications/prompts/list_changed", json!({}));
    }
}
