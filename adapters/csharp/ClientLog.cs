using Microsoft.Extensions.Logging;

namespace Harness;

/// <summary>One client's logger. Writing it here leaves the SDK's dependencies as the SDK chose them.</summary>
internal sealed class ClientLog(string client, string? lowest) : ILoggerFactory, ILogger
{
    private readonly LogLevel least = lowest switch { "debug" => LogLevel.Debug, "info" => LogLevel.Information, _ => LogLevel.Warning };

    public bool IsEnabled(LogLevel logLevel) => logLevel >= least && logLevel != LogLevel.None;

    public void Log<TState>(LogLevel logLevel, EventId eventId, TState state, Exception? exception, Func<TState, Exception?, string> formatter)
    {
        if (IsEnabled(logLevel))
        {
            Output.Diagnostic(client, "log", formatter(state, exception), exception, lowest is null ? null : Name(logLevel));
        }
    }

    private static string Name(LogLevel level) => level switch
    {
        LogLevel.Debug => "debug",
        LogLevel.Information => "info",
        LogLevel.Warning => "warning",
        _ => "error",
    };

    public IDisposable? BeginScope<TState>(TState state) where TState : notnull => null;

    public ILogger CreateLogger(string categoryName) => this;

    public void AddProvider(ILoggerProvider provider) => throw new NotSupportedException();

    public void Dispose() { }
}
