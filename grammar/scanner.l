/*
 * The tokens of JSON and of Steve's replies.
 *
 * Every rule ends by skipping white space, so each match starts on a token. Strings and numbers
 * are matched by their first character and read from there by src/core/scan/run.c, many at a time.
 * Rules marked "cut short" match the beginnings of longer ones, so that flex never backs up.
 */

%option reentrant prefix="steve_yy" extra-type="Reader *"
%option 8bit full ecs never-interactive nodefault warn
%option noyywrap noinput nounput nounistd

%{
#include "parser.h"
#include "scanner_actions.h"

/* RESUME_AT, the macros beside it and the last section use the insides of flex's scanner. */
#if YY_FLEX_MAJOR_VERSION != 2 || YY_FLEX_MINOR_VERSION != 6 || YY_FLEX_SUBMINOR_VERSION != 4
#error "Only flex 2.6.4 is known to fit. Check each use of yyg and yy_ in this file against yours."
#endif

#define YY_DECL static int scan(const char **start, yyscan_t yyscanner)

/* Flex ends a match with a NUL, which would hide the rest of the text from an action. */
#undef YY_DO_BEFORE_ACTION
#define YY_DO_BEFORE_ACTION  yytext = yy_bp; yyleng = (int)(yy_cp - yy_bp); RESUME_AT(yy_cp);
#define RESUME_AT(p)         (yyg->yy_c_buf_p = (char *)(p))

/* Flex gives up only while allocating or refilling a buffer, and is asked to do neither. */
#define YY_FATAL_ERROR(message)        ((void)(message))
#define YY_INPUT(buffer, result, size) ((result) = YY_NULL)

#define MATCH_END     (yytext + yyleng)
#define MATCH         ((Span){yytext, MATCH_END})
#define NEXT          (*skip_space(MATCH_END))
#define STRINGS       (&reader->run.strings)
#define NAME_OR_WORD  name_or_word(reader, MATCH, NEXT)

/* Returns a token that ends with the match, or at `stop`. */
#define TOKEN(kind)   TOKEN_TO(MATCH_END, kind)
#define TOKEN_TO(stop, kind) \
  do { *start = reader->token.start = yytext; \
       RESUME_AT(skip_space(reader->token.end = stop)); \
       return kind; } while (0)

/* Does nothing if `stop` is NULL, since the text is then some other token. */
#define TRY_TOKEN(stop, kind) \
  do { const char *tried = stop; if (tried) TOKEN_TO(tried, kind); } while (0)

/* A token from the last section of grammar/parser.y. The text can be read without it. */
#define SHORTCUT(stop, kind) \
  do { if (takes_shortcuts(reader)) TRY_TOKEN(stop, kind); } while (0)

/* Here NULL means that the text is malformed. The rest of its line goes with it. */
#define TOKEN_IF(stop, kind) \
  do { TRY_TOKEN(stop, kind); TOKEN_TO(line_end(yytext), T_UNKNOWN); } while (0)
%}

/* TYPE is STEVE inside a type. TOKENS is for tokenize() and format(), and takes any text. */
%x JSON STEVE TYPE TOKENS

word        [A-Za-z_$][A-Za-z0-9_$]*
name        {word}("."{word})*
lambda      ({name}".")?("__lambda"[0-9a-f]*|"lambda")

/* Steve adds .0 to whatever is whole, and h to a half. 1.#INF is from older Microsoft libraries. */
suffix      (".0")?"h"?
infinity    ("inf"|"1.#INF"0*){suffix}
nan         ("nan"("("[a-z]+")")?|"1.#"("IND"|"QNAN"|"SNAN")0*){suffix}

/* The last two keep flex from backing up out of 1.#INF. */
number_head [-0-9]|"-1"|"-"?"1."

non_ascii   [\xc2-\xf4][\x80-\xbf]{1,3}
character   [\x20-\x26\x28-\x7e]|{non_ascii}|"^@"|\\['nrtb]|\\u00[0-7][0-9a-f]

%%

%{
  Reader *reader = yyextra;

  /* With no NUL to take back, flex's write to the text compiles to nothing. */
  #define yy_hold_char yy_c_buf_p[0]
%}

<*>\xff                     TOKEN_TO(yytext, T_END);
<*>[\])}]                   TOKEN(*yytext);
<STEVE,TYPE,TOKENS>","      TOKEN(',');

  /* JSON. */

