#include "tokenize.h"

#include "parser.h"
#include "scan/quoted.h"

static bool is_valid_text(Reader *reader, Span text, Dialect dialect) {
  Sink nothing = null_sink();
  bool valid =
      reader_read(reader, text, (ReadOptions){.dialect = dialect, .partial = true}, &nothing);
  reader->failure.reason = FAILURE_NONE;
  return valid;
}

// Broken text is taken for JSON if its first token besides `[` could be JSON's.
static bool starts_like_steve(const char *p) {
  while (*p == '[' || is_space(*p))
    p++;
  return is_word_start(*p) || *p == '(' || *p == '<';
}

// All that is in doubt is whether a quote after a backslash closes a string.
bool tokens_start(Reader *reader, Span text, Dialect dialect) {
  bool in_doubt =
      dialect == DIALECT_AUTO || (dialect == DIALECT_STEVE && has_backslash_quote(text));
  bool was_read = in_doubt && is_valid_text(reader, text, dialect);
  bool as_steve = dialect != DIALECT_AUTO ? dialect == DIALECT_STEVE
                  : was_read              ? reader->run.steve
                                          : starts_like_steve(text.start);
  reader->run.strings.count_quotes &= was_read;
  reader_start_tokens(reader, text, as_steve);
  return was_read || !in_doubt;
}

static Item number_item(size_t number) {
  return (Item){.kind = ITEM_NUMBER, .number = (double)number};
}

// Bison's names lack a Word's padding, so each is copied when first used.
static Item type_item(Word names[MAX_SYMBOLS], Token token) {
  int symbol = parser_symbol(token.kind);
  if (!*names[symbol]) {
    Span name = parser_symbol_name(symbol);
    memcpy(names[symbol], name.start, span_length(name));
  }
  return plain_item(ITEM_STRING, word_span(names[symbol]));
}

static bool add_positioned(Sink *sink, Item type, Token token, Position position) {
  static const Word keys[] = {"type", "text", "line", "column", "offset"};
  Item members[] = {
      plain_item(ITEM_KEY, word_span(keys[0])), type,
      plain_item(ITEM_KEY, word_span(keys[1])), literal_item(token.text),
      plain_item(ITEM_KEY, word_span(keys[2])), number_item(position.line),
      plain_item(ITEM_KEY, word_span(keys[3])), number_item(position.column),
      plain_item(ITEM_KEY, word_span(keys[4])), number_item(position.offset),
  };
  return sink->open(sink, CONTAINER_OBJECT, NULL) && sink->add(sink, members, COUNT_OF(members)) &&
         sink->close(sink, CONTAINER_OBJECT);
}

bool tokenize(Reader *reader, const Input *input, Dialect dialect, bool positions, Sink *sink) {
  tokens_start(reader, input->text, dialect);
  Position position = input_start(input);
  Word names[MAX_SYMBOLS] = {0};
  bool ok = sink->open(sink, CONTAINER_ARRAY, NULL);
  for (size_t count = 0; ok; count++) {
    Token token = next_token(reader);
    if (token.kind == T_END)
      break;
    if (count == MAX_ARRAY_ITEMS)
      return fail(&reader->failure, (Failure){FAILURE_ITEM_LIMIT, token.text, MAX_ARRAY_ITEMS});
    if (positions) {
      input_advance(input, &position, token.text.start);
      ok = add_positioned(sink, type_item(names, token), token, position);
    } else {
      Item text = literal_item(token.text);
      ok = sink->add(sink, &text, 1);
    }
  }
  return (ok && sink->close(sink, CONTAINER_ARRAY)) || fail_for_memory(&reader->failure);
}
