package scenarios_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// In these sources, ‸ stands before the place that the one error must name.
func refuses(t *testing.T, prefix string, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		before, after, _ := strings.Cut(prefix+c[0], "‸")
		place := fmt.Sprintf("s:%d:%d: ", strings.Count(before, "\n")+1, len([]rune(before[strings.LastIndex(before, "\n")+1:]))+1)
		_, err := scenarios.Parse("s", []byte(before+after))
		if got := fmt.Sprint(err); !strings.HasPrefix(got, place) || !strings.Contains(got, c[1]) || strings.Contains(got, "\n") {
			t.Errorf("%.200s\n got %s\nwant %s…%s", c[0], got, place, c[1])
		}
	}
}

func TestSyntaxMistakes(t *testing.T) {
	refuses(t, "", [][2]string{
		{"‸", "empty"},
		{"‸# nothing\n", "empty"},
		{"‸- title: t", "expected a mapping"},
		{"‸steps: []", `"title" is missing`},
		{"‸titel: t", `did you mean "title"`},
		{"title: ‸''", "expected some text"},
		{"title: t\n‸title: u", "already on line 1"},
		{"title: t\n‸---\ntitle: u", "only one"},
		{"title: caf‸\xe9", "not UTF-8"},
		{"t‸\x00i\x00", "not UTF-8"},
		{"title: a‸\x1b", `\u001b`},
		{"title: t\nserver:\n‸\treplies: json", "cannot start any token"},
		{"‸title: t\nsteps: *none", "unknown anchor 'none'"},
		{"‸```yaml\ntitle: t\n```", "cannot start any token"},
		{"title:\u00a0t\n‸steps: []", "mapping values are not allowed"},
		{"{\n  // why\n  ‸\"title\": \"t\"\n}", "not valid YAML"},
		{"title: ‸!important", "unknown tag"},
		{"format: 1\n‸title: SSE: a cut", "mapping values are not allowed"},
		{"title: t\n‸steps: [close\n", "expected ',' or ']'"},
		{"title: t\nfaults:\n- do:\n  ‸- send: {a: \"${n}\", id: ${id}}", "expected ',' or '}'"},
		{"title: t\nformat: ‸2\nnew-key: 1", "newer mcp-matrix"},
		{"{\n\t\"title\": \"é\", ‸\"step\": []\n}", `did you mean "steps"`},
		{`{"name": "n", "call": {"tool": "hang"}, "expect": {"outcome": ‸"sucess"}}`, `did you mean "success"`},
		{`‸{"name": "n", "call": {"tool": "hang"}}`, `"expect" is missing`},
		{`{"name": "n", "call": {"tool": ‸"Delay"}, "expect": {"outcome": "success"}}`, `did you mean "delay"`},
	})
}

func TestOptionMistakes(t *testing.T) {
	refuses(t, "title: t\n", [][2]string{
		{"transports: [‸htpp]", `did you mean "http"`},
		{"transports: ‸[]", "empty"},
		{"revisions: ‸2025-06-18", "write 2025-11-25"},
		{"revisions: ‸2026-07-82", `did you mean "2026-07-28"`},
		{"settle: ‸200", "with its unit"},
		{"settle: ‸2h", "limit of 1h"},
		{"server: {get-stream: ‸maybe}", "true or false"},
		{"server: {tools: [{name: a}, {name: ‸a}]}", "already named"},
		{"server: {tools: {name: ‸7}}", "quote it"},
		{"client: {headers: {‸a b: c}}", "HTTP header"},
		{`client: {headers: {a: ‸"b\nc"}}`, "line break"},
		{"requires: ‸discovery", `did you mean "discover"`},
		{"requires: ‸get-stream", "transports: [http]"},
		{"recovery: {expect: intact, rule: ‸recovry}", `did you mean "recovery"`},
		{"transports: http\nfaults: {‸transports: stdio, do: reply}", "no cell"},
		{"revisions: 2025-11-25\nsteps: {call: work, transports: http, ‸revisions: 2026-07-28}", "no cell"},
	})
}

