// Command release builds the archives that are attached to a tag, and their checksums. Run it from
// the root of the repository.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing/fstest"
)

const allTargets = "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64"

func main() {
	log.SetFlags(0)
	version := flag.String("version", describe(), "what --version prints")
	targets := flag.String("targets", allTargets, "the systems to build for")
	folder := flag.String("o", "dist", "where to write")
	flag.Parse()
	if err := release(*version, strings.Fields(*targets), *folder); err != nil {
		log.Fatal(err)
	}
}

func describe() string {
	name, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
	if err != nil {
		return "devel"
	}
	return strings.TrimSpace(string(name))
}

func release(version string, targets []string, folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var checksums strings.Builder
	for _, target := range targets {
		system, processor, _ := strings.Cut(target, "/")
		files, err := build(version, system, processor)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		pack, extension := packTar, ".tar.gz"
		if system == "windows" {
			pack, extension = packZip, ".zip"
		}
		archive, err := pack(files)
		if err != nil {
			return err
		}
		name := fmt.Sprintf("huarong_%s_%s_%s%s", version, system, processor, extension)
		if err := os.WriteFile(filepath.Join(folder, name), archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(archive), name)
		log.Println(filepath.Join(folder, name))
	}
	return os.WriteFile(filepath.Join(folder, "checksums.txt"), []byte(checksums.String()), 0o644)
}

// build returns what one archive holds.
func build(version, system, processor string) (fs.FS, error) {
	scratch, err := os.MkdirTemp("", "huarong-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	program := filepath.Join(scratch, "huarong")
	if system == "windows" {
		program += ".exe"
	}
	environment := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + processor}
	linker := "-s -w -X github.com/huarong/huarong/internal/frontend/cli.release=" + version
	if _, err := runGo(environment, "build", "-trimpath", "-ldflags", linker, "-o", program, "./cmd/huarong"); err != nil {
		return nil, err
	}
	licences, err := otherLicences(environment)
	if err != nil {
		return nil, err
	}
	files := fstest.MapFS{"THIRD-PARTY-LICENSES.txt": archived(licences, 0o644)}
	for path, mode := range map[string]fs.FileMode{program: 0o755, "LICENSE": 0o644, "README.md": 0o644, "README.zh-CN.md": 0o644} {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files[filepath.Base(path)] = archived(data, mode)
	}
	return files, nil
}

func runGo(environment []string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), environment...), os.Stderr
	output, err := command.Output()
	return strings.TrimSpace(string(output)), err
}
