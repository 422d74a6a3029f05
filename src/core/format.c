// One pass over the tokens, choosing the gap before each. A choice rests on the tokens and never on
// the gaps that were there, so formatting twice changes nothing. The exception is where white space
// is all that parts two tokens: that gap is kept, as nothing, a space or a line break.
#include "format.h"

#include "parser.h"
#include "tokenize.h"

enum {
  LINE_WIDTH = 80,
  SHORT_RUN_WIDTH = 64,
  // Deeper levels line up with this one, or the output would grow with the square of the depth.
  MAX_INDENTED_DEPTH = 100,
};

typedef enum { GAP_NONE, GAP_SPACE, GAP_LINE } Gap;

// How the innermost container is laid out. Only one that holds no other is anything but TALL.
typedef enum {
  LAYOUT_TALL,     // an item on each line
  LAYOUT_ONE_LINE, // empty, or a few numbers
  LAYOUT_FILLED,   // many numbers, as many on a line as fit
  LAYOUT_ROWS,     // a matrix
} Layout;

typedef struct {
  Buffer *out;
  Indent indent;
  size_t depth;
  size_t line_start; // in `out`
  Token previous;
  bool previous_in_type;
  Layout layout;
  size_t commas;  // so far in this container
  size_t columns; // of the matrix type that was written last, or 0
  TypeSearch type_search;
  const char *type_end; // tokens before this are part of a type
} Formatter;

static bool is_opener(int kind) { return kind == '{' || kind == '[' || kind == '(' || kind == '<'; }
static bool closes(int kind) { return kind < 0x80 && is_closer((char)kind); }
static bool is_separator(int kind) { return kind == ',' || kind == ':' || kind == T_ARROW; }
static bool is_atom(int kind) { return !is_opener(kind) && !closes(kind) && !is_separator(kind); }

static bool starts_like_number(const char *p) {
  return is_digit(*p) || *p == '-' || STARTS_WITH(p, "inf") || STARTS_WITH(p, "nan") ||
         STARTS_WITH(p, "NaN") || STARTS_WITH(p, "Infinity");
}

// Looks at the characters after an opener. Numbers are told by how they start, so none is
// converted.
static Layout choose_layout(const Formatter *f, const char *p) {
  size_t width = 0;
  for (p = skip_space(p); !is_closer(*p); p = skip_space(p)) {
    if (!starts_like_number(p))
      return LAYOUT_TALL;
    for (; is_name_part(*p) || *p == '-' || *p == '+' || *p == '#'; p++)
      width++;
    p = skip_space(p);
    if (*p == ',') {
      p++;
      width += strlen(", ");
    } else if (!is_closer(*p)) {
      return LAYOUT_TALL;
    }
  }
  if (width > 0 && f->columns > 0)
    return LAYOUT_ROWS;
  return width <= SHORT_RUN_WIDTH ? LAYOUT_ONE_LINE : LAYOUT_FILLED;
}

// The end of `[]`, `[3]` or `[4,4]`, or NULL.
static const char *dimensions_end(const char *bracket) {
  const char *p = bracket + 1;
  while (is_digit(*p) || *p == ',' || is_space(*p))
    p++;
  return *p == ']' ? p + 1 : NULL;
}

static void notice_type(Formatter *f, Token token) {
  const char *p = token.text.start;
  if (p < f->type_end || (token.kind != '(' && token.kind != '['))
    return;
  bool follows_type = f->previous.kind == T_NAME || f->previous_in_type;
  if (token.kind == '[' && follows_type && dimensions_end(p))
    f->type_end = dimensions_end(p);
  else if (opens_type(&f->type_search, p))
    f->type_end = f->type_search.type.end;
}

static Gap original_gap(const Formatter *f, Token token) {
  const char *p = f->previous.text.end;
  if (p == token.text.start)
    return GAP_NONE;
  return skip_blanks(p) == token.text.start ? GAP_SPACE : GAP_LINE;
}

static Gap gap_after_comma(const Formatter *f, Token token) {
  size_t width = f->out->length - f->line_start + strlen(" ,") + span_length(token.text);
  switch (f->layout) {
    case LAYOUT_ONE_LINE: return GAP_SPACE;
    case LAYOUT_FILLED: return width <= LINE_WIDTH ? GAP_SPACE : GAP_LINE;
    case LAYOUT_ROWS: return f->commas % f->columns ? GAP_SPACE : GAP_LINE;
    default: return GAP_LINE;
  }
}

