// Package home says where the program keeps its files.
package home

import (
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
)

// Data is the folder of the records. It may not exist yet.
func Data() string { return folder(xdg.DataHome, "") }

// Cache is the folder of what can be rebuilt, such as the solver's tables. It may not exist yet.
func Cache() string { return folder(xdg.CacheHome, "cache") }

func folder(system, underHome string) string {
	if home := os.Getenv("HUARONG_HOME"); home != "" {
		return filepath.Join(home, underHome)
	}
	return filepath.Join(system, "huarong")
}
