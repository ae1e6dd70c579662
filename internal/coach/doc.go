// Package coach is what teaches: the review of a game, the lessons, and the making of new puzzles.
// It keeps no records, and its words are messages for a front end to translate.
package coach
