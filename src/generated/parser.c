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
  YYSYMBOL_NUMBER = 5,                     /* "NUMBER or a run that starts with one"  */
  YYSYMBOL_STRING = 6,                     /* "STRING or a run that starts with one"  */
  YYSYMBOL_TRUE = 7,                       /* "TRUE or a run that starts with it"  */
  YYSYMBOL_FALSE = 8,                      /* "FALSE or a run that starts with it"  */
  YYSYMBOL_NULL = 9,                       /* "NULL or a run that starts with it"  */
  YYSYMBOL_NIL = 10,                       /* "NIL or void, or a run that starts with either"  */
  YYSYMBOL_MEMBERS = 11,                   /* "STRING ':' scalar, once or more"  */
  YYSYMBOL_KEY = 12,                       /* "STRING ':', perhaps after MEMBERS"  */
  YYSYMBOL_NAME = 13,                      /* "NAME such as Shot or math.sin"  */
  YYSYMBOL_CHAR = 14,                      /* "CHAR such as 'a'"  */
  YYSYMBOL_REGEX = 15,                     /* "REGEX which is a string and then r"  */
  YYSYMBOL_EXCEPTION = 16,                 /* "EXCEPTION which is exception: and a string"  */
  YYSYMBOL_OPAQUE = 17,                    /* "OPAQUE such as <#runtime.symbol int 0x7f00>"  */
  YYSYMBOL_LAMBDA = 18,                    /* "LAMBDA with its signature and body"  */
  YYSYMBOL_TRUNCATED = 19,                 /* "TRUNCATED for ...truncated..."  */
  YYSYMBOL_REPEATED = 20,                  /* "REPEATED for ...ad infinitum..."  */
  YYSYMBOL_REPEATED_BRACES = 21,           /* "{ ...ad infinitum... }"  */
  YYSYMBOL_REPEATED_TUPLE = 22,            /* "( ...ad infinitum... )"  */
  YYSYMBOL_REMOTE_ERROR = 23,              /* "ERROR and the rest of the text"  */
  YYSYMBOL_ARROW = 24,                     /* "=>"  */
  YYSYMBOL_ARRAY_TYPE = 25,                /* "NAME with dimensions, such as float[4,4]"  */
  YYSYMBOL_VECTOR = 26,                    /* "NAME vector, before a type"  */
  YYSYMBOL_SIZE = 27,                      /* "NUMBER of items"  */
  YYSYMBOL_TYPE_PAREN = 28,                /* "( in a type"  */
  YYSYMBOL_TYPE_BRACKET = 29,              /* "[ in a type"  */
  YYSYMBOL_WORD = 30,                      /* "WORD that can be no value, such as a lone tru"  */
  YYSYMBOL_UNKNOWN = 31,                   /* "UNKNOWN text"  */
  YYSYMBOL_32_ = 32,                       /* ']'  */
  YYSYMBOL_33_ = 33,                       /* '}'  */
  YYSYMBOL_34_ = 34,                       /* '['  */
  YYSYMBOL_35_ = 35,                       /* '{'  */
  YYSYMBOL_36_ = 36,                       /* ','  */
  YYSYMBOL_37_ = 37,                       /* ':'  */
  YYSYMBOL_38_ = 38,                       /* '>'  */
  YYSYMBOL_39_ = 39,                       /* ')'  */
  YYSYMBOL_40_ = 40,                       /* '<'  */
  YYSYMBOL_41_ = 41,                       /* '('  */
  YYSYMBOL_42_ = 42,                       /* '&'  */
  YYSYMBOL_43_ = 43,                       /* ';'  */
  YYSYMBOL_YYACCEPT = 44,                  /* $accept  */
  YYSYMBOL_text = 45,                      /* text  */
  YYSYMBOL_json = 46,                      /* json  */
  YYSYMBOL_open_list = 47,                 /* open_list  */
  YYSYMBOL_open_object = 48,               /* open_object  */
  YYSYMBOL_json_values = 49,               /* json_values  */
  YYSYMBOL_members = 50,                   /* members  */
  YYSYMBOL_member = 51,                    /* member  */
  YYSYMBOL_key = 52,                       /* key  */
  YYSYMBOL_reply = 53,                     /* reply  */
  YYSYMBOL_value = 54,                     /* value  */
  YYSYMBOL_open_array = 55,                /* open_array  */
  YYSYMBOL_open_angled_array = 56,         /* open_angled_array  */
  YYSYMBOL_open_vector = 57,               /* open_vector  */
  YYSYMBOL_open_tuple = 58,                /* open_tuple  */
  YYSYMBOL_open_struct = 59,               /* open_struct  */
  YYSYMBOL_values = 60,                    /* values  */
  YYSYMBOL_any_values = 61,                /* any_values  */
  YYSYMBOL_elements = 62,                  /* elements  */
  YYSYMBOL_printed_before = 63,            /* printed_before  */
  YYSYMBOL_type = 64,                      /* type  */
  YYSYMBOL_compound_type = 65,             /* compound_type  */
  YYSYMBOL_built_type = 66,                /* built_type  */
  YYSYMBOL_open_list_type = 67,            /* open_list_type  */
  YYSYMBOL_open_type_group = 68,           /* open_type_group  */
  YYSYMBOL_suffix = 69,                    /* suffix  */
  YYSYMBOL_signature = 70,                 /* signature  */
  YYSYMBOL_types = 71,                     /* types  */
  YYSYMBOL_any_types = 72,                 /* any_types  */
  YYSYMBOL_dimensions = 73,                /* dimensions  */
  YYSYMBOL_dimension = 74                  /* dimension  */
};
typedef enum yysymbol_kind_t yysymbol_kind_t;



/* Unqualified %code blocks.  */

#include "actions.h"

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
#define YYFINAL  48
/* YYLAST -- Last index in YYTABLE.  */
#define YYLAST   1385

/* YYNTOKENS -- Number of terminals.  */
#define YYNTOKENS  44
/* YYNNTS -- Number of nonterminals.  */
#define YYNNTS  31
/* YYNRULES -- Number of rules.  */
#define YYNRULES  85
/* YYNSTATES -- Number of states.  */
#define YYNSTATES  397

