// What grammar/scanner.l and grammar/parser.y offer the rest of the core.
#ifndef STEVE_GRAMMAR_H
#define STEVE_GRAMMAR_H

#include "reader.h"

typedef struct {
  int kind; // from the generated parser.h
  Span text;
} Token;

Scanner *scanner_create(Reader *reader);
void scanner_destroy(Scanner *scanner);
void scanner_start(Scanner *scanner, Span text, ScanMode mode);

// Returns the next token's kind, and leaves its text in the reader.
int scanner_next(const char **start, Scanner *scanner);

static inline Token next_token(Reader *reader) {
  const char *start;
  int kind = scanner_next(&start, reader->scanner);
  return (Token){kind, {start, reader->token.end}};
}

bool parser_run(Reader *reader);

enum { MAX_SYMBOLS = 64 };

// Bison numbers tokens in two ways: the scanner's kinds, and the symbols that errors report.
int parser_symbol(int token_kind);
bool parser_is_lexical(int symbol);

// What a symbol is called in errors and by tokenize(): at most MAX_WORD_LENGTH bytes.
Span parser_symbol_name(int symbol);

#endif
