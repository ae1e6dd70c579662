package records_test

import (
	"testing"

	"github.com/huarong/huarong/internal/records"
	"github.com/huarong/huarong/internal/records/storetest"
)

func TestMemory(t *testing.T) {
	storetest.Run(t, func(*testing.T) records.Store { return records.NewMemory() })
}
