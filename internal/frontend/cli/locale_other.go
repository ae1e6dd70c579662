//go:build !windows

package cli

// systemLocale has nothing to add where the environment holds the locale.
func systemLocale() string { return "" }
