using System.Reflection;
using System.Text.Json;
using System.Text.Json.Serialization;
using ModelContextProtocol;
using ModelContextProtocol.Client;

namespace Harness;

/// <summary>Every line that the harness writes.</summary>
internal static class Output
{
    private static readonly Stream Stdout = Console.OpenStandardOutput();

    // The SDK's options give results the protocol's field names; whatever the SDK could read must fit inside a reply.
    private static readonly JsonSerializerOptions Json = new(McpJsonUtilities.DefaultOptions)
    {
        DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull,
        MaxDepth = 1000,
    };

    public static void Hello()
    {
        var built = typeof(McpClient).Assembly.GetCustomAttribute<AssemblyInformationalVersionAttribute>();
        string[] transports = ["stdio", "http"];
        string[] options =
        [
            "headers", "max-retries", "log-level", "stderr", "elicitation", "progress-details", "sampling", "roots",
            "auth", "preregistered", "metadata-document", "token-store", .. Release.Options,
        ];
        Write(new { protocol = 1, sdk = built?.InformationalVersion.Split('+')[0], revisions = Release.Revisions, transports, options });
    }

    public static void Result(long id, object? result)
    {
        try
        {
            Write(new { id, outcome = "result", result });
        }
        catch (Exception error)
        {
            Refusal(id, "broken", $"cannot encode the SDK's result: {Describe(error)}");
        }
    }

    public static void Error(long id, Exception error)
    {
        var code = Causes(error).OfType<McpProtocolException>().Select(cause => (int?)cause.ErrorCode).FirstOrDefault();
        var status = Causes(error).Select(Status).FirstOrDefault(found => found is not null);
        Write(new { id, outcome = "error", error = new { type = error.GetType().Name, message = Describe(error), code, status } });
    }

    public static void Refusal(long id, string outcome, string message) => Write(new { id, outcome, error = new { message } });

    public static void Progress(long id, float progress, float? total, string? message) => Write(new { @event = "progress", id, progress, total, message });

    public static void Notification(string client, string method, object? parameters) =>
        Write(new { @event = "notification", client, method, @params = parameters });

    public static void Diagnostic(string client, string channel, string message, Exception? error = null, string? level = null) =>
        Write(new { @event = "diagnostic", client, channel, level, message = error is null ? message : $"{message} {Describe(error)}" });

    private static int? Status(Exception error) => (int?)(error as HttpRequestException)?.StatusCode ?? Release.ClosingStatus(error);

    private static string Describe(Exception error) => string.Join(": ", Causes(error).Select(cause => cause.Message).Distinct());

    private static IEnumerable<Exception> Causes(Exception error) => error switch
    {
        AggregateException all => all.InnerExceptions.SelectMany(Causes).Prepend(error),
        { InnerException: { } inner } => Causes(inner).Prepend(error),
        _ => [error],
    };

    private static void Write(object line)
    {
        var bytes = JsonSerializer.SerializeToUtf8Bytes(line, Json);
        lock (Stdout)
        {
            Stdout.Write(bytes);
            Stdout.WriteByte((byte)'\n');
        }
    }
}
