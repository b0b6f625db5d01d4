package autopilot

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/runs"
)

func TestWhatIsStoredHasNamesOfItsOwn(t *testing.T) {
	var check func(reflect.Type)
	check = func(of reflect.Type) {
		switch of.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Map:
			check(of.Elem())
		case reflect.Struct:
			for field := range of.Fields() {
				if field.IsExported() && !field.Anonymous {
					assert.Regexp(t, `^[a-z_]+(,|$)`, field.Tag.Get("json"), "%s.%s", of, field.Name)
				}
				if field.IsExported() || field.Anonymous {
					check(field.Type)
				}
			}
		}
	}
	for _, value := range []any{state{}, commission{}, assignment{}, attempt{}, examination{}, verdict{}} {
		check(reflect.TypeOf(value))
	}
}

func TestTheStoredSampleOfAnAssignmentIsReadWhole(t *testing.T) {
	sample, err := txtar.ParseFile("../../cmd/lintel/testdata/sample-1.txtar")
	require.NoError(t, err)
	i := slices.IndexFunc(sample.Files, func(file txtar.File) bool { return bytes.Contains(file.Data, []byte(`"workflow": "`+developWorkflow)) })
	require.GreaterOrEqual(t, i, 0)
	var job runs.Job
	require.NoError(t, json.Unmarshal(sample.Files[i].Data, &job))
	input, err := inputOf[assignment](job)
	require.NoError(t, err)
	again, err := json.Marshal(input)
	require.NoError(t, err)
	assert.JSONEq(t, string(job.Input), string(again))
}
