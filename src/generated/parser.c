/* A Bison parser, made by GNU Bison 3.8.2.  */

/* Bison implementation for Yacc-like parsers in C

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

/* C LALR(1) parser skeleton written by Richard Stallman, by
   simplifying the original so-called "semantic" parser.  */

/* DO NOT RELY ON FEATURES THAT ARE NOT DOCUMENTED in the manual,
   especially those whose name start with YY_ or yy_.  They are
   private implementation details that can be changed or removed.  */

/* All symbols defined below should begin with yy or YY, to avoid
   infringing on user name space.  This should be done even for local
   variables, as they might otherwise be expanded by user macros.
   There are some unavoidable exceptions within include files to
   define necessary library symbols; they are noted "INFRINGES ON
   USER NAME SPACE" below.  */

/* Identify Bison output, and Bison version.  */
#define YYBISON 30802

/* Bison version string.  */
#define YYBISON_VERSION "3.8.2"

/* Skeleton name.  */
#define YYSKELETON_NAME "yacc.c"

/* Pure parsers.  */
#define YYPURE 2

/* Push parsers.  */
#define YYPUSH 0

/* Pull parsers.  */
#define YYPULL 1

/* Substitute the type names.  */
#define YYSTYPE         STEVE_YYSTYPE
/* Substitute the variable and function names.  */
#define yyparse         steve_yyparse
#define yylex           steve_yylex
#define yyerror         steve_yyerror
#define yydebug         steve_yydebug
#define yynerrs         steve_yynerrs


# ifndef YY_CAST
#  ifdef __cplusplus
#   define YY_CAST(Type, Val) static_cast<Type> (Val)
#   define YY_REINTERPRET_CAST(Type, Val) reinterpret_cast<Type> (Val)
#  else
#   define YY_CAST(Type, Val) ((Type) (Val))
#   define YY_REINTERPRET_CAST(Type, Val) ((Type) (Val))
#  endif
# endif
# ifndef YY_NULLPTR
#  if defined __cplusplus
#   if 201103L <= __cplusplus
#    define YY_NULLPTR nullptr
#   else
#    define YY_NULLPTR 0
#   endif
#  else
#   define YY_NULLPTR ((void*)0)
#  endif
# endif

#include "parser.h"
/* Symbol kind.  */
enum yysymbol_kind_t
{
  YYSYMBOL_YYEMPTY = -2,
  YYSYMBOL_YYEOF = 0,                      /* "EOF"  */
  YYSYMBOL_YYerror = 1,                    /* error  */
  YYSYMBOL_YYUNDEF = 2,                    /* "invalid token"  */
  YYSYMBOL_AS_JSON = 3,                    /* AS_JSON  */
  YYSYMBOL_AS_STEVE = 4,                   /* AS_STEVE  */
  YYSYMBOL_AS_TYPE = 5,                    /* AS_TYPE  */
  YYSYMBOL_NUMBER = 6,                     /* "NUMBER"  */
  YYSYMBOL_STRING = 7,                     /* "STRING"  */
  YYSYMBOL_TRUE = 8,                       /* "TRUE"  */
  YYSYMBOL_FALSE = 9,                      /* "FALSE"  */
  YYSYMBOL_NULL = 10,                      /* "NULL"  */
  YYSYMBOL_NIL = 11,                       /* "NIL or void"  */
  YYSYMBOL_12_ = 12,                       /* '['  */
  YYSYMBOL_13_ = 13,                       /* '('  */
  YYSYMBOL_14_ = 14,                       /* '<'  */
  YYSYMBOL_NAME = 15,                      /* "NAME such as Shot or math.sin"  */
  YYSYMBOL_CHAR = 16,                      /* "CHAR such as 'a'"  */
  YYSYMBOL_REGEX = 17,                     /* "REGEX which is a string and then r"  */
  YYSYMBOL_EXCEPTION = 18,                 /* "EXCEPTION which is exception: and a string"  */
  YYSYMBOL_OPAQUE = 19,                    /* "OPAQUE such as <#runtime.symbol int 0x7f00>"  */
  YYSYMBOL_LAMBDA = 20,                    /* "LAMBDA with its signature and body"  */
  YYSYMBOL_TRUNCATED = 21,                 /* "TRUNCATED for ...truncated..."  */
  YYSYMBOL_REPEATED = 22,                  /* "REPEATED for ...ad infinitum..."  */
  YYSYMBOL_REPEATED_BRACES = 23,           /* "{ ...ad infinitum... }"  */
  YYSYMBOL_REPEATED_TUPLE = 24,            /* "( ...ad infinitum... )"  */
  YYSYMBOL_REMOTE_ERROR = 25,              /* "ERROR and the rest of the text"  */
  YYSYMBOL_ARROW = 26,                     /* "=>"  */
  YYSYMBOL_VECTOR = 27,                    /* "NAME vector, before a type"  */
  YYSYMBOL_SIZE = 28,                      /* "NUMBER of items"  */
  YYSYMBOL_TYPE_PAREN = 29,                /* "( in a type"  */
  YYSYMBOL_TYPE_BRACKET = 30,              /* "[ in a type"  */
  YYSYMBOL_WORD = 31,                      /* "WORD that can be no value, such as a lone tru"  */
  YYSYMBOL_UNKNOWN = 32,                   /* "UNKNOWN text"  */
  YYSYMBOL_33_ = 33,                       /* ']'  */
  YYSYMBOL_34_ = 34,                       /* '}'  */
  YYSYMBOL_35_ = 35,                       /* '{'  */
  YYSYMBOL_36_ = 36,                       /* ','  */
  YYSYMBOL_37_ = 37,                       /* ':'  */
  YYSYMBOL_38_ = 38,                       /* '>'  */
  YYSYMBOL_39_ = 39,                       /* ')'  */
  YYSYMBOL_40_ = 40,                       /* '&'  */
  YYSYMBOL_41_ = 41,                       /* ';'  */
  YYSYMBOL_EMPTY_ARRAY = 42,               /* "[ ]"  */
  YYSYMBOL_BRACKETED_ROWS = 43,            /* "[ scalars ], once or more"  */
  YYSYMBOL_TUPLE_ROWS = 44,                /* "( scalars ), once or more"  */
  YYSYMBOL_VECTOR_ROWS = 45,               /* "< scalars >, once or more"  */
  YYSYMBOL_ARRAY_ROWS = 46,                /* "NAME [ dimensions ] { scalars }, once or more"  */
  YYSYMBOL_STRUCT_ROWS = 47,               /* "NAME { scalars }, once or more"  */
  YYSYMBOL_ARRAY_TYPE = 48,                /* "NAME [ dimensions ]"  */
  YYSYMBOL_ARRAY_OPEN = 49,                /* "NAME [ dimensions ] {"  */
  YYSYMBOL_TYPE_AND_ARROW = 50,            /* "NAME with or without dimensions, and =>"  */
  YYSYMBOL_MEMBERS = 51,                   /* "STRING : scalar, once or more"  */
  YYSYMBOL_KEY = 52,                       /* "STRING : perhaps after MEMBERS"  */
  YYSYMBOL_YYACCEPT = 53,                  /* $accept  */
  YYSYMBOL_text = 54,                      /* text  */
  YYSYMBOL_json = 55,                      /* json  */
  YYSYMBOL_open_list = 56,                 /* open_list  */
  YYSYMBOL_open_object = 57,               /* open_object  */
  YYSYMBOL_json_values = 58,               /* json_values  */
  YYSYMBOL_members = 59,                   /* members  */
  YYSYMBOL_key = 60,                       /* key  */
  YYSYMBOL_value = 61,                     /* value  */
  YYSYMBOL_open_array = 62,                /* open_array  */
  YYSYMBOL_open_angled_array = 63,         /* open_angled_array  */
  YYSYMBOL_open_vector = 64,               /* open_vector  */
  YYSYMBOL_open_tuple = 65,                /* open_tuple  */
  YYSYMBOL_open_struct = 66,               /* open_struct  */
  YYSYMBOL_values = 67,                    /* values  */
  YYSYMBOL_any_values = 68,                /* any_values  */
  YYSYMBOL_none_or_cut = 69,               /* none_or_cut  */
  YYSYMBOL_printed_before = 70,            /* printed_before  */
  YYSYMBOL_type = 71,                      /* type  */
  YYSYMBOL_compound_type = 72,             /* compound_type  */
  YYSYMBOL_name_and_suffix = 73,           /* name_and_suffix  */
  YYSYMBOL_base_name = 74,                 /* base_name  */
  YYSYMBOL_open_list_type = 75,            /* open_list_type  */
  YYSYMBOL_open_type_group = 76,           /* open_type_group  */
  YYSYMBOL_open_dimensions = 77,           /* open_dimensions  */
  YYSYMBOL_suffix = 78,                    /* suffix  */
  YYSYMBOL_signature = 79,                 /* signature  */
  YYSYMBOL_result = 80,                    /* result  */
  YYSYMBOL_types = 81,                     /* types  */
  YYSYMBOL_any_types = 82,                 /* any_types  */
  YYSYMBOL_dimensions = 83,                /* dimensions  */
  YYSYMBOL_dimension = 84                  /* dimension  */
};
typedef enum yysymbol_kind_t yysymbol_kind_t;



/* Unqualified %code blocks.  */

#include "actions.h"
#include "type_actions.h"

#undef yylex
#define yylex scanner_next

/* A level of nesting holds at most five symbols, so MAX_DEPTH is always reached first. */
#define YYMAXDEPTH (5 * MAX_DEPTH + 16)

#define DO(action) do { if (!(action)) YYABORT; } while (0)

static void yyerror(Reader *reader, Scanner *scanner, const char *message);


#ifdef short
# undef short
#endif

/* On compilers that do not define __PTRDIFF_MAX__ etc., make sure
   <limits.h> and (if available) <stdint.h> are included
   so that the code can choose integer types of a good width.  */

#ifndef __PTRDIFF_MAX__
# include <limits.h> /* INFRINGES ON USER NAME SPACE */
# if defined __STDC_VERSION__ && 199901 <= __STDC_VERSION__
#  include <stdint.h> /* INFRINGES ON USER NAME SPACE */
#  define YY_STDINT_H
# endif
#endif

/* Narrow types that promote to a signed type and that can represent a
   signed or unsigned integer of at least N bits.  In tables they can
   save space and decrease cache pressure.  Promoting to a signed type
   helps avoid bugs in integer arithmetic.  */

#ifdef __INT_LEAST8_MAX__
typedef __INT_LEAST8_TYPE__ yytype_int8;
#elif defined YY_STDINT_H
typedef int_least8_t yytype_int8;
#else
typedef signed char yytype_int8;
#endif

#ifdef __INT_LEAST16_MAX__
typedef __INT_LEAST16_TYPE__ yytype_int16;
#elif defined YY_STDINT_H
typedef int_least16_t yytype_int16;
#else
typedef short yytype_int16;
#endif

/* Work around bug in HP-UX 11.23, which defines these macros
   incorrectly for preprocessor constants.  This workaround can likely
   be removed in 2023, as HPE has promised support for HP-UX 11.23
   (aka HP-UX 11i v2) only through the end of 2022; see Table 2 of
   <https://h20195.www2.hpe.com/V2/getpdf.aspx/4AA4-7673ENW.pdf>.  */
#ifdef __hpux
# undef UINT_LEAST8_MAX
# undef UINT_LEAST16_MAX
# define UINT_LEAST8_MAX 255
# define UINT_LEAST16_MAX 65535
#endif

#if defined __UINT_LEAST8_MAX__ && __UINT_LEAST8_MAX__ <= __INT_MAX__
typedef __UINT_LEAST8_TYPE__ yytype_uint8;
#elif (!defined __UINT_LEAST8_MAX__ && defined YY_STDINT_H \
       && UINT_LEAST8_MAX <= INT_MAX)
typedef uint_least8_t yytype_uint8;
#elif !defined __UINT_LEAST8_MAX__ && UCHAR_MAX <= INT_MAX
typedef unsigned char yytype_uint8;
#else
typedef short yytype_uint8;
#endif

#if defined __UINT_LEAST16_MAX__ && __UINT_LEAST16_MAX__ <= __INT_MAX__
typedef __UINT_LEAST16_TYPE__ yytype_uint16;
#elif (!defined __UINT_LEAST16_MAX__ && defined YY_STDINT_H \
       && UINT_LEAST16_MAX <= INT_MAX)