/* YYMAXUTOK -- Last valid token kind.  */
#define YYMAXUTOK   286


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
       2,     2,     2,     2,     2,     2,     2,     2,    42,     2,
      41,    39,     2,     2,    36,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,    37,    43,
      40,     2,    38,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,    34,     2,    32,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,    35,     2,    33,     2,     2,     2,     2,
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
       5,     6,     7,     8,     9,    10,    11,    12,    13,    14,
      15,    16,    17,    18,    19,    20,    21,    22,    23,    24,
      25,    26,    27,    28,    29,    30,    31
};

#if STEVE_YYDEBUG
/* YYRLINE[YYN] -- Source line where rule number YYN was defined.  */
static const yytype_uint8 yyrline[] =
{
       0,    80,    80,    81,    87,    88,    89,    90,    91,    92,
      93,    94,    95,    98,    99,   101,   101,   102,   102,   105,
     106,   110,   111,   112,   118,   119,   120,   121,   122,   126,
     127,   128,   129,   130,   131,   132,   133,   134,   135,   136,
     137,   138,   139,   140,   141,   142,   143,   146,   147,   148,
     149,   150,   152,   152,   153,   153,   156,   157,   161,   162,
     163,   164,   165,   171,   172,   176,   177,   181,   182,   183,
     184,   185,   186,   189,   190,   193,   194,   197,   198,   198,
     199,   199,   200,   200,   201,   201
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
  "EOF", "error", "invalid token", "AS_JSON", "AS_STEVE",
  "NUMBER or a run that starts with one",
  "STRING or a run that starts with one",
  "TRUE or a run that starts with it",
  "FALSE or a run that starts with it",
  "NULL or a run that starts with it",
  "NIL or void, or a run that starts with either",
  "STRING ':' scalar, once or more", "STRING ':', perhaps after MEMBERS",
  "NAME such as Shot or math.sin", "CHAR such as 'a'",
  "REGEX which is a string and then r",
  "EXCEPTION which is exception: and a string",
  "OPAQUE such as <#runtime.symbol int 0x7f00>",
  "LAMBDA with its signature and body", "TRUNCATED for ...truncated...",
  "REPEATED for ...ad infinitum...", "{ ...ad infinitum... }",
  "( ...ad infinitum... )", "ERROR and the rest of the text", "=>",
  "NAME with dimensions, such as float[4,4]", "NAME vector, before a type",
  "NUMBER of items", "( in a type", "[ in a type",
  "WORD that can be no value, such as a lone tru", "UNKNOWN text", "']'",
  "'}'", "'['", "'{'", "','", "':'", "'>'", "')'", "'<'", "'('", "'&'",
  "';'", "$accept", "text", "json", "open_list", "open_object",
  "json_values", "members", "member", "key", "reply", "value",
  "open_array", "open_angled_array", "open_vector", "open_tuple",
  "open_struct", "values", "any_values", "elements", "printed_before",
  "type", "compound_type", "built_type", "open_list_type",
  "open_type_group", "suffix", "signature", "types", "any_types",
  "dimensions", "dimension", YY_NULLPTR
  };
  return yy_sname[yysymbol];
}
#endif

#define YYPACT_NINF (-241)

#define yypact_value_is_default(Yyn) \
  ((Yyn) == YYPACT_NINF)

#define YYTABLE_NINF (-85)

#define yytable_value_is_error(Yyn) \
  0

/* YYPACT[STATE-NUM] -- Index in YYTABLE of the portion describing
   STATE-NUM.  */
static const yytype_int16 yypact[] =
{
      60,   287,   836,    16,  -241,  -241,  -241,  -241,  -241,  -241,
    -241,  -241,    22,     9,  -241,  -241,  -241,  -241,    12,    51,
    -241,  -241,  -241,  -241,  -241,  -241,  -241,  -241,  -241,   261,
    -241,  -241,  -241,  -241,  1011,  -241,  -241,  1048,  1085,  1196,
    1233,  1048,  -241,     0,    52,   491,   436,   259,  -241,  -241,
    -241,    42,    15,  -241,  -241,    21,  -241,    97,  -241,   321,
    1270,  -241,  -241,   223,  -241,  -241,  -241,     5,   503,  -241,
     385,  -241,    99,    47,   115,   184,  -241,    20,     3,   -13,
     -22,    90,  1270,  -241,  -241,  -241,  -241,   149,   131,  -241,
    -241,    93,   358,   137,  -241,   332,  -241,  -241,  -241,    96,
    -241,  -241,  -241,   125,  -241,  1307,  -241,  1122,  -241,  -241,
    -241,  -241,  -241,  -241,  -241,  -241,   468,  -241,   100,  -241,
    -241,  -241,   223,  -241,  -241,  -241,    -4,  -241,  -241,  -241,
    -241,  -241,  -241,  -241,  -241,   139,    49,  -241,  -241,  -241,
    -241,  -241,  -241,  -241,  -241,  -241,  -241,  -241,  -241,   320,
    1011,  1048,  1085,  1196,  1233,  1048,  -241,   538,   436,   259,
    -241,  -241,  -241,  -241,  -241,   481,  -241,  -241,  -241,  -241,
    -241,  -241,  -241,  1011,  -241,  1048,  1085,  1196,  1233,  1048,
    -241,   241,  -241,  -241,  -241,  -241,  -241,   351,  -241,  -241,
    -241,  -241,  -241,  -241,  -241,  1011,  -241,  1048,  1085,  1196,
    1233,  1048,   230,  -241,  -241,   279,  -241,  -241,  -241,  -241,
    -241,   206,  -241,  -241,  -241,  -241,  -241,  -241,  -241,  1011,
    -241,  1048,  1085,  1196,  1233,  1048,  -241,   322,   218,  -241,
     431,   302,   436,   259,   171,  -241,   438,  -241,   645,   436,
     259,  -241,  -241,  -241,  -241,  -241,   161,    83,  -241,    70,
     325,  -241,  -241,   223,  -241,  -241,  -241,  1196,  1233,   223,
    -241,  -241,  -241,    98,  -241,   615,  -241,  -241,   281,   436,
     259,   569,  -241,   154,  -241,   244,    56,   584,   153,   159,
     170,   407,   267,   176,  -241,   155,   192,   498,  -241,  -241,
     205,   199,   215,   449,   273,   228,  -241,  -241,  -241,   235,
     245,   297,   462,   352,   309,  1159,  -241,  -241,  -241,   329,
     341,   337,   473,   377,   363,  -241,  1344,    68,   350,  -241,
     331,   364,   527,   223,  -241,  -241,   174,   663,  -241,   370,
     397,   529,  -241,   247,  -241,   392,   265,  -241,  -241,   315,
     223,  -241,  -241,   182,   695,  -241,   386,   398,   540,  -241,
    -241,  -241,  -241,  -241,  -241,  -241,  -241,  -241,  -241,  -241,
    -241,  -241,  -241,  -241,  -241,  -241,  -241,  -241,  -241,  -241,
    -241,  -241,  -241,  -241,  -241,  -241,  -241,  -241,  -241,  -241,
    -241,  -241,  -241,   379,  -241,  -241,  -241,  -241,  -241,  -241,
    -241,   402,  -241,  -241,  -241,  -241,  -241
};

