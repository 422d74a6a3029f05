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
  YYSYMBOL_OBJECT_ROWS = 51,               /* "{ members }, once or more"  */
  YYSYMBOL_FIRST_KEY = 52,                 /* "{ any members, and then STRING :"  */
  YYSYMBOL_NEXT_KEY = 53,                  /* ", any members, and then STRING :"  */
  YYSYMBOL_LAST_MEMBERS = 54,              /* ", members }"  */
  YYSYMBOL_YYACCEPT = 55,                  /* $accept  */
  YYSYMBOL_text = 56,                      /* text  */
  YYSYMBOL_json = 57,                      /* json  */
  YYSYMBOL_open_list = 58,                 /* open_list  */
  YYSYMBOL_open_object = 59,               /* open_object  */
  YYSYMBOL_json_values = 60,               /* json_values  */
  YYSYMBOL_begun_object = 61,              /* begun_object  */
  YYSYMBOL_key = 62,                       /* key  */
  YYSYMBOL_value = 63,                     /* value  */
  YYSYMBOL_open_array = 64,                /* open_array  */
  YYSYMBOL_open_angled_array = 65,         /* open_angled_array  */
  YYSYMBOL_open_vector = 66,               /* open_vector  */
  YYSYMBOL_open_tuple = 67,                /* open_tuple  */
  YYSYMBOL_open_struct = 68,               /* open_struct  */
  YYSYMBOL_values = 69,                    /* values  */
  YYSYMBOL_any_values = 70,                /* any_values  */
  YYSYMBOL_none_or_cut = 71,               /* none_or_cut  */
  YYSYMBOL_printed_before = 72,            /* printed_before  */
  YYSYMBOL_type = 73,                      /* type  */
  YYSYMBOL_compound_type = 74,             /* compound_type  */
  YYSYMBOL_name_and_suffix = 75,           /* name_and_suffix  */
  YYSYMBOL_base_name = 76,                 /* base_name  */
  YYSYMBOL_open_list_type = 77,            /* open_list_type  */
  YYSYMBOL_open_type_group = 78,           /* open_type_group  */
  YYSYMBOL_open_dimensions = 79,           /* open_dimensions  */
  YYSYMBOL_suffix = 80,                    /* suffix  */
  YYSYMBOL_signature = 81,                 /* signature  */
  YYSYMBOL_result = 82,                    /* result  */
  YYSYMBOL_types = 83,                     /* types  */
  YYSYMBOL_any_types = 84,                 /* any_types  */
  YYSYMBOL_dimensions = 85,                /* dimensions  */
  YYSYMBOL_dimension = 86,                 /* dimension  */
  YYSYMBOL_first_key = 87,                 /* first_key  */
  YYSYMBOL_next_key = 88                   /* next_key  */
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
#define YYFINAL  65
/* YYLAST -- Last index in YYTABLE.  */
#define YYLAST   1636

/* YYNTOKENS -- Number of terminals.  */
#define YYNTOKENS  55
/* YYNNTS -- Number of nonterminals.  */
#define YYNNTS  34
/* YYNRULES -- Number of rules.  */
#define YYNRULES  102
/* YYNSTATES -- Number of states.  */
#define YYNSTATES  482

/* YYMAXUTOK -- Last valid token kind.  */
#define YYMAXUTOK   297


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
      47,    48,    49,    50,    51,    52,    53,    54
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
     188,   189,   189,   190,   190,   193,   194,   222,   225,   226,
     227,   228,   231,   231,   232,   233,   236,   237,   238,   239,
     240,   243,   244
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
  "{ members }, once or more", "{ any members, and then STRING :",
  ", any members, and then STRING :", ", members }", "$accept", "text",
  "json", "open_list", "open_object", "json_values", "begun_object", "key",
  "value", "open_array", "open_angled_array", "open_vector", "open_tuple",
  "open_struct", "values", "any_values", "none_or_cut", "printed_before",
  "type", "compound_type", "name_and_suffix", "base_name",
  "open_list_type", "open_type_group", "open_dimensions", "suffix",
  "signature", "result", "types", "any_types", "dimensions", "dimension",
  "first_key", "next_key", YY_NULLPTR
  };
  return yy_sname[yysymbol];
}
#endif

#define YYPACT_NINF (-295)

#define yypact_value_is_default(Yyn) \
  ((Yyn) == YYPACT_NINF)

#define YYTABLE_NINF (-86)

#define yytable_value_is_error(Yyn) \
  0

/* YYPACT[STATE-NUM] -- Index in YYTABLE of the portion describing
   STATE-NUM.  */
