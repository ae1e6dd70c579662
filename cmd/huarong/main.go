// Command huarong plays, checks and solves Huarong Dao: the classic blocks and the number tiles.
package main

import (
	"os"

	"github.com/huarong/huarong/internal/frontend/cli"
)

func main() {
	os.Exit(cli.Main())
}
