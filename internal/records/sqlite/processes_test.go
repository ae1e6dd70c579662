package sqlite

import (
	"bufio"
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/huarong/huarong/internal/records"
)

const writerFolder = "HUARONG_TEST_WRITER"

const killRounds = 100

func TestMain(m *testing.M) {
	if folder := os.Getenv(writerFolder); folder != "" {
		log.Fatal(writeUntilKilled(context.Background(), folder))
	}
	m.Run()
}

// writeUntilKilled stores results, counts them in a document, and prints the ID of each once it is stored.
func writeUntilKilled(ctx context.Context, folder string) error {
	store, _, err := Open(ctx, folder)
	for err == nil {
		result := records.Result{ID: records.NewID(), Puzzle: "3x3"}
		_, err = records.Update(ctx, store, func(change *records.Change) error {
			change.Results = []records.Result{result}
			var count int
			read, err := records.Load(ctx, store, "", "count", &count)
			if err == nil {
				err = change.Put(read, count+1)
			}
			return err
		})
		if err == nil {
			fmt.Println(result.ID)
		}
	}
	return err
}

// Two processes at a time write to one database, from its creation on, and each is killed as it writes.
func TestKilledWriters(t *testing.T) {
	folder := t.TempDir()
	var acknowledged sync.Map
	var group sync.WaitGroup
	for range 2 {
		group.Go(func() {
			for round := range killRounds / 2 {
				ids, err := killAfter(t.Context(), folder, 1+round*3%20)
				if err != nil {
					t.Error(err)
				}
				for _, id := range ids {
					acknowledged.Store(id, nil)
				}
			}
		})
	}
	group.Wait()

	store := mustOpen(t, folder)
	results := must(store.Results(t.Context(), records.Query{}))(t)
	for _, result := range results {
		acknowledged.Delete(result.ID)
	}
	for id := range acknowledged.Range {
		t.Errorf("result %s was acknowledged and lost", id)
	}
	count, tallies := must(store.Document(t.Context(), "", "count"))(t), must(store.Tallies(t.Context()))(t)
	if count != fmt.Sprint(len(results)) || tallies[0].Results != len(results) {
		t.Errorf("%d results, but the document says %s and the tally %d", len(results), count, tallies[0].Results)
	}
}

func killAfter(ctx context.Context, folder string, writes int) (ids []string, err error) {
	ctx, kill := context.WithCancel(ctx)
	defer kill()
	writer := exec.CommandContext(ctx, os.Args[0])
	writer.Env, writer.Stderr = append(os.Environ(), writerFolder+"="+folder), os.Stderr
	output, err := writer.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := writer.Start(); err != nil {
		return nil, err
	}
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if ids = append(ids, lines.Text()); len(ids) == writes {
			kill()
		}
	}
	if ended := writer.Wait(); len(ids) < writes {
		return ids, fmt.Errorf("the writer ended by itself: %w", ended)
	}
	return ids, nil
}
