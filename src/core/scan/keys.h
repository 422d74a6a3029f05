// Reads the keys of objects, mostly by guessing them.
//
// Finding where white space and then a key end takes two searches, and the second has to wait for
// the first. But the same keys keep coming in the same order, with the same indent. So what
// followed the last two keys before is tried first, which is one comparison that nothing has to
// wait for.
#ifndef STEVE_KEYS_H
#define STEVE_KEYS_H

#include "scan/item_identity.h"
#include "scan/quoted.h"

enum {
  GUESS_BITS = 10,
  MAX_GUESS_LENGTH = 56,
};

typedef struct {
  char text[MAX_GUESS_LENGTH]; // from a `{` or `,` to the colon's value
  uint8_t length;              // 0 if there is no guess
  uint8_t key_start, key_length, key_flags;
  uint32_t key_hash;
} KeyGuess;

// All zeros is no knowledge. What is learnt from one text serves the next.
typedef struct {
  size_t history; // a hash of the last two keys
  KeyGuess guesses[1 << GUESS_BITS];
} KeyGuesses;

static inline size_t with_key(size_t history, size_t key_hash) {
  return (history << GUESS_BITS / 2 ^ key_hash) % (1 << GUESS_BITS);
}

// Reads `"key":` after the `{` or `,` at `lead`. Returns where its value starts, or NULL.
static ALWAYS_INLINE const char *read_key(const char *lead, Item *key, KeyGuess *guesses,
                                          size_t *history, StringRules *rules) {
  KeyGuess *guess = &guesses[*history ^ (*lead == '{')];
  if (guess->length && same_start(lead, (const char *)guess, guess->length)) {
    *key = (Item){{lead + guess->key_start}, guess->key_length, ITEM_KEY, guess->key_flags};
    *history = with_key(*history, guess->key_hash);
    return skip_space(lead + guess->length);
  }

  const char *p = skip_space(lead + 1);
  if (*p != '"' || !(p = read_string(p, key, rules, false)) || *(p = skip_space(p)) != ':')
    return NULL;
  key->kind = ITEM_KEY;
  p = skip_space(p + 1);
  uint32_t hash = (uint32_t)(item_hash(key) >> (64 - GUESS_BITS));
  *history = with_key(*history, hash);
  if (p - lead <= MAX_GUESS_LENGTH && !(key->flags & TEXT_JSON_ESCAPES)) {
    memcpy(guess->text, lead, MAX_GUESS_LENGTH);
    guess->length = (uint8_t)(p - lead);
    guess->key_start = (uint8_t)(key->text - lead);
    guess->key_length = (uint8_t)key->length;
    guess->key_flags = (uint8_t)key->flags;
    guess->key_hash = hash;
  }
  return p;
}

#endif