static const yytype_int16 yypact[] =
{
     533,   844,  1074,   163,     5,  -295,  -295,  -295,  -295,  -295,
    -295,  -295,  -295,  -295,  -295,  -295,  -295,   668,    71,   239,
     882,  -295,  -295,  -295,  -295,     2,  -295,  -295,   147,  -295,
    -295,  -295,  -295,  -295,  -295,  -295,  -295,   -12,  -295,  -295,
    -295,  -295,  -295,  -295,  -295,  -295,  -295,  1383,  1119,  -295,
    1163,  1207,  1427,  1471,  1251,  -295,   -16,   372,  -295,   -21,
     273,   317,    14,  -295,    26,  -295,  -295,  -295,    57,   -19,
      -5,  -295,   882,  -295,    53,  -295,  -295,   882,  -295,  1383,
    -295,  -295,  -295,  -295,  -295,  -295,   108,  -295,   207,  -295,
     187,     8,   149,    13,    38,    17,   177,   218,    47,  1383,
    -295,  -295,  -295,  -295,  -295,    -3,  -295,  -295,    49,  -295,
      63,   110,   145,    87,  -295,   901,  -295,  -295,  -295,   882,
    -295,  -295,  1515,  -295,  -295,  1295,  -295,  -295,  -295,  -295,
    -295,  -295,  -295,  -295,   233,  -295,  -295,  -295,   238,  -295,
     379,  -295,  -295,  -295,  -295,  -295,  -295,  -295,    -3,  -295,
    -295,  -295,     0,  -295,  -295,    29,   273,   317,  -295,  -295,
    -295,  -295,  -295,  -295,  -295,  -295,   731,    76,   319,  -295,
    -295,  -295,  -295,  -295,  -295,  -295,  -295,   829,   120,   367,
      19,  -295,  -295,    64,   273,   317,  -295,  -295,  -295,  -295,
    -295,   745,  -295,  -295,  -295,  -295,  -295,  -295,  -295,  -295,
    -295,  -295,  -295,  -295,  1119,  1163,  1207,  1427,  1471,  1251,
    -295,   455,  -295,  -295,  -295,  -295,  -295,   627,  -295,  -295,
    -295,  -295,  -295,  -295,  -295,  -295,  -295,  -295,  -295,  -295,
    1119,  -295,  1163,  1207,  1427,  1471,  1251,  -295,   527,  -295,
    -295,  -295,  -295,  -295,  1587,  -295,  -295,  -295,  -295,  -295,
    -295,  -295,  -295,  -295,  -295,  -295,  -295,  1119,  -295,  1163,
    1207,  1427,  1471,  1251,  -295,   542,  -295,  -295,  -295,  -295,
    -295,  1596,  -295,  -295,  -295,  -295,  -295,  -295,  -295,  -295,
    -295,  -295,  -295,  -295,  1119,  -295,  1163,  1207,  1427,  1471,
    1251,  -295,   550,   205,    -9,    24,  -295,   132,  -295,    66,
     273,   317,   434,    25,  -295,   453,  -295,   134,   273,   317,
    -295,    -3,  -295,  -295,    -3,  -295,  1339,  1427,  1471,    77,
      37,  -295,  -295,   474,  -295,   182,   273,   317,  -295,   469,
    -295,  -295,   103,    90,   210,  -295,   346,  -295,  -295,  -295,
    -295,   357,  -295,  -295,  -295,  -295,  -295,   122,   124,   281,
    -295,  -295,   126,   341,    54,   394,   130,   538,   270,   167,
    -295,  -295,  -295,   146,   547,   175,   551,   189,   556,   402,
     200,  -295,  -295,  -295,   231,   567,   244,   571,   227,   572,
     416,   250,  -295,  -295,  -295,   257,   578,   267,   583,   269,
     591,   476,   295,  -295,  1559,  -295,  -295,    -3,  -295,  -295,
     275,   306,   335,  -295,  -295,    -3,  -295,  -295,   301,   312,
     378,   483,   485,  -295,  -295,  -295,  -295,  -295,    -3,  -295,
    -295,   323,   318,   392,  -295,  -295,  -295,  -295,  -295,  -295,
    -295,  -295,  -295,  -295,  -295,  -295,  -295,  -295,  -295,  -295,
    -295,  -295,  -295,  -295,  -295,  -295,  -295,  -295,  -295,  -295,
    -295,  -295,  -295,  -295,  -295,  -295,  -295,  -295,  -295,  -295,
    -295,  -295,  -295,  -295,  -295,   489,  -295,  -295,  -295,   490,
    -295,  -295,  -295,  -295,  -295,   499,  -295,  -295,  -295,  -295,
    -295,  -295
};

/* YYDEFACT[STATE-NUM] -- Default reduction number in state STATE-NUM.
   Performed when YYTABLE does not specify something else to do.  Zero
   means the default is an error.  */