/* YYDEFACT[STATE-NUM] -- Default reduction number in state STATE-NUM.
   Performed when YYTABLE does not specify something else to do.  Zero
   means the default is an error.  */
static const yytype_int8 yydefact[] =
{
       0,     0,     0,     0,     4,     5,     6,     7,     8,    13,
      14,     2,     0,     0,    29,    30,    31,    32,     0,     0,
      34,    35,    36,    37,    38,    58,    59,    28,    67,     0,
      74,    73,    49,    50,     0,     3,    25,     0,     0,     0,
       0,     0,    46,     0,     0,     0,     0,     0,     1,     9,
      15,     0,     0,    19,    21,     0,    11,     0,    17,     0,
       0,    60,    61,     0,    51,    76,    68,     0,     0,    33,
       0,    52,     0,     0,     0,     0,    56,     0,     0,     0,
       0,     0,     0,    62,    47,    48,    69,     0,     0,    64,
      78,     0,     0,     0,    10,     0,    23,    22,    12,     0,
      20,    27,    85,     0,    82,     0,    44,     0,    40,    41,
      42,    43,    45,    26,    70,    72,     0,    71,     0,    16,
      18,    75,     0,    53,    57,    79,     0,    77,    83,    13,
       4,     5,     6,     7,     8,     0,     0,    29,    30,    31,
      32,    34,    35,    36,    37,    38,    58,    59,    67,     0,
       0,     0,     0,     0,     0,     0,    46,     0,     0,     0,
      29,    30,    31,    32,    33,     0,    34,    35,    36,    37,
      38,    58,    59,     0,    52,     0,     0,     0,     0,     0,
      46,     0,    29,    30,    31,    32,    33,     0,    34,    35,
      36,    37,    38,    58,    59,     0,    52,     0,     0,     0,
       0,     0,     0,    56,    46,     0,    29,    30,    31,    32,
      33,     0,    34,    35,    36,    37,    38,    58,    59,     0,
      52,     0,     0,     0,     0,     0,    46,     0,     0,    67,
       0,     0,     0,     0,     0,    67,     0,    64,     0,     0,
       0,     4,     5,     6,     7,     8,     0,     0,    33,     0,
       0,    60,    61,     0,    76,    68,    62,     0,     0,     0,
      76,    68,    53,     0,    67,     0,    78,    64,     0,     0,
       0,     0,     9,     0,    11,     0,     0,     0,     0,     0,
       0,     0,     0,     0,    69,     0,     0,     0,    60,    61,
       0,     0,     0,     0,     0,     0,    62,    60,    61,     0,
       0,     0,     0,     0,     0,     0,    62,    60,    61,     0,
       0,     0,     0,     0,     0,    62,     0,     0,     0,    69,
       0,     0,     0,     0,    76,    68,     0,     0,    69,     0,
       0,     0,     9,     0,    11,     0,     0,    53,    53,     0,
       0,    76,    68,     0,     0,    69,     0,     0,     0,    79,
      10,    12,    44,    40,    41,    42,    43,    45,    70,    72,
      71,    44,    40,    41,    42,    43,    45,    44,    40,    41,
      42,    43,    45,    57,    44,    40,    41,    42,    43,    45,
      70,    72,    71,     0,    70,    72,    71,    10,    12,    75,
      75,     0,    70,    72,    71,    75,    75
};

/* YYPGOTO[NTERM-NUM].  */
static const yytype_int16 yypgoto[] =
{
    -241,  -241,     8,     6,    10,  -131,  -126,   353,  -241,  -241,
      -1,   231,   330,   408,   439,   517,   790,   761,   -33,   616,
       4,   200,   493,   639,   662,   -19,  -156,  -116,   354,  -240,
     369
};

/* YYDEFGOTO[NTERM-NUM].  */
static const yytype_uint8 yydefgoto[] =
{
       0,     3,    50,   173,   136,    51,    57,    58,    59,    35,
     174,   175,   176,   177,   178,   179,    72,    76,    77,   180,
      90,   181,   157,   158,   159,   255,    91,    92,    93,   103,
     104
};

/* YYTABLE[YYPACT[STATE-NUM]] -- What to do in state STATE-NUM.  If
   positive, shift that token.  If negative, reduce the rule whose
   number is the opposite.  If YYTABLE_NINF, syntax error.  */
