// The tokens of any text, whole or broken.
#ifndef STEVE_TOKENIZE_H
#define STEVE_TOKENIZE_H

#include "grammar.h"
#include "scan/input.h"

// Readies the reader for next_token(), with the string rules that suit the text.
// Returns false if those are a guess.
bool tokens_start(Reader *reader, Span text, Dialect dialect);

// Sends the sink one array: of the tokens' texts, or of { type, text, line, column, offset }.
// The sink must be one that takes doubles.
bool tokenize(Reader *reader, const Input *input, Dialect dialect, bool positions, Sink *sink);

#endif
