/*
 * Steve and JSON as one would write them for Jison: the reference for the contract tests and the
 * baseline of the benchmark. It gives the same values as steve-parse for the forms it covers.
 * The commonest tokens come first, since Jison tries its rules in order.
 */

%lex
%%

\s+                                              /* skip */
","                                              return ',';
"-"?[0-9]+("."[0-9]+)?([eE][-+]?[0-9]+(".0")?)?  return 'NUMBER';
\"(?:[^"\\]|\\.)*\"                              return 'STRING';
":"                                              return ':';
"["[0-9,]*"]"(?=(?:"["[0-9,]*"]")*\s*("=>"|[{)]))  return 'DIMENSIONS';
"{"                                              return '{';
"}"                                              return '}';
"["                                              return '[';
"]"                                              return ']';
"("(?=[a-zA-Z][^"{(]*")[")                       return 'TYPE_PAREN';
"("                                              return '(';
")"                                              return ')';
"<"                                              return '<';
">"                                              return '>';
"true"                                           return 'TRUE';
"false"                                          return 'FALSE';
"null"                                           return 'NULL';
"nil"                                            return 'NULL';
"=>"                                             return '=>';
"-"?("inf"(".0")?|"nan")\b                       return 'NOT_FINITE';
"vector"                                         return 'VECTOR';
[A-Za-z_][A-Za-z0-9_.]*                          return 'NAME';
<<EOF>>                                          return 'EOF';

/lex

%%

reply
  : value EOF                      { return $1; }
  | type '=>' value EOF            { return $3; }
  ;

value
  : NUMBER                         { $$ = parseFloat($1); }
  | NOT_FINITE                     { $$ = $1.includes('nan') ? NaN : $1[0] === '-' ? -Infinity : Infinity; }
  | string
  | TRUE                           { $$ = true; }
  | FALSE                          { $$ = false; }
  | NULL                           { $$ = null; }
  | array_type '{' any_values '}'  { $$ = $3; }
  | NAME '{' any_values '}'        { $$ = { $type: $1, $values: $3 }; }
  | '[' any_values ']'             { $$ = $2; }
  | '(' values ')'                 { $$ = $2; }
  | '<' values '>'                 { $$ = $2; }
  | '{' '}'                        { $$ = {}; }
  | '{' members '}'                { $$ = $2; }
  ;

string
  : STRING                         { $$ = decode($1.slice(1, -1)); }
  ;

any_values
  : /* empty */                    { $$ = []; }
  | values
  ;

values
  : value                          { $$ = [$1]; }
  | values ',' value               { $1.push($3); }
  ;

members
  : string ':' value               { $$ = {}; $$[$1] = $3; }
  | members ',' string ':' value   { $1[$3] = $5; }
  ;

type
  : NAME
  | array_type
  | VECTOR array_type
  ;

array_type
  : NAME DIMENSIONS
  | TYPE_PAREN types ')' DIMENSIONS
  | array_type DIMENSIONS
  ;

types
  : type
  | types ',' type
  ;

%%

const ESCAPES = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };

function decode(text) {
  if (!text.includes('\\')) return text;
  return text.replace(/\\(?:u([0-9a-fA-F]{4})|(.))/g, (_, hex, letter) =>
    hex ? String.fromCharCode(parseInt(hex, 16)) : (ESCAPES[letter] ?? letter));
}
