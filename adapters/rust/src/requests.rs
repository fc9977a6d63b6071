//! The orders that a connected client carries out.

use rmcp::ServiceError;
use rmcp::model::{CallToolRequest, ClientRequest, PingRequest, ServerResult};
use rmcp::service::PeerRequestOptions;
use serde_json::{Value, json};

use crate::client::{Client, Job};
use crate::failure::Failure;
use crate::protocol::{Outcome, decode, encode};
use crate::release;

pub async fn perform(client: &Client, job: &Job) -> Outcome {
    let order = &job.order;
    match order.op.as_str() {
        "call" => call(client, job).await,
        "list" => job.bounded(list(client, &order.kind, order.pages == "all")).await,
        "read" => {
            let params = decode(json!({"uri": order.uri}))?;
            encode(job.bounded(client.service.read().await.read_resource(params)).await?)
        }
        "prompt" => {
            let params = decode(json!({"name": order.name, "arguments": order.args()}))?;
            encode(job.bounded(client.service.read().await.get_prompt(params)).await?)
        }
        "listen" => release::listen(client, job).await,
        "ping" => request(client, job, ClientRequest::PingRequest(PingRequest::default())).await.map(|_| Value::Null),
        "close" => client.close().await,
        other => Err(Failure::broken(format!("unknown op {other}"))),
    }
}

/// The SDK has two ways to call a tool. `call_tool` answers `input_required`, but hides the progress token, and in
/// older releases cannot be cancelled. A request handle is the reverse. It is used only where `call_tool` falls short.
async fn call(client: &Client, job: &Job) -> Outcome {
    let params = decode(json!({"name": job.order.name, "arguments": job.order.args()}))?;
    let options = &client.handler.options;
    let gives_input = release::DISCOVERS && (options.elicitation.is_some() || options.sampling || options.roots);
    if !job.order.progress && (release::CANCELS_ON_DROP || gives_input) {
        return encode(job.bounded(client.service.read().await.call_tool(params)).await?);
    }
    match request(client, job, ClientRequest::CallToolRequest(CallToolRequest::new(params))).await? {
        ServerResult::CallToolResult(result) => encode(result),
        other if release::needs_input(&other) => Err(Failure::new(
            "unsupported",
            "the SDK answers input_required only in call_tool, which hides progress and, in older releases, cannot cancel",
        )),
        _ => Err(ServiceError::UnexpectedResponse.into()),
    }
}

/// Sends a request under the SDK's own timeout and cancellation.
async fn request(client: &Client, job: &Job, request: ClientRequest) -> Outcome<ServerResult> {
    let mut options = PeerRequestOptions::no_options();
    options.timeout = Some(job.order.timeout());
    let handle = client.peer.send_cancellable_request(request, options).await?;
    if job.order.progress {
        client.handler.calls.lock().await.insert(handle.progress_token.clone(), job.order.id);
    }
    // What `RequestHandle::cancel` sends, but the handle lives on to give the SDK's answer.
    let notice = decode(json!({"requestId": handle.id}))?;
    let cancel = async {
        job.cancel.cancelled().await;
        client.peer.notify_cancelled(notice).await
    };
    tokio::select! {
        biased;
        response = handle.await_response() => Ok(response?),
        Err(error) = cancel => Err(error.into()),
    }
}

async fn list(client: &Client, kind: &str, all: bool) -> Outcome {
    let peer = &client.peer;
    let items = match (kind, all) {
        ("tools", true) => encode(peer.list_all_tools().await?),
        ("tools", false) => encode(peer.list_tools(None).await?.tools),
        ("resources", true) => encode(peer.list_all_resources().await?),
        ("resources", false) => encode(peer.list_resources(None).await?.resources),
        ("prompts", true) => encode(peer.list_all_prompts().await?),
        ("prompts", false) => encode(peer.list_prompts(None).await?.prompts),
        ("templates", true) => encode(peer.list_all_resource_templates().await?),
        ("templates", false) => encode(peer.list_resource_templates(None).await?.resource_templates),
        _ => Err(Failure::broken(format!("unknown kind {kind}"))),
    }?;
    let names: Vec<&Value> = items.as_array().into_iter().flatten().map(|item| &item["name"]).collect();
    Ok(json!({"items": names}))
}