static const yytype_int16 yytable[] =
{
      66,    36,   126,   286,   273,    78,    43,    12,    34,    11,
     275,    13,   -33,   336,   258,    52,    48,   111,   135,   339,
      53,    54,    55,   257,    82,   110,    86,   130,   131,   132,
     133,   134,   271,    71,    63,   -81,    60,   196,   196,   220,
     150,   109,    56,   287,   195,   195,   219,    65,    66,    86,
      88,   -39,    96,   108,    49,    52,     9,    10,    97,   101,
      53,    54,    55,     1,     2,   246,    34,   100,   261,   247,
     -39,    61,    62,    83,    94,   -63,   -64,   321,    95,   106,
      63,   113,   274,   383,   330,   253,    64,    84,    34,    52,
      61,    62,    85,    65,    53,    54,    55,   259,   254,   253,
     391,   135,    52,   119,   123,    64,   262,    53,    54,    55,
     260,   150,   254,   263,   347,   333,   334,   322,   279,   280,
     125,   335,   266,   112,   331,   264,   265,   340,    30,    31,
      98,   -55,   115,    99,   -63,   105,   256,   -63,   284,   -80,
     341,   135,   291,   292,   130,   131,   132,   133,   134,    71,
      84,   196,   196,   220,   348,    85,   150,   121,   195,   195,
     219,   122,   285,   114,   300,   301,   130,   131,   132,   133,
     134,   272,    71,     9,    10,   196,   196,   220,   259,   150,
     118,   -63,   195,   195,   219,   352,   350,   358,   310,   311,
      95,   260,   353,   332,    71,     9,    10,   196,   196,   220,
     323,   150,    44,   323,   195,   195,   219,   -63,   354,   357,
     -63,   340,   319,   324,   -63,   325,   324,   -55,    71,   328,
     107,   196,   196,   220,   341,   150,   307,   308,   195,   195,
     219,   359,   362,    37,    74,   253,   320,   361,   205,   205,
     227,    64,   -39,   329,   342,   -39,    89,   237,   254,   345,
     102,   -55,   135,   363,   316,   -84,   337,   338,   284,   -84,
     250,   366,   296,   195,   219,   151,   305,   367,   -55,   197,
     197,   221,   234,   346,    67,   349,    84,   351,   368,   387,
      99,    85,   250,    95,   235,   236,    28,    30,    31,    30,
      31,    37,     4,     5,     6,     7,     8,   389,   261,   319,
     306,   122,   -80,   258,   337,    74,   356,   325,   328,   258,
     340,   195,   365,    37,    84,   262,   237,   -65,   267,    85,
     -65,     9,    10,   341,   342,   345,   241,   242,   243,   244,
     245,   259,    38,   276,   -65,   369,   151,   130,   131,   132,
     133,   134,   372,   315,   260,   148,    83,   390,    30,    31,
      74,   122,   205,   205,   227,     9,    10,    84,    89,   237,
      84,   374,    85,   380,   152,    85,     9,    10,   198,   198,
     222,   297,   298,    74,   375,   376,   205,   205,   227,   259,
     253,   151,   -66,   197,   197,   221,    64,   -39,   258,   -39,
      38,   371,   260,   254,   116,    74,   379,   117,   205,   205,
     227,   -81,   384,   381,   151,   251,   252,   197,   197,   221,
      39,   395,    38,   258,   253,   122,   378,   -39,   392,    74,
      64,   -39,   205,   205,   227,   388,   151,   254,    99,   197,
     197,   221,    89,   237,   396,   152,   385,   393,   122,    89,
     237,    40,   153,   257,   317,   355,   199,   199,   223,    87,
     151,   326,   120,   197,   197,   221,   229,   205,   227,    30,
      31,   229,   230,   235,    30,    31,    30,    31,    39,    89,
     237,   267,   127,   154,     0,     0,     0,   200,   200,   224,
     152,   234,   198,   198,   222,   257,     0,   364,   197,   221,
      39,   128,     0,   235,   236,    45,    30,    31,   257,    40,
     370,   288,   289,   152,     0,   205,   198,   198,   222,   257,
     253,   377,   -65,   153,   -39,   -65,    64,   -39,     0,    41,
      63,    40,    68,   254,   -66,   152,   -65,   -66,   198,   198,
     222,   -65,    63,    65,   116,     0,   197,   360,   -66,   231,
     238,   -81,     0,   -66,   154,    65,     0,     0,     0,   152,
       0,   155,   198,   198,   222,   201,   201,   225,   153,   -65,
     199,   199,   223,   116,     0,   116,   382,   253,   386,     0,
     -81,     0,   -81,   -65,     0,     0,   116,    41,   -65,   394,
     254,   153,   263,   -81,   199,   199,   223,   198,   222,   154,
       0,   200,   200,   224,   264,   265,     0,    30,    31,    41,
       0,     0,     0,   153,     0,   -66,   199,   199,   223,   238,
       0,   268,   154,   253,     0,   200,   200,   224,    42,   -66,
       0,     0,   155,     0,   -66,     0,   254,   153,   343,     0,
     199,   199,   223,     0,   154,   198,     0,   200,   200,   224,
     264,    46,   277,    30,    31,     0,     0,     0,     0,     0,
     156,   231,   238,     0,   204,   204,   226,     0,   154,     0,
       0,   200,   200,   224,    47,   199,   223,   155,    46,   201,
     201,   225,     0,     0,   323,     0,    42,     0,     0,     0,
       0,   -65,     0,     0,   -65,   232,   239,   324,   -65,     0,
     155,    47,   323,   201,   201,   225,   200,   224,    42,   -66,
       0,     0,   -66,     0,     0,   324,   -66,     0,   233,   240,
       0,     0,   155,   199,     0,   201,   201,   225,     0,     0,
       0,   156,     0,   318,   340,   231,   238,     0,     0,   327,
       0,   -66,   231,   238,   -66,     0,   155,   341,     0,   201,
     201,   225,     0,     0,   200,     0,     0,     0,     0,     0,
       0,     0,     0,     0,     0,   239,     0,   269,   344,     0,
       0,     0,   231,   238,   268,     0,   156,     0,   204,   204,
     226,     0,     0,     0,   201,   225,     0,     0,   240,     0,
     270,     0,     0,     0,     0,     0,     0,     0,     0,   156,
       0,     0,   204,   204,   226,    73,     0,   232,   239,   203,
       0,     0,    81,     0,     0,     0,     0,     0,     0,     0,
       0,   156,     0,     0,   204,   204,   226,     0,     0,     0,
     233,   240,   201,     0,     0,     0,     0,    75,   202,    79,
      80,   228,     0,     0,     0,   156,   -24,     0,   204,   204,
     226,    14,    15,    16,    17,     0,    18,     0,     0,    19,
      20,    21,    22,    23,    24,     0,    25,     0,    26,    27,
       0,    28,    29,     0,    30,    31,     0,     0,     0,   232,
     129,   232,   239,   204,   226,   239,    32,    33,   232,   239,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
       0,     0,   233,     0,   233,   240,     0,     0,   240,     0,
       0,   233,   240,     0,   269,     0,     0,     0,   232,   239,
     269,   278,     0,   203,     0,     0,   283,     0,     0,     0,
       0,   204,     0,     0,     0,     0,     0,   270,     0,     0,
       0,   233,   240,   270,   290,     0,     0,   203,     0,     0,
     295,    75,   202,   281,   282,   228,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,   299,     0,     0,   203,
       0,     0,   304,     0,     0,    75,   202,   293,   294,   228,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
     309,     0,     0,   203,     0,     0,   314,    75,   202,   302,
     303,   228,     0,     0,     0,     0,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
       0,    75,   202,   312,   313,   228,   137,   138,   139,   140,
       0,    69,     0,     0,    70,   141,   142,   143,   144,   145,
       0,   146,     0,   147,     0,     0,   148,   149,     0,    30,
      31,     0,     0,   -54,     0,   129,     0,     0,     0,     0,
       0,    32,    33,   160,   161,   162,   163,     0,   164,     0,
       0,   165,   166,   167,   168,   169,   170,     0,   171,     0,
     172,     0,     0,   148,   149,     0,    30,    31,     0,     0,
       0,   -54,   129,     0,     0,     0,     0,     0,    32,    33,
     182,   183,   184,   185,     0,   186,     0,     0,   187,   188,
     189,   190,   191,   192,     0,   193,     0,   194,     0,     0,
     148,   149,     0,    30,    31,     0,     0,     0,     0,   129,
       0,     0,     0,   -54,     0,    32,    33,   160,   161,   162,
     163,     0,   164,     0,     0,   165,   166,   167,   168,   169,
     170,   124,   171,     0,   172,     0,     0,   148,   149,     0,
      30,    31,     0,     0,     0,     0,   129,     0,     0,     0,
       0,     0,    32,    33,   182,   183,   184,   185,     0,   186,
       0,     0,   187,   188,   189,   190,   191,   192,   373,   193,
       0,   194,     0,     0,   148,   149,     0,    30,    31,     0,
       0,     0,     0,   129,     0,     0,     0,     0,     0,    32,
      33,   182,   183,   184,   185,     0,   186,     0,     0,   187,
     188,   189,   190,   191,   192,     0,   193,     0,   194,     0,
       0,   148,   149,     0,    30,    31,     0,     0,     0,     0,
     129,     0,     0,     0,     0,     0,    32,    33,   206,   207,
     208,   209,     0,   210,     0,     0,   211,   212,   213,   214,
     215,   216,     0,   217,     0,   218,     0,     0,   148,   149,
       0,    30,    31,     0,     0,     0,     0,   129,     0,     0,
       0,     0,     0,    32,    33,    14,    15,    16,    17,     0,
     248,     0,     0,   249,    20,    21,    22,    23,    24,     0,
      25,     0,    26,     0,     0,   148,   149,     0,    30,    31,
       0,     0,     0,     0,   129,     0,     0,     0,     0,     0,
      32,    33,   137,   138,   139,   140,     0,    69,     0,     0,
      70,   141,   142,   143,   144,   145,     0,   146,     0,   147,
       0,     0,   148,   149,     0,    30,    31,     0,     0,     0,
       0,   129,     0,     0,     0,     0,     0,    32,    33,   160,
     161,   162,   163,     0,   164,     0,     0,   165,   166,   167,
     168,   169,   170,     0,   171,     0,   172,     0,     0,   148,
     149,     0,    30,    31,     0,     0,     0,     0,   129,     0,
       0,     0,     0,     0,    32,    33
};