typedef uint_least16_t yytype_uint16;
#elif !defined __UINT_LEAST16_MAX__ && USHRT_MAX <= INT_MAX
typedef unsigned short yytype_uint16;
#else
typedef int yytype_uint16;
#endif

#ifndef YYPTRDIFF_T
# if defined __PTRDIFF_TYPE__ && defined __PTRDIFF_MAX__
#  define YYPTRDIFF_T __PTRDIFF_TYPE__
#  define YYPTRDIFF_MAXIMUM __PTRDIFF_MAX__
# elif defined PTRDIFF_MAX
#  ifndef ptrdiff_t
#   include <stddef.h> /* INFRINGES ON USER NAME SPACE */
#  endif
#  define YYPTRDIFF_T ptrdiff_t
#  define YYPTRDIFF_MAXIMUM PTRDIFF_MAX
# else
#  define YYPTRDIFF_T long
#  define YYPTRDIFF_MAXIMUM LONG_MAX
# endif
#endif

#ifndef YYSIZE_T
# ifdef __SIZE_TYPE__
#  define YYSIZE_T __SIZE_TYPE__
# elif defined size_t
#  define YYSIZE_T size_t
# elif defined __STDC_VERSION__ && 199901 <= __STDC_VERSION__
#  include <stddef.h> /* INFRINGES ON USER NAME SPACE */
#  define YYSIZE_T size_t
# else
#  define YYSIZE_T unsigned
# endif
#endif

#define YYSIZE_MAXIMUM                                  \
  YY_CAST (YYPTRDIFF_T,                                 \
           (YYPTRDIFF_MAXIMUM < YY_CAST (YYSIZE_T, -1)  \
            ? YYPTRDIFF_MAXIMUM                         \
            : YY_CAST (YYSIZE_T, -1)))

#define YYSIZEOF(X) YY_CAST (YYPTRDIFF_T, sizeof (X))


/* Stored state numbers (used for stacks). */
typedef yytype_int16 yy_state_t;

/* State numbers in computations.  */
typedef int yy_state_fast_t;

#ifndef YY_
# if defined YYENABLE_NLS && YYENABLE_NLS
#  if ENABLE_NLS
#   include <libintl.h> /* INFRINGES ON USER NAME SPACE */
#   define YY_(Msgid) dgettext ("bison-runtime", Msgid)
#  endif
# endif
# ifndef YY_
#  define YY_(Msgid) Msgid
# endif
#endif


#ifndef YY_ATTRIBUTE_PURE
# if defined __GNUC__ && 2 < __GNUC__ + (96 <= __GNUC_MINOR__)
#  define YY_ATTRIBUTE_PURE __attribute__ ((__pure__))
# else
#  define YY_ATTRIBUTE_PURE
# endif
#endif

#ifndef YY_ATTRIBUTE_UNUSED
# if defined __GNUC__ && 2 < __GNUC__ + (7 <= __GNUC_MINOR__)
#  define YY_ATTRIBUTE_UNUSED __attribute__ ((__unused__))
# else
#  define YY_ATTRIBUTE_UNUSED
# endif
#endif

/* Suppress unused-variable warnings by "using" E.  */
#if ! defined lint || defined __GNUC__
# define YY_USE(E) ((void) (E))
#else
# define YY_USE(E) /* empty */
#endif

/* Suppress an incorrect diagnostic about yylval being uninitialized.  */
#if defined __GNUC__ && ! defined __ICC && 406 <= __GNUC__ * 100 + __GNUC_MINOR__
# if __GNUC__ * 100 + __GNUC_MINOR__ < 407
#  define YY_IGNORE_MAYBE_UNINITIALIZED_BEGIN                           \
    _Pragma ("GCC diagnostic push")                                     \
    _Pragma ("GCC diagnostic ignored \"-Wuninitialized\"")
# else
#  define YY_IGNORE_MAYBE_UNINITIALIZED_BEGIN                           \
    _Pragma ("GCC diagnostic push")                                     \
    _Pragma ("GCC diagnostic ignored \"-Wuninitialized\"")              \
    _Pragma ("GCC diagnostic ignored \"-Wmaybe-uninitialized\"")
# endif
# define YY_IGNORE_MAYBE_UNINITIALIZED_END      \
    _Pragma ("GCC diagnostic pop")
#else
# define YY_INITIAL_VALUE(Value) Value
#endif
#ifndef YY_IGNORE_MAYBE_UNINITIALIZED_BEGIN
# define YY_IGNORE_MAYBE_UNINITIALIZED_BEGIN
# define YY_IGNORE_MAYBE_UNINITIALIZED_END
#endif
#ifndef YY_INITIAL_VALUE
# define YY_INITIAL_VALUE(Value) /* Nothing. */
#endif

#if defined __cplusplus && defined __GNUC__ && ! defined __ICC && 6 <= __GNUC__
# define YY_IGNORE_USELESS_CAST_BEGIN                          \
    _Pragma ("GCC diagnostic push")                            \
    _Pragma ("GCC diagnostic ignored \"-Wuseless-cast\"")
# define YY_IGNORE_USELESS_CAST_END            \
    _Pragma ("GCC diagnostic pop")
#endif
#ifndef YY_IGNORE_USELESS_CAST_BEGIN
# define YY_IGNORE_USELESS_CAST_BEGIN
# define YY_IGNORE_USELESS_CAST_END
#endif


#define YY_ASSERT(E) ((void) (0 && (E)))

#if 1

/* The parser invokes alloca or malloc; define the necessary symbols.  */

# ifdef YYSTACK_USE_ALLOCA
#  if YYSTACK_USE_ALLOCA
#   ifdef __GNUC__
#    define YYSTACK_ALLOC __builtin_alloca
#   elif defined __BUILTIN_VA_ARG_INCR
#    include <alloca.h> /* INFRINGES ON USER NAME SPACE */
#   elif defined _AIX
#    define YYSTACK_ALLOC __alloca
#   elif defined _MSC_VER
#    include <malloc.h> /* INFRINGES ON USER NAME SPACE */
#    define alloca _alloca
#   else
#    define YYSTACK_ALLOC alloca
#    if ! defined _ALLOCA_H && ! defined EXIT_SUCCESS
#     include <stdlib.h> /* INFRINGES ON USER NAME SPACE */
      /* Use EXIT_SUCCESS as a witness for stdlib.h.  */
#     ifndef EXIT_SUCCESS
#      define EXIT_SUCCESS 0
#     endif
#    endif
#   endif
#  endif
# endif

# ifdef YYSTACK_ALLOC
   /* Pacify GCC's 'empty if-body' warning.  */
#  define YYSTACK_FREE(Ptr) do { /* empty */; } while (0)
#  ifndef YYSTACK_ALLOC_MAXIMUM
    /* The OS might guarantee only one guard page at the bottom of the stack,
       and a page size can be as small as 4096 bytes.  So we cannot safely
       invoke alloca (N) if N exceeds 4096.  Use a slightly smaller number
       to allow for a few compiler-allocated temporary stack slots.  */
#   define YYSTACK_ALLOC_MAXIMUM 4032 /* reasonable circa 2006 */
#  endif
# else
#  define YYSTACK_ALLOC YYMALLOC
#  define YYSTACK_FREE YYFREE
#  ifndef YYSTACK_ALLOC_MAXIMUM
#   define YYSTACK_ALLOC_MAXIMUM YYSIZE_MAXIMUM
#  endif
#  if (defined __cplusplus && ! defined EXIT_SUCCESS \
       && ! ((defined YYMALLOC || defined malloc) \
             && (defined YYFREE || defined free)))
#   include <stdlib.h> /* INFRINGES ON USER NAME SPACE */
#   ifndef EXIT_SUCCESS
#    define EXIT_SUCCESS 0
#   endif
#  endif
#  ifndef YYMALLOC
#   define YYMALLOC malloc
#   if ! defined malloc && ! defined EXIT_SUCCESS
void *malloc (YYSIZE_T); /* INFRINGES ON USER NAME SPACE */
#   endif
#  endif
#  ifndef YYFREE
#   define YYFREE free
#   if ! defined free && ! defined EXIT_SUCCESS
void free (void *); /* INFRINGES ON USER NAME SPACE */
#   endif
#  endif
# endif
#endif /* 1 */

#if (! defined yyoverflow \
     && (! defined __cplusplus \
         || (defined STEVE_YYSTYPE_IS_TRIVIAL && STEVE_YYSTYPE_IS_TRIVIAL)))

/* A type that is properly aligned for any stack member.  */
union yyalloc
{
  yy_state_t yyss_alloc;
  YYSTYPE yyvs_alloc;
};

/* The size of the maximum gap between one aligned stack and the next.  */
# define YYSTACK_GAP_MAXIMUM (YYSIZEOF (union yyalloc) - 1)

/* The size of an array large to enough to hold all stacks, each with
   N elements.  */
# define YYSTACK_BYTES(N) \
     ((N) * (YYSIZEOF (yy_state_t) + YYSIZEOF (YYSTYPE)) \
      + YYSTACK_GAP_MAXIMUM)

# define YYCOPY_NEEDED 1

/* Relocate STACK from its old location to the new one.  The
   local variables YYSIZE and YYSTACKSIZE give the old and new number of
   elements in the stack, and YYPTR gives the new location of the
   stack.  Advance YYPTR to a properly aligned location for the next
   stack.  */
# define YYSTACK_RELOCATE(Stack_alloc, Stack)                           \
    do                                                                  \
      {                                                                 \
        YYPTRDIFF_T yynewbytes;                                         \
        YYCOPY (&yyptr->Stack_alloc, Stack, yysize);                    \
        Stack = &yyptr->Stack_alloc;                                    \
        yynewbytes = yystacksize * YYSIZEOF (*Stack) + YYSTACK_GAP_MAXIMUM; \
        yyptr += yynewbytes / YYSIZEOF (*yyptr);                        \
      }                                                                 \
    while (0)

#endif

#if defined YYCOPY_NEEDED && YYCOPY_NEEDED
/* Copy COUNT objects from SRC to DST.  The source and destination do
   not overlap.  */
# ifndef YYCOPY
#  if defined __GNUC__ && 1 < __GNUC__
#   define YYCOPY(Dst, Src, Count) \
      __builtin_memcpy (Dst, Src, YY_CAST (YYSIZE_T, (Count)) * sizeof (*(Src)))
#  else
#   define YYCOPY(Dst, Src, Count)              \
      do                                        \
        {                                       \
          YYPTRDIFF_T yyi;                      \
          for (yyi = 0; yyi < (Count); yyi++)   \
            (Dst)[yyi] = (Src)[yyi];            \
        }                                       \
      while (0)
#  endif
# endif
#endif /* !YYCOPY_NEEDED */

/* YYFINAL -- State number of the termination state.  */
#define YYFINAL  61
/* YYLAST -- Last index in YYTABLE.  */
#define YYLAST   1572

/* YYNTOKENS -- Number of terminals.  */
#define YYNTOKENS  53
/* YYNNTS -- Number of nonterminals.  */
#define YYNNTS  32
/* YYNRULES -- Number of rules.  */
#define YYNRULES  99
/* YYNSTATES -- Number of states.  */
#define YYNSTATES  473

/* YYMAXUTOK -- Last valid token kind.  */
#define YYMAXUTOK   295


/* YYTRANSLATE(TOKEN-NUM) -- Symbol number corresponding to TOKEN-NUM
   as returned by yylex, with out-of-bounds checking.  */
#define YYTRANSLATE(YYX)                                \
  (0 <= (YYX) && (YYX) <= YYMAXUTOK                     \
   ? YY_CAST (yysymbol_kind_t, yytranslate[YYX])        \
   : YYSYMBOL_YYUNDEF)

/* YYTRANSLATE[TOKEN-NUM] -- Symbol number corresponding to TOKEN-NUM
   as returned by yylex.  */
static const yytype_int8 yytranslate[] =
{
       0,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,    40,     2,
      13,    39,     2,     2,    36,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,    37,    41,
      14,     2,    38,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,    12,     2,    33,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,    35,     2,    34,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     1,     2,     3,     4,
       5,     6,     7,     8,     9,    10,    11,    15,    16,    17,
      18,    19,    20,    21,    22,    23,    24,    25,    26,    27,
      28,    29,    30,    31,    32,    42,    43,    44,    45,    46,
      47,    48,    49,    50,    51,    52
};