<JSON>{
  "{"                       { SHORTCUT(members(reader, yytext),
                                       ends_in_key(reader) ? T_FIRST_KEY : T_OBJECT_ROWS);
                              TOKEN('{'); }
  ","                       { if (at_key(reader))
                                SHORTCUT(members(reader, yytext),
                                         ends_in_key(reader) ? T_NEXT_KEY : T_LAST_MEMBERS);
                              TOKEN(','); }
  "[]"                      { SHORTCUT(MATCH_END, T_EMPTY_ARRAY); TOKEN_TO(yytext + 1, '['); }
  "["                       { SHORTCUT(rows(reader, yytext), T_BRACKETED_ROWS); TOKEN('['); }
  ":"                       TOKEN(':');
  \"                        TOKEN_IF(scalars(reader, yytext), T_STRING);
  [-0-9]                    TOKEN_IF(scalars(reader, yytext), T_NUMBER);
  "true"|"false"|"null"     { if (at_bare_key(reader)) TOKEN(T_NAME);
                              TOKEN_IF(scalars(reader, yytext), keyword_kind(*yytext)); }
  "NaN"|"Infinity"          TOKEN(at_bare_key(reader) ? T_NAME : spelled_number(reader, *yytext));
  {word}                    TOKEN(at_bare_key(reader) ? T_NAME : T_WORD);
}

<JSON,STEVE,TOKENS>{
  "-Infinity"               TOKEN(spelled_number(reader, *yytext));

  /* Cut short. */
  "-I"[A-Za-z0-9]*          TOKEN(T_UNKNOWN);
}

  /* Steve's values that have no parts. */

<STEVE>{
  \"                        { TRY_TOKEN(scalars(reader, yytext), T_STRING);
                              TOKEN_IF(regex_end(reader, yytext), T_REGEX); }
  {number_head}             TOKEN_IF(scalars(reader, yytext), T_NUMBER);
  "true"|"false"            TOKEN_IF(scalars(reader, yytext), keyword_kind(*yytext));
  "nil"|"void"              TOKEN_IF(scalars(reader, yytext), T_NIL);
  "exception:"              TOKEN_IF(one_string(reader, skip_space(MATCH_END)), T_EXCEPTION);
  "ERROR:"                  TOKEN_TO(text_end(yytext), T_REMOTE_ERROR);
}

<STEVE,TOKENS>{
  {infinity}                TOKEN(not_finite(reader, INFINITY));
  "-"{infinity}             TOKEN(not_finite(reader, -INFINITY));
  "-"?{nan}                 TOKEN(not_finite(reader, NAN));
  "null"                    TOKEN(T_NULL);
  '({character})'           TOKEN(T_CHAR);
  "...truncated..."         TOKEN(T_TRUNCATED);
  "...ad infinitum..."      TOKEN(T_REPEATED);
  {lambda}                  { if (*skip_blanks(MATCH_END) != '(') TOKEN(NAME_OR_WORD);
                              TOKEN_IF(lambda_end(skip_blanks(MATCH_END), STRINGS), T_LAMBDA); }
  "<"                       { if (opens_opaque(yytext))
                                TOKEN_IF(opaque_end(yytext, STRINGS), T_OPAQUE);
                              if (YY_START == STEVE) SHORTCUT(rows(reader, yytext), T_VECTOR_ROWS);
                              TOKEN('<'); }
  [>:;&]                    TOKEN(*yytext);

  /* Cut short. */
  "-"[a-z][a-z0-9.]*                |
  "-"?"1.#"[A-Za-z0-9.]*            |
  "-"?"nan("[a-z]*(")""."?)?        TOKEN(T_UNKNOWN);
  ("."|"...ad ")[.a-z]*             TOKEN_TO(name_parts_end(yytext), T_UNKNOWN);
  '[^'\xff]{0,6}                    TOKEN_TO(bad_string_end(reader, yytext), T_UNKNOWN);
}

  /* Steve's brackets and types. */

<STEVE>{
  "("                       { const char *type_end = flat_array_type_end(yytext);
                              if (type_end) {
                                SHORTCUT(opening_brace_end(type_end), T_GROUP_OPEN);
                                SHORTCUT(after_reply_arrow(reader, type_end), T_GROUP_AND_ARROW);
                              }
                              if (opens_type(&reader->type_search, yytext)) {
                                BEGIN(TYPE);
                                TOKEN(T_TYPE_PAREN);
                              }
                              SHORTCUT(rows(reader, yytext), T_TUPLE_ROWS);
                              TRY_TOKEN(repeated_body_end(yytext), T_REPEATED_TUPLE);
                              TOKEN('('); }
  "["                       { if (opens_type(&reader->type_search, yytext)) {
                                BEGIN(TYPE);
                                TOKEN(T_TYPE_BRACKET);
                              }
                              SHORTCUT(rows(reader, yytext), T_BRACKETED_ROWS);
                              TOKEN('['); }
}

