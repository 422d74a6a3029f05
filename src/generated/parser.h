/* A Bison parser, made by GNU Bison 3.8.2.  */

/* Bison interface for Yacc-like parsers in C

   Copyright (C) 1984, 1989-1990, 2000-2015, 2018-2021 Free Software Foundation,
   Inc.

   This program is free software: you can redistribute it and/or modify
   it under the terms of the GNU General Public License as published by
   the Free Software Foundation, either version 3 of the License, or
   (at your option) any later version.

   This program is distributed in the hope that it will be useful,
   but WITHOUT ANY WARRANTY; without even the implied warranty of
   MERCHANTABILITY or FITNESS FOR A PARTICULAR PURPOSE.  See the
   GNU General Public License for more details.

   You should have received a copy of the GNU General Public License
   along with this program.  If not, see <https://www.gnu.org/licenses/>.  */

/* As a special exception, you may create a larger work that contains
   part or all of the Bison parser skeleton and distribute that work
   under terms of your choice, so long as that work isn't itself a
   parser generator using the skeleton or a modified version thereof
   as a parser skeleton.  Alternatively, if you modify or redistribute
   the parser skeleton itself, you may (at your option) remove this
   special exception, which will cause the skeleton and the resulting
   Bison output files to be licensed under the GNU General Public
   License without this special exception.

   This special exception was added by the Free Software Foundation in
   version 2.2 of Bison.  */

/* DO NOT RELY ON FEATURES THAT ARE NOT DOCUMENTED in the manual,
   especially those whose name start with YY_ or yy_.  They are
   private implementation details that can be changed or removed.  */

#ifndef YY_STEVE_YY_SRC_GENERATED_PARSER_H_INCLUDED
# define YY_STEVE_YY_SRC_GENERATED_PARSER_H_INCLUDED
/* Debug traces.  */
#ifndef STEVE_YYDEBUG
# if defined YYDEBUG
#if YYDEBUG
#   define STEVE_YYDEBUG 1
#  else
#   define STEVE_YYDEBUG 0
#  endif
# else /* ! defined YYDEBUG */
#  define STEVE_YYDEBUG 0
# endif /* ! defined YYDEBUG */
#endif  /* ! defined STEVE_YYDEBUG */
#if STEVE_YYDEBUG
extern int steve_yydebug;
#endif
/* "%code requires" blocks.  */

#include "grammar.h"


/* Token kinds.  */
#ifndef STEVE_YYTOKENTYPE
# define STEVE_YYTOKENTYPE
  enum steve_yytokentype
  {
    T_STEVE_YYEMPTY = -2,
    T_END = 0,                     /* "EOF"  */
    T_STEVE_YYerror = 256,         /* error  */
    T_STEVE_YYUNDEF = 257,         /* "invalid token"  */
    T_AS_JSON = 258,               /* AS_JSON  */
    T_AS_STEVE = 259,              /* AS_STEVE  */
    T_AS_TYPE = 260,               /* AS_TYPE  */
    T_NUMBER = 261,                /* "NUMBER"  */
    T_STRING = 262,                /* "STRING"  */
    T_TRUE = 263,                  /* "TRUE"  */
    T_FALSE = 264,                 /* "FALSE"  */
    T_NULL = 265,                  /* "NULL"  */
    T_NIL = 266,                   /* "NIL or void"  */
    T_NAME = 267,                  /* "NAME such as Shot or math.sin"  */
    T_CHAR = 268,                  /* "CHAR such as 'a'"  */
    T_REGEX = 269,                 /* "REGEX which is a string and then r"  */
    T_EXCEPTION = 270,             /* "EXCEPTION which is exception: and a string"  */
    T_OPAQUE = 271,                /* "OPAQUE such as <#runtime.symbol int 0x7f00>"  */
    T_LAMBDA = 272,                /* "LAMBDA with its signature and body"  */
    T_TRUNCATED = 273,             /* "TRUNCATED for ...truncated..."  */
    T_REPEATED = 274,              /* "REPEATED for ...ad infinitum..."  */
    T_REPEATED_BRACES = 275,       /* "{ ...ad infinitum... }"  */
    T_REPEATED_TUPLE = 276,        /* "( ...ad infinitum... )"  */
    T_REMOTE_ERROR = 277,          /* "ERROR and the rest of the text"  */
    T_ARROW = 278,                 /* "=>"  */
    T_VECTOR = 279,                /* "NAME vector, before a type"  */
    T_SIZE = 280,                  /* "NUMBER of items"  */
    T_TYPE_PAREN = 281,            /* "( in a type"  */
    T_TYPE_BRACKET = 282,          /* "[ in a type"  */
    T_WORD = 283,                  /* "WORD that can be no value, such as a lone tru"  */
    T_UNKNOWN = 284,               /* "UNKNOWN text"  */
    T_EMPTY_ARRAY = 285,           /* "[ ]"  */
    T_BRACKETED_ROWS = 286,        /* "[ scalars ], once or more"  */
    T_TUPLE_ROWS = 287,            /* "( scalars ), once or more"  */
    T_VECTOR_ROWS = 288,           /* "< scalars >, once or more"  */
    T_ARRAY_ROWS = 289,            /* "NAME [ dimensions ] { scalars }, once or more, or once after its type and =>"  */
    T_STRUCT_ROWS = 290,           /* "NAME { scalars }, once or more"  */
    T_ARRAY_TYPE = 291,            /* "NAME [ dimensions ]"  */
    T_ARRAY_OPEN = 292,            /* "NAME [ dimensions ] {"  */
    T_TYPE_AND_ARROW = 293,        /* "NAME with or without dimensions, and =>"  */
    T_TYPED_SCALAR = 294,          /* "NAME => and a NUMBER or STRING"  */
    T_GROUP_OPEN = 295,            /* "( names ) [ ] {"  */
    T_GROUP_AND_ARROW = 296,       /* "( names ) [ ] =>"  */
    T_OBJECT_ROWS = 297,           /* "{ members }, once or more"  */
    T_FIRST_KEY = 298,             /* "{ any members, and then STRING :"  */
    T_NEXT_KEY = 299,              /* ", any members, and then STRING :"  */
    T_LAST_MEMBERS = 300           /* ", members }"  */
  };
  typedef enum steve_yytokentype steve_yytoken_kind_t;
#endif

/* Value type.  */
#if ! defined STEVE_YYSTYPE && ! defined STEVE_YYSTYPE_IS_DECLARED
typedef const char * STEVE_YYSTYPE;
# define STEVE_YYSTYPE_IS_TRIVIAL 1
# define STEVE_YYSTYPE_IS_DECLARED 1
#endif




int steve_yyparse (Reader *reader, Scanner *scanner);


#endif /* !YY_STEVE_YY_SRC_GENERATED_PARSER_H_INCLUDED  */
