package syntax

/*
// MinGW keeps clock_gettime in its pthread library, whose DLL users do not have.
#cgo windows LDFLAGS: -static -lpthread
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// The part of tree_sitter/api.h that we call. The binding compiles the library
// but exports neither its header nor its pointers.
typedef struct { uint32_t row, column; } Point;
typedef struct { uint32_t context[4]; const void *id, *tree; } TSNode;
typedef struct { void *payload; const char *(*read)(void *, uint32_t, Point, uint32_t *); int encoding; void *decode; } Input;
typedef struct { void *payload; uint32_t offset; bool has_error; } ParseState;
typedef struct { void *payload; bool (*cancel)(ParseState *); } ParseOptions;
typedef struct { uint32_t start, old_end, new_end; Point start_point, old_end_point, new_end_point; } InputEdit;
void ts_set_allocator(void *, void *, void *, void *);
void *ts_parser_new(void);
void ts_parser_delete(void *);
bool ts_parser_set_language(void *, const void *);
void *ts_parser_parse_with_options(void *, const void *, Input, ParseOptions);
void ts_tree_delete(void *);
void ts_tree_edit(void *, const InputEdit *);
TSNode ts_tree_root_node(const void *);
uint32_t ts_node_descendant_count(TSNode);
bool ts_node_has_error(TSNode);

// A tree that is read once is built in an arena, and dropped without being walked.
// Each block follows its size in words. Small ones are used again, and what does not fit spills to the C library.
enum { SMALL = 64 };
typedef struct { size_t used; bool spilled; void *spare[SMALL]; size_t words[2 << 20]; } Arena;
static __thread Arena *arena;

static bool in_arena(void *block) { return arena && (uintptr_t)block - (uintptr_t)arena->words < sizeof arena->words; }
static size_t words_of(void *block) { return ((size_t *)block)[-1]; }
static void empty(Arena *a) { if (a) memset(a, 0, offsetof(Arena, words)); }

static void release(void *block) {
	if (!in_arena(block)) {
		free(block);
	} else if (words_of(block) < SMALL) {
		*(void **)block = arena->spare[words_of(block)];
		arena->spare[words_of(block)] = block;
	}
}

static void *allocate(size_t size) {
	size_t words = (size + sizeof(size_t) - !!size) / sizeof(size_t);
	if (arena && words < SMALL && arena->spare[words]) {
		void *block = arena->spare[words];
		arena->spare[words] = *(void **)block;
		return block;
	}
	if (arena && (arena->used + words + 1) * sizeof(size_t) <= sizeof arena->words) {
		size_t *block = arena->words + arena->used;
		arena->used += words + 1;
		*block = words;
		return block + 1;
	}
	if (arena) arena->spilled = true;
	return malloc(size);
}

static void *allocate_zeroed(size_t count, size_t size) { return memset(allocate(count * size), 0, count * size); }

static void *reallocate(void *block, size_t size) {
	if (!in_arena(block)) return block ? realloc(block, size) : allocate(size);
	size_t had = words_of(block) * sizeof(size_t);
	if (size <= had) return block;
	void *larger = memcpy(allocate(size), block, had);
	release(block);
	return larger;
}

static void set_allocator(void) { ts_set_allocator(allocate, allocate_zeroed, reallocate, release); }

static Arena *new_arena(void) {
	Arena *made = malloc(sizeof(Arena)); // not calloc, which may touch every page
	empty(made);
	return made;
}

static void free_tree(void *tree, Arena *in) {
	arena = in;
	if (!in || in->spilled) ts_tree_delete(tree);
	empty(in);
	arena = NULL;
}

typedef struct { const char *text; uint32_t size, polls; double seconds, started; bool late; } Job;

// The limit is in this thread's processor time, so that a busy machine skips no more files than an idle one.
static bool is_late(Job *job) {
	if (job->late || ++job->polls % 64) return job->late;
	struct timespec t;
	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t);
	double now = t.tv_sec + t.tv_nsec / 1e9;
	if (job->polls == 64) job->started = now;
	return job->late = now - job->started > job->seconds;
}

static bool out_of_time(ParseState *state) { return is_late(state->payload); }

// The parser asks about time only between tokens, and one unclosed comment has the lexer search to
// the end again and again. So the text comes in pieces, and ends early once time is up.
static const char *read_text(void *payload, uint32_t offset, Point point, uint32_t *size) {
	Job *job = payload;
	*size = offset < job->size && !is_late(job) ? job->size - offset : 0;
	if (*size > 4096) *size = 4096;
	return *size ? job->text + offset : "";
}

static void *parse(Arena *in, void *language, void *old, const char *text, uint32_t size, double seconds) {
	Job job = {text, size, 0, seconds, 0};
	arena = in;
	void *parser = ts_parser_new();
	ts_parser_set_language(parser, language);
	void *tree = ts_parser_parse_with_options(parser, old, (Input){&job, read_text}, (ParseOptions){&job, out_of_time});
	ts_parser_delete(parser);
	if (tree && job.late) {
		ts_tree_delete(tree);
		tree = NULL;
	}
	arena = NULL;
	return tree;
}

// A grammar of ABI 14 or 15 with 64-bit pointers. ABI 14 lacks the last part.
typedef struct {
	uint32_t abi, symbols, aliases, tokens, externals, states, dense_states, productions, fields;
	uint16_t longest_alias;
	const uint16_t *dense, *sparse;
	const uint32_t *sparse_starts;
	const void *actions, *symbol_names, *field_names;
	const struct { uint16_t start, count; } *fields_by_production;
	const struct { uint16_t field; uint8_t child; bool inherited; } *field_entries;
	const void *metadata;
	const uint16_t *public_symbols, *alias_map, *aliases_by_production;
	const void *unread[12], *unread_since_15[7];
} Language;

static size_t dense_size(const Language *l) { return (size_t)l->states * l->symbols * sizeof(uint16_t); }

// densify returns a grammar that parses alike, with a row of the parse table for every state. Grammars
// ship most states as lists to be searched: a count of groups, each a value, a count, and that many symbols.
static const Language *densify(const Language *l) {
	if (sizeof(void *) != 8 || (l->abi != 14 && l->abi != 15)) return l;
	Language *copy = calloc(1, sizeof *copy + dense_size(l));
	if (!copy) return l;
	uint16_t *table = (uint16_t *)(copy + 1);
	memcpy(copy, l, l->abi == 14 ? offsetof(Language, unread_since_15) : sizeof *copy);
	memcpy(table, l->dense, (size_t)l->dense_states * l->symbols * sizeof *table);
	for (uint32_t state = l->dense_states; state < l->states; state++) {
		const uint16_t *at = l->sparse + l->sparse_starts[state - l->dense_states];
		for (uint16_t groups = *at++; groups; groups--) {
			uint16_t value = *at++;
			for (uint16_t count = *at++; count; count--) table[(size_t)state * l->symbols + *at++] = value;
		}
	}
	copy->dense = table;
	copy->dense_states = l->states;
	return copy;
}

static uint32_t count_nodes(void *tree) { return ts_node_descendant_count(ts_tree_root_node(tree)); }
static bool has_error(void *tree) { return ts_node_has_error(ts_tree_root_node(tree)); }

// A tree as the library stores it, since reading it through a cursor takes a quarter as long as the parse.
// A small leaf is packed into the pointer. Any other node follows its children in memory.
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a packed leaf is laid out otherwise here");
typedef struct { uint32_t bytes; Point extent; } Length;
typedef struct {
	uint32_t references;
	Length padding, size;
	uint32_t lookahead, error_cost, children;
	uint16_t symbol, state;
	bool visible : 1, named : 1, extra : 1, a : 1, b : 1, c : 1, d : 1, e : 1, f : 1, missing : 1;
	union { struct { uint32_t visible_children, unread[3]; uint16_t repeat_depth, production; }; void *aligned; };
} Branch;
typedef union {
	struct { bool packed : 1, visible : 1, named : 1, extra : 1, changed : 1, missing : 1; uint8_t symbol, unread[4], padding, size; } leaf;
	const Branch *branch;
} Subtree;
typedef struct { Subtree root; const Language *language; } Tree;
#define OF(s, part) ((s).leaf.packed ? (s).leaf.part : (s).branch->part)
#define BYTES(s, part) ((s).leaf.packed ? (s).leaf.part : (s).branch->part.bytes)

static uint16_t field_of(const Language *l, uint16_t production, uint32_t child, uint16_t otherwise) {
	if (!l->fields) return 0;
	for (uint32_t i = l->fields_by_production[production].start, end = i + l->fields_by_production[production].count; i < end; i++)
		if (!l->field_entries[i].inherited && l->field_entries[i].child == child) return l->field_entries[i].field;
	return otherwise;
}

typedef struct { uint32_t start, end, next; uint16_t symbol; uint8_t field, missing; } Flat;

// A node whose children are being written. A hidden one has no place of its own, and hands its field down.
typedef struct { const Subtree *next, *end; uint32_t counted, place; uint16_t production, field; } Open;

// flatten writes the visible nodes in document order from out[1], and returns
// the index after the last, or 0 if they nest deeper than max_depth.
static uint32_t flatten(const void *native, Flat *out, uint32_t capacity, uint32_t max_depth) {
	const Tree *tree = native;
	const Language *l = tree->language;
	uint32_t count = 1, depth = 0, height = 0, room = 0, offset = 0;
	Open open = {&tree->root, &tree->root + 1}, *stack = NULL;
	while (count && (open.next < open.end || height)) {
		if (open.next == open.end) {
			if (open.place) out[open.place].next = count, depth--;
			open = stack[--height];
			continue;
		}
		Subtree s = *open.next++;
		uint16_t alias = 0, field = 0;
		if (!OF(s, extra) && height) {
			if (open.production) alias = l->aliases_by_production[open.production * l->longest_alias + open.counted];
			field = field_of(l, open.production, open.counted++, open.field);
		}
		uint32_t start = offset + BYTES(s, padding), end = start + BYTES(s, size), place = 0;
		if (alias || OF(s, visible) || !height) {
			if (count == capacity || depth == max_depth) { count = 0; break; }
			uint16_t symbol = alias ? alias : OF(s, symbol);
			place = count++;
			out[place] = (Flat){start, end, count, symbol == UINT16_MAX ? symbol : l->public_symbols[symbol], field, start == end && OF(s, missing)};
		}
		if (s.leaf.packed || !s.branch->children || !(place || s.branch->visible_children)) {
			offset = end;
			continue;
		}
		if (height == room) {
			Open *larger = realloc(stack, (room = 2 * room + 64) * sizeof *stack);
			if (!larger) { count = 0; break; }
			stack = larger;
		}
		stack[height++] = open;
		open = (Open){(const Subtree *)s.branch - s.branch->children, (const Subtree *)s.branch, 0, place, s.branch->production, place ? 0 : field};
		depth += !!place;
	}
	free(stack);
	return count;
}
*/
import "C"

