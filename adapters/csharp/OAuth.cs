using System.Collections.Concurrent;
using System.Collections.Specialized;
using System.Web;
using ModelContextProtocol.Authentication;

namespace Harness;

/// <summary>What an application gives the SDK's OAuth helper: a browser, and a place for tokens.</summary>
internal static class OAuth
{
    private static readonly HttpClient Browser = new(new SocketsHttpHandler { AllowAutoRedirect = false });
    private static readonly ConcurrentDictionary<string, TokenCache> Stores = new();

    public static ClientOAuthOptions? For(string client, ConnectOptions options)
    {
        if (options.Auth is null)
        {
            return null;
        }
        var oauth = new ClientOAuthOptions
        {
            RedirectUri = new("http://localhost:8090/callback"),
            ClientId = options.Preregistered?.Id,
            ClientSecret = options.Preregistered?.Secret,
            ClientMetadataDocumentUri = options.MetadataDocument,
            DynamicClientRegistration = new() { ClientName = "mcp-matrix" },
            TokenCache = options.TokenStore is { } name ? Stores.GetOrAdd(name, _ => new()) : null,
        };
        Release.SetLogin(oauth, (page, token) => Browse(client, page, token));
        return oauth;
    }

    // Stands for the user's browser, and returns the query with which the login page sends it back.
    private static async Task<NameValueCollection> Browse(string client, Uri page, CancellationToken token)
    {
        Output.Notification(client, "browser/open", new { url = page.AbsoluteUri });
        if (!page.AbsoluteUri.StartsWith("http://127.0.0.1:", StringComparison.Ordinal))
        {
            throw new InvalidOperationException("the browser opens only pages on the loopback");
        }
        using var response = await Browser.GetAsync(page, token);
        var callback = response.Headers.Location ?? throw new InvalidOperationException($"the login page answered {(int)response.StatusCode}");
        var query = HttpUtility.ParseQueryString(callback.Query);
        // The SDK has no place for an error from the callback.
        return query["error"] is { } error ? throw new InvalidOperationException($"the login ended with {error}") : query;
    }

    private sealed class TokenCache : ITokenCache
    {
        private volatile TokenContainer? stored;

        public ValueTask<TokenContainer?> GetTokensAsync(CancellationToken cancellationToken) => new(stored);

        public ValueTask StoreTokensAsync(TokenContainer tokens, CancellationToken cancellationToken)
        {
            stored = tokens;
            return default;
        }
    }
}
