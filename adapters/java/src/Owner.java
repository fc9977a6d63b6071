package harness;

import java.util.concurrent.Callable;
import org.reactivestreams.Subscription;
import reactor.core.CoreSubscriber;
import reactor.core.publisher.Hooks;
import reactor.core.publisher.Operators;
import reactor.core.scheduler.Schedulers;
import reactor.util.context.Context;

/**
 * Knows which client the current thread is working for, because the SDK's loggers are static.
 *
 * <p>Clients share thread pools, so a thread never keeps or inherits an owner. A task belongs to
 * the client that scheduled it, and a signal to the client that subscribed. Any other code has no
 * owner, and what it logs is reported as process-wide.
 */
final class Owner {
  private static final ThreadLocal<String> CLIENT = new ThreadLocal<>();

  private Owner() {}

  static void followReactor() {
    Schedulers.onScheduleHook("owner", Owner::bind);
    // Signals from the JDK's HTTP client arrive on threads that Reactor does not schedule.
    // A Callable emits on the subscriber's own thread, and Reactor has shortcuts for it.
    Hooks.onEachOperator(
        Operators.<Object>liftPublisher(
            source -> !(source instanceof Callable),
            (source, subscriber) -> new Owned(current(), subscriber)));
  }

  static String current() {
    return CLIENT.get();
  }

  static Runnable bind(Runnable task) {
    String client = current();
    return () -> run(client, task);
  }

  static void run(String client, Runnable task) {
    String previous = current();
    CLIENT.set(client);
    try {
      task.run();
    } finally {
      CLIENT.set(previous);
    }
  }

  private record Owned(String client, CoreSubscriber<? super Object> subscriber)
      implements CoreSubscriber<Object> {
    @Override
    public Context currentContext() {
      return subscriber.currentContext();
    }

    @Override
    public void onSubscribe(Subscription subscription) {
      run(client, () -> subscriber.onSubscribe(subscription));
    }

    @Override
    public void onNext(Object value) {
      run(client, () -> subscriber.onNext(value));
    }

    @Override
    public void onError(Throwable error) {
      run(client, () -> subscriber.onError(error));
    }

    @Override
    public void onComplete() {
      run(client, subscriber::onComplete);
    }
  }
}
