using System.Text.Json;
using ModelContextProtocol.Client;
using ModelContextProtocol.Protocol;

namespace Harness;

/// <summary>The application's side of what a server sends. The SDK declares a capability for each request handler.</summary>
internal static class Handlers
{
    private static readonly string[] Notifications =
    [
        NotificationMethods.ToolListChangedNotification,
        NotificationMethods.PromptListChangedNotification,
        NotificationMethods.ResourceListChangedNotification,
        NotificationMethods.ResourceUpdatedNotification,
        NotificationMethods.LoggingMessageNotification,
    ];

    public static McpClientHandlers For(string client, ConnectOptions options)
    {
        ValueTask Notify(JsonRpcNotification notification, CancellationToken token)
        {
            Output.Notification(client, notification.Method, notification.Params);
            return default;
        }

        ValueTask<T> Answer<T>(string method, object? request, T answer)
        {
            Output.Notification(client, method, request);
            return new(answer);
        }

        return new()
        {
            NotificationHandlers = Notifications.ToDictionary(method => method, _ => (Func<JsonRpcNotification, CancellationToken, ValueTask>)Notify),
            ElicitationHandler = options.Elicitation is { } action ? (request, _) => Answer(RequestMethods.ElicitationCreate, request, Elicited(action)) : null,
            SamplingHandler = options.Sampling ? (request, _, _) => Answer(RequestMethods.SamplingCreateMessage, request, Sampled()) : null,
            RootsHandler = options.Roots ? (request, _) => Answer(RequestMethods.RootsList, request, Roots()) : null,
        };
    }

    private static ElicitResult Elicited(string action) => new()
    {
        Action = action,
        Content = action == "accept" ? new Dictionary<string, JsonElement> { ["answer"] = JsonElement.Parse("\"yes\"") } : null,
    };

    private static CreateMessageResult Sampled() =>
        new() { Role = Role.Assistant, Model = "scripted", Content = [new TextContentBlock { Text = "sampled" }] };

    private static ListRootsResult Roots() => new() { Roots = [new Root { Uri = "file:///workspace" }] };
}
