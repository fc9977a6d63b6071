//! The parts of OAuth that the SDK leaves to the application, as its guide shows them.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex as StdMutex};

use reqwest::redirect::Policy;
use rmcp::transport::StreamableHttpClientTransport;
use rmcp::transport::auth::{
    AuthClient, AuthorizationCallback, AuthorizationManager, ClientCredentialsConfig, InMemoryCredentialStore,
    OAuthState,
};
use rmcp::transport::streamable_http_client::StreamableHttpClientTransportConfig;
use serde_json::json;
use tokio::sync::Mutex;

use crate::client::Service;
use crate::failure::{Failure, Need};
use crate::handler::Handler;
use crate::protocol::{Options, Order, Outcome, notify};
use crate::release::serve;

pub const OPTIONS: &[&str] = if cfg!(feature = "auth-request") {
    &["auth", "client-credentials", "token-store", "metadata-document", "preregistered"]
} else {
    &["auth", "client-credentials", "token-store", "metadata-document"]
};

const REDIRECT_URI: &str = "http://localhost:8090/callback";

static STORES: LazyLock<StdMutex<HashMap<String, InMemoryCredentialStore>>> = LazyLock::new(StdMutex::default);

pub struct Login {
    url: String,
    options: Options,
    store: InMemoryCredentialStore,
    client: AuthClient<reqwest::Client>,
    /// Counts the logins, and lets one run at a time.
    done: Mutex<usize>,
}

impl Login {
    /// Is `None` for a client without OAuth.
    pub async fn of(order: &Order) -> Outcome<Option<Self>> {
        let options = order.options.clone().unwrap_or_default();
        if options.auth.is_none() && options.client_credentials.is_none() {
            return Ok(None);
        }
        let store = match &options.token_store {
            Some(name) => STORES.lock().map_err(Failure::broken)?.entry(name.clone()).or_default().clone(),
            None => InMemoryCredentialStore::new(),
        };
        let mut manager = new_manager(&order.url, &store).await?;
        manager.initialize_from_store().await?;
        let client = AuthClient::new(reqwest::Client::default(), manager);
        Ok(Some(Self { url: order.url.clone(), options, store, client, done: Mutex::new(0) }))
    }

    pub async fn serve(
        &self,
        handler: Handler,
        config: StreamableHttpClientTransportConfig,
        discover: bool,
    ) -> Outcome<Service> {
        serve(handler, StreamableHttpClientTransport::with_client(self.client.clone(), config), discover).await
    }

    pub async fn count(&self) -> usize {
        *self.done.lock().await
    }

    /// Gets what a failure asks for, unless another request has logged in since `count` was read.
    pub async fn meet(&self, need: &Need, challenge: Option<&str>, count: usize) -> Outcome<()> {
        let mut done = self.done.lock().await;
        if *done != count {
            return Ok(());
        }
        match need {
            Need::Scope(scope) if self.options.auth.is_some() => self.step_up(scope).await?,
            _ => self.log_in(challenge).await?,
        }
        *done += 1;
        Ok(())
    }

    async fn log_in(&self, challenge: Option<&str>) -> Outcome<()> {
        let mut state = OAuthState::Unauthorized(new_manager(&self.url, &self.store).await?);
        if let Some(known) = self.options.client_credentials.clone() {
            let resource = Some(self.url.clone());
            let (client_id, client_secret) = (known.id, known.secret);
            let config = ClientCredentialsConfig::ClientSecret { client_id, client_secret, scopes: vec![], resource };
            state.authenticate_client_credentials(config).await?;
        } else {
            self.start(&mut state, challenge).await?;
            state.handle_callback_url(&browse(&state.get_authorization_url().await?).await?).await?;
        }
        let manager = state.into_authorization_manager().ok_or_else(|| Failure::broken("the login left no manager"))?;
        *self.client.auth_manager.lock().await = manager;
        Ok(())
    }

    #[cfg(feature = "auth-request")]
    async fn start(&self, state: &mut OAuthState, challenge: Option<&str>) -> Outcome<()> {
        let mut request = rmcp::transport::auth::AuthorizationRequest::new(REDIRECT_URI).with_client_name("mcp-matrix");
        request.challenge = challenge.map(str::to_owned);
        request.client_metadata_url = self.options.metadata_document.clone();
        if let Some(known) = &self.options.preregistered {
            request = request.with_preregistered_client(&known.id).with_client_secret(&known.secret);
            #[cfg(feature = "expected-issuer")]
            state.set_expected_issuer(&known.issuer)?;
        }
        Ok(state.start_authorization(request).await?)
    }

    #[cfg(not(feature = "auth-request"))]
    async fn start(&self, state: &mut OAuthState, _: Option<&str>) -> Outcome<()> {
        let document = self.options.metadata_document.as_deref();
        Ok(state.start_authorization_with_metadata_url(&[], REDIRECT_URI, Some("mcp-matrix"), document).await?)
    }

    async fn step_up(&self, scope: &str) -> Outcome<()> {
        let page = self.client.auth_manager.lock().await.request_scope_upgrade(scope).await?;
        let callback = AuthorizationCallback::from_redirect_url(&browse(&page).await?)?;
        let manager = self.client.auth_manager.lock().await;
        manager
            .exchange_code_for_token_with_issuer(&callback.code, &callback.csrf_token, callback.issuer.as_deref())
            .await?;
        Ok(())
    }
}

async fn new_manager(url: &str, store: &InMemoryCredentialStore) -> Outcome<AuthorizationManager> {
    let mut manager = AuthorizationManager::new(url).await?;
    manager.set_credential_store(store.clone());
    Ok(manager)
}

/// Stands for the user's browser, and returns the URL to which the login page sends it back.
async fn browse(page: &str) -> Outcome<String> {
    notify("browser/open", json!({"url": page}));
    if !page.starts_with("http://127.0.0.1:") {
        return Err(Failure::new("error", "the browser opens only pages on the loopback"));
    }
    let response = reqwest::Client::builder().redirect(Policy::none()).build()?.get(page).send().await?;
    match response.headers().get("location") {
        Some(callback) => Ok(callback.to_str()?.to_owned()),
        None => Err(Failure::new("error", format!("the login page answered {}", response.status()))),
    }
}
