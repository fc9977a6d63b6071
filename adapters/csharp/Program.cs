using System.Collections.Concurrent;
using System.Text.Json;

namespace Harness;

/// <summary>Reads the runner's orders and gives each a task of its own.</summary>
internal sealed class Program
{
    private readonly ConcurrentDictionary<string, Client> clients = new();
    private readonly ConcurrentDictionary<long, CancellationTokenSource> running = new();

    private static void Main()
    {
        Output.Hello();
        var program = new Program();
        using var input = new StreamReader(Console.OpenStandardInput());
        while (input.ReadLine() is { } line)
        {
            program.Accept(JsonSerializer.Deserialize<Order>(line, JsonSerializerOptions.Web)!);
        }
    }

    private void Accept(Order order)
    {
        // Registered before the next line is read, which may be this order's cancel.
        var cancellation = running[order.Id] = new CancellationTokenSource();
        _ = Task.Run(async () =>
        {
            try
            {
                Output.Result(order.Id, await Perform(order, cancellation));
            }
            catch (RefusedException refusal)
            {
                Output.Refusal(order.Id, refusal.Outcome, refusal.Message);
            }
            catch (Exception error)
            {
                Output.Error(order.Id, error);
            }
            running.TryRemove(order.Id, out _);
        });
    }

    private async Task<object?> Perform(Order order, CancellationTokenSource cancellation)
    {
        switch (order.Op)
        {
            case "alive":
                return null;
            case "cancel":
                Cancel(order.Target);
                return null;
            case "close":
                if (clients.TryRemove(order.Client, out var closing))
                {
                    await closing.DisposeAsync();
                }
                return null;
        }

        cancellation.CancelAfter(order.TimeoutMs > 0 ? order.TimeoutMs : Timeout.Infinite);
        try
        {
            return await Request(order, cancellation.Token);
        }
        finally
        {
            // A deadline that passes after the SDK has returned must not reach whatever still holds the token.
            cancellation.CancelAfter(Timeout.Infinite);
        }
    }

    private async Task<object?> Request(Order order, CancellationToken token)
    {
        if (order.Op == "connect")
        {
            clients[order.Client] = await Client.Connect(order, token);
            return null;
        }
        var client = clients.GetValueOrDefault(order.Client) ?? throw RefusedException.Broken($"unknown client {order.Client}");
        return await client.Perform(order, token);
    }

    private void Cancel(long target)
    {
        _ = running.GetValueOrDefault(target)?.CancelAsync();
        foreach (var client in clients.Values)
        {
            client.Unsubscribe(target);
        }
    }
}