static const yytype_int8 yydefact[] =
{
       0,     0,     0,     0,     0,     9,    10,    11,    12,    13,
      18,    19,    88,    89,    90,    94,     2,     0,     0,     0,
       0,    26,    27,    28,    29,     0,    49,    48,     0,    31,
      32,    33,    34,    35,    57,    58,     7,     0,    73,    72,
      96,    97,    98,    99,   100,   102,   101,     0,     0,     4,
       0,     0,     0,     0,     0,    45,     0,     0,    64,     0,
       0,     0,     0,     8,     0,     1,    14,    20,     0,     0,
       0,    16,     0,    17,     0,    95,    91,     0,    92,     0,
      59,    60,    50,    71,    65,    30,     0,    87,     0,    51,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
      47,    61,    74,    46,    76,     0,    66,    70,     0,    79,
       0,     0,     0,     0,    15,     0,    24,    25,    22,     0,
      93,     6,     0,    43,    37,     0,    38,    39,    40,    41,
      42,    44,     5,    86,     0,    83,    67,    69,     0,    77,
       0,    68,    78,    21,    23,    52,    56,    75,     0,    80,
      84,    18,     0,   102,    64,     0,     0,     0,     9,    10,
      11,    12,    13,    88,    89,    90,     0,     0,     0,     9,
      10,    11,    12,    13,    88,    89,    90,     0,     0,     0,
       0,   102,    64,     0,     0,     0,    26,    27,    28,    29,
      30,     0,    31,    32,    33,    34,    35,    57,    58,    96,
      97,    98,    99,   100,     0,     0,     0,     0,     0,     0,
      45,     0,    26,    27,    28,    29,    30,     0,    31,    32,
      33,    34,    35,    57,    58,    96,    97,    98,    99,   100,
       0,    51,     0,     0,     0,     0,     0,    45,     0,    26,
      27,    28,    29,    30,     0,    31,    32,    33,    34,    35,
      57,    58,    96,    97,    98,    99,   100,     0,    51,     0,
       0,     0,     0,     0,    45,     0,    26,    27,    28,    29,
      30,     0,    31,    32,    33,    34,    35,    57,    58,    96,
      97,    98,    99,   100,     0,    51,     0,     0,     0,     0,
       0,    45,     0,     0,     0,     0,   102,     0,    64,     0,
       0,     0,     0,     0,   102,     0,    64,     0,     0,     0,
      76,     0,    66,    76,     0,    66,     0,     0,     0,     0,
       0,   102,    79,     0,    64,     0,     0,     0,    52,     0,
      65,    70,     0,     0,     0,    14,     0,    16,    17,    91,
      14,     0,    16,    17,    91,    65,    70,     0,     0,     0,
      59,    60,     0,     0,     0,     0,     0,     0,     0,     0,
      61,    59,    60,     0,     0,     0,     0,     0,     0,     0,
       0,    61,    59,    60,     0,     0,     0,     0,     0,     0,
       0,     0,    61,    59,    60,     0,     0,     0,     0,     0,
       0,     0,     0,    61,     0,    65,    76,     0,    66,    70,
       0,     0,     0,    65,    76,     0,    66,    70,     0,     0,
       0,     0,     0,    56,    52,    52,    65,    76,     0,    66,
      70,     0,     0,     0,    80,    67,    69,    68,    15,    15,
      67,    69,    68,    43,    37,    38,    39,    40,    41,    42,
      44,    43,    37,    38,    39,    40,    41,    42,    44,    43,
      37,    38,    39,    40,    41,    42,    44,    43,    37,    38,
      39,    40,    41,    42,    44,     0,    67,    69,    68,     0,
      67,    69,    68,    75,    75,     0,    67,    69,    68,    75,
      75,    75
};

/* YYPGOTO[NTERM-NUM].  */
static const yytype_int16 yypgoto[] =
{
    -295,  -295,     3,   409,     7,  -155,    15,   289,    -2,   336,
     398,   500,   670,   743,   776,    -1,   274,   761,    35,    10,
      96,   139,     4,    40,   204,    55,  -156,  -295,    41,   259,
    -294,   237,  -295,  -295
};

/* YYDEFGOTO[NTERM-NUM].  */
static const yytype_int16 yydefgoto[] =
{
       0,     4,    67,   230,   167,    68,   168,    72,   231,   232,
     233,   234,   235,   236,    90,    91,    93,   237,   109,   238,
     182,   183,   184,   185,   314,   315,   110,   111,   112,   113,
     134,   135,    20,    77
};

/* YYTABLE[YYPACT[STATE-NUM]] -- What to do in state STATE-NUM.  If
   positive, shift that token.  If negative, reduce the rule whose
   number is the opposite.  If YYTABLE_NINF, syntax error.  */
