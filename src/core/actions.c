#include "actions.h"

#include "scan/quoted.h"

static const Word regex = "regex", exception = "exception", function = "function";

bool refuse(Reader *reader, FailureReason reason, size_t allowed) {
  const char *at = reader->token.start;
  return fail(&reader->failure, (Failure){.reason = reason, .text = {at, at}, .allowed = allowed});
}

bool refuse_item_count(Reader *reader) {
  return reader->level->container == CONTAINER_OBJECT
             ? refuse(reader, FAILURE_MEMBER_LIMIT, MAX_OBJECT_MEMBERS)
             : refuse(reader, FAILURE_ITEM_LIMIT, MAX_ARRAY_ITEMS);
}

bool refuse_remote_error(Reader *reader) {
  return fail(&reader->failure, (Failure){.reason = FAILURE_REMOTE, .text = reader->token});
}

static Span name_at(const char *start) { return (Span){start, name_parts_end(start)}; }

static bool enter_struct(Reader *reader, Span name) {
  Item item = plain_item(ITEM_STRING, name);
  reader->surely_steve = true;
  return enter(reader, CONTAINER_STRUCT, &item);
}

bool open_struct(Reader *reader, const char *name) { return enter_struct(reader, name_at(name)); }

static bool send_rows(Reader *reader, Container container, const Item *struct_name) {
  const Run *run = &reader->run;
  Rows rows = {container, struct_name, run->items, run->count, run->row_width};
  size_t row_count = rows.count == rows.width ? 1 : (uint32_t)rows.count / (uint32_t)rows.width;
  return take_room(reader, row_count) && may_descend(reader) &&
         sink_took(reader, reader->sink->add_rows(reader->sink, &rows));
}

bool add_rows(Reader *reader) { return send_rows(reader, CONTAINER_ARRAY, NULL); }
bool add_object_rows(Reader *reader) { return send_rows(reader, CONTAINER_OBJECT, NULL); }

bool add_struct_rows(Reader *reader, const char *name) {
  Item item = plain_item(ITEM_STRING, name_at(name));
  reader->surely_steve = true;
  return send_rows(reader, CONTAINER_STRUCT, &item);
}

bool add_null(Reader *reader) { return add_items(reader, &(Item){.kind = ITEM_NULL}, 1); }

bool add_quoted_key(Reader *reader) {
  reader->run.items[0].kind = ITEM_KEY;
  return add_run(reader);
}

bool add_bare_key(Reader *reader, const char *name) {
  Item key = plain_item(ITEM_KEY, name_at(name));
  return add_items(reader, &key, 1);
}

bool add_character(Reader *reader) {
  Item character = character_item(reader->token);
  return add_items(reader, &character, 1);
}

bool add_tag(Reader *reader, const char *name) {
  return open_struct(reader, name) && close_container(reader);
}

static bool add_typed_text(Reader *reader, Span type, Item text) {
  return enter_struct(reader, type) && add_items(reader, &text, 1) && close_container(reader);
}

bool add_regex(Reader *reader) {
  return add_typed_text(reader, word_span(regex), reader->run.items[0]);
}

bool add_exception(Reader *reader) {
  return add_typed_text(reader, word_span(exception), reader->run.items[0]);
}

bool add_lambda(Reader *reader) {
  return add_typed_text(reader, word_span(function), literal_item(reader->token));
}

bool add_opaque(Reader *reader) {
  Span bracketed = reader->token;
  bool is_event = bracketed.start[1] != '#';
  Span type = name_at(bracketed.start + (is_event ? 1 : 2));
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
