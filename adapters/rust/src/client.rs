//! The life of one client, on its own thread.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use rmcp::service::RunningService;
use rmcp::{Peer, RoleClient};
use serde_json::Value;
use tokio::sync::RwLock;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::task::{JoinHandle, LocalSet, spawn_local};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::failure::Failure;
use crate::handler::Handler;
use crate::oauth::Login;
use crate::protocol::{Order, Outcome, diagnose, reply, thread_name};
use crate::{requests, transport};

pub type Service = RunningService<RoleClient, Handler>;

/// The stack of an application's main thread.
const STACK_SIZE: usize = 8 << 20;
/// The SDK fails a request that needs a login, so the application repeats it. This bounds how often.
const LOGINS_AN_ORDER: usize = 2;
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// How long tasks that the SDK leaves behind may go on, as they would in an application.
const AFTERLIFE: Duration = Duration::from_secs(30);

pub struct Job {
    pub order: Order,
    pub cancel: Arc<CancellationToken>,
}

impl Job {
    /// Sets a deadline and cancels in Rust's way, by dropping the future.
    pub async fn bounded<T, E: Into<Failure>>(&self, work: impl Future<Output = Result<T, E>>) -> Outcome<T> {
        tokio::select! {
            biased;
            done = timeout(self.order.timeout(), work) => done?.map_err(Into::into),
            () = self.cancel.cancelled() => Err(Failure::new("error", "the caller dropped the future")),
        }
    }

    /// Makes a request, and again once the user has finished a login that it needed.
    async fn with_login<T>(&self, login: Option<&Login>, request: impl AsyncFn() -> Outcome<T>) -> Outcome<T> {
        let Some(login) = login else { return request().await };
        for _ in 0..LOGINS_AN_ORDER {
            let count = login.count().await;
            match request().await {
                Err(Failure { need: Some(need), challenge, .. }) => {
                    self.bounded(login.meet(&need, challenge.as_deref(), count)).await?;
                }
                other => return other,
            }
        }
        request().await
    }
}

pub struct Client {
    /// Locked because closing needs it alone.
    pub service: RwLock<Service>,
    pub peer: Peer<RoleClient>,
    pub handler: Handler,
    pub closing: CancellationToken,
    login: Option<Login>,
}

pub fn spawn(connect: Job, jobs: UnboundedReceiver<Job>) -> std::io::Result<()> {
    let name = thread_name(&connect.order.client);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().thread_name(&name).build()?;
    std::thread::Builder::new().name(name).stack_size(STACK_SIZE).spawn(move || {
        let tasks = LocalSet::new();
        tasks.block_on(&runtime, async { spawn_application_task(live(connect, jobs)) });
        runtime.block_on(tasks);
        runtime.block_on(async {
            let _ = timeout(AFTERLIFE, until(|| runtime.metrics().num_alive_tasks() == 0)).await;
        });
    })?;
    Ok(())
}

/// Runs code that an application would run on its main thread, where a panic ends the process.
/// A panic in a task that the SDK spawned ends only that task, and is a diagnostic.
pub fn spawn_application_task(work: impl Future<Output = ()> + 'static) {
    let task: JoinHandle<()> = spawn_local(work);
    spawn_local(async {
        if let Err(panic) = task.await {
            eprintln!("{panic}");
            std::process::exit(101);
        }
    });
}

async fn until(done: impl Fn() -> bool) {
    while !done() {
        sleep(POLL_INTERVAL).await;
    }
}

async fn live(connect: Job, mut jobs: UnboundedReceiver<Job>) {
    let handler = Handler::new(connect.order.options.clone().unwrap_or_default());
    let (service, login) = match open(&connect, &handler).await {
        Ok(opened) => opened,
        Err(failure) => {
            reply(connect.order.id, Err(failure));
            return refuse(jobs).await;
        }
    };
    let peer = service.peer().clone();
    let client =
        Rc::new(Client { service: RwLock::new(service), peer, handler, closing: CancellationToken::new(), login });
    spawn_local(watch_end(client.clone()));
    reply(connect.order.id, Ok(Value::Null));

    while let Some(job) = jobs.recv().await {
        let client = client.clone();
        spawn_application_task(async move {
            let request = async || requests::perform(&client, &job).await;
            reply(job.order.id, job.with_login(client.login.as_ref(), request).await);
        });
    }
    client.closing.cancel();
}

async fn open(connect: &Job, handler: &Handler) -> Outcome<(Service, Option<Login>)> {
    let login = connect.bounded(Login::of(&connect.order)).await?;
    let attempt = async || connect.bounded(transport::connect(&connect.order, handler.clone(), login.as_ref())).await;
    let service = connect.with_login(login.as_ref(), attempt).await?;
    Ok((service, login))
}

/// Answers the orders that were waiting for a client that did not connect.
async fn refuse(mut jobs: UnboundedReceiver<Job>) {
    jobs.close();
    while let Some(Job { order, .. }) = jobs.recv().await {
        reply(order.id, if order.op == "close" { Ok(Value::Null) } else { Err(Failure::broken("unknown client")) });
    }
}

/// Polls, because `RunningService::waiting` would take the service from the calls that need it.
async fn watch_end(client: Rc<Client>) {
    until(|| client.closing.is_cancelled() || client.peer.is_transport_closed()).await;
    if !client.closing.is_cancelled() {
        diagnose("closed", "the transport is closed");
    }
}

impl Client {
    /// `RunningService::cancel` in its two halves, so that calls in flight end and let go of the service.
    pub async fn close(&self) -> Outcome {
        self.closing.cancel();
        self.service.read().await.cancellation_token().cancel();
        self.service.write().await.close().await?;
        Ok(Value::Null)
    }
}