<STEVE,TYPE>{
  "{"                       { BEGIN(STEVE);
                              if (NEXT == '.')
                                TRY_TOKEN(repeated_body_end(yytext), T_REPEATED_BRACES);
                              TOKEN('{'); }
  "=>"                      { BEGIN(STEVE); reader->surely_steve = true; TOKEN(T_ARROW); }
  "vector"                  { if (!is_word_start(NEXT)) TOKEN(NAME_OR_WORD);
                              BEGIN(TYPE);
                              TOKEN(T_VECTOR); }
  {name}"["[0-9,]*"]"       { if (YY_START == STEVE) {
                                SHORTCUT(braced_rows(reader, yytext, MATCH_END), T_ARRAY_ROWS);
                                SHORTCUT(opening_brace_end(MATCH_END), T_ARRAY_OPEN);
                                const char *value = after_reply_arrow(reader, MATCH_END);
                                if (value)
                                  SHORTCUT(rows_of_type(reader, MATCH, value), T_ARRAY_ROWS);
                                SHORTCUT(value, T_TYPE_AND_ARROW);
                              }
                              BEGIN(TYPE);
                              if (!wants_types(reader)) SHORTCUT(MATCH_END, T_ARRAY_TYPE);
                              TOKEN_TO(name_parts_end(yytext), T_NAME); }

  /* Cut short. */
  {name}"["[0-9,]*          { BEGIN(TYPE); TOKEN_TO(name_parts_end(yytext), T_NAME); }
}

<STEVE>{name}               { SHORTCUT(braced_rows(reader, yytext, MATCH_END), T_STRUCT_ROWS);
                              const char *value = after_reply_arrow(reader, MATCH_END);
                              if (value) SHORTCUT(number_or_string(reader, value), T_TYPED_SCALAR);
                              SHORTCUT(value, T_TYPE_AND_ARROW);
                              if (NEXT == '[' || NEXT == '&') BEGIN(TYPE);
                              TOKEN(NAME_OR_WORD); }

<TYPE>{
  {name}                    TOKEN(T_NAME);
  [?'][A-Za-z0-9_]*         { if (wants_types(reader)) TOKEN(T_NAME); /* a pattern: ?list, 'a */
                              BEGIN(STEVE);
                              RESUME_AT(yytext); }
  "("                       TOKEN(T_TYPE_PAREN);
  "["                       TOKEN(T_TYPE_BRACKET);
  [0-9]+                    TOKEN(T_SIZE);
  "<"                       { BEGIN(STEVE); TOKEN('<'); }
  [;&]                      TOKEN(*yytext);
  .|\n                      { BEGIN(STEVE); RESUME_AT(yytext); }
}

  /* Tokens one by one. Text that is broken, or only like JSON, still has to come out whole. */

<TOKENS>{
  [[({]                     TOKEN(*yytext);
  "=>"                      TOKEN(T_ARROW);
  \"                        { if (reader->run.steve) TRY_TOKEN(regex_end(reader, yytext), T_REGEX);
                              TRY_TOKEN(one_string(reader, yytext), T_STRING);
                              TOKEN_TO(bad_string_end(reader, yytext), T_UNKNOWN); }
  {number_head}             { TRY_TOKEN(one_number(reader, yytext), T_NUMBER);
                              TOKEN_TO(name_parts_end(MATCH_END), T_UNKNOWN); }
  "true"|"false"            TOKEN(keyword_kind(*yytext));
  "nil"|"void"              TOKEN(T_NIL);
  "NaN"|"Infinity"          TOKEN(T_NUMBER);
  {name}                    TOKEN(T_NAME);
  "//"                      TOKEN_TO(line_end(yytext), T_UNKNOWN);
  [\xc2-\xf4][\x80-\xbf]*   TOKEN(T_UNKNOWN);
}

  /* Cut short: the dot is not the name's, as in Setting.Int...ad infinitum... */
<STEVE,TYPE,TOKENS>{name}"."  TOKEN_TO(MATCH_END - 1, T_NAME);

<*>.|\n                     TOKEN(T_UNKNOWN);

%%

/* Flex's own set-up allocates for each text, and can only exit if that fails. This does neither. */
struct Scanner {
  struct yyguts_t state;
  struct yy_buffer_state buffer;
  YY_BUFFER_STATE current_buffer;
};

Scanner *scanner_create(Reader *reader) {
  Scanner *scanner = calloc(1, sizeof *scanner);
  if (scanner) {
    scanner->current_buffer = &scanner->buffer;
    scanner->buffer.yy_buffer_status = YY_BUFFER_NORMAL;
    scanner->state.yy_buffer_stack = &scanner->current_buffer;
    scanner->state.yyextra_r = reader;
    scanner->state.yy_init = 1;
  }
  return scanner;
}

void scanner_destroy(Scanner *scanner) { free(scanner); }

void scanner_start(Scanner *scanner, Span text, ScanMode mode) {
  struct yyguts_t *yyg = &scanner->state;
  /* The buffer reaches into the padding, so flex stops at END_OF_TEXT before it could run out. */
  scanner->buffer.yy_ch_buf = (char *)text.start;
  yyg->yy_n_chars = (int)span_length(text) + TEXT_PADDING - 1;
  _Static_assert(JSON + SCAN_STEVE == STEVE && JSON + SCAN_TYPE == TYPE &&
                 JSON + SCAN_TOKENS == TOKENS, "start conditions are in the order of ScanMode");
  BEGIN(JSON + (int)mode);
  RESUME_AT(skip_space(text.start));
}

int scanner_next(const char **start, Scanner *scanner) { return scan(start, &scanner->state); }
