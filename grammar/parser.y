/*
 * JSON, and the replies of Steve. The rules up to "Shortcuts" are the whole language.
 *
 * Each action is one call from src/core/actions.h, which passes what was read straight to a sink.
 * A rule that ends in a token is reduced before the next is scanned, so its action still finds that
 * token's value in the reader.
 */

%require "3.8"
%expect 0
%define api.pure full
%define api.prefix {steve_yy}
%define api.token.prefix {T_}
%define api.value.type {const char *}  /* where the token starts */
%define parse.error custom
%parse-param {Reader *reader} {Scanner *scanner}
%lex-param {Scanner *scanner}

/* Together these make an error list exactly the tokens that could have come next. */
%define lr.type canonical-lr
%define lr.default-reduction consistent

%code requires {
#include "grammar.h"
}

%code {
#include "actions.h"
#include "type_actions.h"

#undef yylex
#define yylex scanner_next

/* A level of nesting holds at most five symbols, so MAX_DEPTH is always reached first. */
#define YYMAXDEPTH (5 * MAX_DEPTH + 16)

#define DO(action) do { if (!(action)) YYABORT; } while (0)

static void yyerror(Reader *reader, Scanner *scanner, const char *message);
}

/* The reader chooses what to read by supplying the first token. */
%token AS_JSON AS_STEVE AS_TYPE
%initial-action { yychar = T_AS_JSON + (int)reader->mode; }

/* Errors list tokens in this order, and call each by the first word of its description. */
%token
  END 0           "EOF"
  NUMBER          "NUMBER"
  STRING          "STRING"
  TRUE            "TRUE"
  FALSE           "FALSE"
  NULL            "NULL"
  NIL             "NIL or void"
  '[' '(' '<'
  NAME            "NAME such as Shot or math.sin"
  CHAR            "CHAR such as 'a'"
  REGEX           "REGEX which is a string and then r"
  EXCEPTION       "EXCEPTION which is exception: and a string"
  OPAQUE          "OPAQUE such as <#runtime.symbol int 0x7f00>"
  LAMBDA          "LAMBDA with its signature and body"
  TRUNCATED       "TRUNCATED for ...truncated..."
  REPEATED        "REPEATED for ...ad infinitum..."
  REPEATED_BRACES "{ ...ad infinitum... }"
  REPEATED_TUPLE  "( ...ad infinitum... )"
  REMOTE_ERROR    "ERROR and the rest of the text"
  ARROW           "=>"
  VECTOR          "NAME vector, before a type"
  SIZE            "NUMBER of items"
  TYPE_PAREN      "( in a type"
  TYPE_BRACKET    "[ in a type"
  WORD            "WORD that can be no value, such as a lone tru"
  UNKNOWN         "UNKNOWN text"

%%

text
  : AS_JSON json
  | AS_STEVE                            { DO(add_null(reader)); }
  | AS_STEVE value
  | AS_STEVE type ARROW value
  | AS_STEVE NIL ARROW value
  | AS_STEVE REMOTE_ERROR               { DO(refuse_remote_error(reader)); }
  | AS_TYPE type
  ;

/* JSON. In the json dialect the scanner gives no NAME, and no NUMBER for `1.` or `NaN`. */

json
  : NUMBER                              { DO(add_run(reader)); }
  | STRING                              { DO(add_run(reader)); }
  | TRUE                                { DO(add_run(reader)); }
  | FALSE                               { DO(add_run(reader)); }
  | NULL                                { DO(add_run(reader)); }
  | open_list ']'                       { DO(close_container(reader)); }
  | open_list json_values ']'           { DO(close_container(reader)); }
  | open_object '}'                     { DO(close_container(reader)); }
  | begun_object '}'                    { DO(close_container(reader)); }
  ;

open_list:   '['                        { DO(open_array(reader)); } ;
open_object: '{'                        { DO(open_object(reader)); } ;

json_values:  json | json_values ',' json ;
begun_object: open_object key json | begun_object ',' key json ;

key
  : STRING ':'                          { DO(add_quoted_key(reader)); }
  | NAME ':'                            { DO(add_bare_key(reader, $NAME)); }
  ;

/* Steve. */