#if STEVE_YYDEBUG
/* YYRLINE[YYN] -- Source line where rule number YYN was defined.  */
static const yytype_uint8 yyrline[] =
{
       0,    78,    78,    79,    80,    81,    82,    83,    84,    90,
      91,    92,    93,    94,    95,    96,    97,    98,   101,   102,
     104,   104,   105,   105,   108,   109,   115,   116,   117,   118,
     119,   120,   121,   122,   123,   124,   125,   126,   127,   128,
     129,   130,   131,   132,   133,   134,   137,   138,   139,   140,
     141,   143,   143,   144,   144,   147,   148,   152,   153,   154,
     155,   156,   162,   163,   167,   168,   169,   170,   171,   172,
     175,   176,   177,   178,   179,   182,   183,   186,   187,   188,
     188,   189,   189,   190,   190,   193,   194,   220,   223,   224,
     228,   229,   232,   235,   236,   237,   238,   239,   242,   243
};
#endif

/** Accessing symbol of state STATE.  */
#define YY_ACCESSING_SYMBOL(State) YY_CAST (yysymbol_kind_t, yystos[State])

#if 1
/* The user-facing name of the symbol whose (internal) number is
   YYSYMBOL.  No bounds checking.  */
static const char *yysymbol_name (yysymbol_kind_t yysymbol) YY_ATTRIBUTE_UNUSED;

static const char *
yysymbol_name (yysymbol_kind_t yysymbol)
{
  static const char *const yy_sname[] =
  {
  "EOF", "error", "invalid token", "AS_JSON", "AS_STEVE", "AS_TYPE",
  "NUMBER", "STRING", "TRUE", "FALSE", "NULL", "NIL or void", "'['", "'('",
  "'<'", "NAME such as Shot or math.sin", "CHAR such as 'a'",
  "REGEX which is a string and then r",
  "EXCEPTION which is exception: and a string",
  "OPAQUE such as <#runtime.symbol int 0x7f00>",
  "LAMBDA with its signature and body", "TRUNCATED for ...truncated...",
  "REPEATED for ...ad infinitum...", "{ ...ad infinitum... }",
  "( ...ad infinitum... )", "ERROR and the rest of the text", "=>",
  "NAME vector, before a type", "NUMBER of items", "( in a type",
  "[ in a type", "WORD that can be no value, such as a lone tru",
  "UNKNOWN text", "']'", "'}'", "'{'", "','", "':'", "'>'", "')'", "'&'",
  "';'", "[ ]", "[ scalars ], once or more", "( scalars ), once or more",
  "< scalars >, once or more",
  "NAME [ dimensions ] { scalars }, once or more",
  "NAME { scalars }, once or more", "NAME [ dimensions ]",
  "NAME [ dimensions ] {", "NAME with or without dimensions, and =>",
  "STRING : scalar, once or more", "STRING : perhaps after MEMBERS",
  "$accept", "text", "json", "open_list", "open_object", "json_values",
  "members", "key", "value", "open_array", "open_angled_array",
  "open_vector", "open_tuple", "open_struct", "values", "any_values",
  "none_or_cut", "printed_before", "type", "compound_type",
  "name_and_suffix", "base_name", "open_list_type", "open_type_group",
  "open_dimensions", "suffix", "signature", "result", "types", "any_types",
  "dimensions", "dimension", YY_NULLPTR
  };
  return yy_sname[yysymbol];
}
#endif

#define YYPACT_NINF (-284)

#define yypact_value_is_default(Yyn) \
  ((Yyn) == YYPACT_NINF)

#define YYTABLE_NINF (-86)

#define yytable_value_is_error(Yyn) \
  0

/* YYPACT[STATE-NUM] -- Index in YYTABLE of the portion describing
   STATE-NUM.  */
static const yytype_int16 yypact[] =
{
     193,   741,  1038,   316,    35,  -284,  -284,  -284,  -284,  -284,
    -284,  -284,  -284,  -284,  -284,   429,    16,  -284,  -284,  -284,
    -284,     6,  -284,  -284,    92,  -284,  -284,  -284,  -284,  -284,
    -284,  -284,  -284,    -4,  -284,  -284,  -284,  -284,  -284,  -284,
    -284,  -284,  -284,  1347,  1083,  -284,  1127,  1171,  1391,  1435,
    1215,  -284,   -14,   365,  -284,   -25,   345,   251,   119,  -284,
     130,  -284,  -284,  -284,   -19,   -21,     3,  -284,  -284,  -284,
      87,   755,  1347,  -284,  -284,  -284,  -284,  -284,  -284,    71,
    -284,   501,  -284,     1,    27,   223,    51,   173,   106,   266,
      30,    74,  1347,  -284,  -284,  -284,  -284,  -284,   109,  -284,
    -284,   117,  -284,   100,   271,   392,   128,  -284,   794,  -284,
    -284,  -284,    12,  -284,  -284,  1479,  -284,  -284,  1259,  -284,
    -284,  -284,  -284,  -284,  -284,  -284,  -284,    47,  -284,  -284,
    -284,   125,  -284,   484,  -284,  -284,  -284,  -284,   755,  -284,
    -284,  -284,   109,  -284,  -284,  -284,  -284,    10,  -284,  -284,
      96,   345,   251,  -284,  -284,  -284,  -284,  -284,  -284,  -284,
     441,    21,    28,  -284,  -284,   133,   345,   251,  -284,  -284,
    -284,  -284,  -284,   836,  -284,  -284,  -284,  -284,  -284,  -284,
    -284,  -284,  -284,  -284,  -284,  -284,  1083,  1127,  1171,  1391,
    1435,  1215,  -284,   532,  -284,  -284,  -284,  -284,  -284,   647,
    -284,  -284,  -284,  -284,  -284,  -284,  -284,  -284,  -284,  -284,
    -284,  -284,  1083,  -284,  1127,  1171,  1391,  1435,  1215,  -284,
     533,  -284,  -284,  -284,  -284,  -284,   786,  -284,  -284,  -284,
    -284,  -284,  -284,  -284,  -284,  -284,  -284,  -284,  -284,  1083,
    -284,  1127,  1171,  1391,  1435,  1215,  -284,   581,  -284,  -284,
    -284,  -284,  -284,   860,  -284,  -284,  -284,  -284,  -284,  -284,
    -284,  -284,  -284,  -284,  -284,  -284,  1083,  -284,  1127,  1171,
    1391,  1435,  1215,  -284,   613,   342,    70,    50,  -284,   101,
    -284,   152,   345,   251,   222,    64,  -284,   294,  -284,   159,
     345,   251,  -284,   109,  -284,  -284,  -284,  -284,  -284,  -284,
    -284,  -284,   623,    44,  -284,   109,  -284,  1303,  1391,  1435,
     -10,    69,  -284,  -284,   377,  -284,   206,   345,   251,  -284,
     670,  -284,  -284,   157,   146,   420,  -284,    53,  -284,   376,
    -284,  -284,   170,   165,   455,  -284,  -284,   183,   398,   195,
     368,   205,   404,   129,   216,  -284,  -284,  -284,   218,   443,
     231,   442,   246,   449,   189,   238,  -284,  -284,  -284,   256,
     466,   259,   468,   277,   472,   234,   275,  -284,  -284,  -284,
     283,   503,   287,   539,   290,   546,   258,   295,  -284,  1523,
    -284,  -284,   109,  -284,  -284,   303,   309,   462,  -284,  -284,
     109,  -284,  -284,   320,   319,   509,   304,  -284,   311,  -284,
     592,   334,  -284,  -284,  -284,  -284,  -284,   109,  -284,  -284,
     326,   343,   553,  -284,  -284,  -284,  -284,  -284,  -284,  -284,
    -284,  -284,  -284,  -284,  -284,  -284,  -284,  -284,  -284,  -284,
    -284,  -284,  -284,  -284,  -284,  -284,  -284,  -284,  -284,  -284,
    -284,  -284,  -284,  -284,  -284,  -284,  -284,  -284,  -284,  -284,
    -284,  -284,  -284,  -284,   335,  -284,  -284,  -284,   388,  -284,
    -284,  -284,  -284,  -284,  -284,  -284,   434,  -284,  -284,  -284,
    -284,  -284,  -284
};

/* YYDEFACT[STATE-NUM] -- Default reduction number in state STATE-NUM.
   Performed when YYTABLE does not specify something else to do.  Zero
   means the default is an error.  */
static const yytype_int8 yydefact[] =
{
       0,     0,     0,     0,     0,     9,    10,    11,    12,    13,
      18,    19,    88,    89,     2,     0,     0,    26,    27,    28,
      29,     0,    49,    48,     0,    31,    32,    33,    34,    35,
      57,    58,     7,     0,    73,    72,    93,    94,    95,    96,
      97,    99,    98,     0,     0,     4,     0,     0,     0,     0,
       0,    45,     0,     0,    64,     0,     0,     0,     0,     8,
       0,     1,    14,    20,     0,     0,     0,    16,    90,    92,
       0,     0,     0,    59,    60,    50,    71,    65,    30,     0,
      87,     0,    51,     0,     0,     0,     0,     0,     0,     0,
       0,     0,     0,    47,    61,    74,    46,    76,     0,    66,
      70,     0,    79,     0,     0,     0,     0,    15,     0,    24,
      25,    17,     0,    22,     6,     0,    43,    37,     0,    38,
      39,    40,    41,    42,    44,     5,    86,     0,    83,    67,
      69,     0,    77,     0,    68,    78,    21,    91,     0,    52,
      56,    75,     0,    80,    23,    84,    18,     0,    99,    64,
       0,     0,     0,     9,    10,    11,    12,    13,    88,    89,
       0,     0,     0,    99,    64,     0,     0,     0,    26,    27,
      28,    29,    30,     0,    31,    32,    33,    34,    35,    57,
      58,    93,    94,    95,    96,    97,     0,     0,     0,     0,
       0,     0,    45,     0,    26,    27,    28,    29,    30,     0,
      31,    32,    33,    34,    35,    57,    58,    93,    94,    95,
      96,    97,     0,    51,     0,     0,     0,     0,     0,    45,
       0,    26,    27,    28,    29,    30,     0,    31,    32,    33,
      34,    35,    57,    58,    93,    94,    95,    96,    97,     0,
      51,     0,     0,     0,     0,     0,    45,     0,    26,    27,
      28,    29,    30,     0,    31,    32,    33,    34,    35,    57,
      58,    93,    94,    95,    96,    97,     0,    51,     0,     0,
       0,     0,     0,    45,     0,     0,     0,     0,    99,     0,
      64,     0,     0,     0,     0,     0,    99,     0,    64,     0,
       0,     0,    76,     0,    66,     9,    10,    11,    12,    13,
      88,    89,     0,     0,    76,     0,    66,     0,     0,     0,
       0,     0,    99,    79,     0,    64,     0,     0,     0,    52,
       0,    65,    70,     0,     0,     0,    14,     0,    16,     0,
      65,    70,     0,     0,     0,    59,    60,     0,     0,     0,
       0,     0,     0,     0,     0,    61,    59,    60,     0,     0,
       0,     0,     0,     0,     0,     0,    61,    59,    60,     0,
       0,     0,     0,     0,     0,     0,     0,    61,    59,    60,
       0,     0,     0,     0,     0,     0,     0,     0,    61,     0,
      65,    76,     0,    66,    70,     0,     0,     0,    65,    76,
       0,    66,    70,     0,     0,     0,     0,    14,     0,    16,
       0,     0,    56,    52,    52,    65,    76,     0,    66,    70,
       0,     0,     0,    80,    67,    69,    68,    15,    17,    67,
      69,    68,    43,    37,    38,    39,    40,    41,    42,    44,
      43,    37,    38,    39,    40,    41,    42,    44,    43,    37,
      38,    39,    40,    41,    42,    44,    43,    37,    38,    39,
      40,    41,    42,    44,     0,    67,    69,    68,     0,    67,
      69,    68,    75,    15,    17,    75,     0,    67,    69,    68,
      75,    75,    75
};

