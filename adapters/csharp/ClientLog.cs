using Microsoft.Extensions.Logging;

namespace Harness;

/// <summary>One client's logger. Writing it here leaves the SDK's dependencies as the SDK chose them.</summary>
internal sealed class ClientLog(string client) : ILoggerFactory, ILogger
{
    public bool IsEnabled(LogLevel logLevel) => logLevel is >= LogLevel.Warning and not LogLevel.None;

    public void Log<TState>(LogLevel logLevel, EventId eventId, TState state, Exception? exception, Func<TState, Exception?, string> formatter)
    {
        if (IsEnabled(logLevel))
        {
            Output.Diagnostic(client, "log", formatter(state, exception), exception);
        }
    }

    public IDisposable? BeginScope<TState>(TState state) where TState : notnull => null;

    public ILogger CreateLogger(string categoryName) => this;

    public void AddProvider(ILoggerProvider provider) => throw new NotSupportedException();

    public void Dispose() { }
}
