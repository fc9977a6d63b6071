package starvation

import "math"

// DescriptorLimit is how many files this process may have open.
func DescriptorLimit() int { return math.MaxInt32 }