/* YYPGOTO[NTERM-NUM].  */
static const yytype_int16 yypgoto[] =
{
    -284,  -284,    17,   337,    20,  -159,  -157,   282,    -2,   354,
     371,   486,   645,   662,   732,   -12,   -34,   771,    79,     5,
       0,    72,   175,   199,   370,   452,  -143,  -284,   -65,   307,
    -283,   245
};

/* YYDEFGOTO[NTERM-NUM].  */
static const yytype_int16 yydefgoto[] =
{
       0,     4,    63,   212,   161,    64,    70,    71,   213,   214,
     215,   216,   217,   218,    83,    84,    86,   219,   102,   220,
     164,   165,   166,   167,   305,   306,   103,   104,   105,   106,
     127,   128
};

/* YYTABLE[YYPACT[STATE-NUM]] -- What to do in state STATE-NUM.  If
   positive, shift that token.  If negative, reduce the rule whose
   number is the opposite.  If YYTABLE_NINF, syntax error.  */
static const yytype_int16 yytable[] =
{
      45,   327,    54,   149,   329,    95,   -30,    53,    60,   324,
     396,    76,    92,    88,   107,    97,   109,   108,    14,    65,
     -71,    16,   401,    65,   333,    76,   -62,    66,    65,   -62,
     -71,    66,    72,    77,   -54,    61,    66,   115,    91,   131,
     110,    80,    82,    76,    41,   240,   240,   267,    81,   193,
      67,    65,   247,   247,   274,   328,   280,   288,   148,    66,
     116,   279,   287,   137,    69,    76,   309,    68,    69,   123,
     114,   -36,    68,    69,    55,   150,   163,    81,   399,    76,
     141,    52,    59,   142,    76,   119,   417,   325,   113,   108,
     125,   303,   -36,    73,    74,    68,    69,    81,   278,   454,
     -71,   -71,   334,   -62,   315,    55,    75,   458,   124,   314,
     -71,   -71,   286,   139,    73,    74,   319,   312,   -62,   -62,
     193,   111,   -71,   112,   466,   136,    95,    75,   281,   289,
     -63,    95,   -71,   288,   -63,   101,   292,   126,   287,   130,
     386,   381,   -85,   398,   121,   -85,   400,   321,   394,   -71,
     129,   280,   288,   339,   341,   144,   279,   287,   303,   -71,
      95,   320,   330,    95,   -82,   309,   280,   288,   428,   135,
     292,   279,   287,   304,   337,   411,   316,    56,   151,   344,
     350,   352,    95,   313,    82,   415,   240,   240,   267,    95,
     414,   193,   381,   247,   247,   274,     1,     2,     3,   389,
     348,    57,   152,   419,   420,   289,   355,   361,   363,   307,
      82,   120,   143,   240,   240,   267,   422,   193,   387,   150,
     247,   247,   274,   281,   289,   309,   395,   359,   436,   424,
     323,   282,   290,   366,   372,   374,    95,    82,   281,   289,
     240,   240,   267,   426,   193,   332,   406,   247,   247,   274,
     429,   430,   -71,   412,   370,   283,   291,   117,   -62,   118,
     377,   -62,   -71,   -62,    82,   432,   284,   240,   240,   267,
     309,   193,   437,   444,   247,   247,   274,   380,   285,   317,
      34,    35,   280,   288,   434,   388,   310,   279,   287,   438,
     280,   288,   -81,   440,   309,   279,   287,   452,   311,   286,
      34,    35,   308,   318,   122,   403,   403,   404,   290,   445,
     -81,   405,   247,   247,   274,   442,   446,   280,   288,   312,
     315,   448,   279,   287,    95,   314,   282,   290,   450,   453,
     -63,    58,   291,   -63,   389,   -63,   455,   462,    15,    44,
     142,   282,   290,   147,   463,    34,    35,   108,   456,   281,
     283,   291,   160,   459,   281,   289,    46,   289,   460,   467,
     276,   385,   281,   289,   148,   283,   291,   465,   470,   393,
     142,   142,   277,    47,    34,    35,   -54,   319,   379,    93,
      44,   186,   468,   316,   239,   239,   266,   145,    94,   281,
     289,   -63,   316,   278,   138,    95,   410,    46,   187,   413,
      96,   241,   241,   268,   307,    97,   425,    95,   302,    44,
     418,   132,   112,   -63,    47,   188,   -63,   406,   242,   242,
     269,   471,     0,    98,   142,    98,    46,     0,   133,    44,
     293,   134,   423,   -82,   118,   153,   154,   155,   156,   157,
     308,    10,   427,    47,     0,   160,    46,   153,   154,   155,
     156,   157,   186,    10,     0,     0,   133,   282,   290,   416,
       0,   -82,    62,    47,    11,   282,   290,   472,     0,   187,
     142,   158,   159,     0,   326,   302,    11,   431,   307,   118,
     433,   283,   291,   158,   159,   308,   188,   435,    48,   283,
     291,   133,   282,   290,   421,   317,   -82,   160,   133,   284,
     439,   457,   118,   -82,   307,    99,   441,   100,   308,     0,
     443,   285,   294,    34,    35,    93,   283,   291,     0,   318,
     293,     0,     0,   186,    94,   239,   239,   266,     0,    48,
     189,    95,   286,   243,   243,   270,    96,   447,     0,   118,
     187,   304,   241,   241,   268,   133,    93,    93,   461,   186,
     -82,     0,   239,   239,   266,   345,   356,   188,    48,   242,
     242,   269,    95,    95,     0,     0,   187,    96,    96,   241,
     241,   268,   304,   304,     0,   307,   186,   449,    48,   239,
     239,   266,   308,   188,   451,     0,   242,   242,   269,   133,
       0,     0,   469,   187,   -82,    93,   241,   241,   268,     0,
       0,   189,   322,   186,   367,     0,   239,   239,   266,     0,
     188,    95,     0,   242,   242,   269,    96,   331,     0,     0,
     187,   304,     0,   241,   241,   268,   464,    93,   112,   153,
     154,   155,   156,   157,     0,    10,   378,   188,     0,   160,
     242,   242,   269,    95,   239,   239,   266,    49,    96,   382,
       0,   382,     0,   304,     0,     0,   397,   390,    11,   390,
       0,   241,   241,   268,    50,   158,   159,     0,     0,   346,
     347,     0,   189,     0,   243,   243,   270,   -71,   242,   242,
     269,   -36,    75,   -36,   407,   310,   407,   -71,    49,   190,
       0,     0,   244,   244,   271,     0,     0,   311,   189,    34,
      35,   243,   243,   270,     0,    50,   191,     0,     0,   245,
     245,   272,     0,     0,     0,     0,     0,    49,   312,     0,
       0,     0,     0,     0,     0,   189,     0,     0,   243,   243,
     270,   383,     0,   384,    50,     0,     0,    49,     0,   391,
       0,   392,     0,     0,     0,     0,     0,     5,     6,     7,
       8,     9,   189,    10,    50,   243,   243,   270,     0,     0,
     190,   295,   296,   297,   298,   299,   408,    10,   409,     0,
       0,     0,     0,    51,     0,     0,    11,   191,    85,    87,
      89,    90,   275,    12,    13,     0,     0,     0,     0,     0,
      11,     0,     0,   243,   243,   270,     0,   300,   301,     0,
     153,   154,   155,   156,   157,     0,    10,     0,   357,   358,
       0,     0,     0,     0,    51,   192,   -71,     0,   246,   246,
     273,    75,   -36,     0,   -36,     0,   -71,     0,     0,    11,
       0,   190,     0,   244,   244,   271,   158,   159,     0,     0,
       0,     0,     0,    51,     0,     0,     0,     0,   191,     0,
     245,   245,   272,     0,     0,     0,     0,   190,   335,   336,
     244,   244,   271,    51,     0,     0,   -71,     0,     0,   -36,
       0,    75,   -36,     0,   191,     0,   -71,   245,   245,   272,
       0,     0,   368,   369,   190,     0,   192,   244,   244,   271,
     -71,     0,     0,     0,     0,    75,   -36,     0,     0,   -36,
     -71,   191,     0,     0,   245,   245,   272,     0,     0,     0,
       0,   190,     0,     0,   244,   244,   271,     0,     0,   338,
     340,   342,   343,   275,     0,     0,     0,     0,   191,     0,
       0,   245,   245,   272,     0,     0,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,   349,   351,   353,   354,
     275,     0,   244,   244,   271,     0,     0,   192,     0,   246,
     246,   273,     0,     0,     0,     0,     0,     0,     0,   245,
     245,   272,     0,   360,   362,   364,   365,   275,     0,     0,
       0,     0,     0,   192,     0,     0,   246,   246,   273,     0,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
     371,   373,   375,   376,   275,     0,     0,     0,     0,     0,
     192,     0,     0,   246,   246,   273,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,     0,   192,    -3,     0,
     246,   246,   273,     0,    17,    18,    19,    20,     0,    21,
     146,    22,    23,    24,    25,    26,    27,    28,    29,     0,
      30,     0,    31,    32,     0,    33,     0,    34,    35,     0,
       0,     0,     0,     0,     0,     0,     0,     0,   246,   246,
     273,    36,    37,    38,    39,    40,    41,    42,    43,   168,
     169,   170,   171,     0,   172,   146,    22,    23,   173,   174,
     175,   176,   177,   178,     0,   179,     0,   180,     0,     0,
     162,     0,    34,    35,     0,     0,   -53,     0,     0,     0,
       0,     0,     0,     0,     0,     0,   181,   182,   183,   184,
     185,   163,    42,   194,   195,   196,   197,     0,   198,   146,
      22,    23,   199,   200,   201,   202,   203,   204,     0,   205,
       0,   206,     0,     0,   162,     0,    34,    35,     0,     0,
       0,   -55,     0,     0,     0,     0,     0,     0,     0,     0,
     207,   208,   209,   210,   211,   163,    42,   221,   222,   223,
     224,     0,   225,   146,    22,    23,   226,   227,   228,   229,
     230,   231,     0,   232,     0,   233,     0,     0,   162,     0,
      34,    35,     0,     0,     0,     0,     0,     0,     0,   -55,
       0,     0,     0,     0,   234,   235,   236,   237,   238,   163,
      42,   194,   195,   196,   197,     0,   198,   146,    22,    23,
     199,   200,   201,   202,   203,   204,     0,   205,     0,   206,
       0,     0,   162,     0,    34,    35,     0,     0,     0,   -53,
       0,     0,     0,     0,     0,     0,     0,     0,   207,   208,
     209,   210,   211,   163,    42,   194,   195,   196,   197,     0,
     198,   146,    22,    23,   199,   200,   201,   202,   203,   204,
     140,   205,     0,   206,     0,     0,   162,     0,    34,    35,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
       0,     0,   207,   208,   209,   210,   211,   163,    42,   221,
     222,   223,   224,     0,   225,   146,    22,    23,   226,   227,
     228,   229,   230,   231,   402,   232,     0,   233,     0,     0,
     162,     0,    34,    35,     0,     0,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,   234,   235,   236,   237,
     238,   163,    42,    17,    18,    19,    20,     0,    78,   146,
      22,    23,    79,    25,    26,    27,    28,    29,     0,    30,
       0,    31,     0,     0,   162,     0,    34,    35,     0,     0,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
      36,    37,    38,    39,    40,   163,    42,   221,   222,   223,
     224,     0,   225,   146,    22,    23,   226,   227,   228,   229,
     230,   231,     0,   232,     0,   233,     0,     0,   162,     0,
      34,    35,     0,     0,     0,     0,     0,     0,     0,     0,
       0,     0,     0,     0,   234,   235,   236,   237,   238,   163,
      42,   248,   249,   250,   251,     0,   252,   146,    22,    23,
     253,   254,   255,   256,   257,   258,     0,   259,     0,   260,
       0,     0,   162,     0,    34,    35,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,     0,     0,   261,   262,
     263,   264,   265,   163,    42,   168,   169,   170,   171,     0,
     172,   146,    22,    23,   173,   174,   175,   176,   177,   178,
       0,   179,     0,   180,     0,     0,   162,     0,    34,    35,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
       0,     0,   181,   182,   183,   184,   185,   163,    42,   194,
     195,   196,   197,     0,   198,   146,    22,    23,   199,   200,
     201,   202,   203,   204,     0,   205,     0,   206,     0,     0,
     162,     0,    34,    35,     0,     0,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,   207,   208,   209,   210,
     211,   163,    42
};

