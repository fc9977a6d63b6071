package results

// Harm is something that a fault cost the application. The verdict says what the specification thinks; a cell with
// any verdict can have harms.
type Harm string

// The harms.
const (
	HarmCrash       Harm = "crash"
	HarmWrongAnswer Harm = "wrong-answer"
	HarmSecretSent  Harm = "secret-sent"
	HarmRanTwice    Harm = "ran-twice"
	HarmHang        Harm = "hang"
	HarmDeadClient  Harm = "dead-client"
	HarmLostReply   Harm = "lost-reply"
	HarmStall       Harm = "stall"
	HarmLoginAgain  Harm = "login-again"
	HarmStorm       Harm = "storm"
	HarmLeak        Harm = "leak"
)

// Harms lists every harm, worst first.
func Harms() []Harm {
	return []Harm{
		HarmCrash, HarmWrongAnswer, HarmSecretSent, HarmRanTwice, HarmHang, HarmDeadClient, HarmLostReply, HarmStall,
		HarmLoginAgain, HarmStorm, HarmLeak,
	}
}

// Judging is the version of the way in which this release turns what it saw into verdicts and harms. It rises with
// each change that can give another cell for the same scenario and the same behaviour. 0.1.0 is version 1.
const Judging = 2