static Gap gap_before(const Formatter *f, Token token) {
  int before = f->previous.kind, kind = token.kind;
  bool was_in_type = f->previous_in_type;
  // An unclosed string or a comment runs to the end of its line, and must not take in more.
  if (before == T_UNKNOWN && is_line_end(*f->previous.text.end))
    return GAP_LINE;
  if (token.text.start < f->type_end && (was_in_type || (before == T_NAME && kind == '[')))
    return is_atom(before) && is_atom(kind) && original_gap(f, token) != GAP_NONE ? GAP_SPACE
                                                                                  : GAP_NONE;
  if (closes(kind) || (is_opener(before) && !was_in_type))
    return f->layout == LAYOUT_ONE_LINE ? GAP_NONE : GAP_LINE;
  if (before == ',')
    return gap_after_comma(f, token);
  if (kind == ',' || kind == ':')
    return GAP_NONE;
  if (is_separator(before) || kind == T_ARROW)
    return GAP_SPACE;
  if ((kind == '{' || kind == '<') && (was_in_type || before == T_NAME))
    return GAP_SPACE;
  return original_gap(f, token);
}

static bool write_gap(Formatter *f, Gap gap) {
  if (gap != GAP_LINE)
    return gap == GAP_NONE || buffer_append(f->out, " ", 1);
  size_t width = f->indent.count * (f->depth < MAX_INDENTED_DEPTH ? f->depth : MAX_INDENTED_DEPTH);
  char *line = buffer_push(f->out, 1 + width);
  if (!line)
    return false;
  *line = '\n';
  memset(line + 1, f->indent.character, width);
  f->line_start = f->out->length - width;
  return true;
}

// Follows `[ROWS,COLUMNS]` through a type; anything after its bracket makes it another type.
static void track_columns(Formatter *f, Token token) {
  if (token.kind == T_NUMBER && f->previous.kind == ',') {
    uint64_t columns = 0;
    read_digits(token.text.start, &columns);
    f->columns = (size_t)columns;
  } else if (token.kind != ']' || f->previous.kind != T_NUMBER) {
    f->columns = 0;
  }
}

static void track_nesting(Formatter *f, Token token) {
  if (is_opener(token.kind)) {
    f->depth++;
    f->commas = 0;
    f->layout = choose_layout(f, token.text.end);
  } else if (closes(token.kind)) {
    f->layout = LAYOUT_TALL;
  } else if (token.kind == ',') {
    f->commas++;
  }
  if (f->layout != LAYOUT_ROWS)
    f->columns = 0;
}

static bool write_token(Formatter *f, Token token) {
  notice_type(f, token);
  bool in_type = token.text.start < f->type_end;
  if (!in_type && closes(token.kind) && f->depth > 0)
    f->depth--;
  if (f->previous.kind != T_END && !write_gap(f, gap_before(f, token)))
    return false;
  if (in_type)
    track_columns(f, token);
  else
    track_nesting(f, token);
  f->previous = token;
  f->previous_in_type = in_type;
  return buffer_append(f->out, token.text.start, span_length(token.text));
}

static bool write_tokens(Reader *reader, Span text, Indent indent, Buffer *out) {
  Formatter f = {
      .out = out,
      .indent = indent,
      .previous = {T_END, text},
      .type_search = {.searched_to = text.start},
      .type_end = text.start,
  };
  for (Token token; (token = next_token(reader)).kind != T_END;) {
    if (!write_token(&f, token))
      return fail_for_memory(&reader->failure);
    if (out->length > MAX_TEXT_BYTES)
      return fail(&reader->failure,
                  (Failure){.reason = FAILURE_RESULT_LIMIT, .allowed = MAX_TEXT_BYTES});
  }
  return true;
}

bool format(Reader *reader, Span text, Dialect dialect, Indent indent, Buffer *out) {
  bool certain = tokens_start(reader, text, dialect);
  if (!write_tokens(reader, text, indent, out))
    return false;
  if (certain)
    return true;

  // New gaps can mend a text for another reading, which would then lay it out differently.
  if (!buffer_reserve(out, TEXT_PADDING))
    return fail_for_memory(&reader->failure);
  Span written = {out->data, memset(buffer_end(out), END_OF_TEXT, TEXT_PADDING)};
  if (!tokens_start(reader, written, dialect))
    return true;
  Buffer first = *out;
  *out = (Buffer){0};
  bool ok = write_tokens(reader, written, indent, out);
  buffer_free(&first);
  return ok;
}
