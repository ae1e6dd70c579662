// Package catalogue embeds the texts: a folder for each language, a JSON file for each area.
// The page reads the same files, so a text holds {{.Name}} placeholders and no other template logic.
package catalogue

import "embed"

// Languages names the folders, in the order of a menu. The page and its build get the list from here.
var Languages = []string{"zh-Hans", "zh-Hant", "en"}

// Files holds every area in every language.
//
//go:embed */*.json
var Files embed.FS

// Engine is the English that the code below the front ends needs, so that it links nothing more.
//
//go:embed en/errors*.json en/solver.json
var Engine embed.FS