static const yytype_int16 yycheck[] =
{
       2,   160,     2,     3,   161,    30,     0,     2,     3,   152,
     293,    15,    26,    47,    33,    40,    37,    36,     1,     7,
      30,     1,   305,     7,   167,    15,    36,    15,     7,    39,
      40,    15,    26,    33,    33,     0,    15,    36,    50,   104,
      37,    43,    44,    15,    48,    47,    48,    49,    43,    44,
      34,     7,    47,    48,    49,    34,    56,    57,    48,    15,
      33,    56,    57,    51,    52,    15,    36,    51,    52,    39,
      72,     0,    51,    52,     2,     3,    48,    72,    34,    15,
      33,     2,     3,    36,    15,    34,    33,   152,    71,    36,
      92,    71,     0,    22,    23,    51,    52,    92,    48,   382,
      30,    30,   167,    33,   104,    33,    35,   390,    34,   104,
      40,    40,    48,   115,    22,    23,   118,    48,    26,     0,
     115,    34,    30,    36,   407,   108,    30,    35,    56,    57,
       0,    30,    40,   133,    33,    56,    40,    28,   133,    39,
     283,    40,    33,   302,    38,    36,   303,   147,   291,    30,
      33,   151,   152,   187,   188,   138,   151,   152,   138,    40,
      30,    36,   162,    30,    39,    36,   166,   167,    39,    41,
      40,   166,   167,    40,   186,   318,   104,     2,     3,   191,
     214,   215,    30,   104,   186,    39,   188,   189,   190,    30,
      33,   186,    40,   188,   189,   190,     3,     4,     5,    40,
     212,     2,     3,    33,    39,   133,   218,   241,   242,    36,
     212,    38,   133,   215,   216,   217,    33,   212,   283,   147,
     215,   216,   217,   151,   152,    36,   291,   239,    39,    34,
     151,    56,    57,   245,   268,   269,    30,   239,   166,   167,
     242,   243,   244,    38,   239,   166,    40,   242,   243,   244,
      34,    33,    30,   318,   266,    56,    57,    34,    36,    36,
     272,    39,    40,    41,   266,    34,    15,   269,   270,   271,
      36,   266,    34,    39,   269,   270,   271,   277,    27,   104,
      29,    30,   282,   283,    38,   285,    15,   282,   283,    33,
     290,   291,    41,    34,    36,   290,   291,    39,    27,    48,
      29,    30,    36,   104,    38,   307,   308,   309,   133,    34,
      39,   311,   307,   308,   309,    38,    33,   317,   318,    48,
     320,    34,   317,   318,    30,   320,   151,   152,    38,    34,
      36,    15,   133,    39,    40,    41,    33,    33,     1,     2,
      36,   166,   167,    27,    33,    29,    30,    36,    39,   277,
     151,   152,    15,    33,   282,   283,     2,   285,    39,    33,
      15,   282,   290,   291,    48,   166,   167,    33,    33,   290,
      36,    36,    27,     2,    29,    30,    34,   379,    36,    14,
      43,    44,    39,   311,    47,    48,    49,   142,    23,   317,
     318,    26,   320,    48,   112,    30,   317,    43,    44,   320,
      35,    47,    48,    49,    36,    40,    38,    30,    71,    72,
      34,   104,    36,    36,    43,    44,    39,    40,    47,    48,
      49,    33,    -1,    53,    36,    55,    72,    -1,    36,    92,
      60,    39,    34,    41,    36,     6,     7,     8,     9,    10,
      36,    12,    38,    72,    -1,   108,    92,     6,     7,     8,
       9,    10,   115,    12,    -1,    -1,    36,   282,   283,    39,
      -1,    41,    33,    92,    35,   290,   291,    33,    -1,   115,
      36,    42,    43,    -1,    33,   138,    35,    34,    36,    36,
      38,   282,   283,    42,    43,    36,   115,    38,     2,   290,
     291,    36,   317,   318,    39,   320,    41,   160,    36,    15,
      34,    39,    36,    41,    36,    53,    38,    55,    36,    -1,
      38,    27,    60,    29,    30,    14,   317,   318,    -1,   320,
     150,    -1,    -1,   186,    23,   188,   189,   190,    -1,    43,
      44,    30,    48,    47,    48,    49,    35,    34,    -1,    36,
     186,    40,   188,   189,   190,    36,    14,    14,    39,   212,
      41,    -1,   215,   216,   217,    23,    23,   186,    72,   188,
     189,   190,    30,    30,    -1,    -1,   212,    35,    35,   215,
     216,   217,    40,    40,    -1,    36,   239,    38,    92,   242,
     243,   244,    36,   212,    38,    -1,   215,   216,   217,    36,
      -1,    -1,    39,   239,    41,    14,   242,   243,   244,    -1,
      -1,   115,   150,   266,    23,    -1,   269,   270,   271,    -1,
     239,    30,    -1,   242,   243,   244,    35,   165,    -1,    -1,
     266,    40,    -1,   269,   270,   271,    34,    14,    36,     6,
       7,     8,     9,    10,    -1,    12,    23,   266,    -1,   302,
     269,   270,   271,    30,   307,   308,   309,     2,    35,   279,
      -1,   281,    -1,    40,    -1,    -1,    33,   287,    35,   289,
      -1,   307,   308,   309,     2,    42,    43,    -1,    -1,    22,
      23,    -1,   186,    -1,   188,   189,   190,    30,   307,   308,
     309,    34,    35,    36,   314,    15,   316,    40,    43,    44,
      -1,    -1,    47,    48,    49,    -1,    -1,    27,   212,    29,
      30,   215,   216,   217,    -1,    43,    44,    -1,    -1,    47,
      48,    49,    -1,    -1,    -1,    -1,    -1,    72,    48,    -1,
      -1,    -1,    -1,    -1,    -1,   239,    -1,    -1,   242,   243,
     244,   279,    -1,   281,    72,    -1,    -1,    92,    -1,   287,
      -1,   289,    -1,    -1,    -1,    -1,    -1,     6,     7,     8,
       9,    10,   266,    12,    92,   269,   270,   271,    -1,    -1,
     115,     6,     7,     8,     9,    10,   314,    12,   316,    -1,
      -1,    -1,    -1,     2,    -1,    -1,    35,   115,    46,    47,
      48,    49,    50,    42,    43,    -1,    -1,    -1,    -1,    -1,
      35,    -1,    -1,   307,   308,   309,    -1,    42,    43,    -1,
       6,     7,     8,     9,    10,    -1,    12,    -1,    22,    23,
      -1,    -1,    -1,    -1,    43,    44,    30,    -1,    47,    48,
      49,    35,    36,    -1,    38,    -1,    40,    -1,    -1,    35,
      -1,   186,    -1,   188,   189,   190,    42,    43,    -1,    -1,
      -1,    -1,    -1,    72,    -1,    -1,    -1,    -1,   186,    -1,
     188,   189,   190,    -1,    -1,    -1,    -1,   212,    22,    23,
     215,   216,   217,    92,    -1,    -1,    30,    -1,    -1,    33,
      -1,    35,    36,    -1,   212,    -1,    40,   215,   216,   217,
      -1,    -1,    22,    23,   239,    -1,   115,   242,   243,   244,
      30,    -1,    -1,    -1,    -1,    35,    36,    -1,    -1,    39,
      40,   239,    -1,    -1,   242,   243,   244,    -1,    -1,    -1,
      -1,   266,    -1,    -1,   269,   270,   271,    -1,    -1,   187,
     188,   189,   190,   191,    -1,    -1,    -1,    -1,   266,    -1,
      -1,   269,   270,   271,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,   214,   215,   216,   217,
     218,    -1,   307,   308,   309,    -1,    -1,   186,    -1,   188,
     189,   190,    -1,    -1,    -1,    -1,    -1,    -1,    -1,   307,
     308,   309,    -1,   241,   242,   243,   244,   245,    -1,    -1,
      -1,    -1,    -1,   212,    -1,    -1,   215,   216,   217,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
     268,   269,   270,   271,   272,    -1,    -1,    -1,    -1,    -1,
     239,    -1,    -1,   242,   243,   244,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,   266,     0,    -1,
     269,   270,   271,    -1,     6,     7,     8,     9,    -1,    11,
      12,    13,    14,    15,    16,    17,    18,    19,    20,    -1,
      22,    -1,    24,    25,    -1,    27,    -1,    29,    30,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,   307,   308,
     309,    43,    44,    45,    46,    47,    48,    49,    50,     6,
       7,     8,     9,    -1,    11,    12,    13,    14,    15,    16,
      17,    18,    19,    20,    -1,    22,    -1,    24,    -1,    -1,
      27,    -1,    29,    30,    -1,    -1,    33,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    43,    44,    45,    46,
      47,    48,    49,     6,     7,     8,     9,    -1,    11,    12,
      13,    14,    15,    16,    17,    18,    19,    20,    -1,    22,
      -1,    24,    -1,    -1,    27,    -1,    29,    30,    -1,    -1,
      -1,    34,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      43,    44,    45,    46,    47,    48,    49,     6,     7,     8,
       9,    -1,    11,    12,    13,    14,    15,    16,    17,    18,
      19,    20,    -1,    22,    -1,    24,    -1,    -1,    27,    -1,
      29,    30,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    38,
      -1,    -1,    -1,    -1,    43,    44,    45,    46,    47,    48,
      49,     6,     7,     8,     9,    -1,    11,    12,    13,    14,
      15,    16,    17,    18,    19,    20,    -1,    22,    -1,    24,
      -1,    -1,    27,    -1,    29,    30,    -1,    -1,    -1,    34,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    43,    44,
      45,    46,    47,    48,    49,     6,     7,     8,     9,    -1,
      11,    12,    13,    14,    15,    16,    17,    18,    19,    20,
      21,    22,    -1,    24,    -1,    -1,    27,    -1,    29,    30,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    43,    44,    45,    46,    47,    48,    49,     6,
       7,     8,     9,    -1,    11,    12,    13,    14,    15,    16,
      17,    18,    19,    20,    21,    22,    -1,    24,    -1,    -1,
      27,    -1,    29,    30,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    43,    44,    45,    46,
      47,    48,    49,     6,     7,     8,     9,    -1,    11,    12,
      13,    14,    15,    16,    17,    18,    19,    20,    -1,    22,
      -1,    24,    -1,    -1,    27,    -1,    29,    30,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      43,    44,    45,    46,    47,    48,    49,     6,     7,     8,
       9,    -1,    11,    12,    13,    14,    15,    16,    17,    18,
      19,    20,    -1,    22,    -1,    24,    -1,    -1,    27,    -1,
      29,    30,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    43,    44,    45,    46,    47,    48,
      49,     6,     7,     8,     9,    -1,    11,    12,    13,    14,
      15,    16,    17,    18,    19,    20,    -1,    22,    -1,    24,
      -1,    -1,    27,    -1,    29,    30,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    43,    44,
      45,    46,    47,    48,    49,     6,     7,     8,     9,    -1,
      11,    12,    13,    14,    15,    16,    17,    18,    19,    20,
      -1,    22,    -1,    24,    -1,    -1,    27,    -1,    29,    30,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    43,    44,    45,    46,    47,    48,    49,     6,
       7,     8,     9,    -1,    11,    12,    13,    14,    15,    16,
      17,    18,    19,    20,    -1,    22,    -1,    24,    -1,    -1,
      27,    -1,    29,    30,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    43,    44,    45,    46,
      47,    48,    49
};

/* YYSTOS[STATE-NUM] -- The symbol kind of the accessing symbol of
   state STATE-NUM.  */
