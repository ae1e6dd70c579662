package app

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/huarong/huarong/internal/i18n/message"
)

const (
	maxKeysPerAction = 8
	maxKeyName       = 32
)

// Keys lists the keys of each action, by the names of the web's KeyboardEvent.key, with letters in
// lower case and "Space" for the space bar.
type Keys map[string][]string

func defaultKeys() Keys {
	return Keys{
		"up":      {"ArrowUp", "w", "2"},
		"down":    {"ArrowDown", "s", "8"},
		"left":    {"ArrowLeft", "a", "4"},
		"right":   {"ArrowRight", "d", "6"},
		"select":  {"Space", "Enter", "5"},
		"undo":    {"z"},
		"redo":    {"y"},
		"restart": {"r"},
		"hint":    {"h"},
		"pause":   {"p"},
		"next":    {"n"},
	}
}

// Without these a game cannot be finished by keyboard.
var essentialActions = []string{"up", "down", "left", "right", "select"}

// with returns the bindings with those of some actions replaced.
func (k Keys) with(changes Keys) (Keys, error) {
	actions := slices.Sorted(maps.Keys(defaultKeys()))
	merged := Keys{}
	maps.Copy(merged, k)
	for action, keys := range changes {
		if err := message.OneOf("keys", action, actions...); err != nil {
			return nil, err
		}
		merged[action] = keys
	}
	owners := map[string]string{}
	for _, action := range actions {
		keys, err := cleanKeys(action, merged[action])
		if err != nil {
			return nil, err
		}
		merged[action] = keys
		for _, key := range keys {
			if owner, taken := owners[key]; taken {
				if slices.Contains(k[action], key) { // name the action that had the key first
					owner = action
				}
				return nil, message.New("errors.keys.clash", "Key", message.Quote(key), "Action", actionName(owner))
			}
			owners[key] = action
		}
	}
	return merged, nil
}

func cleanKeys(action string, keys []string) ([]string, error) {
	if len(keys) == 0 && slices.Contains(essentialActions, action) {
		return nil, message.New("errors.keys.none", "Action", actionName(action))
	}
	if len(keys) > maxKeysPerAction {
		return nil, message.New("errors.keys.many", "Action", actionName(action), "Limit", maxKeysPerAction)
	}
	clean := []string{}
	for _, key := range keys {
		if key == "" || key == "Tab" || key == "Escape" || len(key) > maxKeyName || strings.ContainsFunc(key, unicode.IsControl) {
			return nil, message.New("errors.keys.reserved", "Key", message.Quote(key))
		}
		if key = keyName(key); !slices.Contains(clean, key) {
			clean = append(clean, key)
		}
	}
	return clean, nil
}

func keyName(key string) string {
	switch {
	case key == " ":
		return "Space"
	case utf8.RuneCountInString(key) == 1:
		return strings.ToLower(key)
	}
	return key
}

func actionName(action string) message.Message { return message.New("key.action." + action) }
