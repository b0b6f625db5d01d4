package agents

import (
	"fmt"
	"os"
	"path/filepath"

	"lintel/internal/yamlfile"
)

const maxForkFile = 1 << 20

// ReadForks reads a file of YAML or JSON that lists tasks, by itself or under the key forks. A task may be just its prompt.
func ReadForks(name string) ([]ForkTask, error) {
	text, found, problems := yamlfile.Read(os.DirFS(filepath.Dir(name)), filepath.Base(name), maxForkFile)
	switch {
	case len(problems) > 0:
		return nil, yamlfile.Failure(problems[0])
	case !found:
		return nil, fmt.Errorf("there is no file %s", name)
	}
	return parseForks(name, text)
}

func parseForks(name string, text []byte) (tasks []ForkTask, err error) {
	file := yamlfile.Parse(name, text)
	readList := func(list yamlfile.Value) {
		for _, item := range list.List() {
			tasks = append(tasks, readFork(item))
		}
	}
	if file.Root.IsMapping() {
		file.Root.Fields(yamlfile.Readers{"forks": readList})
	} else {
		readList(file.Root)
	}
	if len(file.Problems) > 0 {
		return nil, yamlfile.Failure(file.Problems[0])
	}
	return tasks, nil
}

func readFork(item yamlfile.Value) (task ForkTask) {
	if !item.IsMapping() {
		return ForkTask{Prompt: item.Text()}
	}
	item.Fields(yamlfile.Readers{
		"name":      func(v yamlfile.Value) { task.Name = v.Text() },
		"prompt":    func(v yamlfile.Value) { task.Prompt = v.Text() },
		"read_only": func(v yamlfile.Value) { task.ReadOnly = v.OneOf("true", "false") == "true" },
		"minutes":   func(v yamlfile.Value) { task.Minutes = v.Amount() },
		"scope": func(v yamlfile.Value) {
			for _, path := range v.List() {
				task.Scope = append(task.Scope, path.Path())
			}
		},
	})
	if task.Prompt == "" {
		item.Errorf("this task has no prompt")
	}
	return task
}