value
  : NUMBER                              { DO(add_run(reader)); }
  | STRING                              { DO(add_run(reader)); }
  | TRUE                                { DO(add_run(reader)); }
  | FALSE                               { DO(add_run(reader)); }
  | NIL                                 { DO(add_run(reader)); }
  | CHAR                                { DO(add_character(reader)); }
  | REGEX                               { DO(add_regex(reader)); }
  | EXCEPTION                           { DO(add_exception(reader)); }
  | OPAQUE                              { DO(add_opaque(reader)); }
  | LAMBDA                              { DO(add_lambda(reader)); }
  | NAME                                { DO(add_tag(reader, $NAME)); }
  | open_array values '}'               { DO(close_container(reader)); }
  | open_array none_or_cut '}'          { DO(close_container(reader)); }
  | open_angled_array values '>'        { DO(close_container(reader)); }
  | open_angled_array none_or_cut '>'   { DO(close_container(reader)); }
  | open_vector values '>'              { DO(close_container(reader)); }
  | open_tuple values ')'               { DO(close_container(reader)); }
  | open_list any_values ']'            { DO(close_container(reader)); }
  | open_struct any_values '}'          { DO(close_container(reader)); }
  | printed_before                      { DO(add_repeated(reader)); }
  ;

open_array:        compound_type '{'    { DO(open_steve_array(reader)); } ;
open_angled_array: compound_type '<'    { DO(open_steve_array(reader)); } ;
open_vector:       '<'                  { DO(open_steve_array(reader)); } ;
open_tuple:        '('                  { DO(open_tuple(reader)); } ;
open_struct:       NAME '{'             { DO(open_struct(reader, $NAME)); } ;

values:     value | values ',' value ;
any_values: %empty | values ;

none_or_cut
  : %empty
  | values ',' TRUNCATED                { DO(allow_truncation(reader)); }
  ;

printed_before
  : REPEATED                            /* a function */
  | REPEATED_TUPLE
  | NAME REPEATED                       /* a union value */
  | NAME REPEATED_BRACES
  | compound_type REPEATED_BRACES
  ;

/* Types. Those in a reply are thrown away: see src/core/type_actions.h. */

type
  : NAME                                { DO(add_type_name(reader, $NAME)); }
  | compound_type
  ;

compound_type
  : name_and_suffix
  | VECTOR name_and_suffix              { DO(add_type_step(reader, STEP_VECTOR)); }
  | compound_type suffix
  | open_list_type type ']'             { DO(leave_type(reader)); }
  | open_type_group types ')'           { DO(leave_type(reader)); }  /* a tuple, or one type */
  | open_type_group signature ')'       { DO(leave_type(reader)); }  /* a function */
  ;

name_and_suffix: base_name suffix ;
base_name:       NAME                   { DO(add_type_name(reader, $NAME)); } ;
open_list_type:  TYPE_BRACKET           { DO(enter_type(reader, STEP_LIST)); } ;
open_type_group: TYPE_PAREN             { DO(enter_type(reader, STEP_GROUP)); } ;
open_dimensions: TYPE_BRACKET           { DO(open_type_step(reader, STEP_ARRAY)); } ;

suffix
  : open_dimensions dimensions ']'      { DO(close_type_step(reader)); }
  | '&'                                 { DO(add_type_step(reader, STEP_REFERENCE)); }
  ;

signature:  result any_types ;
result:     any_types ';'               { DO(add_type_step(reader, STEP_PARAMETERS)); } ;
types:      type | types ',' type ;
any_types:  %empty | types ;
dimensions: dimension | dimensions ',' dimension ;

dimension
  : %empty                              { DO(add_open_size(reader)); }
  | SIZE                                { DO(add_size(reader)); }
  ;

/*
 * Shortcuts. A step of flex and bison costs more than a number takes to read, so the scanner covers
 * common sequences with one token. They change no result and no error, which test/core checks by
 * reading each text with and without them.
 *
 * One needs no rule: in an array, a scalar's token also covers the scalars after it. See
 * src/core/scan/run.h.
 */