static const yytype_int16 yytable[] =
{
      49,   333,   -30,    83,    16,    65,    60,   156,    18,   102,
      99,   336,    57,    64,   -62,    83,    19,   411,   116,   104,
     412,   -71,   341,    78,   -62,   133,   -63,   178,    79,   348,
     -85,   -71,   117,   -85,    83,   179,    45,    56,    63,    83,
      83,   123,    61,   157,   -71,    87,    89,   126,   153,   258,
     258,   285,    83,    98,   -71,   128,   102,    88,   211,   102,
      69,   265,   265,   292,   300,   308,   310,   181,    70,   310,
     297,   305,   296,   304,   316,   118,   127,   121,    69,   178,
     120,   131,   136,    69,   178,   321,    70,   179,   435,    88,
     114,    70,   179,   115,   102,   108,   102,   132,    58,   154,
     301,   309,   137,   465,   313,    71,   396,   -71,   -36,    88,
     337,   469,   106,   -62,   107,   326,   -62,   -71,   143,   312,
     145,   323,   144,   328,   475,   319,   178,    69,   142,   426,
      80,    81,   211,    84,   179,    70,   425,   320,   -71,    38,
      39,    59,   155,    82,   308,   401,   322,   -36,   -71,   -81,
     305,   327,   138,   409,   342,   430,   298,   306,   321,   433,
     300,   308,   102,   431,   102,   -63,   297,   305,   437,    80,
      81,   422,   396,   -62,   404,   149,    59,   -71,    62,   441,
     309,   140,    82,   124,   141,   125,   -82,   -71,   300,   308,
     152,   332,    38,    39,   297,   305,   301,   309,   334,   299,
     307,   440,    89,   352,   258,   258,   285,   324,   359,   443,
     331,   153,   102,   317,   211,   129,   265,   265,   292,   347,
     -54,   100,   417,   122,   301,   309,   349,   445,    89,   363,
     101,   258,   258,   285,   448,   370,   306,   102,   346,   -54,
     211,   394,   103,   265,   265,   292,   140,   313,   330,   427,
     325,   -82,   298,   306,   318,    89,   374,   130,   258,   258,
     285,   105,   381,   105,   449,   453,   147,   211,   311,   148,
     265,   265,   292,    73,   329,    74,   345,   -82,   451,   307,
     298,   306,    89,   385,   456,   258,   258,   285,   294,   392,
     457,   155,    75,    76,   211,   299,   307,   265,   265,   292,
     295,   459,    38,    39,   300,   308,   318,   461,   466,   439,
     297,   305,   300,   308,   414,   414,   415,   140,   297,   305,
     432,   296,   -82,   299,   307,    95,   265,   265,   292,   464,
     300,   308,   302,   326,   470,   400,   297,   305,    50,   323,
     301,   309,   402,   408,   303,   467,    38,    39,   301,   309,
     410,   471,   398,   338,   399,    74,   476,   477,   -81,   311,
     406,   421,   407,   119,   424,   304,   301,   309,   423,   327,
     139,   140,    75,   339,   468,   434,   -82,   125,   419,   428,
     420,     0,   115,    50,   205,   150,   100,   259,   259,   286,
     429,   395,   328,   115,   302,   101,   298,   306,   -63,   403,
      51,   343,   102,    74,   298,   306,   303,   103,    38,    39,
      17,    48,   104,     0,   140,    50,   416,   472,     0,   -82,
      75,   344,   298,   306,     0,   324,   166,   304,   140,   177,
     316,   478,   436,   -82,   299,    50,     0,     0,   318,   299,
     307,   447,   307,     0,     0,    51,   206,   299,   307,   260,
     260,   287,   318,     0,     0,   455,    48,   204,   205,   325,
     257,   257,   284,     0,   -71,   299,   307,     0,   325,   100,
     -62,     0,     0,   -62,   -71,   -62,     0,    51,   360,   354,
     356,   177,     0,   102,   319,   102,   177,     0,    48,   -63,
     103,     0,   -63,   404,   -63,   313,   320,    51,    38,    39,
       0,   397,    52,   397,   102,     0,   365,   367,    48,   405,
     -63,   405,   318,   -63,   417,   463,   473,   321,   474,   148,
     206,   148,   479,   480,   166,   148,   148,   418,   177,   418,
       0,   204,   481,   376,   378,   148,     1,     2,     3,     0,
     205,   100,   259,   259,   286,     0,     0,    52,   207,     0,
     371,   261,   261,   288,     0,     0,   100,   102,     0,     0,
     387,   389,   103,     0,   100,   382,   205,   313,     0,   259,
     259,   286,   102,   393,   317,   166,   438,   103,     0,    52,
     102,   442,   313,   125,     0,   103,   166,   316,     0,   444,
     313,     0,   317,   205,   446,     0,   259,   259,   286,    52,
       0,   450,   206,   125,   260,   260,   287,   316,   317,   452,
     454,     0,   458,   204,   125,   257,   257,   284,     0,   316,
     205,   460,   207,   259,   259,   286,     0,   317,   206,   462,
       0,   260,   260,   287,     0,     0,     0,     0,     0,   204,
       0,     0,   257,   257,   284,     0,     0,     0,     0,   361,
     362,     0,   259,   259,   286,   206,     0,   -71,   260,   260,
     287,   -36,    82,   -36,     0,     0,   204,   -71,     0,   257,
     257,   284,    53,     0,   158,   159,   160,   161,   162,     0,
      10,     0,   206,     0,     0,   260,   260,   287,     0,     0,
       0,     0,     0,   204,     0,     0,   257,   257,   284,     0,
       0,    66,     0,    11,   207,     0,   261,   261,   288,     0,
     163,   164,     0,     0,   260,   260,   287,    53,   208,   165,
      15,   262,   262,   289,     0,   257,   257,   284,     0,     0,
     207,     0,     0,   261,   261,   288,     0,   158,   159,   160,
     161,   162,     0,    10,     0,    54,     0,     0,     0,    53,
       0,     0,     0,     0,     0,     0,     0,   207,     0,     0,
     261,   261,   288,    55,   335,     0,    11,   350,   351,    53,
       0,     0,     0,   163,   164,   -71,     0,     0,   -36,     0,
      82,   -36,   165,    15,   207,   -71,     0,   261,   261,   288,
      54,   209,   208,     0,   263,   263,   290,     0,     0,     0,
       0,     0,     0,     0,     0,     0,     0,     0,    55,   210,
       0,     0,   264,   264,   291,     0,   261,   261,   288,     0,
       0,     0,    54,     0,     0,     0,    92,    94,    96,    97,
     293,     0,     0,     0,     0,   158,   159,   160,   161,   162,
      55,    10,    54,     0,     0,     0,     0,     0,     0,     0,
       5,     6,     7,     8,     9,     0,    10,     0,     0,     0,
      55,     0,   340,     0,    11,   209,     0,     0,     0,     0,
       0,   163,   164,     0,   208,     0,   262,   262,   289,    11,
     165,    15,     0,   210,     0,     0,    12,    13,   169,   170,
     171,   172,   173,     0,    10,    14,    15,     0,     0,     0,
     208,     0,     0,   262,   262,   289,     0,   158,   159,   160,
     161,   162,     0,    10,     0,     0,     0,    11,     0,     0,
       0,     0,     0,     0,   174,   175,     0,   208,     0,     0,
     262,   262,   289,   176,    15,     0,    11,     0,     0,     0,
       0,     0,     0,   163,   164,     0,     0,   209,     0,   263,
     263,   290,   165,    15,   208,     0,     0,   262,   262,   289,
       0,     0,     0,     0,     0,   210,     0,   264,   264,   291,
       0,     0,     0,   209,     0,     0,   263,   263,   290,     0,
       0,   353,   355,   357,   358,   293,   262,   262,   289,     0,
       0,   210,     0,     0,   264,   264,   291,     0,     0,     0,
     209,     0,     0,   263,   263,   290,     0,     0,   364,   366,
     368,   369,   293,     0,     0,     0,     0,     0,   210,     0,
       0,   264,   264,   291,     0,     0,     0,   209,     0,     0,
     263,   263,   290,     0,     0,   375,   377,   379,   380,   293,
       0,     0,     0,     0,     0,   210,     0,     0,   264,   264,
     291,     0,     0,     0,     0,     0,     0,     0,     0,   263,
     263,   290,   386,   388,   390,   391,   293,     0,     0,     0,
       0,     0,     0,     0,    -3,     0,     0,   264,   264,   291,
      21,    22,    23,    24,     0,    25,   151,    26,    27,    28,
      29,    30,    31,    32,    33,     0,    34,     0,    35,    36,
       0,    37,     0,    38,    39,     0,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,     0,    40,    41,    42,
      43,    44,    45,    46,    47,   186,   187,   188,   189,     0,
     190,   151,    26,    27,   191,   192,   193,   194,   195,   196,
       0,   197,     0,   198,     0,     0,   180,     0,    38,    39,
       0,     0,   -53,     0,     0,     0,     0,     0,     0,     0,
       0,     0,   199,   200,   201,   202,   203,   181,    46,   212,
     213,   214,   215,     0,   216,   151,    26,    27,   217,   218,
     219,   220,   221,   222,     0,   223,     0,   224,     0,     0,
     180,     0,    38,    39,     0,     0,     0,   -55,     0,     0,
       0,     0,     0,     0,     0,     0,   225,   226,   227,   228,
     229,   181,    46,   239,   240,   241,   242,     0,   243,   151,
      26,    27,   244,   245,   246,   247,   248,   249,     0,   250,
       0,   251,     0,     0,   180,     0,    38,    39,     0,     0,
       0,     0,     0,     0,     0,   -55,     0,     0,     0,     0,
     252,   253,   254,   255,   256,   181,    46,   212,   213,   214,
     215,     0,   216,   151,    26,    27,   217,   218,   219,   220,
     221,   222,     0,   223,     0,   224,     0,     0,   180,     0,
      38,    39,     0,     0,     0,   -53,     0,     0,     0,     0,
       0,     0,     0,     0,   225,   226,   227,   228,   229,   181,
      46,   212,   213,   214,   215,     0,   216,   151,    26,    27,
     217,   218,   219,   220,   221,   222,   146,   223,     0,   224,
       0,     0,   180,     0,    38,    39,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,     0,     0,   225,   226,
     227,   228,   229,   181,    46,   239,   240,   241,   242,     0,
     243,   151,    26,    27,   244,   245,   246,   247,   248,   249,
     413,   250,     0,   251,     0,     0,   180,     0,    38,    39,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
       0,     0,   252,   253,   254,   255,   256,   181,    46,    21,
      22,    23,    24,     0,    85,   151,    26,    27,    86,    29,
      30,    31,    32,    33,     0,    34,     0,    35,     0,     0,
     180,     0,    38,    39,     0,     0,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,    40,    41,    42,    43,
      44,   181,    46,   239,   240,   241,   242,     0,   243,   151,
      26,    27,   244,   245,   246,   247,   248,   249,     0,   250,
       0,   251,     0,     0,   180,     0,    38,    39,     0,     0,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
     252,   253,   254,   255,   256,   181,    46,   266,   267,   268,
     269,     0,   270,   151,    26,    27,   271,   272,   273,   274,
     275,   276,     0,   277,     0,   278,     0,     0,   180,     0,
      38,    39,     0,     0,     0,     0,     0,     0,     0,     0,
       0,     0,     0,     0,   279,   280,   281,   282,   283,   181,
      46,   186,   187,   188,   189,     0,   190,   151,    26,    27,
     191,   192,   193,   194,   195,   196,     0,   197,     0,   198,
       0,     0,   180,     0,    38,    39,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,     0,     0,   199,   200,
     201,   202,   203,   181,    46,   212,   213,   214,   215,     0,
     216,   151,    26,    27,   217,   218,   219,   220,   221,   222,
       0,   223,     0,   224,     0,     0,   180,     0,    38,    39,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
       0,     0,   225,   226,   227,   228,   229,   181,    46,   372,
     373,     0,     0,     0,     0,     0,     0,   -71,   383,   384,
       0,     0,    82,   -36,     0,   -36,   -71,   -71,     0,     0,
       0,    82,   -36,     0,     0,   -36,   -71
};

