package plan

import (
	"fmt"
	"strconv"
	"strings"
)

const (
	chinesePrefix = "功能"
	maxIDLength   = 40
)

func isWordByte(c byte) bool {
	return isDigit(rune(c)) || c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z'
}

// cutID reads the id that text starts with: "功能 12", or a word with a digit, such as "F001" or "P0-1".
// The length is that of the word even when it is no id.
func cutID(text string) (id string, length int) {
	if rest, ok := strings.CutPrefix(text, chinesePrefix); ok {
		rest = strings.TrimLeft(rest, " \u3000\u00a0")
		number, length := cutWord(rest)
		if number == "" {
			return "", len(chinesePrefix)
		}
		return chinesePrefix + " " + number, len(text) - len(rest) + length
	}
	return cutWord(text)
}

func cutWord(text string) (id string, length int) {
	for length < len(text) && (isWordByte(text[length]) ||
		length > 0 && strings.IndexByte("-_.", text[length]) >= 0 && length+1 < len(text) && isWordByte(text[length+1])) {
		length++
	}
	if length > maxIDLength || !strings.ContainsFunc(text[:length], isDigit) {
		return "", length
	}
	return text[:length], length
}

// splitTitle divides a heading into its id, if it has one, and the rest.
func splitTitle(heading string) (id, title string) {
	bare := strings.TrimLeft(heading, "*[")
	id, length := cutID(bare)
	if id == "" {
		return "", heading
	}
	title = bare[length:]
	if len(bare) < len(heading) {
		title = strings.TrimSuffix(strings.TrimLeft(title, "*]"), "**")
	}
	if strings.HasPrefix(title, "+") { // "P0+" is another group than "P0"
		id, title = id+"+", title[1:]
	}
	title = strings.TrimSpace(title)
	for _, separator := range []string{":", "：", ".", "-", "–", "—"} {
		if rest, ok := strings.CutPrefix(title, separator); ok {
			return id, strings.TrimSpace(rest)
		}
	}
	return id, title
}

// isUsualID reports whether an id is written as one of the two dialects does, and so names a task whatever follows.
func isUsualID(id string) bool {
	_, numbered := idNumber(id)
	return numbered
}

func idNumber(id string) (int, bool) {
	for _, prefix := range []string{"F", "f", chinesePrefix + " "} {
		if rest, ok := strings.CutPrefix(id, prefix); ok {
			number, err := strconv.ParseUint(rest, 10, 30)
			return int(number), err == nil
		}
	}
	return 0, false
}

// NextIDs returns n unused ids, in the plan's dialect.
func (p *Plan) NextIDs(n int) []string {
	last, format := 0, "F%03d"
	for i := range p.Tasks {
		if number, ok := idNumber(p.Tasks[i].ID); ok {
			last = max(last, number)
		}
	}
	if p.chinese() {
		format = chinesePrefix + " %d"
	}
	ids := make([]string, n)
	for i := range ids {
		ids[i] = fmt.Sprintf(format, last+1+i)
	}
	return ids
}

// chinese reports whether the last task is written in the Chinese dialect.
func (p *Plan) chinese() bool {
	return len(p.Tasks) > 0 && p.Tasks[len(p.Tasks)-1].chinese()
}

func (t *Task) chinese() bool {
	if written := t.entry(status); written != nil {
		return isChinese(written.key)
	}
	return isChinese(t.ID)
}
