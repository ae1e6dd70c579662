package cli

import (
	"strings"

	"golang.org/x/sys/windows"
)

// systemLocale lists the display languages, since Windows sets no LANG.
func systemLocale() string {
	names, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil {
		return ""
	}
	return strings.Join(names, ":")
}
