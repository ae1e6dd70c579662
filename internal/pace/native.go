//go:build !js

package pace

// Patience multiplies a time limit that was chosen for native code with its tables on disk.
const Patience = 1

func yield() {}
