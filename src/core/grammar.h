// What grammar/scanner.l and grammar/parser.y offer the rest of the core.
#ifndef STEVE_GRAMMAR_H
#define STEVE_GRAMMAR_H

#include "reader.h"

typedef enum { SCAN_JSON, SCAN_STEVE, SCAN_TOKENS } ScanMode;

typedef struct {
  int kind; // from the generated parser.h
  Span text;
} Token;

Scanner *scanner_create(Reader *reader);
void scanner_destroy(Scanner *scanner);
void scanner_start(Scanner *scanner, Span text, ScanMode mode);

// Returns the next token's kind.
int scanner_next(Span *text, Scanner *scanner);

static inline Token scanner_next_token(Scanner *scanner) {
  Token token;
  token.kind = scanner_next(&token.text, scanner);
  return token;
}

const char *scanner_token_start(const Scanner *scanner);

bool parser_run(Reader *reader);

enum { MAX_SYMBOLS = 64 };

// Bison numbers tokens in two ways: the scanner's kinds, and the symbols that errors report.
int parser_symbol(int token_kind);
bool parser_is_lexical(int symbol);

// What a symbol is called in errors and by tokenize(): at most MAX_WORD_LENGTH bytes.
Span parser_symbol_name(int symbol);

#endif
