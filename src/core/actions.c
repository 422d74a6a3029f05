#include "actions.h"

#include "grammar.h"
#include "quoted.h"

static const Word regex = "regex", exception = "exception", function = "function";

bool refuse(Reader *reader, FailureReason reason, size_t allowed) {
  const char *at = scanner_token_start(reader->scanner);
  return fail(&reader->failure, (Failure){.reason = reason, .text = {at, at}, .allowed = allowed});
}

bool refuse_item_count(Reader *reader) {
  return reader->level->container == CONTAINER_OBJECT
             ? refuse(reader, FAILURE_MEMBER_LIMIT, MAX_OBJECT_MEMBERS)
             : refuse(reader, FAILURE_ITEM_LIMIT, MAX_ARRAY_ITEMS);
}

bool refuse_remote_error(Reader *reader, Span words) {
  return fail(&reader->failure, (Failure){.reason = FAILURE_REMOTE, .text = words});
}

bool open_struct(Reader *reader, Span name) {
  Item item = plain_item(ITEM_STRING, name);
  reader->surely_steve = true;
  return enter(reader, CONTAINER_STRUCT, &item);
}

bool add_null(Reader *reader) { return add_items(reader, &(Item){.kind = ITEM_NULL}, 1); }

bool add_bare_key(Reader *reader, Span name) {
  Item key = plain_item(ITEM_KEY, name);
  return add_items(reader, &key, 1);
}

bool add_character(Reader *reader, Span quoted) {
  Item character = character_item(quoted);
  return add_items(reader, &character, 1);
}

bool add_tag(Reader *reader, Span name) {
  return open_struct(reader, name) && close_container(reader);
}

static bool add_typed_text(Reader *reader, Span type, Item text) {
  return open_struct(reader, type) && add_items(reader, &text, 1) && close_container(reader);
}

bool add_regex(Reader *reader) {
  return add_typed_text(reader, word_span(regex), reader->run.items[0]);
}

bool add_exception(Reader *reader) {
  return add_typed_text(reader, word_span(exception), reader->run.items[0]);
}

bool add_lambda(Reader *reader, Span text) {
  return add_typed_text(reader, word_span(function), literal_item(text));
}

bool add_opaque(Reader *reader, Span bracketed) {
  bool is_event = bracketed.start[1] != '#';
  const char *name = bracketed.start + (is_event ? 1 : 2);
  Span type = {name, name_parts_end(name)};
  Span text = {skip_space(type.end), bracketed.end - 1};
  if (is_event && *text.start == '"' && text.end[-1] == '"')
    text = (Span){text.start + 1, text.end - 1};
  return add_typed_text(reader, type, literal_item(text));
}

bool add_repeated(Reader *reader) {
  return reader->options.partial ? add_null(reader) : refuse(reader, FAILURE_REPEATED, 0);
}

bool allow_truncation(Reader *reader) {
  return reader->options.partial || refuse(reader, FAILURE_TRUNCATED, 0);
}
