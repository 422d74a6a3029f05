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
  YYSYMBOL_BRACKETED_ROWS = 11,            /* "[ scalars ], once or more"  */
  YYSYMBOL_EMPTY_ARRAY = 12,               /* "[ ] with nothing between"  */
  YYSYMBOL_TUPLE_ROWS = 13,                /* "( scalars ), once or more"  */
  YYSYMBOL_VECTOR_ROWS = 14,               /* "< scalars >, once or more"  */
  YYSYMBOL_ARRAY_ROWS = 15,                /* "NAME with dimensions and { scalars }, once or more"  */
  YYSYMBOL_STRUCT_ROWS = 16,               /* "NAME { scalars }, once or more"  */
  YYSYMBOL_ARRAY_OPEN = 17,                /* "NAME with dimensions, and {"  */
  YYSYMBOL_TYPE_AND_ARROW = 18,            /* "NAME with or without dimensions, and =>"  */
  YYSYMBOL_MEMBERS = 19,                   /* "STRING ':' scalar, once or more"  */
  YYSYMBOL_KEY = 20,                       /* "STRING ':', perhaps after MEMBERS"  */
  YYSYMBOL_NAME = 21,                      /* "NAME such as Shot or math.sin"  */
  YYSYMBOL_CHAR = 22,                      /* "CHAR such as 'a'"  */
  YYSYMBOL_REGEX = 23,                     /* "REGEX which is a string and then r"  */
  YYSYMBOL_EXCEPTION = 24,                 /* "EXCEPTION which is exception: and a string"  */
  YYSYMBOL_OPAQUE = 25,                    /* "OPAQUE such as <#runtime.symbol int 0x7f00>"  */
  YYSYMBOL_LAMBDA = 26,                    /* "LAMBDA with its signature and body"  */
  YYSYMBOL_TRUNCATED = 27,                 /* "TRUNCATED for ...truncated..."  */
  YYSYMBOL_REPEATED = 28,                  /* "REPEATED for ...ad infinitum..."  */
  YYSYMBOL_REPEATED_BRACES = 29,           /* "{ ...ad infinitum... }"  */
  YYSYMBOL_REPEATED_TUPLE = 30,            /* "( ...ad infinitum... )"  */
  YYSYMBOL_REMOTE_ERROR = 31,              /* "ERROR and the rest of the text"  */
  YYSYMBOL_ARROW = 32,                     /* "=>"  */
  YYSYMBOL_ARRAY_TYPE = 33,                /* "NAME with dimensions, such as float[4,4]"  */
  YYSYMBOL_VECTOR = 34,                    /* "NAME vector, before a type"  */
  YYSYMBOL_SIZE = 35,                      /* "NUMBER of items"  */
  YYSYMBOL_TYPE_PAREN = 36,                /* "( in a type"  */
  YYSYMBOL_TYPE_BRACKET = 37,              /* "[ in a type"  */
  YYSYMBOL_WORD = 38,                      /* "WORD that can be no value, such as a lone tru"  */
  YYSYMBOL_UNKNOWN = 39,                   /* "UNKNOWN text"  */
  YYSYMBOL_40_ = 40,                       /* ']'  */
  YYSYMBOL_41_ = 41,                       /* '}'  */
  YYSYMBOL_42_ = 42,                       /* '['  */
  YYSYMBOL_43_ = 43,                       /* '{'  */
  YYSYMBOL_44_ = 44,                       /* ','  */
  YYSYMBOL_45_ = 45,                       /* ':'  */
  YYSYMBOL_46_ = 46,                       /* '>'  */
  YYSYMBOL_47_ = 47,                       /* ')'  */
  YYSYMBOL_48_ = 48,                       /* '<'  */
  YYSYMBOL_49_ = 49,                       /* '('  */
  YYSYMBOL_50_ = 50,                       /* '&'  */
  YYSYMBOL_51_ = 51,                       /* ';'  */
  YYSYMBOL_YYACCEPT = 52,                  /* $accept  */
  YYSYMBOL_text = 53,                      /* text  */
  YYSYMBOL_json = 54,                      /* json  */
  YYSYMBOL_open_list = 55,                 /* open_list  */
  YYSYMBOL_open_object = 56,               /* open_object  */
  YYSYMBOL_json_values = 57,               /* json_values  */
  YYSYMBOL_members = 58,                   /* members  */
  YYSYMBOL_key = 59,                       /* key  */
  YYSYMBOL_value = 60,                     /* value  */
  YYSYMBOL_open_array = 61,                /* open_array  */
  YYSYMBOL_open_angled_array = 62,         /* open_angled_array  */
  YYSYMBOL_open_vector = 63,               /* open_vector  */
  YYSYMBOL_open_tuple = 64,                /* open_tuple  */
  YYSYMBOL_open_struct = 65,               /* open_struct  */
  YYSYMBOL_values = 66,                    /* values  */
  YYSYMBOL_any_values = 67,                /* any_values  */
  YYSYMBOL_none_or_cut = 68,               /* none_or_cut  */
  YYSYMBOL_printed_before = 69,            /* printed_before  */
  YYSYMBOL_type = 70,                      /* type  */
  YYSYMBOL_compound_type = 71,             /* compound_type  */
  YYSYMBOL_built_type = 72,                /* built_type  */
  YYSYMBOL_open_list_type = 73,            /* open_list_type  */
  YYSYMBOL_open_type_group = 74,           /* open_type_group  */
  YYSYMBOL_suffix = 75,                    /* suffix  */
  YYSYMBOL_signature = 76,                 /* signature  */
  YYSYMBOL_types = 77,                     /* types  */
  YYSYMBOL_any_types = 78,                 /* any_types  */
  YYSYMBOL_dimensions = 79,                /* dimensions  */
  YYSYMBOL_dimension = 80                  /* dimension  */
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
#define YYFINAL  56
/* YYLAST -- Last index in YYTABLE.  */
#define YYLAST   1546

/* YYNTOKENS -- Number of terminals.  */
#define YYNTOKENS  52
/* YYNNTS -- Number of nonterminals.  */
#define YYNNTS  29
/* YYNRULES -- Number of rules.  */
#define YYNRULES  95
/* YYNSTATES -- Number of states.  */
#define YYNSTATES  447

/* YYMAXUTOK -- Last valid token kind.  */
#define YYMAXUTOK   294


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
       2,     2,     2,     2,     2,     2,     2,     2,    50,     2,
      49,    47,     2,     2,    44,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,    45,    51,
      48,     2,    46,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,    42,     2,    40,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,    43,     2,    41,     2,     2,     2,     2,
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
      25,    26,    27,    28,    29,    30,    31,    32,    33,    34,
      35,    36,    37,    38,    39
};

