// Command apidiff lists the incompatible changes to a module's public packages, and fails if there are any.
//
//	apidiff OLD-FOLDER NEW-FOLDER PACKAGE...
//
// The stock command knows a type of an internal package by its path alone, so it would refuse a move
// that no user can see, and miss the loss of a method.
package main

import (
	"errors"
	"fmt"
	"go/types"
	"log"
	"os"
	"strings"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 4 {
		log.Fatal("usage: apidiff OLD-FOLDER NEW-FOLDER PACKAGE...")
	}
	found, err := breaks(os.Args[1], os.Args[2], os.Args[3:])
	if err != nil {
		log.Fatal(err)
	}
	if len(found) > 0 {
		log.Fatalf("These changes break programs written for the release:\n%s", strings.Join(found, "\n"))
	}
}

func breaks(oldFolder, newFolder string, patterns []string) (found []string, err error) {
	before, oldErr := publicAPI(oldFolder, patterns)
	after, newErr := publicAPI(newFolder, patterns)
	if err := errors.Join(oldErr, newErr); err != nil {
		return nil, err
	}
	for _, change := range apidiff.Changes(before, after).Changes {
		if !change.Compatible {
			found = append(found, change.Message)
		}
	}
	return found, nil
}

// publicAPI joins the packages into one that owns every type of the module. There apidiff compares
// types by their fields and methods, wherever they are declared.
func publicAPI(folder string, patterns []string) (*types.Package, error) {
	const mode = packages.NeedName | packages.NeedTypes | packages.NeedImports | packages.NeedDeps | packages.NeedModule
	public, err := packages.Load(&packages.Config{Dir: folder, Mode: mode}, patterns...)
	if err != nil {
		return nil, err
	}
	if packages.PrintErrors(public) > 0 {
		return nil, fmt.Errorf("the packages in %s do not build", folder)
	}
	api := types.NewPackage("api", "api")
	for _, pkg := range public {
		for _, name := range pkg.Types.Scope().Names() {
			if object := pkg.Types.Scope().Lookup(name); object.Exported() {
				api.Scope().Insert(copyTo(api, object))
			}
		}
	}
	for pkg := range packages.Postorder(public) {
		if pkg.Module == nil || !pkg.Module.Main {
			continue
		}
		for _, name := range pkg.Types.Scope().Names() {
			if declared, ok := pkg.Types.Scope().Lookup(name).(*types.TypeName); ok {
				*declared = *types.NewTypeName(declared.Pos(), api, joinedName(declared), declared.Type())
			}
		}
	}
	return api, nil
}

// joinedName begins with a capital, since apidiff looks only at exported names.
func joinedName(object types.Object) string {
	return strings.ToUpper(object.Pkg().Name()) + "." + object.Name()
}

func copyTo(api *types.Package, object types.Object) types.Object {
	name := joinedName(object)
	switch object := object.(type) {
	case *types.Const:
		return types.NewConst(object.Pos(), api, name, object.Type(), object.Val())
	case *types.Func:
		return types.NewFunc(object.Pos(), api, name, object.Signature())
	case *types.Var:
		return types.NewVar(object.Pos(), api, name, object.Type())
	default:
		return types.NewTypeName(object.Pos(), api, name, object.Type())
	}
}
