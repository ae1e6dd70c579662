package mode

import "github.com/huarong/huarong/internal/levels"

// AsOwnLevel makes a puzzle a player's own level. A par of 0 is none, and next may be nil.
func (i Info) AsOwnLevel(names levels.Names, par int, proven bool, next *Spec) Info {
	i.Names, i.Shelf = &names, "levels"
	switch {
	case par > 0 && proven:
		i = i.WithPar(par)
	case par > 0:
		i.Par = &par
	}
	if next != nil {
		i.AfterWin, i.Next = OpenNext, next
	}
	return i
}