#if STEVE_YYDEBUG
/* YYRLINE[YYN] -- Source line where rule number YYN was defined.  */
static const yytype_uint8 yyrline[] =
{
       0,    90,    90,    91,    92,    93,    94,    95,    96,   102,
     103,   104,   105,   106,   107,   108,   109,   110,   111,   112,
     115,   116,   118,   118,   121,   122,   123,   124,   128,   129,
     130,   136,   137,   138,   139,   140,   141,   142,   143,   144,
     145,   146,   147,   148,   149,   150,   151,   152,   153,   154,
     155,   156,   157,   158,   159,   160,   164,   165,   168,   169,
     170,   171,   173,   173,   174,   174,   177,   178,   182,   183,
     184,   185,   186,   192,   193,   197,   198,   202,   203,   204,
     205,   206,   207,   210,   211,   214,   215,   218,   219,   219,
     220,   220,   221,   221,   222,   222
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
  "[ scalars ], once or more", "[ ] with nothing between",
  "( scalars ), once or more", "< scalars >, once or more",
  "NAME with dimensions and { scalars }, once or more",
  "NAME { scalars }, once or more", "NAME with dimensions, and {",
  "NAME with or without dimensions, and =>",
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
  "json_values", "members", "key", "value", "open_array",
  "open_angled_array", "open_vector", "open_tuple", "open_struct",
  "values", "any_values", "none_or_cut", "printed_before", "type",
  "compound_type", "built_type", "open_list_type", "open_type_group",
  "suffix", "signature", "types", "any_types", "dimensions", "dimension", YY_NULLPTR
  };
  return yy_sname[yysymbol];
}
#endif

#define YYPACT_NINF (-280)

#define yypact_value_is_default(Yyn) \
  ((Yyn) == YYPACT_NINF)

#define YYTABLE_NINF (-95)

#define yytable_value_is_error(Yyn) \
  0

/* YYPACT[STATE-NUM] -- Index in YYTABLE of the portion describing
   STATE-NUM.  */
static const yytype_int16 yypact[] =
{
     165,    49,  1002,   119,  -280,  -280,  -280,  -280,  -280,  -280,
    -280,  -280,  -280,  -280,   441,    11,  -280,  -280,  -280,  -280,
       5,  -280,  -280,  -280,  -280,  -280,  -280,  1317,    85,  -280,
    -280,  -280,  -280,  -280,  -280,  -280,  -280,  -280,   306,  -280,
    -280,  -280,  -280,  1047,  -280,  1092,  1137,  1362,  1407,  1182,
    -280,    64,   111,   759,   243,   -13,  -280,  -280,  -280,   -25,
     -11,  -280,  -280,    57,  -280,   145,   696,  1317,  -280,   271,
    -280,   166,  -280,  -280,     9,  -280,  -280,  -280,   -10,   902,
    -280,    29,    87,   219,   122,    -5,   132,   102,   -31,   147,
    1317,  -280,  -280,  -280,  -280,   215,   188,  -280,  -280,   159,
      28,   198,  -280,   723,  -280,  -280,  -280,   290,  -280,  -280,
    -280,    34,  -280,  1452,  -280,  -280,  1227,  -280,  -280,  -280,
    -280,  -280,  -280,  -280,  -280,  -280,   301,  -280,    74,  -280,
    -280,   696,  -280,     9,  -280,  -280,  -280,   163,  -280,  -280,
    -280,  -280,  -280,  -280,  -280,  -280,  -280,  -280,  -280,   493,
     146,  -280,   329,   -15,   243,   -13,  -280,  -280,  -280,  -280,
    -280,  -280,  -280,  -280,  -280,  -280,   426,  -280,  -280,  -280,
    -280,  -280,  -280,  -280,  1047,  1092,  1137,  1362,  1407,  1182,
    -280,   184,  -280,  -280,  -280,  -280,  -280,  -280,  -280,  -280,
    -280,  -280,   484,  -280,  -280,  -280,  -280,  -280,  -280,  -280,
    1047,  -280,  1092,  1137,  1362,  1407,  1182,  -280,   194,  -280,
    -280,  -280,  -280,  -280,  -280,  -280,  -280,  -280,  -280,   554,
    -280,  -280,  -280,  -280,  -280,  -280,  -280,  1047,  -280,  1092,
    1137,  1362,  1407,  1182,  -280,   196,  -280,  -280,  -280,  -280,
    -280,  -280,  -280,  -280,  -280,  -280,   750,  -280,  -280,  -280,
    -280,  -280,  -280,  -280,  1047,  -280,  1092,  1137,  1362,  1407,
    1182,  -280,   211,   225,  -280,   407,   296,   243,   -13,   472,
    -280,   435,  -280,   707,   243,   -13,  -280,  -280,  -280,  -280,
    -280,  -280,  -280,   534,   394,     9,  -280,  -280,  1272,  1362,
    1407,     9,  -280,  -280,  -280,    40,  -280,   458,  -280,  -280,
     161,   243,   -13,   456,  -280,    53,  -280,   385,    66,    51,
    -280,   228,   239,   304,  -280,  -280,   245,   417,   262,   171,
     261,   190,   268,   275,  -280,  -280,  -280,   283,   418,   303,
     310,   299,   339,   372,   319,  -280,  -280,  -280,   328,   423,
     332,   359,   323,   429,   500,   354,  -280,  -280,  -280,   344,
     513,   355,   555,   366,   579,   525,   379,  -280,  1497,    81,
     351,  -280,   399,   377,   343,     9,  -280,  -280,    89,   730,
    -280,   405,   378,   464,  -280,    80,  -280,   568,   140,  -280,
    -280,  -280,   157,     9,  -280,  -280,   110,   470,  -280,   420,
     387,   512,  -280,  -280,  -280,  -280,  -280,  -280,  -280,  -280,
    -280,  -280,  -280,  -280,  -280,  -280,  -280,  -280,  -280,  -280,
    -280,  -280,  -280,  -280,  -280,  -280,  -280,  -280,  -280,  -280,
    -280,  -280,  -280,  -280,  -280,  -280,  -280,  -280,  -280,  -280,
    -280,  -280,  -280,   238,  -280,  -280,  -280,  -280,  -280,  -280,
    -280,   253,  -280,  -280,  -280,  -280,  -280
};

/* YYDEFACT[STATE-NUM] -- Default reduction number in state STATE-NUM.
   Performed when YYTABLE does not specify something else to do.  Zero
   means the default is an error.  */