static const yytype_int16 yycheck[] =
{
      19,     2,   118,   159,   135,    38,     2,     1,     2,     1,
     136,     1,     0,   253,    36,     6,     0,    39,    12,   259,
      11,    12,    13,    36,    24,    38,    45,     5,     6,     7,
       8,     9,    36,    34,    29,    39,    24,    38,    39,    40,
      34,    38,    33,   159,    38,    39,    40,    42,    67,    68,
      46,     0,    37,    33,    32,     6,    34,    35,    37,    60,
      11,    12,    13,     3,     4,    59,    60,    59,    87,    59,
       0,    20,    21,    21,    32,    24,    24,   233,    36,    32,
      29,    82,    33,   323,   240,    29,    35,    35,    82,     6,
      20,    21,    40,    42,    11,    12,    13,    29,    42,    29,
     340,    95,     6,    95,   105,    35,   107,    11,    12,    13,
      42,   105,    42,    13,   270,   246,    33,   233,   151,   152,
     116,   247,   118,    33,   240,    25,    26,    29,    28,    29,
      33,    32,    39,    36,    36,    36,    21,    39,   157,    39,
      42,   135,   175,   176,     5,     6,     7,     8,     9,   150,
      35,   152,   153,   154,   270,    40,   150,    32,   152,   153,
     154,    36,   158,    32,   197,   198,     5,     6,     7,     8,
       9,    32,   173,    34,    35,   176,   177,   178,    29,   173,
      43,    32,   176,   177,   178,    32,    32,    32,   221,   222,
      36,    42,    33,    32,   195,    34,    35,   198,   199,   200,
      29,   195,     2,    29,   198,   199,   200,    36,    38,    33,
      39,    29,   231,    42,    43,   234,    42,    33,   219,   238,
      36,   222,   223,   224,    42,   219,    20,    21,   222,   223,
     224,    39,    33,     2,    34,    29,   232,    32,    38,    39,
      40,    35,    36,   239,   263,    39,    46,    47,    42,   268,
      27,    33,   246,    38,    36,    32,   257,   258,   277,    36,
      60,    33,    21,   257,   258,    34,    36,    32,    38,    38,
      39,    40,    13,   269,    13,   271,    35,    33,    33,    32,
      36,    40,    82,    36,    25,    26,    25,    28,    29,    28,
      29,    60,     5,     6,     7,     8,     9,    32,   317,   318,
      21,    36,    43,    36,   305,   105,    39,   326,   327,    36,
      29,   305,    39,    82,    35,   316,   116,    36,   118,    40,
      39,    34,    35,    42,   343,   344,     5,     6,     7,     8,
       9,    29,     2,    13,    32,    38,   105,     5,     6,     7,
       8,     9,    33,    21,    42,    25,    21,    32,    28,    29,
     150,    36,   152,   153,   154,    34,    35,    35,   158,   159,
      35,    32,    40,    32,    34,    40,    34,    35,    38,    39,
      40,    20,    21,   173,    33,    38,   176,   177,   178,    29,
      29,   150,    32,   152,   153,   154,    35,    36,    36,    38,
      60,    39,    42,    42,    36,   195,    33,    39,   198,   199,
     200,    43,    32,    39,   173,    20,    21,   176,   177,   178,
       2,    32,    82,    36,    29,    36,    39,    32,    32,   219,
      35,    36,   222,   223,   224,    33,   195,    42,    36,   198,
     199,   200,   232,   233,    32,   105,    39,    39,    36,   239,
     240,     2,    34,    36,    13,    38,    38,    39,    40,    13,
     219,    13,    99,   222,   223,   224,    25,   257,   258,    28,
      29,    25,    26,    25,    28,    29,    28,    29,    60,   269,
     270,   271,   118,    34,    -1,    -1,    -1,    38,    39,    40,
     150,    13,   152,   153,   154,    36,    -1,    38,   257,   258,
      82,   122,    -1,    25,    26,     2,    28,    29,    36,    60,
      38,    20,    21,   173,    -1,   305,   176,   177,   178,    36,
      29,    38,    21,   105,    33,    24,    35,    36,    -1,     2,
      29,    82,    29,    42,    21,   195,    35,    24,   198,   199,
     200,    40,    29,    42,    36,    -1,   305,    39,    35,    46,
      47,    43,    -1,    40,   105,    42,    -1,    -1,    -1,   219,
      -1,    34,   222,   223,   224,    38,    39,    40,   150,    21,
     152,   153,   154,    36,    -1,    36,    39,    29,    39,    -1,
      43,    -1,    43,    35,    -1,    -1,    36,    60,    40,    39,
      42,   173,    13,    43,   176,   177,   178,   257,   258,   150,
      -1,   152,   153,   154,    25,    26,    -1,    28,    29,    82,
      -1,    -1,    -1,   195,    -1,    21,   198,   199,   200,   116,
      -1,   118,   173,    29,    -1,   176,   177,   178,     2,    35,
      -1,    -1,   105,    -1,    40,    -1,    42,   219,    13,    -1,
     222,   223,   224,    -1,   195,   305,    -1,   198,   199,   200,
      25,     2,   149,    28,    29,    -1,    -1,    -1,    -1,    -1,
      34,   158,   159,    -1,    38,    39,    40,    -1,   219,    -1,
      -1,   222,   223,   224,     2,   257,   258,   150,    29,   152,
     153,   154,    -1,    -1,    29,    -1,    60,    -1,    -1,    -1,
      -1,    36,    -1,    -1,    39,    46,    47,    42,    43,    -1,
     173,    29,    29,   176,   177,   178,   257,   258,    82,    36,
      -1,    -1,    39,    -1,    -1,    42,    43,    -1,    46,    47,
      -1,    -1,   195,   305,    -1,   198,   199,   200,    -1,    -1,
      -1,   105,    -1,   230,    29,   232,   233,    -1,    -1,   236,
      -1,    36,   239,   240,    39,    -1,   219,    42,    -1,   222,
     223,   224,    -1,    -1,   305,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,   116,    -1,   118,   265,    -1,
      -1,    -1,   269,   270,   271,    -1,   150,    -1,   152,   153,
     154,    -1,    -1,    -1,   257,   258,    -1,    -1,   116,    -1,
     118,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,   173,
      -1,    -1,   176,   177,   178,    34,    -1,   158,   159,    38,
      -1,    -1,    41,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,   195,    -1,    -1,   198,   199,   200,    -1,    -1,    -1,
     158,   159,   305,    -1,    -1,    -1,    -1,    37,    38,    39,
      40,    41,    -1,    -1,    -1,   219,     0,    -1,   222,   223,
     224,     5,     6,     7,     8,    -1,    10,    -1,    -1,    13,
      14,    15,    16,    17,    18,    -1,    20,    -1,    22,    23,
      -1,    25,    26,    -1,    28,    29,    -1,    -1,    -1,   230,
      34,   232,   233,   257,   258,   236,    40,    41,   239,   240,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,   230,    -1,   232,   233,    -1,    -1,   236,    -1,
      -1,   239,   240,    -1,   265,    -1,    -1,    -1,   269,   270,
     271,   150,    -1,   152,    -1,    -1,   155,    -1,    -1,    -1,
      -1,   305,    -1,    -1,    -1,    -1,    -1,   265,    -1,    -1,
      -1,   269,   270,   271,   173,    -1,    -1,   176,    -1,    -1,
     179,   151,   152,   153,   154,   155,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,   195,    -1,    -1,   198,
      -1,    -1,   201,    -1,    -1,   175,   176,   177,   178,   179,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
     219,    -1,    -1,   222,    -1,    -1,   225,   197,   198,   199,
     200,   201,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,   221,   222,   223,   224,   225,     5,     6,     7,     8,
      -1,    10,    -1,    -1,    13,    14,    15,    16,    17,    18,
      -1,    20,    -1,    22,    -1,    -1,    25,    26,    -1,    28,
      29,    -1,    -1,    32,    -1,    34,    -1,    -1,    -1,    -1,
      -1,    40,    41,     5,     6,     7,     8,    -1,    10,    -1,
      -1,    13,    14,    15,    16,    17,    18,    -1,    20,    -1,
      22,    -1,    -1,    25,    26,    -1,    28,    29,    -1,    -1,
      -1,    33,    34,    -1,    -1,    -1,    -1,    -1,    40,    41,
       5,     6,     7,     8,    -1,    10,    -1,    -1,    13,    14,
      15,    16,    17,    18,    -1,    20,    -1,    22,    -1,    -1,
      25,    26,    -1,    28,    29,    -1,    -1,    -1,    -1,    34,
      -1,    -1,    -1,    38,    -1,    40,    41,     5,     6,     7,
       8,    -1,    10,    -1,    -1,    13,    14,    15,    16,    17,
      18,    19,    20,    -1,    22,    -1,    -1,    25,    26,    -1,
      28,    29,    -1,    -1,    -1,    -1,    34,    -1,    -1,    -1,
      -1,    -1,    40,    41,     5,     6,     7,     8,    -1,    10,
      -1,    -1,    13,    14,    15,    16,    17,    18,    19,    20,
      -1,    22,    -1,    -1,    25,    26,    -1,    28,    29,    -1,
      -1,    -1,    -1,    34,    -1,    -1,    -1,    -1,    -1,    40,
      41,     5,     6,     7,     8,    -1,    10,    -1,    -1,    13,
      14,    15,    16,    17,    18,    -1,    20,    -1,    22,    -1,
      -1,    25,    26,    -1,    28,    29,    -1,    -1,    -1,    -1,
      34,    -1,    -1,    -1,    -1,    -1,    40,    41,     5,     6,
       7,     8,    -1,    10,    -1,    -1,    13,    14,    15,    16,
      17,    18,    -1,    20,    -1,    22,    -1,    -1,    25,    26,
      -1,    28,    29,    -1,    -1,    -1,    -1,    34,    -1,    -1,
      -1,    -1,    -1,    40,    41,     5,     6,     7,     8,    -1,
      10,    -1,    -1,    13,    14,    15,    16,    17,    18,    -1,
      20,    -1,    22,    -1,    -1,    25,    26,    -1,    28,    29,
      -1,    -1,    -1,    -1,    34,    -1,    -1,    -1,    -1,    -1,
      40,    41,     5,     6,     7,     8,    -1,    10,    -1,    -1,
      13,    14,    15,    16,    17,    18,    -1,    20,    -1,    22,
      -1,    -1,    25,    26,    -1,    28,    29,    -1,    -1,    -1,
      -1,    34,    -1,    -1,    -1,    -1,    -1,    40,    41,     5,
       6,     7,     8,    -1,    10,    -1,    -1,    13,    14,    15,
      16,    17,    18,    -1,    20,    -1,    22,    -1,    -1,    25,
      26,    -1,    28,    29,    -1,    -1,    -1,    -1,    34,    -1,
      -1,    -1,    -1,    -1,    40,    41
};