static const yytype_int16 yycheck[] =
{
       2,   157,     0,    15,     1,     0,     2,     3,     1,    30,
      26,   166,     2,     3,     0,    15,     1,   311,    37,    40,
     314,    30,   177,    20,    33,    28,     0,    20,    26,   185,
      33,    40,    37,    36,    15,    20,    48,     2,     3,    15,
      15,    33,     2,     3,    30,    47,    48,    34,    48,    51,
      52,    53,    15,    54,    40,    38,    30,    47,    48,    30,
       7,    51,    52,    53,    60,    61,    40,    48,    15,    40,
      60,    61,    48,    48,    36,    72,    38,    79,     7,    72,
      77,    34,    33,     7,    77,    48,    15,    72,    34,    79,
      33,    15,    77,    36,    30,    60,    30,    99,     2,     3,
      60,    61,    39,   397,    40,    34,    40,    30,     0,    99,
      34,   405,    57,    36,    59,   111,    39,    40,   115,    64,
     122,   111,   119,   125,   418,    15,   119,     7,    41,    39,
      22,    23,   122,    37,   119,    15,    33,    27,    30,    29,
      30,     2,     3,    35,   140,   301,   111,     0,    40,    39,
     140,   111,   111,   309,    34,    33,    60,    61,    48,    33,
     156,   157,    30,    39,    30,    33,   156,   157,    38,    22,
      23,   327,    40,    26,    40,   140,    37,    30,    15,    33,
     140,    36,    35,    34,    39,    36,    41,    40,   184,   185,
      27,   156,    29,    30,   184,   185,   156,   157,   157,    60,
      61,    34,   204,   204,   206,   207,   208,   111,   209,    34,
     155,    48,    30,    36,   204,    38,   206,   207,   208,   184,
      33,    14,    40,    36,   184,   185,   185,    38,   230,   230,
      23,   233,   234,   235,    34,   236,   140,    30,   183,    34,
     230,    36,    35,   233,   234,   235,    36,    40,   152,    39,
     111,    41,   156,   157,    36,   257,   257,    39,   260,   261,
     262,    57,   263,    59,    33,    38,    33,   257,    64,    36,
     260,   261,   262,    34,    36,    36,   180,    39,    34,   140,
     184,   185,   284,   284,    34,   287,   288,   289,    15,   290,
      33,   152,    53,    54,   284,   156,   157,   287,   288,   289,
      27,    34,    29,    30,   300,   301,    36,    38,    33,    39,
     300,   301,   308,   309,   316,   317,   318,    36,   308,   309,
      39,    48,    41,   184,   185,    51,   316,   317,   318,    34,
     326,   327,    15,   329,    33,   300,   326,   327,     2,   329,
     300,   301,   301,   308,    27,    39,    29,    30,   308,   309,
     309,    39,   297,    34,   299,    36,    33,    39,    41,   155,
     305,   326,   307,    74,   329,    48,   326,   327,   327,   329,
     111,    36,    53,    54,    39,    34,    41,    36,   323,    33,
     325,    -1,    36,    47,    48,   148,    14,    51,    52,    53,
      33,   295,   394,    36,    15,    23,   300,   301,    26,   303,
       2,    34,    30,    36,   308,   309,    27,    35,    29,    30,
       1,     2,    40,    -1,    36,    79,   320,    39,    -1,    41,
      53,    54,   326,   327,    -1,   329,    17,    48,    36,    20,
      36,    39,    38,    41,   295,    99,    -1,    -1,    36,   300,
     301,    39,   303,    -1,    -1,    47,    48,   308,   309,    51,
      52,    53,    36,    -1,    -1,    39,    47,    48,   122,   320,
      51,    52,    53,    -1,    30,   326,   327,    -1,   329,    14,
      36,    -1,    -1,    39,    40,    41,    -1,    79,    23,   205,
     206,    72,    -1,    30,    15,    30,    77,    -1,    79,    36,
      35,    -1,    39,    40,    41,    40,    27,    99,    29,    30,
      -1,   297,     2,   299,    30,    -1,   232,   233,    99,   305,
      36,   307,    36,    39,    40,    39,    33,    48,    33,    36,
     122,    36,    33,    33,   115,    36,    36,   323,   119,   325,
      -1,   122,    33,   259,   260,    36,     3,     4,     5,    -1,
     204,    14,   206,   207,   208,    -1,    -1,    47,    48,    -1,
      23,    51,    52,    53,    -1,    -1,    14,    30,    -1,    -1,
     286,   287,    35,    -1,    14,    23,   230,    40,    -1,   233,
     234,   235,    30,    23,    36,   166,    38,    35,    -1,    79,
      30,    34,    40,    36,    -1,    35,   177,    36,    -1,    38,
      40,    -1,    36,   257,    38,    -1,   260,   261,   262,    99,
      -1,    34,   204,    36,   206,   207,   208,    36,    36,    38,
      38,    -1,    34,   204,    36,   206,   207,   208,    -1,    36,
     284,    38,   122,   287,   288,   289,    -1,    36,   230,    38,
      -1,   233,   234,   235,    -1,    -1,    -1,    -1,    -1,   230,
      -1,    -1,   233,   234,   235,    -1,    -1,    -1,    -1,    22,
      23,    -1,   316,   317,   318,   257,    -1,    30,   260,   261,
     262,    34,    35,    36,    -1,    -1,   257,    40,    -1,   260,
     261,   262,     2,    -1,     6,     7,     8,     9,    10,    -1,
      12,    -1,   284,    -1,    -1,   287,   288,   289,    -1,    -1,
      -1,    -1,    -1,   284,    -1,    -1,   287,   288,   289,    -1,
      -1,    33,    -1,    35,   204,    -1,   206,   207,   208,    -1,
      42,    43,    -1,    -1,   316,   317,   318,    47,    48,    51,
      52,    51,    52,    53,    -1,   316,   317,   318,    -1,    -1,
     230,    -1,    -1,   233,   234,   235,    -1,     6,     7,     8,
       9,    10,    -1,    12,    -1,     2,    -1,    -1,    -1,    79,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,   257,    -1,    -1,
     260,   261,   262,     2,    33,    -1,    35,    22,    23,    99,
      -1,    -1,    -1,    42,    43,    30,    -1,    -1,    33,    -1,
      35,    36,    51,    52,   284,    40,    -1,   287,   288,   289,
      47,    48,   122,    -1,    51,    52,    53,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    47,    48,
      -1,    -1,    51,    52,    53,    -1,   316,   317,   318,    -1,
      -1,    -1,    79,    -1,    -1,    -1,    50,    51,    52,    53,
      54,    -1,    -1,    -1,    -1,     6,     7,     8,     9,    10,
      79,    12,    99,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
       6,     7,     8,     9,    10,    -1,    12,    -1,    -1,    -1,
      99,    -1,    33,    -1,    35,   122,    -1,    -1,    -1,    -1,
      -1,    42,    43,    -1,   204,    -1,   206,   207,   208,    35,
      51,    52,    -1,   122,    -1,    -1,    42,    43,     6,     7,
       8,     9,    10,    -1,    12,    51,    52,    -1,    -1,    -1,
     230,    -1,    -1,   233,   234,   235,    -1,     6,     7,     8,
       9,    10,    -1,    12,    -1,    -1,    -1,    35,    -1,    -1,
      -1,    -1,    -1,    -1,    42,    43,    -1,   257,    -1,    -1,
     260,   261,   262,    51,    52,    -1,    35,    -1,    -1,    -1,
      -1,    -1,    -1,    42,    43,    -1,    -1,   204,    -1,   206,
     207,   208,    51,    52,   284,    -1,    -1,   287,   288,   289,
      -1,    -1,    -1,    -1,    -1,   204,    -1,   206,   207,   208,
      -1,    -1,    -1,   230,    -1,    -1,   233,   234,   235,    -1,
      -1,   205,   206,   207,   208,   209,   316,   317,   318,    -1,
      -1,   230,    -1,    -1,   233,   234,   235,    -1,    -1,    -1,
     257,    -1,    -1,   260,   261,   262,    -1,    -1,   232,   233,
     234,   235,   236,    -1,    -1,    -1,    -1,    -1,   257,    -1,
      -1,   260,   261,   262,    -1,    -1,    -1,   284,    -1,    -1,
     287,   288,   289,    -1,    -1,   259,   260,   261,   262,   263,
      -1,    -1,    -1,    -1,    -1,   284,    -1,    -1,   287,   288,
     289,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,   316,
     317,   318,   286,   287,   288,   289,   290,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,     0,    -1,    -1,   316,   317,   318,
       6,     7,     8,     9,    -1,    11,    12,    13,    14,    15,
      16,    17,    18,    19,    20,    -1,    22,    -1,    24,    25,
      -1,    27,    -1,    29,    30,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    43,    44,    45,
      46,    47,    48,    49,    50,     6,     7,     8,     9,    -1,
      11,    12,    13,    14,    15,    16,    17,    18,    19,    20,
      -1,    22,    -1,    24,    -1,    -1,    27,    -1,    29,    30,
      -1,    -1,    33,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    43,    44,    45,    46,    47,    48,    49,     6,
       7,     8,     9,    -1,    11,    12,    13,    14,    15,    16,
      17,    18,    19,    20,    -1,    22,    -1,    24,    -1,    -1,
      27,    -1,    29,    30,    -1,    -1,    -1,    34,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    43,    44,    45,    46,
      47,    48,    49,     6,     7,     8,     9,    -1,    11,    12,
      13,    14,    15,    16,    17,    18,    19,    20,    -1,    22,
      -1,    24,    -1,    -1,    27,    -1,    29,    30,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    38,    -1,    -1,    -1,    -1,
      43,    44,    45,    46,    47,    48,    49,     6,     7,     8,
       9,    -1,    11,    12,    13,    14,    15,    16,    17,    18,
      19,    20,    -1,    22,    -1,    24,    -1,    -1,    27,    -1,
      29,    30,    -1,    -1,    -1,    34,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    43,    44,    45,    46,    47,    48,
      49,     6,     7,     8,     9,    -1,    11,    12,    13,    14,
      15,    16,    17,    18,    19,    20,    21,    22,    -1,    24,
      -1,    -1,    27,    -1,    29,    30,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    43,    44,
      45,    46,    47,    48,    49,     6,     7,     8,     9,    -1,
      11,    12,    13,    14,    15,    16,    17,    18,    19,    20,
      21,    22,    -1,    24,    -1,    -1,    27,    -1,    29,    30,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    43,    44,    45,    46,    47,    48,    49,     6,
       7,     8,     9,    -1,    11,    12,    13,    14,    15,    16,
      17,    18,    19,    20,    -1,    22,    -1,    24,    -1,    -1,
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
      -1,    -1,    43,    44,    45,    46,    47,    48,    49,    22,
      23,    -1,    -1,    -1,    -1,    -1,    -1,    30,    22,    23,
      -1,    -1,    35,    36,    -1,    38,    30,    40,    -1,    -1,
      -1,    35,    36,    -1,    -1,    39,    40
};