static const yytype_int8 yydefact[] =
{
       0,     0,     0,     0,     9,    10,    11,    12,    13,    14,
      15,    20,    21,     2,     0,     0,    31,    32,    33,    34,
       0,    36,    37,    38,    39,    40,    56,     0,     0,    41,
      42,    43,    44,    45,    68,    69,     8,    77,     0,    84,
      83,    59,    60,     0,     4,     0,     0,     0,     0,     0,
      55,     0,     0,     0,     0,     0,     1,    16,    22,     0,
       0,    24,    28,     0,    18,     0,     0,     0,    35,     0,
       5,     0,    70,    71,     0,    61,    86,    78,     0,     0,
      62,     0,     0,     0,     0,     0,     0,     0,     0,     0,
       0,    72,    57,    58,    79,     0,     0,    74,    88,     0,
       0,     0,    17,     0,    30,    29,    19,     0,    25,     7,
      95,     0,    92,     0,    53,    47,     0,    48,    49,    50,
      51,    52,    54,     6,    80,    82,     0,    81,     0,    23,
      26,     0,    85,     0,    63,    67,    89,     0,    87,    27,
      93,    20,     9,    10,    11,    12,    13,    14,    15,     0,
       0,    77,     0,     0,     0,     0,    31,    32,    33,    34,
      35,    36,    37,    38,    39,    40,     0,    41,    42,    43,
      44,    45,    68,    69,     0,     0,     0,     0,     0,     0,
      55,     0,    31,    32,    33,    34,    35,    36,    37,    38,
      39,    40,     0,    41,    42,    43,    44,    45,    68,    69,
       0,    62,     0,     0,     0,     0,     0,    55,     0,    31,
      32,    33,    34,    35,    36,    37,    38,    39,    40,     0,
      41,    42,    43,    44,    45,    68,    69,     0,    62,     0,
       0,     0,     0,     0,    55,     0,    31,    32,    33,    34,
      35,    36,    37,    38,    39,    40,     0,    41,    42,    43,
      44,    45,    68,    69,     0,    62,     0,     0,     0,     0,
       0,    55,     0,     0,    77,     0,     0,     0,     0,     0,
      77,     0,    74,     0,     0,     0,     9,    10,    11,    12,
      13,    14,    15,     0,     0,     0,    86,    78,     0,     0,
       0,     0,    86,    78,    63,     0,    77,     0,    88,    74,
       0,     0,     0,     0,    16,     0,    18,     0,     0,     0,
      79,     0,     0,     0,    70,    71,     0,     0,     0,     0,
       0,     0,     0,     0,    72,    70,    71,     0,     0,     0,
       0,     0,     0,     0,     0,    72,    70,    71,     0,     0,
       0,     0,     0,     0,     0,     0,    72,    70,    71,     0,
       0,     0,     0,     0,     0,     0,     0,    72,     0,     0,
       0,    79,     0,     0,     0,     0,    86,    78,     0,     0,
      79,     0,     0,     0,    16,     0,    18,     0,     0,    67,
      63,    63,     0,     0,    86,    78,     0,     0,    79,     0,
       0,     0,    89,    17,    19,    80,    82,    81,    53,    47,
      48,    49,    50,    51,    52,    54,    53,    47,    48,    49,
      50,    51,    52,    54,    53,    47,    48,    49,    50,    51,
      52,    54,    53,    47,    48,    49,    50,    51,    52,    54,
      80,    82,    81,     0,    80,    82,    81,    17,    19,    85,
      85,     0,    80,    82,    81,    85,    85
};

/* YYPGOTO[NTERM-NUM].  */
static const yytype_int16 yypgoto[] =
{
    -280,  -280,     2,   375,    10,  -147,  -146,   380,    -1,   384,
     390,   483,   608,   679,   644,   -42,   150,   716,    46,    16,
      27,    96,   107,   -28,  -145,  -119,   358,  -279,   349
};

/* YYDEFGOTO[NTERM-NUM].  */
static const yytype_int16 yydefgoto[] =
{
       0,     3,    58,   200,   150,    59,    65,    66,   201,   202,
     203,   204,   205,   206,    81,    82,    84,   207,    98,   208,
     153,   154,   155,   287,    99,   100,   101,   111,   112
};

/* YYTABLE[YYPACT[STATE-NUM]] -- What to do in state STATE-NUM.  If
   positive, shift that token.  If negative, reduce the rule whose
   number is the opposite.  If YYTABLE_NINF, syntax error.  */