/* YYSTOS[STATE-NUM] -- The symbol kind of the accessing symbol of
   state STATE-NUM.  */
static const yytype_int8 yystos[] =
{
       0,     3,     4,    45,     5,     6,     7,     8,     9,    34,
      35,    46,    47,    48,     5,     6,     7,     8,    10,    13,
      14,    15,    16,    17,    18,    20,    22,    23,    25,    26,
      28,    29,    40,    41,    47,    53,    54,    55,    56,    57,
      58,    59,    63,    64,    65,    66,    67,    68,     0,    32,
      46,    49,     6,    11,    12,    13,    33,    50,    51,    52,
      24,    20,    21,    29,    35,    42,    69,    13,    66,    10,
      13,    54,    60,    61,    65,    60,    61,    62,    62,    60,
      60,    61,    24,    21,    35,    40,    69,    13,    64,    65,
      64,    70,    71,    72,    32,    36,    37,    37,    33,    36,
      46,    54,    27,    73,    74,    36,    32,    36,    33,    38,
      38,    39,    33,    54,    32,    39,    36,    39,    43,    46,
      51,    32,    36,    54,    19,    64,    71,    72,    74,    34,
       5,     6,     7,     8,     9,    47,    48,     5,     6,     7,
       8,    14,    15,    16,    17,    18,    20,    22,    25,    26,
      47,    55,    56,    57,    58,    59,    63,    66,    67,    68,
       5,     6,     7,     8,    10,    13,    14,    15,    16,    17,
      18,    20,    22,    47,    54,    55,    56,    57,    58,    59,
      63,    65,     5,     6,     7,     8,    10,    13,    14,    15,
      16,    17,    18,    20,    22,    47,    54,    55,    56,    57,
      58,    59,    60,    61,    63,    65,     5,     6,     7,     8,
      10,    13,    14,    15,    16,    17,    18,    20,    22,    47,
      54,    55,    56,    57,    58,    59,    63,    65,    60,    25,
      26,    66,    67,    68,    13,    25,    26,    65,    66,    67,
      68,     5,     6,     7,     8,     9,    47,    48,    10,    13,
      65,    20,    21,    29,    42,    69,    21,    36,    36,    29,
      42,    69,    54,    13,    25,    26,    64,    65,    66,    67,
      68,    36,    32,    49,    33,    50,    13,    66,    61,    62,
      62,    60,    60,    61,    69,    64,    70,    71,    20,    21,
      61,    62,    62,    60,    60,    61,    21,    20,    21,    61,
      62,    62,    60,    60,    61,    36,    21,    20,    21,    61,
      62,    62,    60,    60,    61,    21,    36,    13,    66,    69,
      64,    70,    71,    29,    42,    69,    13,    66,    69,    64,
      70,    71,    32,    49,    33,    50,    73,    54,    54,    73,
      29,    42,    69,    13,    66,    69,    64,    70,    71,    64,
      32,    33,    32,    33,    38,    38,    39,    33,    32,    39,
      39,    32,    33,    38,    38,    39,    33,    32,    33,    38,
      38,    39,    33,    19,    32,    33,    38,    38,    39,    33,
      32,    39,    39,    73,    32,    39,    39,    32,    33,    32,
      32,    73,    32,    39,    39,    32,    32
};