static const yytype_int8 yystos[] =
{
       0,     3,     4,     5,    54,     6,     7,     8,     9,    10,
      12,    35,    42,    43,    55,    56,    57,     6,     7,     8,
       9,    11,    13,    14,    15,    16,    17,    18,    19,    20,
      22,    24,    25,    27,    29,    30,    43,    44,    45,    46,
      47,    48,    49,    50,    56,    61,    62,    63,    64,    65,
      66,    70,    71,    72,    73,    74,    75,    76,    15,    71,
      72,     0,    33,    55,    58,     7,    15,    34,    51,    52,
      59,    60,    26,    22,    23,    35,    15,    73,    11,    15,
      61,    72,    61,    67,    68,    67,    69,    67,    69,    67,
      67,    68,    26,    14,    23,    30,    35,    40,    77,    78,
      78,    71,    71,    79,    80,    81,    82,    33,    36,    37,
      37,    34,    36,    55,    61,    36,    33,    34,    36,    34,
      38,    38,    38,    39,    34,    61,    28,    83,    84,    33,
      39,    81,    82,    36,    39,    41,    55,    51,    60,    61,
      21,    33,    36,    71,    55,    84,    12,    27,    48,    73,
      74,    75,    76,     6,     7,     8,     9,    10,    42,    43,
      56,    57,    27,    48,    73,    74,    75,    76,     6,     7,
       8,     9,    11,    15,    16,    17,    18,    19,    20,    22,
      24,    43,    44,    45,    46,    47,    56,    62,    63,    64,
      65,    66,    70,    72,     6,     7,     8,     9,    11,    15,
      16,    17,    18,    19,    20,    22,    24,    43,    44,    45,
      46,    47,    56,    61,    62,    63,    64,    65,    66,    70,
      72,     6,     7,     8,     9,    11,    15,    16,    17,    18,
      19,    20,    22,    24,    43,    44,    45,    46,    47,    56,
      61,    62,    63,    64,    65,    66,    70,    72,     6,     7,
       8,     9,    11,    15,    16,    17,    18,    19,    20,    22,
      24,    43,    44,    45,    46,    47,    56,    61,    62,    63,
      64,    65,    66,    70,    72,    67,    15,    27,    48,    72,
      73,    74,    75,    76,    15,    27,    48,    72,    73,    74,
      75,    76,    40,    77,    78,     6,     7,     8,     9,    10,
      42,    43,    56,    57,    40,    77,    78,    36,    36,    36,
      15,    27,    48,    71,    72,    73,    74,    75,    76,    61,
      36,    73,    78,    71,    79,    81,    33,    58,    34,    59,
      73,    78,    71,    79,    81,    22,    23,    68,    67,    69,
      67,    69,    67,    67,    68,    23,    22,    23,    68,    67,
      69,    67,    69,    67,    67,    68,    23,    22,    23,    68,
      67,    69,    67,    69,    67,    67,    68,    23,    22,    23,
      68,    67,    69,    67,    69,    67,    67,    68,    23,    36,
      73,    40,    77,    78,    78,    71,    79,    81,    73,    40,
      77,    78,    78,    71,    79,    81,    83,    33,    58,    34,
      59,    83,    21,    61,    61,    73,    40,    77,    78,    78,
      71,    79,    81,    71,    33,    39,    39,    33,    34,    33,
      39,    39,    33,    34,    34,    38,    38,    38,    39,    34,
      33,    34,    34,    38,    38,    38,    39,    34,    33,    34,
      34,    38,    38,    38,    39,    34,    33,    34,    34,    38,
      38,    38,    39,    34,    83,    33,    39,    39,    83,    33,
      39,    39,    33,    33,    34,    33,    83,    33,    39,    39,
      33,    33,    33
};

/* YYR1[RULE-NUM] -- Symbol kind of the left-hand side of rule RULE-NUM.  */
static const yytype_int8 yyr1[] =
{
       0,    53,    54,    54,    54,    54,    54,    54,    54,    55,
      55,    55,    55,    55,    55,    55,    55,    55,    56,    57,
      58,    58,    59,    59,    60,    60,    61,    61,    61,    61,
      61,    61,    61,    61,    61,    61,    61,    61,    61,    61,
      61,    61,    61,    61,    61,    61,    62,    63,    64,    65,
      66,    67,    67,    68,    68,    69,    69,    70,    70,    70,
      70,    70,    71,    71,    72,    72,    72,    72,    72,    72,
      73,    74,    75,    76,    77,    78,    78,    79,    80,    81,
      81,    82,    82,    83,    83,    84,    84,    54,    55,    55,
      59,    59,    60,    61,    61,    61,    61,    61,    62,    73
};

/* YYR2[RULE-NUM] -- Number of symbols on the right-hand side of rule RULE-NUM.  */
static const yytype_int8 yyr2[] =
{
       0,     2,     2,     1,     2,     4,     4,     2,     2,     1,
       1,     1,     1,     1,     2,     3,     2,     3,     1,     1,
       1,     3,     2,     4,     2,     2,     1,     1,     1,     1,
       1,     1,     1,     1,     1,     1,     1,     3,     3,     3,
       3,     3,     3,     3,     3,     1,     2,     2,     1,     1,
       2,     1,     3,     0,     1,     0,     3,     1,     1,     2,
       2,     2,     1,     1,     1,     2,     2,     3,     3,     3,
       2,     1,     1,     1,     1,     3,     1,     2,     2,     1,
       3,     0,     1,     1,     3,     0,     1,     3,     1,     1,
       1,     3,     1,     1,     1,     1,     1,     1,     1,     1
};


enum { YYENOMEM = -2 };

#define yyerrok         (yyerrstatus = 0)
#define yyclearin       (yychar = T_STEVE_YYEMPTY)

#define YYACCEPT        goto yyacceptlab
#define YYABORT         goto yyabortlab
#define YYERROR         goto yyerrorlab
#define YYNOMEM         goto yyexhaustedlab


#define YYRECOVERING()  (!!yyerrstatus)

#define YYBACKUP(Token, Value)                                    \
  do                                                              \
    if (yychar == T_STEVE_YYEMPTY)                                        \
      {                                                           \
        yychar = (Token);                                         \
        yylval = (Value);                                         \
        YYPOPSTACK (yylen);                                       \
        yystate = *yyssp;                                         \
        goto yybackup;                                            \
      }                                                           \
    else                                                          \
      {                                                           \
        yyerror (reader, scanner, YY_("syntax error: cannot back up")); \
        YYERROR;                                                  \
      }                                                           \
  while (0)

/* Backward compatibility with an undocumented macro.
   Use T_STEVE_YYerror or T_STEVE_YYUNDEF. */
#define YYERRCODE T_STEVE_YYUNDEF


/* Enable debugging if requested.  */
#if STEVE_YYDEBUG

# ifndef YYFPRINTF
#  include <stdio.h> /* INFRINGES ON USER NAME SPACE */
#  define YYFPRINTF fprintf
# endif

# define YYDPRINTF(Args)                        \
do {                                            \
  if (yydebug)                                  \
    YYFPRINTF Args;                             \
} while (0)




# define YY_SYMBOL_PRINT(Title, Kind, Value, Location)                    \
do {                                                                      \
  if (yydebug)                                                            \
    {                                                                     \
      YYFPRINTF (stderr, "%s ", Title);                                   \
      yy_symbol_print (stderr,                                            \
                  Kind, Value, reader, scanner); \
      YYFPRINTF (stderr, "\n");                                           \
    }                                                                     \
} while (0)


/*-----------------------------------.
| Print this symbol's value on YYO.  |
`-----------------------------------*/

static void
yy_symbol_value_print (FILE *yyo,
                       yysymbol_kind_t yykind, YYSTYPE const * const yyvaluep, Reader *reader, Scanner *scanner)
{
  FILE *yyoutput = yyo;
  YY_USE (yyoutput);
  YY_USE (reader);
  YY_USE (scanner);
  if (!yyvaluep)
    return;
  YY_IGNORE_MAYBE_UNINITIALIZED_BEGIN
  YY_USE (yykind);
  YY_IGNORE_MAYBE_UNINITIALIZED_END
}


/*---------------------------.
| Print this symbol on YYO.  |
`---------------------------*/

static void
yy_symbol_print (FILE *yyo,
                 yysymbol_kind_t yykind, YYSTYPE const * const yyvaluep, Reader *reader, Scanner *scanner)
{
  YYFPRINTF (yyo, "%s %s (",
             yykind < YYNTOKENS ? "token" : "nterm", yysymbol_name (yykind));

  yy_symbol_value_print (yyo, yykind, yyvaluep, reader, scanner);
  YYFPRINTF (yyo, ")");
}

/*------------------------------------------------------------------.
| yy_stack_print -- Print the state stack from its BOTTOM up to its |
| TOP (included).                                                   |
`------------------------------------------------------------------*/

static void
yy_stack_print (yy_state_t *yybottom, yy_state_t *yytop)
{
  YYFPRINTF (stderr, "Stack now");
  for (; yybottom <= yytop; yybottom++)
    {
      int yybot = *yybottom;
      YYFPRINTF (stderr, " %d", yybot);
    }
  YYFPRINTF (stderr, "\n");
}

# define YY_STACK_PRINT(Bottom, Top)                            \
do {                                                            \
  if (yydebug)                                                  \
    yy_stack_print ((Bottom), (Top));                           \
} while (0)


/*------------------------------------------------.
| Report that the YYRULE is going to be reduced.  |
`------------------------------------------------*/

static void
yy_reduce_print (yy_state_t *yyssp, YYSTYPE *yyvsp,
                 int yyrule, Reader *reader, Scanner *scanner)
{
  int yylno = yyrline[yyrule];
  int yynrhs = yyr2[yyrule];
  int yyi;
  YYFPRINTF (stderr, "Reducing stack by rule %d (line %d):\n",
             yyrule - 1, yylno);
  /* The symbols being reduced.  */
  for (yyi = 0; yyi < yynrhs; yyi++)
    {
      YYFPRINTF (stderr, "   $%d = ", yyi + 1);
      yy_symbol_print (stderr,
                       YY_ACCESSING_SYMBOL (+yyssp[yyi + 1 - yynrhs]),
                       &yyvsp[(yyi + 1) - (yynrhs)], reader, scanner);
      YYFPRINTF (stderr, "\n");
    }
}

# define YY_REDUCE_PRINT(Rule)          \
do {                                    \
  if (yydebug)                          \
    yy_reduce_print (yyssp, yyvsp, Rule, reader, scanner); \
} while (0)

/* Nonzero means print parse trace.  It is left uninitialized so that
   multiple parsers can coexist.  */
int yydebug;
#else /* !STEVE_YYDEBUG */
# define YYDPRINTF(Args) ((void) 0)
# define YY_SYMBOL_PRINT(Title, Kind, Value, Location)
# define YY_STACK_PRINT(Bottom, Top)
# define YY_REDUCE_PRINT(Rule)
#endif /* !STEVE_YYDEBUG */


/* YYINITDEPTH -- initial size of the parser's stacks.  */
#ifndef YYINITDEPTH
# define YYINITDEPTH 200
#endif

/* YYMAXDEPTH -- maximum size the stacks can grow to (effective only
   if the built-in stack extension method is used).

   Do not make this value too large; the results are undefined if
   YYSTACK_ALLOC_MAXIMUM < YYSTACK_BYTES (YYMAXDEPTH)
   evaluated with infinite-precision integer arithmetic.  */

#ifndef YYMAXDEPTH
# define YYMAXDEPTH 10000
#endif


/* Context of a parse error.  */
typedef struct
{
  yy_state_t *yyssp;
  yysymbol_kind_t yytoken;
} yypcontext_t;

/* Put in YYARG at most YYARGN of the expected tokens given the
   current YYCTX, and return the number of tokens stored in YYARG.  If
   YYARG is null, return the number of expected tokens (guaranteed to
   be less than YYNTOKENS).  Return YYENOMEM on memory exhaustion.
   Return 0 if there are more than YYARGN expected tokens, yet fill
   YYARG up to YYARGN. */
static int
yypcontext_expected_tokens (const yypcontext_t *yyctx,
                            yysymbol_kind_t yyarg[], int yyargn)
{
  /* Actual size of YYARG. */
  int yycount = 0;
  int yyn = yypact[+*yyctx->yyssp];
  if (!yypact_value_is_default (yyn))
    {
      /* Start YYX at -YYN if negative to avoid negative indexes in
         YYCHECK.  In other words, skip the first -YYN actions for
         this state because they are default actions.  */
      int yyxbegin = yyn < 0 ? -yyn : 0;
      /* Stay within bounds of both yycheck and yytname.  */
      int yychecklim = YYLAST - yyn + 1;
      int yyxend = yychecklim < YYNTOKENS ? yychecklim : YYNTOKENS;
      int yyx;
      for (yyx = yyxbegin; yyx < yyxend; ++yyx)
        if (yycheck[yyx + yyn] == yyx && yyx != YYSYMBOL_YYerror
            && !yytable_value_is_error (yytable[yyx + yyn]))
          {
            if (!yyarg)
              ++yycount;
            else if (yycount == yyargn)
              return 0;
            else
              yyarg[yycount++] = YY_CAST (yysymbol_kind_t, yyx);
          }
    }
  if (yyarg && yycount == 0 && 0 < yyargn)
    yyarg[0] = YYSYMBOL_YYEMPTY;
  return yycount;
}