/* YYSTOS[STATE-NUM] -- The symbol kind of the accessing symbol of
   state STATE-NUM.  */
static const yytype_int8 yystos[] =
{
       0,     3,     4,     5,    56,     6,     7,     8,     9,    10,
      12,    35,    42,    43,    51,    52,    57,    58,    59,    61,
      87,     6,     7,     8,     9,    11,    13,    14,    15,    16,
      17,    18,    19,    20,    22,    24,    25,    27,    29,    30,
      43,    44,    45,    46,    47,    48,    49,    50,    58,    63,
      64,    65,    66,    67,    68,    72,    73,    74,    75,    76,
      77,    78,    15,    73,    74,     0,    33,    57,    60,     7,
      15,    34,    62,    34,    36,    53,    54,    88,    57,    26,
      22,    23,    35,    15,    75,    11,    15,    63,    74,    63,
      69,    70,    69,    71,    69,    71,    69,    69,    70,    26,
      14,    23,    30,    35,    40,    79,    80,    80,    73,    73,
      81,    82,    83,    84,    33,    36,    37,    37,    57,    62,
      57,    63,    36,    33,    34,    36,    34,    38,    38,    38,
      39,    34,    63,    28,    85,    86,    33,    39,    83,    84,
      36,    39,    41,    57,    57,    63,    21,    33,    36,    73,
      86,    12,    27,    48,    75,    76,    77,    78,     6,     7,
       8,     9,    10,    42,    43,    51,    58,    59,    61,     6,
       7,     8,     9,    10,    42,    43,    51,    58,    59,    61,
      27,    48,    75,    76,    77,    78,     6,     7,     8,     9,
      11,    15,    16,    17,    18,    19,    20,    22,    24,    43,
      44,    45,    46,    47,    58,    64,    65,    66,    67,    68,
      72,    74,     6,     7,     8,     9,    11,    15,    16,    17,
      18,    19,    20,    22,    24,    43,    44,    45,    46,    47,
      58,    63,    64,    65,    66,    67,    68,    72,    74,     6,
       7,     8,     9,    11,    15,    16,    17,    18,    19,    20,
      22,    24,    43,    44,    45,    46,    47,    58,    63,    64,
      65,    66,    67,    68,    72,    74,     6,     7,     8,     9,
      11,    15,    16,    17,    18,    19,    20,    22,    24,    43,
      44,    45,    46,    47,    58,    63,    64,    65,    66,    67,
      68,    72,    74,    69,    15,    27,    48,    74,    75,    76,
      77,    78,    15,    27,    48,    74,    75,    76,    77,    78,
      40,    79,    80,    40,    79,    80,    36,    36,    36,    15,
      27,    48,    73,    74,    75,    76,    77,    78,    63,    36,
      75,    80,    73,    81,    83,    33,    60,    34,    34,    54,
      33,    60,    34,    34,    54,    75,    80,    73,    81,    83,
      22,    23,    70,    69,    71,    69,    71,    69,    69,    70,
      23,    22,    23,    70,    69,    71,    69,    71,    69,    69,
      70,    23,    22,    23,    70,    69,    71,    69,    71,    69,
      69,    70,    23,    22,    23,    70,    69,    71,    69,    71,
      69,    69,    70,    23,    36,    75,    40,    79,    80,    80,
      73,    81,    83,    75,    40,    79,    80,    80,    73,    81,
      83,    85,    85,    21,    63,    63,    75,    40,    79,    80,
      80,    73,    81,    83,    73,    33,    39,    39,    33,    33,
      33,    39,    39,    33,    34,    34,    38,    38,    38,    39,
      34,    33,    34,    34,    38,    38,    38,    39,    34,    33,
      34,    34,    38,    38,    38,    39,    34,    33,    34,    34,
      38,    38,    38,    39,    34,    85,    33,    39,    39,    85,
      33,    39,    39,    33,    33,    85,    33,    39,    39,    33,
      33,    33
};