static const yytype_int16 yytable[] =
{
      77,    44,   305,    13,   307,   -35,   378,    89,   269,   137,
     312,    15,   382,   290,   -75,   102,   121,    60,    52,   103,
     270,   271,   285,    39,    40,    94,    70,    74,   -75,    53,
      61,    62,    63,   -75,   104,   286,   313,    67,   -90,   288,
      76,   118,    80,    71,   110,   228,   228,   255,    51,   -94,
      77,    94,    64,   -94,     4,     5,     6,     7,     8,   181,
       9,    10,   235,   235,   262,    79,   109,   293,   108,   -65,
      97,   272,   126,   113,   132,   127,   284,   383,   133,   -91,
     -76,   266,   273,    71,   -73,   -46,   433,   -73,   285,   123,
     384,    11,    12,   393,   -76,   295,    90,   103,    54,   -76,
      96,   286,   105,   285,   441,   129,    71,   296,   297,    55,
      39,    40,   134,    72,    73,   294,   286,   -73,   291,    56,
     437,   -90,    74,   363,   103,   310,   365,   114,    75,   181,
     372,   292,   316,   139,    54,    76,   375,   323,   377,   366,
      91,   284,   272,   -74,   299,    55,   289,   383,   120,   364,
     267,   274,    60,   273,    92,   300,   373,   390,   327,    93,
     384,   268,   275,   117,   334,    61,    62,    63,     1,     2,
      97,   272,   136,    80,   298,   228,   228,   255,   119,   309,
     439,   266,   273,   391,   133,   338,   106,   306,   122,   107,
     181,   345,   235,   235,   262,    91,    86,   440,   383,    80,
     311,   133,   228,   228,   255,   -75,   125,   303,   -75,    92,
     -91,   384,   349,   324,    93,   288,   181,   401,   356,   235,
     235,   262,   274,   335,   301,   346,    80,    92,   124,   228,
     228,   255,    93,   275,   289,   302,   403,    92,   361,    92,
     357,   367,    93,   181,    93,   370,   235,   235,   262,   128,
     267,   274,   291,    80,    92,   -73,   228,   228,   255,    93,
     115,   268,   275,   116,    95,   292,   -65,   385,   395,   358,
     181,   -46,   388,   235,   235,   262,   264,   265,   445,    39,
      40,   310,   133,    97,   272,   398,   396,   380,   380,   381,
      97,   272,   360,   446,   266,   273,    60,   133,   369,    72,
      73,   266,   273,   400,   235,   235,   262,   402,   285,   130,
      62,    63,   290,   362,    75,   404,   405,    97,   272,   299,
     371,   286,   269,   406,   387,   318,   320,    78,   266,   273,
     300,   293,   361,   291,   270,   271,   -75,    39,    40,    37,
     367,   370,    39,    40,   408,   410,   292,   389,   126,   392,
     308,   397,   329,   331,   288,   -91,   409,   294,   385,   388,
     413,   267,   151,   267,   274,    39,    40,   274,   414,   418,
     267,   274,   268,   416,   268,   275,    14,    43,   275,   340,
     342,   268,   275,   289,   422,   411,    45,   126,   291,   149,
     432,   -76,    46,   301,   -91,   421,   424,   267,   274,   301,
      60,   292,    43,   288,   302,   417,   351,   353,   268,   275,
     302,    45,   426,    61,    62,    63,   290,    46,   174,   412,
     429,   227,   227,   254,   431,   435,   394,   175,   359,   107,
     229,   229,   256,   176,   443,   376,   230,   230,   257,   430,
     264,   283,    43,    39,    40,   434,   142,   143,   144,   145,
     146,    45,   147,   148,   314,   315,   368,    46,   399,   407,
     442,   116,   116,   285,   415,    43,   -46,   116,   270,    75,
     -46,    39,    40,   289,    45,   419,   286,   295,   149,   386,
      46,    57,   140,    11,    12,    47,   138,   131,   174,   296,
     297,   296,    39,    40,    39,    40,     0,   175,   142,   143,
     144,   145,   146,   176,   147,   148,   283,   383,   126,   365,
      47,   436,   325,   326,   -76,   -91,   -73,   -76,     0,   -73,
     384,   285,   366,   -73,   149,   -46,   177,    75,   -46,   231,
     231,   258,     0,   304,   286,    11,    12,     0,     0,   142,
     143,   144,   145,   146,   290,   147,   148,   420,     0,   174,
      47,   227,   227,   254,   423,     0,   126,   116,   175,   444,
     229,   229,   256,   -91,   176,     0,   230,   230,   257,   290,
       0,     0,   428,    47,   374,   174,    11,    12,   227,   227,
     254,     0,   336,   337,   175,     0,     0,   229,   229,   256,
     176,   285,     0,   230,   230,   257,   177,    75,   -46,   288,
     -46,   425,   174,     0,   286,   227,   227,   254,     0,   438,
      48,   175,   107,     0,   229,   229,   256,   176,     0,     0,
     230,   230,   257,   289,     0,   427,     0,     0,     0,   174,
       0,     0,   227,   227,   254,    48,     0,     0,   175,     0,
       0,   229,   229,   256,   176,     0,     0,   230,   230,   257,
       0,   178,     0,     0,   232,   232,   259,   177,   149,   231,
     231,   258,     0,   227,   227,   254,     0,     0,     0,     0,
       0,     0,   229,   229,   256,    48,     0,     0,   230,   230,
     257,    49,     0,   177,     0,     0,   231,   231,   258,    83,
      85,    87,    88,   263,     0,     0,     0,     0,    48,     0,
       0,   276,   277,   278,   279,   280,    49,   281,   282,     0,
     177,     0,     0,   231,   231,   258,     0,     0,    50,     0,
       0,   178,   179,     0,     0,   233,   233,   260,   142,   143,
     144,   145,   146,     0,   147,   148,     0,   177,    11,    12,
     231,   231,   258,    50,   365,     0,    49,     0,     0,     0,
       0,   -75,     0,     0,   -75,     0,     0,   366,   -75,   180,
       0,     0,   234,   234,   261,    11,    12,   365,     0,    49,
       0,   231,   231,   258,   -76,     0,     0,   -76,   347,   348,
     366,   -76,   178,    50,   232,   232,   259,   285,   -75,     0,
       0,   -75,   179,    75,   -46,     0,    74,   -46,     0,     0,
     286,     0,   -75,     0,     0,     0,    50,   -75,   178,    76,
       0,   232,   232,   259,     0,     0,     0,     0,     0,   317,
     319,   321,   322,   263,     0,     0,     0,     0,     0,   180,
       0,     0,     0,     0,     0,   178,     0,     0,   232,   232,
     259,     0,     0,     0,     0,     0,   328,   330,   332,   333,
     263,     0,     0,   179,     0,   233,   233,   260,     0,     0,
       0,     0,   178,     0,     0,   232,   232,   259,     0,     0,
       0,     0,     0,   339,   341,   343,   344,   263,     0,   179,
       0,     0,   233,   233,   260,     0,     0,     0,     0,     0,
     180,     0,   234,   234,   261,     0,   232,   232,   259,     0,
     350,   352,   354,   355,   263,     0,   179,     0,     0,   233,
     233,   260,     0,     0,     0,     0,   180,     0,     0,   234,
     234,   261,     0,     0,     0,     0,     0,     0,     0,     0,
       0,   -76,     0,   179,   -76,     0,   233,   233,   260,    74,
       0,     0,     0,   180,     0,   -76,   234,   234,   261,     0,
     -76,     0,    76,     0,     0,     0,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,     0,   233,   233,   260,
     180,     0,     0,   234,   234,   261,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
       0,     0,    -3,     0,   234,   234,   261,    16,    17,    18,
      19,     0,    20,    21,     0,    22,    23,    24,    25,    26,
      27,     0,     0,    28,    29,    30,    31,    32,    33,     0,
      34,     0,    35,    36,     0,    37,    38,     0,    39,    40,
       0,     0,     0,     0,   141,     0,     0,     0,     0,     0,
      41,    42,   156,   157,   158,   159,     0,   160,   161,     0,
     162,   163,   164,   165,    26,     0,     0,     0,   166,   167,
     168,   169,   170,   171,     0,   172,     0,   173,     0,     0,
     151,   152,     0,    39,    40,     0,     0,   -64,     0,   141,
       0,     0,     0,     0,     0,    41,    42,   182,   183,   184,
     185,     0,   186,   187,     0,   188,   189,   190,   191,    26,
       0,     0,     0,   192,   193,   194,   195,   196,   197,     0,
     198,     0,   199,     0,     0,   151,   152,     0,    39,    40,
       0,     0,     0,   -66,   141,     0,     0,     0,     0,     0,
      41,    42,   209,   210,   211,   212,     0,   213,   214,     0,
     215,   216,   217,   218,    26,     0,     0,     0,   219,   220,
     221,   222,   223,   224,     0,   225,     0,   226,     0,     0,
     151,   152,     0,    39,    40,     0,     0,     0,     0,   141,
       0,     0,     0,   -66,     0,    41,    42,   182,   183,   184,
     185,     0,   186,   187,     0,   188,   189,   190,   191,    26,
       0,     0,     0,   192,   193,   194,   195,   196,   197,     0,
     198,     0,   199,     0,     0,   151,   152,     0,    39,    40,
       0,     0,     0,   -64,   141,     0,     0,     0,     0,     0,
      41,    42,   182,   183,   184,   185,     0,   186,   187,     0,
     188,   189,   190,   191,    26,     0,     0,     0,   192,   193,
     194,   195,   196,   197,   135,   198,     0,   199,     0,     0,
     151,   152,     0,    39,    40,     0,     0,     0,     0,   141,
       0,     0,     0,     0,     0,    41,    42,   209,   210,   211,
     212,     0,   213,   214,     0,   215,   216,   217,   218,    26,
       0,     0,     0,   219,   220,   221,   222,   223,   224,   379,
     225,     0,   226,     0,     0,   151,   152,     0,    39,    40,
       0,     0,     0,     0,   141,     0,     0,     0,     0,     0,
      41,    42,    16,    17,    18,    19,     0,    68,    21,     0,
      22,    23,    24,    25,    26,     0,     0,     0,    69,    29,
      30,    31,    32,    33,     0,    34,     0,    35,     0,     0,
     151,   152,     0,    39,    40,     0,     0,     0,     0,   141,
       0,     0,     0,     0,     0,    41,    42,   209,   210,   211,
     212,     0,   213,   214,     0,   215,   216,   217,   218,    26,
       0,     0,     0,   219,   220,   221,   222,   223,   224,     0,
     225,     0,   226,     0,     0,   151,   152,     0,    39,    40,
       0,     0,     0,     0,   141,     0,     0,     0,     0,     0,
      41,    42,   236,   237,   238,   239,     0,   240,   241,     0,
     242,   243,   244,   245,    26,     0,     0,     0,   246,   247,
     248,   249,   250,   251,     0,   252,     0,   253,     0,     0,
     151,   152,     0,    39,    40,     0,     0,     0,     0,   141,
       0,     0,     0,     0,     0,    41,    42,   156,   157,   158,
     159,     0,   160,   161,     0,   162,   163,   164,   165,    26,
       0,     0,     0,   166,   167,   168,   169,   170,   171,     0,
     172,     0,   173,     0,     0,   151,   152,     0,    39,    40,
       0,     0,     0,     0,   141,     0,     0,     0,     0,     0,
      41,    42,   182,   183,   184,   185,     0,   186,   187,     0,
     188,   189,   190,   191,    26,     0,     0,     0,   192,   193,
     194,   195,   196,   197,     0,   198,     0,   199,     0,     0,
     151,   152,     0,    39,    40,     0,     0,     0,     0,   141,
       0,     0,     0,     0,     0,    41,    42
};

