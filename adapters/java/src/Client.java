package harness;

import reactor.core.publisher.Mono;

/** One client of the SDK, with a method for each op. */
interface Client {
  Mono<?> connect(Order order);

  Mono<?> call(Order order);

  Mono<?> list(Order order);

  Mono<?> read(Order order);

  Mono<?> prompt(Order order);

  Mono<?> listen(Order order);

  Mono<?> ping(Order order);

  /** Ends the stream that a listen order opened, if this client has it. */
  default void unsubscribe(long order) {}

  Mono<Void> close();
}