func TestFaultMistakes(t *testing.T) {
	refuses(t, "title: t\nfaults: ", [][2]string{
		{"‸{when: {tool: work}}", `"do" is missing`},
		{"{do: ‸[]}", "at least one action"},
		{"{do: reply, times: ‸forever}", `"always"`},
		{"{do: reply, times: ‸0}", "from 1"},
		{"{do: reply, when: {‸process: exit}}", "does not apply"},
		{"{do: reply, when: {‸verb: GET}}", "transports: [http]"},
		{"{do: reply, when: {method: ‸tool/call}}", `did you mean "tools/call"`},
		{"{do: reply, when: {method: ping, ‸tool: work}}", "never matches"},
		{"[{do: reply, as: a}, {do: reply, as: ‸a}]", "already named"},
		{"{do: ‸replay}", `did you mean "reply"`},
		{"{do: ‸send}", "needs a value"},
		{"{do: {reply: , ‸close: drop}}", "item of its own"},
		{"{do: {send: {jsonrpc: ‸2.0}}}", `quote it: "2.0"`},
		{"{do: {reply: {set: {/jsonrpc: ‸1.0}}}}", `quote it: "1.0"`},
		{"{do: {send: {‸id:1}}}", "space after a colon"},
		{"{do: {send: ‸.inf}}", "not a JSON number"},
		{"{do: {send: ‸007}}", "not a JSON number"},
		{"{do: {send: ‸!!binary /w==}}", "only in replace"},
		{`{do: {send: ‸"${ID}"}}`, `did you mean "id"`},
		{`{do: {send: ‸"${id"}}`, "no closing brace"},
		{`{do: {send: ‸"${id:wrok}"}}`, `did you mean "work"`},
		{`{do: {send: ‸"${n:work}"}}`, "takes no step"},
		{`{do: {send: ‸"${i}"}}`, "inside repeat"},
		{`{do: {send: ‸"${url}"}}`, "transports: [http]"},
		{"{do: {reply: {unset: ‸result.content}}}", `did you mean "/result/content"`},
		{"{do: {reply: {unset: ‸/a~b}}}", "~0"},
		{"{do: {reply: {to: ‸first}}}", "unknown step"},
		{"{do: {raw: {hex: ‸abc}}}", "hexadecimal"},
		{"{do: {raw: {text: a, ‸every: 1ms}}}", "no split"},
		{"{do: {raw: {text: a, times: ‸0}}}", "from 1"},
		{"{do: {raw: {text: a, times: ‸-1}}}", "from 1"},
		{"{do: {raw: {text: a, times: ‸1.5}}}", "whole number"},
		{"{do: {raw: {text: a, times: ‸always}}}", "whole number"},
		{"{do: {raw: {text: a, stream: ‸stderr}}}", "transports: [stdio]"},
		{"{do: {close: ‸stdout}}", "transports: [stdio]"},
		{"{do: ‸{http: {status: 500}}}", "transports: [http]"},
		{"{do: ‸{event: {id: 1}}}", "transports: [http]"},
		{"{transports: http, do: ‸expire-session}", "revisions: [2025-11-25]"},
		{"{transports: http, do: [reply, ‸{http: {status: 500}}]}", "already has a head"},
		{"{transports: http, do: {repeat: {times: 2, do: ‸{http: {status: 500}}}}}", "already has a head"},
		{"{transports: stdio, do: [{close: stdout}, ‸reply]}", "nothing to write to"},
		{"{do: [{close: drop}, ‸reply]}", "cannot follow close: drop"},
		{"{do: [restart, ‸reply]}", "cannot follow restart"},
		{"{do: [{wait: forever}, ‸reply]}", "never runs"},
		{"{do: {wait: ‸cancel}}", "{for: …}"},
	})
}

func TestAnotherRequestCanBeAnsweredAfterAClose(t *testing.T) {
	const fault = "faults: {when: {step: work-2}, do: [{close: drop}, ‸{reply: {to: work}}]}\nsteps: [{call: work}, {call: work}]"
	parse(t, "title: t\ntransports: http\n"+strings.ReplaceAll(fault, "‸", ""))
	refuses(t, "title: t\n", [][2]string{{fault, "cannot follow close: drop"}})
}