import (
	"slices"
	"unsafe"

	"lintel/internal/source"
)

// The binding sends every malloc through Go and back, which doubles the parse time.
func init() { C.set_allocator() }

// flatNode mirrors Flat.
type flatNode struct {
	start, end uint32
	next       uint32 // the index after this node's descendants
	symbol     uint16
	field      uint8
	missing    bool
}

// arena holds one tree at a time. The zero value stands for the C library's allocator.
type arena struct{ memory *C.Arena }

func newArena() arena { return arena{C.new_arena()} }
func (a arena) free() { C.free(unsafe.Pointer(a.memory)) }

// parse returns an empty tree when it runs out of time.
func (a arena) parse(language unsafe.Pointer, text []byte, old nativeTree) nativeTree {
	start := (*C.char)(unsafe.Pointer(unsafe.SliceData(text)))
	return nativeTree{C.parse(a.memory, language, old.handle, start, C.uint32_t(len(text)), C.double(MaxParseTime.Seconds())), a}
}

func denseSize(language unsafe.Pointer) int64 { return int64(C.dense_size((*C.Language)(language))) }

func densify(language unsafe.Pointer) unsafe.Pointer {
	return unsafe.Pointer(C.densify((*C.Language)(language)))
}

type nativeTree struct {
	handle unsafe.Pointer
	in     arena
}

func (t nativeTree) free()          { C.free_tree(t.handle, t.in.memory) }
func (t nativeTree) hasError() bool { return bool(C.has_error(t.handle)) }

// flatten reuses buffer, and returns no nodes for a tree that nests too deeply.
func (t nativeTree) flatten(buffer []flatNode) []flatNode {
	size := int(C.count_nodes(t.handle)) + 1
	buffer = slices.Grow(buffer[:0], size)[:size]
	buffer[0] = flatNode{}
	return buffer[:C.flatten(t.handle, (*C.Flat)(unsafe.Pointer(&buffer[0])), C.uint32_t(size), MaxDepth)]
}

func (t nativeTree) edit(before, after []byte) {
	point := func(text []byte, offset uint32) C.Point {
		row, column := rowAndColumn(text[:offset])
		return C.Point{C.uint32_t(row), C.uint32_t(column)}
	}
	e := source.Compare(before, after)
	C.ts_tree_edit(t.handle, &C.InputEdit{
		C.uint32_t(e.Start), C.uint32_t(e.OldEnd), C.uint32_t(e.NewEnd),
		point(before, e.Start), point(before, e.OldEnd), point(after, e.NewEnd),
	})
}