/* YYR1[RULE-NUM] -- Symbol kind of the left-hand side of rule RULE-NUM.  */
static const yytype_int8 yyr1[] =
{
       0,    55,    56,    56,    56,    56,    56,    56,    56,    57,
      57,    57,    57,    57,    57,    57,    57,    57,    58,    59,
      60,    60,    61,    61,    62,    62,    63,    63,    63,    63,
      63,    63,    63,    63,    63,    63,    63,    63,    63,    63,
      63,    63,    63,    63,    63,    63,    64,    65,    66,    67,
      68,    69,    69,    70,    70,    71,    71,    72,    72,    72,
      72,    72,    73,    73,    74,    74,    74,    74,    74,    74,
      75,    76,    77,    78,    79,    80,    80,    81,    82,    83,
      83,    84,    84,    85,    85,    86,    86,    56,    57,    57,
      57,    57,    61,    61,    87,    88,    63,    63,    63,    63,
      63,    64,    75
};

/* YYR2[RULE-NUM] -- Number of symbols on the right-hand side of rule RULE-NUM.  */
static const yytype_int8 yyr2[] =
{
       0,     2,     2,     1,     2,     4,     4,     2,     2,     1,
       1,     1,     1,     1,     2,     3,     2,     2,     1,     1,
       1,     3,     3,     4,     2,     2,     1,     1,     1,     1,
       1,     1,     1,     1,     1,     1,     1,     3,     3,     3,
       3,     3,     3,     3,     3,     1,     2,     2,     1,     1,
       2,     1,     3,     0,     1,     0,     3,     1,     1,     2,
       2,     2,     1,     1,     1,     2,     2,     3,     3,     3,
       2,     1,     1,     1,     1,     3,     1,     2,     2,     1,
       3,     0,     1,     1,     3,     0,     1,     3,     1,     1,
       1,     2,     2,     3,     1,     1,     1,     1,     1,     1,
       1,     1,     1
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

  case 17: /* json: begun_object '}'  */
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

  case 90: /* json: "{ members }, once or more"  */
                                        { DO(add_object_rows(reader)); }
    break;

  case 91: /* json: begun_object ", members }"  */
                                        { DO(add_run(reader) && close_container(reader)); }
    break;

  case 94: /* first_key: "{ any members, and then STRING :"  */
                                        { DO(open_object(reader) && add_run(reader)); }
    break;

  case 95: /* next_key: ", any members, and then STRING :"  */
                                        { DO(add_run(reader)); }
    break;

  case 96: /* value: "[ scalars ], once or more"  */
                                        { DO(add_rows(reader)); }
    break;

  case 97: /* value: "( scalars ), once or more"  */
                                        { DO(add_tuple_rows(reader)); }
    break;

  case 98: /* value: "< scalars >, once or more"  */
                                        { DO(add_steve_rows(reader)); }
    break;

  case 99: /* value: "NAME [ dimensions ] { scalars }, once or more"  */
                                        { DO(add_steve_rows(reader)); }
    break;

  case 100: /* value: "NAME { scalars }, once or more"  */
                                        { DO(add_struct_rows(reader, yyvsp[0])); }
    break;

  case 101: /* open_array: "NAME [ dimensions ] {"  */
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