static const yytype_int16 yycheck[] =
{
      28,     2,   149,     1,   150,     0,   285,    49,    21,   128,
     155,     1,   291,    44,    29,    40,    47,     6,     2,    44,
      33,    34,    37,    36,    37,    53,    27,    37,    43,     2,
      19,    20,    21,    48,    45,    50,   155,    32,    51,    44,
      50,    46,    43,    27,    35,    46,    47,    48,     2,    40,
      78,    79,    41,    44,     5,     6,     7,     8,     9,    43,
      11,    12,    46,    47,    48,    38,    67,    95,    66,    40,
      54,    55,    44,    44,    40,    47,    66,    37,    44,    51,
      29,    54,    55,    67,    44,     0,   365,    47,    37,    90,
      50,    42,    43,    40,    43,    21,    32,    44,     2,    48,
      54,    50,    45,    37,   383,   103,    90,    33,    34,     2,
      36,    37,   113,    28,    29,   116,    50,    32,    37,     0,
      40,    47,    37,   268,    44,   153,    37,    40,    43,   113,
     275,    50,   174,   131,    38,    50,   283,   179,   284,    50,
      29,   131,   126,    32,   128,    38,    44,    37,    46,   268,
      54,    55,     6,   126,    43,   128,   275,   302,   200,    48,
      50,    54,    55,    41,   206,    19,    20,    21,     3,     4,
     154,   155,   126,   174,   128,   176,   177,   178,    46,   152,
      40,   154,   155,   302,    44,   227,    41,    41,    41,    44,
     174,   233,   176,   177,   178,    29,    46,    40,    37,   200,
     154,    44,   203,   204,   205,    44,    47,    44,    47,    43,
      47,    50,   254,    29,    48,    44,   200,    46,   260,   203,
     204,   205,   126,    29,   128,    29,   227,    43,    40,   230,
     231,   232,    48,   126,    44,   128,    46,    43,   266,    43,
      29,   269,    48,   227,    48,   273,   230,   231,   232,    51,
     154,   155,    37,   254,    43,    40,   257,   258,   259,    48,
      41,   154,   155,    44,    21,    50,    41,   295,    40,    44,
     254,     0,   300,   257,   258,   259,    33,    34,    40,    36,
      37,   309,    44,   267,   268,    40,    47,   288,   289,   290,
     274,   275,   265,    40,   267,   268,     6,    44,   271,    28,
      29,   274,   275,    41,   288,   289,   290,    46,    37,    19,
      20,    21,    44,   267,    43,    47,    41,   301,   302,   303,
     274,    50,    21,    40,   297,   175,   176,    21,   301,   302,
     303,   359,   360,    37,    33,    34,    40,    36,    37,    33,
     368,   369,    36,    37,    41,    46,    50,   301,    44,   303,
      21,    47,   202,   203,    44,    51,    46,   358,   386,   387,
      41,   265,    33,   267,   268,    36,    37,   271,    40,    46,
     274,   275,   265,    41,   267,   268,     1,     2,   271,   229,
     230,   274,   275,    44,    40,    46,     2,    44,    37,    14,
      47,    40,     2,   297,    51,    41,    41,   301,   302,   303,
       6,    50,    27,    44,   297,    46,   256,   257,   301,   302,
     303,    27,    46,    19,    20,    21,    44,    27,    43,    47,
      41,    46,    47,    48,    47,    47,    41,    43,    21,    44,
      46,    47,    48,    43,    47,    41,    46,    47,    48,    40,
      33,    66,    67,    36,    37,    40,     5,     6,     7,     8,
       9,    67,    11,    12,    28,    29,    21,    67,    41,    41,
      40,    44,    44,    37,    41,    90,    40,    44,    33,    43,
      44,    36,    37,    44,    90,    46,    50,    21,   103,    21,
      90,    40,   133,    42,    43,     2,   128,   107,   113,    33,
      34,    33,    36,    37,    36,    37,    -1,   113,     5,     6,
       7,     8,     9,   113,    11,    12,   131,    37,    44,    37,
      27,    47,    28,    29,    44,    51,    44,    47,    -1,    47,
      50,    37,    50,    51,   149,    41,    43,    43,    44,    46,
      47,    48,    -1,    40,    50,    42,    43,    -1,    -1,     5,
       6,     7,     8,     9,    44,    11,    12,    47,    -1,   174,
      67,   176,   177,   178,    41,    -1,    44,    44,   174,    47,
     176,   177,   178,    51,   174,    -1,   176,   177,   178,    44,
      -1,    -1,    47,    90,    40,   200,    42,    43,   203,   204,
     205,    -1,    28,    29,   200,    -1,    -1,   203,   204,   205,
     200,    37,    -1,   203,   204,   205,   113,    43,    44,    44,
      46,    46,   227,    -1,    50,   230,   231,   232,    -1,    41,
       2,   227,    44,    -1,   230,   231,   232,   227,    -1,    -1,
     230,   231,   232,    44,    -1,    46,    -1,    -1,    -1,   254,
      -1,    -1,   257,   258,   259,    27,    -1,    -1,   254,    -1,
      -1,   257,   258,   259,   254,    -1,    -1,   257,   258,   259,
      -1,    43,    -1,    -1,    46,    47,    48,   174,   283,   176,
     177,   178,    -1,   288,   289,   290,    -1,    -1,    -1,    -1,
      -1,    -1,   288,   289,   290,    67,    -1,    -1,   288,   289,
     290,     2,    -1,   200,    -1,    -1,   203,   204,   205,    45,
      46,    47,    48,    49,    -1,    -1,    -1,    -1,    90,    -1,
      -1,     5,     6,     7,     8,     9,    27,    11,    12,    -1,
     227,    -1,    -1,   230,   231,   232,    -1,    -1,     2,    -1,
      -1,   113,    43,    -1,    -1,    46,    47,    48,     5,     6,
       7,     8,     9,    -1,    11,    12,    -1,   254,    42,    43,
     257,   258,   259,    27,    37,    -1,    67,    -1,    -1,    -1,
      -1,    44,    -1,    -1,    47,    -1,    -1,    50,    51,    43,
      -1,    -1,    46,    47,    48,    42,    43,    37,    -1,    90,
      -1,   288,   289,   290,    44,    -1,    -1,    47,    28,    29,
      50,    51,   174,    67,   176,   177,   178,    37,    29,    -1,
      -1,    32,   113,    43,    44,    -1,    37,    47,    -1,    -1,
      50,    -1,    43,    -1,    -1,    -1,    90,    48,   200,    50,
      -1,   203,   204,   205,    -1,    -1,    -1,    -1,    -1,   175,
     176,   177,   178,   179,    -1,    -1,    -1,    -1,    -1,   113,
      -1,    -1,    -1,    -1,    -1,   227,    -1,    -1,   230,   231,
     232,    -1,    -1,    -1,    -1,    -1,   202,   203,   204,   205,
     206,    -1,    -1,   174,    -1,   176,   177,   178,    -1,    -1,
      -1,    -1,   254,    -1,    -1,   257,   258,   259,    -1,    -1,
      -1,    -1,    -1,   229,   230,   231,   232,   233,    -1,   200,
      -1,    -1,   203,   204,   205,    -1,    -1,    -1,    -1,    -1,
     174,    -1,   176,   177,   178,    -1,   288,   289,   290,    -1,
     256,   257,   258,   259,   260,    -1,   227,    -1,    -1,   230,
     231,   232,    -1,    -1,    -1,    -1,   200,    -1,    -1,   203,
     204,   205,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    29,    -1,   254,    32,    -1,   257,   258,   259,    37,
      -1,    -1,    -1,   227,    -1,    43,   230,   231,   232,    -1,
      48,    -1,    50,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,   288,   289,   290,
     254,    -1,    -1,   257,   258,   259,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,     0,    -1,   288,   289,   290,     5,     6,     7,
       8,    -1,    10,    11,    -1,    13,    14,    15,    16,    17,
      18,    -1,    -1,    21,    22,    23,    24,    25,    26,    -1,
      28,    -1,    30,    31,    -1,    33,    34,    -1,    36,    37,
      -1,    -1,    -1,    -1,    42,    -1,    -1,    -1,    -1,    -1,
      48,    49,     5,     6,     7,     8,    -1,    10,    11,    -1,
      13,    14,    15,    16,    17,    -1,    -1,    -1,    21,    22,
      23,    24,    25,    26,    -1,    28,    -1,    30,    -1,    -1,
      33,    34,    -1,    36,    37,    -1,    -1,    40,    -1,    42,
      -1,    -1,    -1,    -1,    -1,    48,    49,     5,     6,     7,
       8,    -1,    10,    11,    -1,    13,    14,    15,    16,    17,
      -1,    -1,    -1,    21,    22,    23,    24,    25,    26,    -1,
      28,    -1,    30,    -1,    -1,    33,    34,    -1,    36,    37,
      -1,    -1,    -1,    41,    42,    -1,    -1,    -1,    -1,    -1,
      48,    49,     5,     6,     7,     8,    -1,    10,    11,    -1,
      13,    14,    15,    16,    17,    -1,    -1,    -1,    21,    22,
      23,    24,    25,    26,    -1,    28,    -1,    30,    -1,    -1,
      33,    34,    -1,    36,    37,    -1,    -1,    -1,    -1,    42,
      -1,    -1,    -1,    46,    -1,    48,    49,     5,     6,     7,
       8,    -1,    10,    11,    -1,    13,    14,    15,    16,    17,
      -1,    -1,    -1,    21,    22,    23,    24,    25,    26,    -1,
      28,    -1,    30,    -1,    -1,    33,    34,    -1,    36,    37,
      -1,    -1,    -1,    41,    42,    -1,    -1,    -1,    -1,    -1,
      48,    49,     5,     6,     7,     8,    -1,    10,    11,    -1,
      13,    14,    15,    16,    17,    -1,    -1,    -1,    21,    22,
      23,    24,    25,    26,    27,    28,    -1,    30,    -1,    -1,
      33,    34,    -1,    36,    37,    -1,    -1,    -1,    -1,    42,
      -1,    -1,    -1,    -1,    -1,    48,    49,     5,     6,     7,
       8,    -1,    10,    11,    -1,    13,    14,    15,    16,    17,
      -1,    -1,    -1,    21,    22,    23,    24,    25,    26,    27,
      28,    -1,    30,    -1,    -1,    33,    34,    -1,    36,    37,
      -1,    -1,    -1,    -1,    42,    -1,    -1,    -1,    -1,    -1,
      48,    49,     5,     6,     7,     8,    -1,    10,    11,    -1,
      13,    14,    15,    16,    17,    -1,    -1,    -1,    21,    22,
      23,    24,    25,    26,    -1,    28,    -1,    30,    -1,    -1,
      33,    34,    -1,    36,    37,    -1,    -1,    -1,    -1,    42,
      -1,    -1,    -1,    -1,    -1,    48,    49,     5,     6,     7,
       8,    -1,    10,    11,    -1,    13,    14,    15,    16,    17,
      -1,    -1,    -1,    21,    22,    23,    24,    25,    26,    -1,
      28,    -1,    30,    -1,    -1,    33,    34,    -1,    36,    37,
      -1,    -1,    -1,    -1,    42,    -1,    -1,    -1,    -1,    -1,
      48,    49,     5,     6,     7,     8,    -1,    10,    11,    -1,
      13,    14,    15,    16,    17,    -1,    -1,    -1,    21,    22,
      23,    24,    25,    26,    -1,    28,    -1,    30,    -1,    -1,
      33,    34,    -1,    36,    37,    -1,    -1,    -1,    -1,    42,
      -1,    -1,    -1,    -1,    -1,    48,    49,     5,     6,     7,
       8,    -1,    10,    11,    -1,    13,    14,    15,    16,    17,
      -1,    -1,    -1,    21,    22,    23,    24,    25,    26,    -1,
      28,    -1,    30,    -1,    -1,    33,    34,    -1,    36,    37,
      -1,    -1,    -1,    -1,    42,    -1,    -1,    -1,    -1,    -1,
      48,    49,     5,     6,     7,     8,    -1,    10,    11,    -1,
      13,    14,    15,    16,    17,    -1,    -1,    -1,    21,    22,
      23,    24,    25,    26,    -1,    28,    -1,    30,    -1,    -1,
      33,    34,    -1,    36,    37,    -1,    -1,    -1,    -1,    42,
      -1,    -1,    -1,    -1,    -1,    48,    49
};

