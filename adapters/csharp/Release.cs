using System.Collections.Specialized;
using ModelContextProtocol.Authentication;
using ModelContextProtocol.Client;

namespace Harness;

/// <summary>All that differs between releases of the SDK; harness.csproj sets the symbols.</summary>
internal static class Release
{
#if HAS_DISCOVER
    // Probing and falling back is the default, so neither the revision nor "auto" needs a setting.
    public static readonly string[] Revisions = ["2025-11-25", "2026-07-28"];
    public static readonly string[] Options = ["auto"];
    public static bool Listens => true;

    public static void SetLogin(ClientOAuthOptions oauth, Func<Uri, CancellationToken, Task<NameValueCollection>> browse) =>
        oauth.AuthorizationCallbackHandler = async (context, token) =>
        {
            var callback = await browse(context.AuthorizationUri, token);
            return new() { Code = callback["code"], State = callback["state"], Iss = callback["iss"] };
        };
#else
    public static readonly string[] Revisions = ["2025-11-25"];
    public static readonly string[] Options = [];
    public static bool Listens => false;

    public static void SetLogin(ClientOAuthOptions oauth, Func<Uri, CancellationToken, Task<NameValueCollection>> browse) =>
        oauth.AuthorizationRedirectDelegate = async (page, _, token) => (await browse(page, token))["code"];
#endif

#if HAS_CLOSED_EXCEPTION
    public static int? ClosingStatus(Exception error) =>
        (int?)((error as ClientTransportClosedException)?.Details as HttpClientCompletionDetails)?.HttpStatusCode;
#else
    public static int? ClosingStatus(Exception error) => null;
#endif

#if HAS_COMPLETION
    public static async Task ReportEnd(McpClient sdk, Action<string, Exception?> report)
    {
        var details = await sdk.Completion;
        var cause = details switch
        {
            StdioClientCompletionDetails { ExitCode: { } code } => $" with exit code {code}",
            HttpClientCompletionDetails { HttpStatusCode: { } status } => $" with status {(int)status}",
            _ => "",
        };
        report($"The session ended{cause}.", details.Exception);
    }
#else
    public static Task ReportEnd(McpClient sdk, Action<string, Exception?> report) => Task.CompletedTask;
#endif
}