func TestStepMistakes(t *testing.T) {
	refuses(t, "title: t\nsteps: ", [][2]string{
		{"{‸cal: work}", `did you mean "call"`},
		{"‸{timeout: 1s}", "one of these keys"},
		{"{call: work, timeout: ‸0s}", "at least 1ms"},
		{"{call: work, ‸pages: all}", "does not apply"},
		{"{call: work, args: ‸[1]}", "expected a mapping"},
		{"{connect: ‸{timeout: 1s}}", "beside it"},
		{"{wait: ‸forever}", "cannot wait forever"},
		{"{listen: {‸toolListChanged: true}}", `did you mean "toolsListChanged"`},
		{"[{call: work}, {call: ping, as: ‸work}]", "already named"},
		{"{call: work, as: ‸close}", "implied"},
		{"[{call: work}, {cancel: ‸work}]", "background: true"},
		{"[{call: work, background: true}, {await: ‸wrok}]", `did you mean "work"`},
		{"[{call: work, background: true, transports: http}, {await: ‸work}]", "not part of the cell stdio/2025-11-25"},
		{"{call: work, as: ‸'probe:ping'}", "recovery probe"},
		{`{call: work, args: {a: ‸"${id}"}}`, "only in a fault"},
		{"[close, ‸{call: work}]", "closed by now"},
		{"{call: work, expect: ‸{rule: recovery}}", "expects nothing"},
		{"{call: work, expect: {outcome: ‸canceled}}", `did you mean "cancelled"`},
		{"{call: work, expect: {‸items: [a]}}", "not a list"},
		{"{call: work, expect: {‸progress: [1]}}", "progress: true"},
		{"{call: work, expect: {result: {/a: {‸contain: x}}}}", `did you mean "contains"`},
	})
}

func TestExpectationMistakes(t *testing.T) {
	refuses(t, "title: t\nfaults: {as: cut, do: close}\nexpect: ", [][2]string{
		{"‸{count: 1}", "one of these keys"},
		{"{wire: {tool: ‸wrok}, count: 0}", `did you mean "work"`},
		{"{wire: {method: ‸notifications/canceled}, count: 0}", `did you mean "notifications/cancelled"`},
		{"{wire: {‸process: exit}}", "transports: [stdio]"},
		{"{wire: {process: exit, ‸tool: work}, transports: stdio}", "does not apply"},
		{"{wire: {process: exit}, ‸distinct: /id, transports: stdio}", "does not apply"},
		{"{wire: {}, each: {‸disconnect: true}, transports: http}", "does not apply"},
		{`{wire: {json: {/id: ‸"${id}"}}}`, "${id:STEP}"},
		{"{wire: {}, after: ‸cat}", `did you mean "cut"`},
		{"{wire: {}, count: {min: 2, max: ‸1}}", "from 2"},
		{"{wire: {}, distinct: ‸id}", `did you mean "/id"`},
		{"{diagnostics: log, ‸after: cut}", "does not apply"},
		{"{diagnostics: log, level: ‸warnng}", `did you mean "warning"`},
		{"{diagnostics: [callback, closed], level: ‸info}", "only log lines"},
		{"{diagnostics: log, message: ‸[a, b]}", "expected text"},
		{"{diagnostics: log, message: {‸contain: a}}", `did you mean "contains"`},
		{"{wire: {}, ‸level: info}", "does not apply"},
		{"{notifications: none, ‸message: a}", "does not apply"},
		{"{diagnostics: none, ‸count: 1}", "count of 0"},
		{"{notifications: {‸tool: work}}", "unknown key"},
	})
}