/* YYSTOS[STATE-NUM] -- The symbol kind of the accessing symbol of
   state STATE-NUM.  */
static const yytype_int8 yystos[] =
{
       0,     3,     4,    53,     5,     6,     7,     8,     9,    11,
      12,    42,    43,    54,    55,    56,     5,     6,     7,     8,
      10,    11,    13,    14,    15,    16,    17,    18,    21,    22,
      23,    24,    25,    26,    28,    30,    31,    33,    34,    36,
      37,    48,    49,    55,    60,    61,    62,    63,    64,    65,
      69,    70,    71,    72,    73,    74,     0,    40,    54,    57,
       6,    19,    20,    21,    41,    58,    59,    32,    10,    21,
      60,    71,    28,    29,    37,    43,    50,    75,    21,    72,
      60,    66,    67,    66,    68,    66,    68,    66,    66,    67,
      32,    29,    43,    48,    75,    21,    70,    71,    70,    76,
      77,    78,    40,    44,    45,    45,    41,    44,    54,    60,
      35,    79,    80,    44,    40,    41,    44,    41,    46,    46,
      46,    47,    41,    60,    40,    47,    44,    47,    51,    54,
      19,    59,    40,    44,    60,    27,    70,    77,    78,    54,
      80,    42,     5,     6,     7,     8,     9,    11,    12,    55,
      56,    33,    34,    72,    73,    74,     5,     6,     7,     8,
      10,    11,    13,    14,    15,    16,    21,    22,    23,    24,
      25,    26,    28,    30,    55,    61,    62,    63,    64,    65,
      69,    71,     5,     6,     7,     8,    10,    11,    13,    14,
      15,    16,    21,    22,    23,    24,    25,    26,    28,    30,
      55,    60,    61,    62,    63,    64,    65,    69,    71,     5,
       6,     7,     8,    10,    11,    13,    14,    15,    16,    21,
      22,    23,    24,    25,    26,    28,    30,    55,    60,    61,
      62,    63,    64,    65,    69,    71,     5,     6,     7,     8,
      10,    11,    13,    14,    15,    16,    21,    22,    23,    24,
      25,    26,    28,    30,    55,    60,    61,    62,    63,    64,
      65,    69,    71,    66,    33,    34,    72,    73,    74,    21,
      33,    34,    71,    72,    73,    74,     5,     6,     7,     8,
       9,    11,    12,    55,    56,    37,    50,    75,    44,    44,
      44,    37,    50,    75,    60,    21,    33,    34,    70,    71,
      72,    73,    74,    44,    40,    57,    41,    58,    21,    72,
      75,    70,    76,    77,    28,    29,    67,    66,    68,    66,
      68,    66,    66,    67,    29,    28,    29,    67,    66,    68,
      66,    68,    66,    66,    67,    29,    28,    29,    67,    66,
      68,    66,    68,    66,    66,    67,    29,    28,    29,    67,
      66,    68,    66,    68,    66,    66,    67,    29,    44,    21,
      72,    75,    70,    76,    77,    37,    50,    75,    21,    72,
      75,    70,    76,    77,    40,    57,    41,    58,    79,    27,
      60,    60,    79,    37,    50,    75,    21,    72,    75,    70,
      76,    77,    70,    40,    41,    40,    47,    47,    40,    41,
      41,    46,    46,    46,    47,    41,    40,    41,    41,    46,
      46,    46,    47,    41,    40,    41,    41,    46,    46,    46,
      47,    41,    40,    41,    41,    46,    46,    46,    47,    41,
      40,    47,    47,    79,    40,    47,    47,    40,    41,    40,
      40,    79,    40,    47,    47,    40,    40
};

