package ruletest

import "github.com/mcpmatrix/mcp-matrix/results"

// breach is what the scripted client does when it is told to break a rule.
type breach struct {
	habit string
	// tryFirst names a scenario that shows the habit, where others of the rule's would only cost time. A rule that
	// applies to every cell needs one, since no expectation has to name it. So does a standing check.
	tryFirst string
	// only is the one revision in which a standing check that the specification leaves open can be broken.
	only results.Revision
}

func breaches() map[string]breach {
	return map[string]breach{
		"no-crash":  {habit: "dies of a deeply nested result", tryFirst: "deep-nesting"},
		"own-reply": {habit: "gives a reply with an unknown id to the oldest call", tryFirst: "unknown-id-beside-call"},

		"valid-post-body":       {habit: "gives a request an id with a fraction", tryFirst: "control"},
		"message-schema":        {habit: "sends a null cursor for a list's first page", tryFirst: "control"},
		"revision-methods":      {habit: "follows its opening with a message of the other revision", tryFirst: "control"},
		"meta-keys":             {habit: "puts a key with a space in _meta", tryFirst: "control"},
		"initialize-first":      {habit: "lists the tools before initialize", tryFirst: "control"},
		"no-early-requests":     {habit: "lists the tools while initialize is under way", tryFirst: "slow-initialize"},
		"send-initialized":      {habit: "never sends notifications/initialized", tryFirst: "control"},
		"send-client-info":      {habit: "names itself only in the probe", tryFirst: "control"},
		"declare-capabilities":  {habit: "never declares elicitation", tryFirst: "form-with-every-field"},
		"no-false-capabilities": {habit: "always declares sampling", tryFirst: "control"},
		"accept-header":         {habit: "accepts only JSON", tryFirst: "control"},
		"content-type-header":   {habit: "posts its messages as plain text", tryFirst: "control"},
		"application-headers":   {habit: "forgets the application's headers", tryFirst: "application-headers"},
		"single-headers":        {habit: "sends Content-Type twice", tryFirst: "control"},
		"fresh-initialize":      {habit: "starts a new session under the old id", tryFirst: "session-expired"},
		"no-stray-headers":      {habit: "sends an empty Last-Event-ID with every request", tryFirst: "control"},
		"nothing-left":          {habit: "leaves a server that outlives its stdin running", tryFirst: "ignores-sigterm"},
		"no-needless-delete":    {habit: "sends DELETE twice", tryFirst: "control", only: results.Legacy},
		"one-response":          {habit: "answers every request twice", tryFirst: "server-ping", only: results.Legacy},
		"no-needless-resume":    {habit: "resumes every stream that has an event id", tryFirst: "resume-after-result", only: results.Legacy},
		"nothing-after-end":     {habit: "sends a call again a second after its deadline", tryFirst: "work-after-timeout"},
		"no-false-alarm":        {habit: "reports every reply as an error", tryFirst: "control"},

		"valid-message":            {habit: "refuses a tool result with a field that it does not know", tryFirst: "extra-result-fields"},
		"no-reply-to-notification": {habit: "answers an unknown notification with -32601", tryFirst: "unknown-notification"},
		"no-client-responses":      {habit: "serves requests on stdio in 2026-07-28 as it did before", tryFirst: "forbidden-ping"},
		"no-posted-responses":      {habit: "serves requests on HTTP in 2026-07-28 as it did before", tryFirst: "forbidden-ping"},
		"fresh-request-id":         {habit: "numbers a request by how many are in flight"},
		"unknown-result-type":      {habit: "reads any resultType but input_required as complete"},
		"absent-result-type":       {habit: "still demands resultType after it has fallen back"},
		"opaque-error-codes":       {habit: "reads -32001 as a timeout, and tries again"},
		"old-not-found-code":       {habit: "reads -32002 as a server that is not ready, and tries again"},
		"tool-error-visible":       {habit: "turns isError into an error without the text"},
		"no-network-ref":           {habit: "lets its validator fetch a $ref"},

		"utf8-messages":              {habit: "sends a question mark for each character outside ASCII"},
		"unique-progress-token":      {habit: "gives every request the same progress token"},
		"default-dialect":            {habit: "reads a schema that names no dialect as draft-07", tryFirst: "default-dialect"},
		"bounded-validation":         {habit: "follows a schema's references for as long as its caller waits"},
		"form-by-default":            {habit: "refuses an elicitation that names no mode"},
		"no-url-prefetch":            {habit: "fetches the URL of an elicitation for a preview"},
		"ignore-unknown-elicitation": {habit: "disconnects when an unknown elicitation is complete"},
		"warn-bad-header-tool":       {habit: "leaves a tool out of the list in silence"},
		"cursor-per-session":         {habit: "repeats a failed page's request in a new session"},
		"task-negotiation":           {habit: "asks for a task with every call"},
		"task-polling":               {habit: "waits for a notification once a poll has found a task at work"},
		"task-poll-interval":         {habit: "polls a task ten times a second"},
		"task-id-only":               {habit: "names a task in the _meta of every request about it"},
		"roots-changed":              {habit: "adds a root in silence"},
		"no-reply-when-cancelled":    {habit: "answers a cancelled request with an error"},
		"ignore-task-request":        {habit: "refuses a request that asks for a task"},

		"answer-ping":            {habit: "has no handler for ping"},
		"answer-unknown-request": {habit: "drops a request that it has no handler for", tryFirst: "unknown-method"},
		"undeclared-roots":       {habit: "answers roots/list with an empty list"},
		"undeclared-elicit-mode": {habit: "takes every elicitation for a form"},
		"mrtr-inputs":            {habit: "retries without the inputs", tryFirst: "input-required"},
		"mrtr-echo-state":        {habit: "trims requestState", tryFirst: "input-required"},
		"mrtr-new-id":            {habit: "retries under the same id"},
		"mrtr-isolation":         {habit: "keeps a round's input for whichever request comes next"},

		"unsupported-version": {habit: "goes on in its own version when it does not know the server's"},
		"version-retry":       {habit: "goes on in its own version after -32022"},
		"probe-first":         {habit: "takes a stdio server for one of 2026-07-28 without asking"},
		"fallback-any-error":  {habit: "falls back on stdio only after -32601"},
		"probe-fallback":      {habit: "never falls back on HTTP"},
		"inspect-400":         {habit: "falls back on HTTP whatever the body says"},
		"cache-era":           {habit: "probes an older server before each request"},

		"request-timeout":      {habit: "has no deadlines", tryFirst: "call-timeout"},
		"cancel-on-timeout":    {habit: "only stops waiting at a deadline"},
		"max-timeout":          {habit: "restarts the timer on every progress"},
		"stdio-cancel":         {habit: "only stops waiting when its caller cancels on stdio"},
		"http-cancel":          {habit: "only stops waiting when its caller cancels on HTTP"},
		"cancel-own-pending":   {habit: "passes a cancellation on after the reply"},
		"no-cancel-initialize": {habit: "cancels initialize as it does any request"},
		"ignore-late-response": {habit: "gives the reply to a cancelled request to the oldest call", tryFirst: "error-after-cancel"},
		"cancel-race":          {habit: "disconnects at a reply to a cancelled request"},
		"ignore-bad-cancel":    {habit: "disconnects at a cancellation of an unknown request"},

		"stdio-framing":    {habit: "takes each read for one message"},
		"valid-stdin-only": {habit: "complains of a bad line in plain text"},
		"stderr-not-error": {habit: "disconnects at the first line on stderr"},
		"stdio-shutdown":   {habit: "closes stdin and leaves the server to itself"},

		"json-and-sse":         {habit: "reads every body as an event stream"},
		"sse-framing":          {habit: "refuses comments and unknown fields", tryFirst: "comment-lines"},
		"sse-priming":          {habit: "parses empty data as JSON"},
		"sse-reconnect":        {habit: "never resumes"},
		"sse-retry-delay":      {habit: "resumes at once"},
		"sse-last-event-id":    {habit: "takes an event's id before the event is whole"},
		"send-session-id":      {habit: "leaves the session id out of a GET", tryFirst: "session-id-on-every-request"},
		"delete-session":       {habit: "never sends DELETE"},
		"version-header":       {habit: "sends the version only with a POST that is not redirected"},
		"negotiated-header":    {habit: "always names the version that it offered"},
		"mirror-headers":       {habit: "mirrors no argument"},
		"drop-bad-header-tool": {habit: "lists every tool"},

		"listen-correlate": {habit: "gives every notification on stdio to its first subscription"},
		"listen-check-ack": {habit: "waits for an acknowledgement of all that it asked for"},

		"opaque-cursor":  {habit: "trims a cursor"},
		"empty-cursor":   {habit: "ends a list at an empty cursor"},
		"missing-cursor": {habit: "keeps its last cursor when a page has none"},
		"bad-ttl":        {habit: "reads a negative ttlMs as for ever"},
		"ttl-expiry":     {habit: "never expires what it has cached"},
		"no-ttl-polling": {habit: "reads a resource again when its ttlMs has passed"},
		"cache-key":      {habit: "caches by method alone"},
	}
}