/* YYR1[RULE-NUM] -- Symbol kind of the left-hand side of rule RULE-NUM.  */
static const yytype_int8 yyr1[] =
{
       0,    44,    45,    45,    46,    46,    46,    46,    46,    46,
      46,    46,    46,    47,    48,    49,    49,    50,    50,    51,
      51,    52,    52,    52,    53,    53,    53,    53,    53,    54,
      54,    54,    54,    54,    54,    54,    54,    54,    54,    54,
      54,    54,    54,    54,    54,    54,    54,    55,    56,    57,
      58,    59,    60,    60,    61,    61,    62,    62,    63,    63,
      63,    63,    63,    64,    64,    65,    65,    66,    66,    66,
      66,    66,    66,    67,    68,    69,    69,    70,    71,    71,
      72,    72,    73,    73,    74,    74
};

/* YYR2[RULE-NUM] -- Number of symbols on the right-hand side of rule RULE-NUM.  */
static const yytype_int8 yyr2[] =
{
       0,     2,     2,     2,     1,     1,     1,     1,     1,     2,
       3,     2,     3,     1,     1,     1,     3,     1,     3,     1,
       2,     1,     2,     2,     0,     1,     3,     3,     1,     1,
       1,     1,     1,     1,     1,     1,     1,     1,     1,     1,
       3,     3,     3,     3,     3,     3,     1,     2,     2,     1,
       1,     2,     1,     3,     0,     1,     1,     3,     1,     1,
       2,     2,     2,     1,     1,     1,     2,     1,     2,     2,
       3,     3,     3,     1,     1,     3,     1,     3,     1,     3,
       0,     1,     1,     3,     0,     1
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
{ yychar = reader->as_steve ? T_AS_STEVE : T_AS_JSON; }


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
  case 4: /* json: "NUMBER or a run that starts with one"  */
                                        { DO(add_run(reader)); }
    break;

  case 5: /* json: "STRING or a run that starts with one"  */
                                        { DO(add_run(reader)); }
    break;

  case 6: /* json: "TRUE or a run that starts with it"  */
                                        { DO(add_run(reader)); }
    break;

  case 7: /* json: "FALSE or a run that starts with it"  */
                                        { DO(add_run(reader)); }
    break;

  case 8: /* json: "NULL or a run that starts with it"  */
                                        { DO(add_run(reader)); }
    break;

  case 9: /* json: open_list ']'  */
                                        { DO(close_container(reader)); }
    break;

  case 10: /* json: open_list json_values ']'  */
                                        { DO(close_container(reader)); }
    break;

  case 11: /* json: open_object '}'  */
                                        { DO(close_container(reader)); }
    break;

  case 12: /* json: open_object members '}'  */
                                        { DO(close_container(reader)); }
    break;

  case 13: /* open_list: '['  */
                                        { DO(open_array(reader)); }
    break;

  case 14: /* open_object: '{'  */
                                        { DO(open_object(reader)); }
    break;

  case 19: /* member: "STRING ':' scalar, once or more"  */
                                        { DO(add_run(reader)); }
    break;

  case 21: /* key: "STRING ':', perhaps after MEMBERS"  */
                                        { DO(add_run(reader)); }
    break;

  case 22: /* key: "NAME such as Shot or math.sin" ':'  */
                                        { DO(add_bare_key(reader, yyvsp[-1])); }
    break;

  case 24: /* reply: %empty  */
                                        { DO(add_null(reader)); }
    break;

  case 28: /* reply: "ERROR and the rest of the text"  */
                                        { DO(refuse_remote_error(reader, yyvsp[0])); }
    break;

  case 29: /* value: "NUMBER or a run that starts with one"  */
                                        { DO(add_run(reader)); }
    break;

  case 30: /* value: "STRING or a run that starts with one"  */
                                        { DO(add_run(reader)); }
    break;

  case 31: /* value: "TRUE or a run that starts with it"  */
                                        { DO(add_run(reader)); }
    break;

  case 32: /* value: "FALSE or a run that starts with it"  */
                                        { DO(add_run(reader)); }
    break;

  case 33: /* value: "NIL or void, or a run that starts with either"  */
                                        { DO(add_run(reader)); }
    break;

  case 34: /* value: "CHAR such as 'a'"  */
                                        { DO(add_character(reader, yyvsp[0])); }
    break;

  case 35: /* value: "REGEX which is a string and then r"  */
                                        { DO(add_regex(reader)); }
    break;

  case 36: /* value: "EXCEPTION which is exception: and a string"  */
                                        { DO(add_exception(reader)); }
    break;

  case 37: /* value: "OPAQUE such as <#runtime.symbol int 0x7f00>"  */
                                        { DO(add_opaque(reader, yyvsp[0])); }
    break;

  case 38: /* value: "LAMBDA with its signature and body"  */
                                        { DO(add_lambda(reader, yyvsp[0])); }
    break;

  case 39: /* value: "NAME such as Shot or math.sin"  */
                                        { DO(add_tag(reader, yyvsp[0])); }
    break;

  case 40: /* value: open_array elements '}'  */
                                        { DO(close_container(reader)); }
    break;

  case 41: /* value: open_angled_array elements '>'  */
                                        { DO(close_container(reader)); }
    break;

  case 42: /* value: open_vector values '>'  */
                                        { DO(close_container(reader)); }
    break;

  case 43: /* value: open_tuple values ')'  */
                                        { DO(close_container(reader)); }
    break;

  case 44: /* value: open_list any_values ']'  */
                                        { DO(close_container(reader)); }
    break;

  case 45: /* value: open_struct any_values '}'  */
                                        { DO(close_container(reader)); }
    break;

  case 46: /* value: printed_before  */
                                        { DO(add_repeated(reader)); }
    break;

  case 47: /* open_array: compound_type '{'  */
                                        { DO(open_steve_array(reader)); }
    break;

  case 48: /* open_angled_array: compound_type '<'  */
                                        { DO(open_steve_array(reader)); }
    break;

  case 49: /* open_vector: '<'  */
                                        { DO(open_steve_array(reader)); }
    break;

  case 50: /* open_tuple: '('  */
                                        { DO(open_steve_array(reader)); }
    break;

  case 51: /* open_struct: "NAME such as Shot or math.sin" '{'  */
                                        { DO(open_struct(reader, yyvsp[-1])); }
    break;

  case 57: /* elements: values ',' "TRUNCATED for ...truncated..."  */
                                        { DO(allow_truncation(reader)); }
    break;

  case 70: /* built_type: open_list_type type ']'  */
                                        { leave_type(reader); }
    break;

  case 71: /* built_type: open_type_group types ')'  */
                                        { leave_type(reader); }
    break;

  case 72: /* built_type: open_type_group signature ')'  */
                                        { leave_type(reader); }
    break;

  case 73: /* open_list_type: "[ in a type"  */
                                        { DO(enter_type(reader)); }
    break;

  case 74: /* open_type_group: "( in a type"  */
                                        { DO(enter_type(reader)); }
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

  const char *at = scanner_token_start(scanner);
  Failure failure = {.reason = FAILURE_SYNTAX, .text = {at, at}, .token = yypcontext_token(context)};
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

bool parser_run(Reader *reader) { return yyparse(reader, reader->scanner) == 0; }

int parser_symbol(int token_kind) { return YYTRANSLATE(token_kind); }
bool parser_is_lexical(int symbol) { return symbol == YYSYMBOL_UNKNOWN; }

Span parser_symbol_name(int symbol) {
  const char *name = yysymbol_name((yysymbol_kind_t)symbol);
  if (*name == '\'')
    return (Span){name + 1, name + 2};
  return (Span){name, name + strcspn(name, " ")};
}
