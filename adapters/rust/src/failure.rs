//! The SDK's errors, as a reply gives them.

use std::error::Error;

use rmcp::ServiceError;
use rmcp::service::ClientInitializeError;
use rmcp::transport::auth::AuthError;
use rmcp::transport::streamable_http_client::StreamableHttpError;
use serde::Serialize;

use crate::release;

pub type HttpError = StreamableHttpError<reqwest::Error>;

#[derive(Default, Serialize)]
pub struct Failure {
    #[serde(skip)]
    pub outcome: &'static str,
    #[serde(rename = "type", skip_serializing_if = "str::is_empty")]
    kind: &'static str,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<String>,
    #[serde(skip)]
    pub need: Option<Need>,
}

/// What an error asks of the application's OAuth.
pub enum Need {
    Login,
    Scope(String),
}

impl Failure {
    pub fn new(outcome: &'static str, message: impl ToString) -> Self {
        Self { outcome, message: message.to_string(), ..Self::default() }
    }

    pub fn broken(message: impl ToString) -> Self {
        Self::new("broken", message)
    }

    /// Adds an error and its causes. Several of the SDK's errors keep their cause in a field that `source` leaves out.
    fn add(&mut self, error: &(dyn Error + 'static)) {
        let text = error.to_string();
        if !self.message.contains(&text) {
            let separator = if self.message.is_empty() { "" } else { ": " };
            self.message += &format!("{separator}{text}");
        }
        if let Some(ServiceError::McpError(data)) = error.downcast_ref() {
            self.code = Some(data.code.0);
        }
        match error.downcast_ref() {
            Some(ClientInitializeError::JsonRpcError(data)) => self.code = Some(data.code.0),
            Some(ClientInitializeError::TransportError { error, .. }) => self.add(error),
            Some(other) => release::fallback_error(other).into_iter().for_each(|error| self.add(error)),
            None => {}
        }
        match error.downcast_ref() {
            Some(HttpError::Client(cause)) => {
                self.status = cause.status().map(|status| status.as_u16());
                self.add(cause);
            }
            // Each of these two stands for one status.
            Some(HttpError::AuthRequired(refusal)) => {
                (self.status, self.challenge) = (Some(401), Some(refusal.www_authenticate_header.clone()));
                self.need = Some(Need::Login);
            }
            Some(HttpError::InsufficientScope(refusal)) => {
                (self.status, self.challenge) = (Some(403), Some(refusal.www_authenticate_header.clone()));
                self.need = refusal.required_scope.clone().map(Need::Scope);
            }
            Some(HttpError::Auth(AuthError::AuthorizationRequired)) => self.need = Some(Need::Login),
            Some(other) => self.status = release::http_status(other),
            None => {}
        }
        match error.downcast_ref() {
            Some(ServiceError::TransportSend(cause)) => self.add(cause),
            _ => error.source().into_iter().for_each(|cause| self.add(cause)),
        }
    }
}

impl<E: Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        let kind = std::any::type_name::<E>().rsplit("::").next().unwrap_or_default();
        let mut failure = Self { outcome: "error", kind, ..Self::default() };
        failure.add(&error);
        failure
    }
}
