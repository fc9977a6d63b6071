package starvation

import "regexp"

// outOfDescriptors matches EMFILE and ENFILE as C libraries, Node and Rust word them.
var outOfDescriptors = regexp.MustCompile(`(?i)too many open files|no file descriptors available|\bE[MN]FILE\b`)

// MentionsDescriptors reports whether a message says that there was no file descriptor to be had. It goes by the
// words, because the error may come from any process and any language.
func MentionsDescriptors(message string) bool { return outOfDescriptors.MatchString(message) }
