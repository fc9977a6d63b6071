using System.Text.Json.Serialization;

namespace Harness;

/// <summary>One line from the runner; docs/adapters.md describes the fields.</summary>
internal sealed record Order(
    long Id,
    string Op,
    string Client = "",
    int TimeoutMs = 0,
    long Target = 0,
    string? Transport = null,
    Uri? Url = null,
    string[]? Command = null,
    ConnectOptions? Options = null,
    string Name = "",
    Dictionary<string, object?>? Args = null,
    bool Progress = false,
    string? Kind = null,
    string Uri = "");

internal sealed record ConnectOptions(
    Dictionary<string, string>? Headers = null,
    [property: JsonPropertyName("max-retries")] int? MaxRetries = null,
    [property: JsonPropertyName("log-level")] string? LogLevel = null,
    string? Stderr = null,
    string? Elicitation = null,
    bool Sampling = false,
    bool Roots = false,
    string? Auth = null,
    KnownClient? Preregistered = null,
    [property: JsonPropertyName("metadata-document")] Uri? MetadataDocument = null,
    [property: JsonPropertyName("token-store")] string? TokenStore = null);

internal sealed record KnownClient(string Id, string Secret);

/// <summary>An order that never reached the SDK.</summary>
internal sealed class RefusedException(string outcome, string message) : Exception(message)
{
    public string Outcome => outcome;

    public static RefusedException Broken(string message) => new("broken", message);

    public static RefusedException Unsupported(string message) => new("unsupported", message);
}