%token
  EMPTY_ARRAY     "[ ]"
  BRACKETED_ROWS  "[ scalars ], once or more"
  TUPLE_ROWS      "( scalars ), once or more"
  VECTOR_ROWS     "< scalars >, once or more"
  ARRAY_ROWS      "NAME [ dimensions ] { scalars }, once or more, or once after its type and =>"
  STRUCT_ROWS     "NAME { scalars }, once or more"
  ARRAY_TYPE      "NAME [ dimensions ]"
  ARRAY_OPEN      "NAME [ dimensions ] {"
  TYPE_AND_ARROW  "NAME with or without dimensions, and =>"
  TYPED_SCALAR    "NAME => and a NUMBER or STRING"
  GROUP_OPEN      "( names ) [ ] {"
  GROUP_AND_ARROW "( names ) [ ] =>"
  OBJECT_ROWS     "{ members }, once or more"
  FIRST_KEY       "{ any members, and then STRING :"
  NEXT_KEY        ", any members, and then STRING :"
  LAST_MEMBERS    ", members }"
  ;

text
  : AS_STEVE TYPE_AND_ARROW value
  | AS_STEVE GROUP_AND_ARROW value
  | AS_STEVE TYPED_SCALAR               { DO(add_run(reader)); }
  ;

json
  : EMPTY_ARRAY                         { DO(add_empty_array(reader)); }
  | BRACKETED_ROWS                      { DO(add_rows(reader)); }
  | OBJECT_ROWS                         { DO(add_object_rows(reader)); }
  | begun_object LAST_MEMBERS           { DO(add_run(reader) && close_container(reader)); }
  ;

begun_object: first_key json | begun_object next_key json ;
first_key:    FIRST_KEY                 { DO(open_object(reader) && add_run(reader)); } ;
next_key:     NEXT_KEY                  { DO(add_run(reader)); } ;

value
  : BRACKETED_ROWS                      { DO(add_rows(reader)); }
  | TUPLE_ROWS                          { DO(add_tuple_rows(reader)); }
  | VECTOR_ROWS                         { DO(add_steve_rows(reader)); }
  | ARRAY_ROWS                          { DO(add_steve_rows(reader)); }
  | STRUCT_ROWS                         { DO(add_struct_rows(reader, $STRUCT_ROWS)); }
  ;

open_array
  : ARRAY_OPEN                          { DO(open_steve_array(reader)); }
  | GROUP_OPEN                          { DO(open_steve_array(reader)); }
  ;

name_and_suffix: ARRAY_TYPE ;

%%

static int yyreport_syntax_error(const yypcontext_t *context, Reader *reader, Scanner *scanner) {
  _Static_assert(YYNTOKENS <= MAX_SYMBOLS, "Failure.expected_tokens has a bit for each token");
  yysymbol_kind_t expected[YYNTOKENS];
  int count = yypcontext_expected_tokens(context, expected, YYNTOKENS);

  const char *at = reader->token.start;
  Failure failure = {FAILURE_SYNTAX, {at, at}, .token = yypcontext_token(context)};
  for (int i = 0; i < count; i++)
    if (expected[i] != YYSYMBOL_NAME || reader->options.dialect != DIALECT_JSON)
      failure.expected_tokens |= 1ULL << expected[i];
  fail(&reader->failure, failure);
  return 0;
}

/* With custom syntax errors, bison calls this only when its stack cannot grow. */
static void yyerror(Reader *reader, Scanner *scanner, const char *message) {
  fail_for_memory(&reader->failure);
}

_Static_assert(T_AS_JSON + SCAN_STEVE == T_AS_STEVE && T_AS_JSON + SCAN_TYPE == T_AS_TYPE,
               "the first tokens are in the order of ScanMode");

bool parser_run(Reader *reader) { return yyparse(reader, reader->scanner) == 0; }

int parser_symbol(int token_kind) { return YYTRANSLATE(token_kind); }
bool parser_is_lexical(int symbol) { return symbol == YYSYMBOL_UNKNOWN; }

Span parser_symbol_name(int symbol) {
  const char *name = yysymbol_name((yysymbol_kind_t)symbol);
  if (*name == '\'')
    return (Span){name + 1, name + 2};
  return (Span){name, name + strcspn(name, " ")};
}