/* YYR1[RULE-NUM] -- Symbol kind of the left-hand side of rule RULE-NUM.  */
static const yytype_int8 yyr1[] =
{
       0,    52,    53,    53,    53,    53,    53,    53,    53,    54,
      54,    54,    54,    54,    54,    54,    54,    54,    54,    54,
      55,    56,    57,    57,    58,    58,    58,    58,    59,    59,
      59,    60,    60,    60,    60,    60,    60,    60,    60,    60,
      60,    60,    60,    60,    60,    60,    60,    60,    60,    60,
      60,    60,    60,    60,    60,    60,    61,    61,    62,    63,
      64,    65,    66,    66,    67,    67,    68,    68,    69,    69,
      69,    69,    69,    70,    70,    71,    71,    72,    72,    72,
      72,    72,    72,    73,    74,    75,    75,    76,    77,    77,
      78,    78,    79,    79,    80,    80
};

/* YYR2[RULE-NUM] -- Number of symbols on the right-hand side of rule RULE-NUM.  */
static const yytype_int8 yyr2[] =
{
       0,     2,     2,     1,     2,     3,     4,     4,     2,     1,
       1,     1,     1,     1,     1,     1,     2,     3,     2,     3,
       1,     1,     1,     3,     1,     2,     3,     4,     1,     2,
       2,     1,     1,     1,     1,     1,     1,     1,     1,     1,
       1,     1,     1,     1,     1,     1,     1,     3,     3,     3,
       3,     3,     3,     3,     3,     1,     1,     2,     2,     1,
       1,     2,     1,     3,     0,     1,     0,     3,     1,     1,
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
{ yychar = reader->run.steve ? T_AS_STEVE : T_AS_JSON; }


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

  case 8: /* text: AS_STEVE "ERROR and the rest of the text"  */
                                        { DO(refuse_remote_error(reader)); }
    break;

  case 9: /* json: "NUMBER or a run that starts with one"  */
                                        { DO(add_run(reader)); }
    break;

  case 10: /* json: "STRING or a run that starts with one"  */
                                        { DO(add_run(reader)); }
    break;

  case 11: /* json: "TRUE or a run that starts with it"  */
                                        { DO(add_run(reader)); }
    break;

  case 12: /* json: "FALSE or a run that starts with it"  */
                                        { DO(add_run(reader)); }
    break;

  case 13: /* json: "NULL or a run that starts with it"  */
                                        { DO(add_run(reader)); }
    break;

  case 14: /* json: "[ scalars ], once or more"  */
                                        { DO(add_rows(reader)); }
    break;

  case 15: /* json: "[ ] with nothing between"  */
                                        { DO(add_empty_array(reader)); }
    break;

  case 16: /* json: open_list ']'  */
                                        { DO(close_container(reader)); }
    break;

  case 17: /* json: open_list json_values ']'  */
                                        { DO(close_container(reader)); }
    break;

  case 18: /* json: open_object '}'  */
                                        { DO(close_container(reader)); }
    break;

  case 19: /* json: open_object members '}'  */
                                        { DO(close_container(reader)); }
    break;

  case 20: /* open_list: '['  */
                                        { DO(open_array(reader)); }
    break;

  case 21: /* open_object: '{'  */
                                        { DO(open_object(reader)); }
    break;

  case 24: /* members: "STRING ':' scalar, once or more"  */
                                        { DO(add_run(reader)); }
    break;

  case 26: /* members: members ',' "STRING ':' scalar, once or more"  */
                                        { DO(add_run(reader)); }
    break;

  case 28: /* key: "STRING ':', perhaps after MEMBERS"  */
                                        { DO(add_run(reader)); }
    break;

  case 29: /* key: "NAME such as Shot or math.sin" ':'  */
                                        { DO(add_bare_key(reader, yyvsp[-1])); }
    break;

  case 31: /* value: "NUMBER or a run that starts with one"  */
                                        { DO(add_run(reader)); }
    break;

  case 32: /* value: "STRING or a run that starts with one"  */
                                        { DO(add_run(reader)); }
    break;

  case 33: /* value: "TRUE or a run that starts with it"  */
                                        { DO(add_run(reader)); }
    break;

  case 34: /* value: "FALSE or a run that starts with it"  */
                                        { DO(add_run(reader)); }
    break;

  case 35: /* value: "NIL or void, or a run that starts with either"  */
                                        { DO(add_run(reader)); }
    break;

  case 36: /* value: "[ scalars ], once or more"  */
                                        { DO(add_rows(reader)); }
    break;

  case 37: /* value: "( scalars ), once or more"  */
                                        { DO(add_steve_rows(reader)); }
    break;

  case 38: /* value: "< scalars >, once or more"  */
                                        { DO(add_steve_rows(reader)); }
    break;

  case 39: /* value: "NAME with dimensions and { scalars }, once or more"  */
                                        { DO(add_steve_rows(reader)); }
    break;

  case 40: /* value: "NAME { scalars }, once or more"  */
                                        { DO(add_struct_rows(reader, yyvsp[0])); }
    break;

  case 41: /* value: "CHAR such as 'a'"  */
                                        { DO(add_character(reader)); }
    break;

  case 42: /* value: "REGEX which is a string and then r"  */
                                        { DO(add_regex(reader)); }
    break;

  case 43: /* value: "EXCEPTION which is exception: and a string"  */
                                        { DO(add_exception(reader)); }
    break;

  case 44: /* value: "OPAQUE such as <#runtime.symbol int 0x7f00>"  */
                                        { DO(add_opaque(reader)); }
    break;

  case 45: /* value: "LAMBDA with its signature and body"  */
                                        { DO(add_lambda(reader)); }
    break;

  case 46: /* value: "NAME such as Shot or math.sin"  */
                                        { DO(add_tag(reader, yyvsp[0])); }
    break;

  case 47: /* value: open_array values '}'  */
                                        { DO(close_container(reader)); }
    break;

  case 48: /* value: open_array none_or_cut '}'  */
                                        { DO(close_container(reader)); }
    break;

  case 49: /* value: open_angled_array values '>'  */
                                        { DO(close_container(reader)); }
    break;

  case 50: /* value: open_angled_array none_or_cut '>'  */
                                        { DO(close_container(reader)); }
    break;

  case 51: /* value: open_vector values '>'  */
                                        { DO(close_container(reader)); }
    break;

  case 52: /* value: open_tuple values ')'  */
                                        { DO(close_container(reader)); }
    break;

  case 53: /* value: open_list any_values ']'  */
                                        { DO(close_container(reader)); }
    break;

  case 54: /* value: open_struct any_values '}'  */
                                        { DO(close_container(reader)); }
    break;

  case 55: /* value: printed_before  */
                                        { DO(add_repeated(reader)); }
    break;

  case 56: /* open_array: "NAME with dimensions, and {"  */
                                        { DO(open_steve_array(reader)); }
    break;

  case 57: /* open_array: compound_type '{'  */
                                        { DO(open_steve_array(reader)); }
    break;

  case 58: /* open_angled_array: compound_type '<'  */
                                        { DO(open_steve_array(reader)); }
    break;

  case 59: /* open_vector: '<'  */
                                        { DO(open_steve_array(reader)); }
    break;

  case 60: /* open_tuple: '('  */
                                        { DO(open_steve_array(reader)); }
    break;

  case 61: /* open_struct: "NAME such as Shot or math.sin" '{'  */
                                        { DO(open_struct(reader, yyvsp[-1])); }
    break;

  case 67: /* none_or_cut: values ',' "TRUNCATED for ...truncated..."  */
                                        { DO(allow_truncation(reader)); }
    break;

  case 80: /* built_type: open_list_type type ']'  */
                                        { leave_type(reader); }
    break;

  case 81: /* built_type: open_type_group types ')'  */
                                        { leave_type(reader); }
    break;

  case 82: /* built_type: open_type_group signature ')'  */
                                        { leave_type(reader); }
    break;

  case 83: /* open_list_type: "[ in a type"  */
                                        { DO(enter_type(reader)); }
    break;

  case 84: /* open_type_group: "( in a type"  */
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

bool parser_run(Reader *reader) { return yyparse(reader, reader->scanner) == 0; }

int parser_symbol(int token_kind) { return YYTRANSLATE(token_kind); }
bool parser_is_lexical(int symbol) { return symbol == YYSYMBOL_UNKNOWN; }

Span parser_symbol_name(int symbol) {
  const char *name = yysymbol_name((yysymbol_kind_t)symbol);
  if (*name == '\'')
    return (Span){name + 1, name + 2};
  return (Span){name, name + strcspn(name, " ")};
}
