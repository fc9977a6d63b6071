package harness;

/** An order that never reached the SDK. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  final String outcome;

  private Refusal(String outcome, String message) {
    super(message);
    this.outcome = outcome;
  }

  static Refusal broken(String message) {
    return new Refusal("broken", message);
  }

  static Refusal unsupported(String message) {
    return new Refusal("unsupported", message);
  }
}
