//! Stands for oauth.rs in a release whose OAuth helper has another form.

use rmcp::transport::streamable_http_client::StreamableHttpClientTransportConfig;

use crate::client::Service;
use crate::failure::Need;
use crate::handler::Handler;
use crate::protocol::{Order, Outcome};

pub const OPTIONS: &[&str] = &[];

/// Has no value, so none of its methods can be called.
pub enum Login {}

impl Login {
    pub async fn of(_: &Order) -> Outcome<Option<Self>> {
        Ok(None)
    }

    pub async fn serve(&self, _: Handler, _: StreamableHttpClientTransportConfig, _: bool) -> Outcome<Service> {
        match *self {}
    }

    pub async fn count(&self) -> usize {
        match *self {}
    }

    pub async fn meet(&self, _: &Need, _: Option<&str>, _: usize) -> Outcome<()> {
        match *self {}
    }
}
