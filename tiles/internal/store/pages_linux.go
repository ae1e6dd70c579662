package store

import (
	"syscall"
	"unsafe"
)

// adviseHugePages spares random look-ups most of their misses in the address cache.
func adviseHugePages(memory []byte) {
	const hugePage = 2 << 20
	if len(memory) >= 2*hugePage {
		skip := -uintptr(unsafe.Pointer(&memory[0])) % hugePage
		// It is only advice: a kernel that refuses it runs the same search more slowly.
		_ = syscall.Madvise(memory[skip:], syscall.MADV_HUGEPAGE)
	}
}