/* The kind of the lookahead of this context.  */
static yysymbol_kind_t
yypcontext_token (const yypcontext_t *yyctx) YY_ATTRIBUTE_UNUSED;

static yysymbol_kind_t
yypcontext_token (const yypcontext_t *yyctx)
{
  return yyctx->yytoken;
}



/* User defined function to report a syntax error.  */
static int
yyreport_syntax_error (const yypcontext_t *yyctx, Reader *reader, Scanner *scanner);

/*-----------------------------------------------.
| Release the memory associated to this symbol.  |
`-----------------------------------------------*/

static void
yydestruct (const char *yymsg,
            yysymbol_kind_t yykind, YYSTYPE *yyvaluep, Reader *reader, Scanner *scanner)
{
  YY_USE (yyvaluep);
  YY_USE (reader);
  YY_USE (scanner);
  if (!yymsg)
    yymsg = "Deleting";
  YY_SYMBOL_PRINT (yymsg, yykind, yyvaluep, yylocationp);

  YY_IGNORE_MAYBE_UNINITIALIZED_BEGIN
  YY_USE (yykind);
  YY_IGNORE_MAYBE_UNINITIALIZED_END
}






/*----------.
| yyparse.  |
`----------*/

int
yyparse (Reader *reader, Scanner *scanner)
{
/* Lookahead token kind.  */
int yychar;


/* The semantic value of the lookahead symbol.  */
/* Default value used for initialization, for pacifying older GCCs
   or non-GCC compilers.  */
YY_INITIAL_VALUE (static YYSTYPE yyval_default;)
YYSTYPE yylval YY_INITIAL_VALUE (= yyval_default);

    /* Number of syntax errors so far.  */
    int yynerrs = 0;

    yy_state_fast_t yystate = 0;
    /* Number of tokens to shift before error messages enabled.  */
    int yyerrstatus = 0;

    /* Refer to the stacks through separate pointers, to allow yyoverflow
       to reallocate them elsewhere.  */

    /* Their size.  */
    YYPTRDIFF_T yystacksize = YYINITDEPTH;

    /* The state stack: array, bottom, top.  */
    yy_state_t yyssa[YYINITDEPTH];
    yy_state_t *yyss = yyssa;
    yy_state_t *yyssp = yyss;

    /* The semantic value stack: array, bottom, top.  */
    YYSTYPE yyvsa[YYINITDEPTH];
    YYSTYPE *yyvs = yyvsa;
    YYSTYPE *yyvsp = yyvs;

  int yyn;
  /* The return value of yyparse.  */
  int yyresult;
  /* Lookahead symbol kind.  */
  yysymbol_kind_t yytoken = YYSYMBOL_YYEMPTY;
  /* The variables used to return semantic value and location from the
     action routines.  */
  YYSTYPE yyval;



#define YYPOPSTACK(N)   (yyvsp -= (N), yyssp -= (N))

  /* The number of symbols on the RHS of the reduced rule.
     Keep to zero when no symbol should be popped.  */
  int yylen = 0;

  YYDPRINTF ((stderr, "Starting parse\n"));

  yychar = T_STEVE_YYEMPTY; /* Cause a token to be read.  */


/* User initialization code.  */
{ yychar = T_AS_JSON + (int)reader->mode; }


  goto yysetstate;


/*------------------------------------------------------------.
| yynewstate -- push a new state, which is found in yystate.  |
`------------------------------------------------------------*/
yynewstate:
  /* In all cases, when you get here, the value and location stacks
     have just been pushed.  So pushing a state here evens the stacks.  */
  yyssp++;


/*--------------------------------------------------------------------.
| yysetstate -- set current state (the top of the stack) to yystate.  |
`--------------------------------------------------------------------*/
yysetstate:
  YYDPRINTF ((stderr, "Entering state %d\n", yystate));
  YY_ASSERT (0 <= yystate && yystate < YYNSTATES);
  YY_IGNORE_USELESS_CAST_BEGIN
  *yyssp = YY_CAST (yy_state_t, yystate);
  YY_IGNORE_USELESS_CAST_END
  YY_STACK_PRINT (yyss, yyssp);

  if (yyss + yystacksize - 1 <= yyssp)
#if !defined yyoverflow && !defined YYSTACK_RELOCATE
    YYNOMEM;
#else
    {
      /* Get the current used size of the three stacks, in elements.  */
      YYPTRDIFF_T yysize = yyssp - yyss + 1;

# if defined yyoverflow
      {
        /* Give user a chance to reallocate the stack.  Use copies of
           these so that the &'s don't force the real ones into
           memory.  */
        yy_state_t *yyss1 = yyss;
        YYSTYPE *yyvs1 = yyvs;

        /* Each stack pointer address is followed by the size of the
           data in use in that stack, in bytes.  This used to be a
           conditional around just the two extra args, but that might
           be undefined if yyoverflow is a macro.  */
        yyoverflow (YY_("memory exhausted"),
                    &yyss1, yysize * YYSIZEOF (*yyssp),
                    &yyvs1, yysize * YYSIZEOF (*yyvsp),
                    &yystacksize);
        yyss = yyss1;
        yyvs = yyvs1;
      }
# else /* defined YYSTACK_RELOCATE */
      /* Extend the stack our own way.  */
      if (YYMAXDEPTH <= yystacksize)
        YYNOMEM;
      yystacksize *= 2;
      if (YYMAXDEPTH < yystacksize)
        yystacksize = YYMAXDEPTH;

      {
        yy_state_t *yyss1 = yyss;
        union yyalloc *yyptr =
          YY_CAST (union yyalloc *,
                   YYSTACK_ALLOC (YY_CAST (YYSIZE_T, YYSTACK_BYTES (yystacksize))));
        if (! yyptr)
          YYNOMEM;
        YYSTACK_RELOCATE (yyss_alloc, yyss);
        YYSTACK_RELOCATE (yyvs_alloc, yyvs);
#  undef YYSTACK_RELOCATE
        if (yyss1 != yyssa)
          YYSTACK_FREE (yyss1);
      }
# endif

      yyssp = yyss + yysize - 1;
      yyvsp = yyvs + yysize - 1;

      YY_IGNORE_USELESS_CAST_BEGIN
      YYDPRINTF ((stderr, "Stack size increased to %ld\n",
                  YY_CAST (long, yystacksize)));
      YY_IGNORE_USELESS_CAST_END

      if (yyss + yystacksize - 1 <= yyssp)
        YYABORT;
    }
#endif /* !defined yyoverflow && !defined YYSTACK_RELOCATE */


  if (yystate == YYFINAL)
    YYACCEPT;

  goto yybackup;


/*-----------.
| yybackup.  |
`-----------*/
yybackup:
  /* Do appropriate processing given the current state.  Read a
     lookahead token if we need one and don't already have one.  */

  /* First try to decide what to do without reference to lookahead token.  */
  yyn = yypact[yystate];
  if (yypact_value_is_default (yyn))
    goto yydefault;

  /* Not known => get a lookahead token if don't already have one.  */

  /* YYCHAR is either empty, or end-of-input, or a valid lookahead.  */
  if (yychar == T_STEVE_YYEMPTY)
    {
      YYDPRINTF ((stderr, "Reading a token\n"));
      yychar = yylex (&yylval, scanner);
    }

  if (yychar <= T_END)
    {
      yychar = T_END;
      yytoken = YYSYMBOL_YYEOF;
      YYDPRINTF ((stderr, "Now at end of input.\n"));
    }
  else if (yychar == T_STEVE_YYerror)
    {
      /* The scanner already issued an error message, process directly
         to error recovery.  But do not keep the error token as
         lookahead, it is too special and may lead us to an endless
         loop in error recovery. */
      yychar = T_STEVE_YYUNDEF;
      yytoken = YYSYMBOL_YYerror;
      goto yyerrlab1;
    }
  else
    {
      yytoken = YYTRANSLATE (yychar);
      YY_SYMBOL_PRINT ("Next token is", yytoken, &yylval, &yylloc);
    }

  /* If the proper action on seeing token YYTOKEN is to reduce or to
     detect an error, take that action.  */
  yyn += yytoken;
  if (yyn < 0 || YYLAST < yyn || yycheck[yyn] != yytoken)
    goto yydefault;
  yyn = yytable[yyn];
  if (yyn <= 0)
    {
      if (yytable_value_is_error (yyn))
        goto yyerrlab;
      yyn = -yyn;
      goto yyreduce;
    }

  /* Count tokens shifted since error; after three, turn off error
     status.  */
  if (yyerrstatus)
    yyerrstatus--;

  /* Shift the lookahead token.  */
  YY_SYMBOL_PRINT ("Shifting", yytoken, &yylval, &yylloc);
  yystate = yyn;
  YY_IGNORE_MAYBE_UNINITIALIZED_BEGIN
  *++yyvsp = yylval;
  YY_IGNORE_MAYBE_UNINITIALIZED_END

  /* Discard the shifted token.  */
  yychar = T_STEVE_YYEMPTY;
  goto yynewstate;


/*-----------------------------------------------------------.
| yydefault -- do the default action for the current state.  |
`-----------------------------------------------------------*/
yydefault:
  yyn = yydefact[yystate];
  if (yyn == 0)
    goto yyerrlab;
  goto yyreduce;


/*-----------------------------.
| yyreduce -- do a reduction.  |
`-----------------------------*/
yyreduce:
  /* yyn is the number of a rule to reduce with.  */
  yylen = yyr2[yyn];

  /* If YYLEN is nonzero, implement the default value of the action:
     '$$ = $1'.

     Otherwise, the following line sets YYVAL to garbage.
     This behavior is undocumented and Bison
     users should not rely upon it.  Assigning to YYVAL
     unconditionally makes the parser a bit smaller, and it avoids a
     GCC warning that YYVAL may be used uninitialized.  */
  yyval = yyvsp[1-yylen];


  YY_REDUCE_PRINT (yyn);
  switch (yyn)
    {
  case 3: /* text: AS_STEVE  */
                                        { DO(add_null(reader)); }
    break;

  case 7: /* text: AS_STEVE "ERROR and the rest of the text"  */
                                        { DO(refuse_remote_error(reader)); }
    break;

  case 9: /* json: "NUMBER"  */
                                        { DO(add_run(reader)); }
    break;

  case 10: /* json: "STRING"  */
                                        { DO(add_run(reader)); }
    break;

  case 11: /* json: "TRUE"  */
                                        { DO(add_run(reader)); }
    break;

  case 12: /* json: "FALSE"  */
                                        { DO(add_run(reader)); }
    break;

  case 13: /* json: "NULL"  */
                                        { DO(add_run(reader)); }
    break;

  case 14: /* json: open_list ']'  */
                                        { DO(close_container(reader)); }
    break;

  case 15: /* json: open_list json_values ']'  */
                                        { DO(close_container(reader)); }
    break;

  case 16: /* json: open_object '}'  */
                                        { DO(close_container(reader)); }
    break;

  case 17: /* json: open_object members '}'  */
                                        { DO(close_container(reader)); }
    break;

  case 18: /* open_list: '['  */
                                        { DO(open_array(reader)); }
    break;

  case 19: /* open_object: '{'  */
                                        { DO(open_object(reader)); }
    break;

  case 24: /* key: "STRING" ':'  */
                                        { DO(add_quoted_key(reader)); }
    break;

  case 25: /* key: "NAME such as Shot or math.sin" ':'  */
                                        { DO(add_bare_key(reader, yyvsp[-1])); }
    break;

  case 26: /* value: "NUMBER"  */
                                        { DO(add_run(reader)); }
    break;

  case 27: /* value: "STRING"  */
                                        { DO(add_run(reader)); }
    break;

  case 28: /* value: "TRUE"  */
                                        { DO(add_run(reader)); }
    break;

  case 29: /* value: "FALSE"  */
                                        { DO(add_run(reader)); }
    break;

  case 30: /* value: "NIL or void"  */
                                        { DO(add_run(reader)); }
    break;

  case 31: /* value: "CHAR such as 'a'"  */
                                        { DO(add_character(reader)); }
    break;

  case 32: /* value: "REGEX which is a string and then r"  */
                                        { DO(add_regex(reader)); }
    break;

  case 33: /* value: "EXCEPTION which is exception: and a string"  */
                                        { DO(add_exception(reader)); }
    break;

  case 34: /* value: "OPAQUE such as <#runtime.symbol int 0x7f00>"  */
                                        { DO(add_opaque(reader)); }
    break;

  case 35: /* value: "LAMBDA with its signature and body"  */
                                        { DO(add_lambda(reader)); }
    break;

  case 36: /* value: "NAME such as Shot or math.sin"  */
                                        { DO(add_tag(reader, yyvsp[0])); }
    break;

  case 37: /* value: open_array values '}'  */
                                        { DO(close_container(reader)); }
    break;

  case 38: /* value: open_array none_or_cut '}'  */
                                        { DO(close_container(reader)); }
    break;

  case 39: /* value: open_angled_array values '>'  */
                                        { DO(close_container(reader)); }
    break;

  case 40: /* value: open_angled_array none_or_cut '>'  */
                                        { DO(close_container(reader)); }
    break;

  case 41: /* value: open_vector values '>'  */
                                        { DO(close_container(reader)); }
    break;

  case 42: /* value: open_tuple values ')'  */
                                        { DO(close_container(reader)); }
    break;

  case 43: /* value: open_list any_values ']'  */
                                        { DO(close_container(reader)); }
    break;

  case 44: /* value: open_struct any_values '}'  */
                                        { DO(close_container(reader)); }
    break;

  case 45: /* value: printed_before  */
                                        { DO(add_repeated(reader)); }
    break;

  case 46: /* open_array: compound_type '{'  */
                                        { DO(open_steve_array(reader)); }
    break;

  case 47: /* open_angled_array: compound_type '<'  */
                                        { DO(open_steve_array(reader)); }
    break;

  case 48: /* open_vector: '<'  */
                                        { DO(open_steve_array(reader)); }
    break;

  case 49: /* open_tuple: '('  */
                                        { DO(open_tuple(reader)); }
    break;

  case 50: /* open_struct: "NAME such as Shot or math.sin" '{'  */
                                        { DO(open_struct(reader, yyvsp[-1])); }
    break;

  case 56: /* none_or_cut: values ',' "TRUNCATED for ...truncated..."  */
                                        { DO(allow_truncation(reader)); }
    break;

  case 62: /* type: "NAME such as Shot or math.sin"  */
                                        { DO(add_type_name(reader, yyvsp[0])); }
    break;

  case 65: /* compound_type: "NAME vector, before a type" name_and_suffix  */
                                        { DO(add_type_step(reader, STEP_VECTOR)); }
    break;

  case 67: /* compound_type: open_list_type type ']'  */
                                        { DO(leave_type(reader)); }
    break;

  case 68: /* compound_type: open_type_group types ')'  */
                                        { DO(leave_type(reader)); }
    break;

  case 69: /* compound_type: open_type_group signature ')'  */
                                        { DO(leave_type(reader)); }
    break;

  case 71: /* base_name: "NAME such as Shot or math.sin"  */
                                        { DO(add_type_name(reader, yyvsp[0])); }
    break;

  case 72: /* open_list_type: "[ in a type"  */
                                        { DO(enter_type(reader, STEP_LIST)); }
    break;

  case 73: /* open_type_group: "( in a type"  */
                                        { DO(enter_type(reader, STEP_GROUP)); }
    break;

  case 74: /* open_dimensions: "[ in a type"  */
                                        { DO(open_type_step(reader, STEP_ARRAY)); }
    break;

  case 75: /* suffix: open_dimensions dimensions ']'  */
                                        { DO(close_type_step(reader)); }
    break;

  case 76: /* suffix: '&'  */
                                        { DO(add_type_step(reader, STEP_REFERENCE)); }
    break;

  case 78: /* result: any_types ';'  */
                                        { DO(add_type_step(reader, STEP_PARAMETERS)); }
    break;

  case 85: /* dimension: %empty  */
                                        { DO(add_open_size(reader)); }
    break;

  case 86: /* dimension: "NUMBER of items"  */
                                        { DO(add_size(reader)); }
    break;

  case 88: /* json: "[ ]"  */
                                        { DO(add_empty_array(reader)); }
    break;

  case 89: /* json: "[ scalars ], once or more"  */
                                        { DO(add_rows(reader)); }
    break;

  case 90: /* members: "STRING : scalar, once or more"  */
                                        { DO(add_run(reader)); }
    break;

  case 91: /* members: members ',' "STRING : scalar, once or more"  */
                                        { DO(add_run(reader)); }
    break;

  case 92: /* key: "STRING : perhaps after MEMBERS"  */
                                        { DO(add_run(reader)); }
    break;

  case 93: /* value: "[ scalars ], once or more"  */
                                        { DO(add_rows(reader)); }
    break;

  case 94: /* value: "( scalars ), once or more"  */
                                        { DO(add_tuple_rows(reader)); }
    break;

  case 95: /* value: "< scalars >, once or more"  */
                                        { DO(add_steve_rows(reader)); }
    break;

  case 96: /* value: "NAME [ dimensions ] { scalars }, once or more"  */
                                        { DO(add_steve_rows(reader)); }
    break;

  case 97: /* value: "NAME { scalars }, once or more"  */
                                        { DO(add_struct_rows(reader, yyvsp[0])); }
    break;

  case 98: /* open_array: "NAME [ dimensions ] {"  */
                                        { DO(open_steve_array(reader)); }
    break;



      default: break;
    }
  /* User semantic actions sometimes alter yychar, and that requires
     that yytoken be updated with the new translation.  We take the
     approach of translating immediately before every use of yytoken.
     One alternative is translating here after every semantic action,
     but that translation would be missed if the semantic action invokes
     YYABORT, YYACCEPT, or YYERROR immediately after altering yychar or
     if it invokes YYBACKUP.  In the case of YYABORT or YYACCEPT, an
     incorrect destructor might then be invoked immediately.  In the
     case of YYERROR or YYBACKUP, subsequent parser actions might lead
     to an incorrect destructor call or verbose syntax error message
     before the lookahead is translated.  */
  YY_SYMBOL_PRINT ("-> $$ =", YY_CAST (yysymbol_kind_t, yyr1[yyn]), &yyval, &yyloc);

  YYPOPSTACK (yylen);
  yylen = 0;

  *++yyvsp = yyval;

  /* Now 'shift' the result of the reduction.  Determine what state
     that goes to, based on the state we popped back to and the rule
     number reduced by.  */
  {
    const int yylhs = yyr1[yyn] - YYNTOKENS;
    const int yyi = yypgoto[yylhs] + *yyssp;
    yystate = (0 <= yyi && yyi <= YYLAST && yycheck[yyi] == *yyssp
               ? yytable[yyi]
               : yydefgoto[yylhs]);
  }

  goto yynewstate;


/*--------------------------------------.
| yyerrlab -- here on detecting error.  |
`--------------------------------------*/
yyerrlab:
  /* Make sure we have latest lookahead translation.  See comments at
     user semantic actions for why this is necessary.  */
  yytoken = yychar == T_STEVE_YYEMPTY ? YYSYMBOL_YYEMPTY : YYTRANSLATE (yychar);
  /* If not already recovering from an error, report this error.  */
  if (!yyerrstatus)
    {
      ++yynerrs;
      {
        yypcontext_t yyctx
          = {yyssp, yytoken};
        if (yyreport_syntax_error (&yyctx, reader, scanner) == 2)
          YYNOMEM;
      }
    }

  if (yyerrstatus == 3)
    {
      /* If just tried and failed to reuse lookahead token after an
         error, discard it.  */

      if (yychar <= T_END)
        {
          /* Return failure if at end of input.  */
          if (yychar == T_END)
            YYABORT;
        }
      else
        {
          yydestruct ("Error: discarding",
                      yytoken, &yylval, reader, scanner);
          yychar = T_STEVE_YYEMPTY;
        }
    }

  /* Else will try to reuse lookahead token after shifting the error
     token.  */
  goto yyerrlab1;


/*---------------------------------------------------.
| yyerrorlab -- error raised explicitly by YYERROR.  |
`---------------------------------------------------*/
yyerrorlab:
  /* Pacify compilers when the user code never invokes YYERROR and the
     label yyerrorlab therefore never appears in user code.  */
  if (0)
    YYERROR;
  ++yynerrs;

  /* Do not reclaim the symbols of the rule whose action triggered
     this YYERROR.  */
  YYPOPSTACK (yylen);
  yylen = 0;
  YY_STACK_PRINT (yyss, yyssp);
  yystate = *yyssp;
  goto yyerrlab1;


/*-------------------------------------------------------------.
| yyerrlab1 -- common code for both syntax error and YYERROR.  |
`-------------------------------------------------------------*/
yyerrlab1:
  yyerrstatus = 3;      /* Each real token shifted decrements this.  */

  /* Pop stack until we find a state that shifts the error token.  */
  for (;;)
    {
      yyn = yypact[yystate];
      if (!yypact_value_is_default (yyn))
        {
          yyn += YYSYMBOL_YYerror;
          if (0 <= yyn && yyn <= YYLAST && yycheck[yyn] == YYSYMBOL_YYerror)
            {
              yyn = yytable[yyn];
              if (0 < yyn)
                break;
            }
        }

      /* Pop the current state because it cannot handle the error token.  */
      if (yyssp == yyss)
        YYABORT;


      yydestruct ("Error: popping",
                  YY_ACCESSING_SYMBOL (yystate), yyvsp, reader, scanner);
      YYPOPSTACK (1);
      yystate = *yyssp;
      YY_STACK_PRINT (yyss, yyssp);
    }

  YY_IGNORE_MAYBE_UNINITIALIZED_BEGIN
  *++yyvsp = yylval;
  YY_IGNORE_MAYBE_UNINITIALIZED_END


  /* Shift the error token.  */
  YY_SYMBOL_PRINT ("Shifting", YY_ACCESSING_SYMBOL (yyn), yyvsp, yylsp);

  yystate = yyn;
  goto yynewstate;


/*-------------------------------------.
| yyacceptlab -- YYACCEPT comes here.  |
`-------------------------------------*/
yyacceptlab:
  yyresult = 0;
  goto yyreturnlab;


/*-----------------------------------.
| yyabortlab -- YYABORT comes here.  |
`-----------------------------------*/
yyabortlab:
  yyresult = 1;
  goto yyreturnlab;


/*-----------------------------------------------------------.
| yyexhaustedlab -- YYNOMEM (memory exhaustion) comes here.  |
`-----------------------------------------------------------*/
yyexhaustedlab:
  yyerror (reader, scanner, YY_("memory exhausted"));
  yyresult = 2;
  goto yyreturnlab;


/*----------------------------------------------------------.
| yyreturnlab -- parsing is finished, clean up and return.  |
`----------------------------------------------------------*/
yyreturnlab:
  if (yychar != T_STEVE_YYEMPTY)
    {
      /* Make sure we have latest lookahead translation.  See comments at
         user semantic actions for why this is necessary.  */
      yytoken = YYTRANSLATE (yychar);
      yydestruct ("Cleanup: discarding lookahead",
                  yytoken, &yylval, reader, scanner);
    }
  /* Do not reclaim the symbols of the rule whose action triggered
     this YYABORT or YYACCEPT.  */
  YYPOPSTACK (yylen);
  YY_STACK_PRINT (yyss, yyssp);
  while (yyssp != yyss)
    {
      yydestruct ("Cleanup: popping",
                  YY_ACCESSING_SYMBOL (+*yyssp), yyvsp, reader, scanner);
      YYPOPSTACK (1);
    }
#ifndef yyoverflow
  if (yyss != yyssa)
    YYSTACK_FREE (yyss);
#endif

  return yyresult;
}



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
