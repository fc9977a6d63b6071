//! The SDK's own transports, set up from the connect options.

use std::io::Write;
use std::process::Stdio;
use std::sync::Arc;

use rmcp::transport::common::client_side_sse::ExponentialBackoff;
use rmcp::transport::streamable_http_client::StreamableHttpClientTransportConfig;
use rmcp::transport::{StreamableHttpClientTransport, TokioChildProcess};
use tokio::io::AsyncReadExt;
use tokio::process::{ChildStderr, Command};

use crate::client::Service;
use crate::failure::Failure;
use crate::handler::Handler;
use crate::oauth::Login;
use crate::protocol::{Diagnostics, Options, Order, Outcome};
use crate::release::serve;

pub async fn connect(order: &Order, handler: Handler, login: Option<&Login>) -> Outcome<Service> {
    let options = handler.options.clone();
    let discover = order.revision == "2026-07-28" || options.auto;
    match (order.transport.as_str(), order.command.split_first()) {
        ("http", _) => {
            let config = http_config(&order.url, &options)?;
            match login {
                Some(login) => login.serve(handler, config, discover).await,
                None => serve(handler, StreamableHttpClientTransport::from_config(config), discover).await,
            }
        }
        ("stdio", Some((program, args))) => serve(handler, child(program, args, &options)?, discover).await,
        _ => Err(Failure::broken("connect needs http and a url, or stdio and a command")),
    }
}

fn http_config(url: &str, options: &Options) -> Outcome<StreamableHttpClientTransportConfig> {
    let mut config = StreamableHttpClientTransportConfig::with_uri(url);
    for (name, value) in &options.headers {
        config.custom_headers.insert(name.parse()?, value.parse()?);
    }
    if options.max_retries.is_some() {
        let mut backoff = ExponentialBackoff::default();
        backoff.max_times = options.max_retries;
        config.retry_config = Arc::new(backoff);
    }
    Ok(config)
}

fn child(program: &str, args: &[String], options: &Options) -> Outcome<TokioChildProcess> {
    let mut command = Command::new(program);
    command.args(args);
    let builder = TokioChildProcess::builder(command);
    let (transport, stderr) = match options.stderr.as_deref() {
        Some("capture") => builder.stderr(Stdio::piped()),
        Some("discard") => builder.stderr(Stdio::null()),
        _ => builder,
    }
    .spawn()?;
    if let Some(stderr) = stderr {
        tokio::spawn(capture(stderr));
    }
    Ok(transport)
}

async fn capture(mut stderr: ChildStderr) -> std::io::Result<()> {
    let mut buffer = vec![0; 64 << 10];
    while let length @ 1.. = stderr.read(&mut buffer).await? {
        Diagnostics("stderr").write_all(&buffer[..length])?;
    }
    Ok(())
}
