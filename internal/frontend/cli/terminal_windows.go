package cli

import (
	"os"
	"slices"

	"golang.org/x/sys/windows"
)

// enableANSI turns on escape codes, which Windows 10's console would otherwise print.
func enableANSI(terminal *os.File) bool {
	const wanted = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	var mode uint32
	handle := windows.Handle(terminal.Fd())
	return windows.GetConsoleMode(handle, &mode) == nil && windows.SetConsoleMode(handle, mode|wanted) == nil
}

// blocksAreWide reports whether block characters take two columns, as they do in the console under
// the Japanese, Chinese and Korean code pages. In Windows Terminal they never do.
func blocksAreWide() bool {
	page, err := windows.GetConsoleOutputCP()
	return err == nil && slices.Contains([]uint32{932, 936, 949, 950}, page) && os.Getenv("WT_SESSION") == ""
}