func TestLimits(t *testing.T) {
	nested := "{do: " + strings.Repeat("{repeat: {times: 1, do: ", 4) + "{repeat: ‸{times: 1, do: reply" + strings.Repeat("}}", 5) + "}"
	refuses(t, "", [][2]string{
		{"‸title: t\n#" + strings.Repeat("x", 1<<20), "limit of 1MiB"},
		{"title: t\nfaults: {do: {reply: {pad: ‸65MiB}}}", "limit of 64MiB"},
		{"title: t\nfaults: {do: {reply: {pad: ‸99999999999999999999999TiB}}}", "limit of 64MiB"},
		{"title: t\nfaults: {do: {raw: {text: ab, times: ‸33554433}}}", "limit of 64MiB"},
		{"title: t\nfaults: {do: {raw: {hex: ff0a, times: ‸33554433}}}", "limit of 64MiB"},
		{"title: t\nfaults: {do: {repeat: {times: ‸100001, do: reply}}}", "limit of 100000"},
		{"title: t\nfaults: {do: {repeat: {times: 1000, do: {repeat: {times: ‸101, do: reply}}}}}", "limit of 100000"},
		{"title: t\nfaults: " + nested, "limit of 4"},
		{"title: t\nsteps: ‸[" + strings.Repeat("read,", 1001) + "]", "limit of 1000"},
		{"title: t\nsteps: &a [‸*a]", "alias holds itself"},
	})
	parse(t, "title: t\nfaults: {do: [{reply: {pad: 64MiB}}, {raw: {text: ab, times: 33554432}}, {repeat: {times: 1000, do: {repeat: {times: 100, do: reply}}}}]}")
}

func TestAliasesAreBounded(t *testing.T) {
	for _, seed := range []string{"x", strings.Repeat("x", 500_000)} {
		source := "title: t\nfaults:\n  do:\n    send:\n      - &a0 " + seed + "\n"
		for i := 1; i < 30; i++ {
			source += fmt.Sprintf("      - &a%d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
		}
		if _, err := scenarios.Parse("s", []byte(source)); !strings.Contains(fmt.Sprint(err), "aliases expanded") {
			t.Errorf("got %v", err)
		}
	}
}

func TestEveryMistakeIsListedInFileOrder(t *testing.T) {
	_, err := scenarios.Parse("s", []byte("title: t\nexpect: {wire: {step: x}}\nfaults: {do: rply}\nsettle: 1\n"))
	var places []string
	for line := range strings.Lines(fmt.Sprint(err)) {
		places = append(places, strings.Fields(line)[0])
	}
	equal(t, "places", places, []string{"s:2:23:", "s:3:14:", "s:4:9:"})

	_, err = scenarios.Parse("s", []byte("title: t\nfaults: {do: ["+strings.Repeat("rply,", 5000)+"]}"))
	if got := fmt.Sprint(err); strings.Count(got, "\n") != 20 || !strings.HasSuffix(got, "stopped after 20 mistakes") {
		t.Errorf("got %.3000s", got)
	}
}

func TestOAuthMistakes(t *testing.T) {
	refuses(t, "title: t\n", [][2]string{
		{"client: {‸auth: oauth}", "auth works only on http, and this also runs on stdio"},
		{"transports: stdio\nserver: {‸oauth: true}", "oauth works only on http"},
		{"faults: {do: ‸expire-token}", "expire-token works only on http"},
		{"faults: {when: {‸form: {a: b}}, do: reply}", `"form" works only on http`},
		{"steps: {call: work, expect: {‸challenge: x}}", `"challenge" works only on http`},
		{"faults: [{as: a, after: ‸a, do: reply}]", "earlier fault"},
	})
	refuses(t, "title: t\ntransports: http\n", [][2]string{
		{"client: {auth: ‸oath}", `did you mean "oauth"`},
		{"client: {‸token-store: true}", "a client without auth: oauth"},
		{"client: {auth: client-credentials, ‸registration: preregistered}", "a client without auth: oauth"},
		{"client: {‸auth: oauth, headers: {authorization: x}}", "cannot set it too"},
		{"server: {oauth: false}\nclient: {‸auth: oauth}", "oauth: false"},
		{"server: {oauth: {token-lifetime: ‸1500ms}}", "whole seconds"},
		{"server: {oauth: {scopes: ‸a b}}", "a scope's name"},
		{"faults: {do: ‸revoke-token}", "needs an authorization server"},
		{"faults: {do: ‸{require-scope: a}}", "needs an authorization server"},
		{"faults: {when: {‸endpoint: token}, do: reply}", "needs an authorization server"},
		{"faults: {when: {origin: ‸auth}, do: reply}", "needs an authorization server"},
		{`faults: {do: {send: ‸"${issuer}"}}`, "needs an authorization server"},
		{"client: {auth: oauth}\nfaults: {when: {endpoint: ‸tokens}, do: reply}", `did you mean "token"`},
	})
}
