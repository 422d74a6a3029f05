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
  YYSYMBOL_TUPLE_ROWS = 12,                /* "( scalars ), once or more"  */
  YYSYMBOL_VECTOR_ROWS = 13,               /* "< scalars >, once or more"  */
  YYSYMBOL_ARRAY_ROWS = 14,                /* "NAME[] { scalars }, once or more"  */
  YYSYMBOL_STRUCT_ROWS = 15,               /* "NAME { scalars }, once or more"  */
  YYSYMBOL_TYPE_AND_ARROW = 16,            /* "NAME => or NAME[] =>"  */
  YYSYMBOL_MEMBERS = 17,                   /* "STRING ':' scalar, once or more"  */
  YYSYMBOL_KEY = 18,                       /* "STRING ':', perhaps after MEMBERS"  */
  YYSYMBOL_NAME = 19,                      /* "NAME such as Shot or math.sin"  */
  YYSYMBOL_CHAR = 20,                      /* "CHAR such as 'a'"  */
  YYSYMBOL_REGEX = 21,                     /* "REGEX which is a string and then r"  */
  YYSYMBOL_EXCEPTION = 22,                 /* "EXCEPTION which is exception: and a string"  */
  YYSYMBOL_OPAQUE = 23,                    /* "OPAQUE such as <#runtime.symbol int 0x7f00>"  */
  YYSYMBOL_LAMBDA = 24,                    /* "LAMBDA with its signature and body"  */
  YYSYMBOL_TRUNCATED = 25,                 /* "TRUNCATED for ...truncated..."  */
  YYSYMBOL_REPEATED = 26,                  /* "REPEATED for ...ad infinitum..."  */
  YYSYMBOL_REPEATED_BRACES = 27,           /* "{ ...ad infinitum... }"  */
  YYSYMBOL_REPEATED_TUPLE = 28,            /* "( ...ad infinitum... )"  */
  YYSYMBOL_REMOTE_ERROR = 29,              /* "ERROR and the rest of the text"  */
  YYSYMBOL_ARROW = 30,                     /* "=>"  */
  YYSYMBOL_ARRAY_TYPE = 31,                /* "NAME with dimensions, such as float[4,4]"  */
  YYSYMBOL_VECTOR = 32,                    /* "NAME vector, before a type"  */
  YYSYMBOL_SIZE = 33,                      /* "NUMBER of items"  */
  YYSYMBOL_TYPE_PAREN = 34,                /* "( in a type"  */
  YYSYMBOL_TYPE_BRACKET = 35,              /* "[ in a type"  */
  YYSYMBOL_WORD = 36,                      /* "WORD that can be no value, such as a lone tru"  */
  YYSYMBOL_UNKNOWN = 37,                   /* "UNKNOWN text"  */
  YYSYMBOL_38_ = 38,                       /* ']'  */
  YYSYMBOL_39_ = 39,                       /* '}'  */
  YYSYMBOL_40_ = 40,                       /* '['  */
  YYSYMBOL_41_ = 41,                       /* '{'  */
  YYSYMBOL_42_ = 42,                       /* ','  */
  YYSYMBOL_43_ = 43,                       /* ':'  */
  YYSYMBOL_44_ = 44,                       /* '>'  */
  YYSYMBOL_45_ = 45,                       /* ')'  */
  YYSYMBOL_46_ = 46,                       /* '<'  */
  YYSYMBOL_47_ = 47,                       /* '('  */
  YYSYMBOL_48_ = 48,                       /* '&'  */
  YYSYMBOL_49_ = 49,                       /* ';'  */
  YYSYMBOL_YYACCEPT = 50,                  /* $accept  */
  YYSYMBOL_text = 51,                      /* text  */
  YYSYMBOL_json = 52,                      /* json  */
  YYSYMBOL_open_list = 53,                 /* open_list  */
  YYSYMBOL_open_object = 54,               /* open_object  */
  YYSYMBOL_json_values = 55,               /* json_values  */
  YYSYMBOL_members = 56,                   /* members  */
  YYSYMBOL_member = 57,                    /* member  */
  YYSYMBOL_key = 58,                       /* key  */
  YYSYMBOL_reply = 59,                     /* reply  */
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
#define YYFINAL  55
/* YYLAST -- Last index in YYTABLE.  */
#define YYLAST   1549

/* YYNTOKENS -- Number of terminals.  */
#define YYNTOKENS  50
/* YYNNTS -- Number of nonterminals.  */
#define YYNNTS  31
/* YYNRULES -- Number of rules.  */
#define YYNRULES  94
/* YYNSTATES -- Number of states.  */
#define YYNSTATES  443

/* YYMAXUTOK -- Last valid token kind.  */
#define YYMAXUTOK   292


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
       2,     2,     2,     2,     2,     2,     2,     2,    48,     2,
      47,    45,     2,     2,    42,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,    43,    49,
      46,     2,    44,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,    40,     2,    38,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,     2,     2,     2,     2,     2,     2,     2,
       2,     2,     2,    41,     2,    39,     2,     2,     2,     2,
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
      35,    36,    37
};

#if STEVE_YYDEBUG
/* YYRLINE[YYN] -- Source line where rule number YYN was defined.  */
static const yytype_uint8 yyrline[] =
{
       0,    88,    88,    89,    95,    96,    97,    98,    99,   100,
     101,   102,   103,   104,   107,   108,   110,   110,   111,   111,
     114,   115,   119,   120,   121,   127,   128,   129,   130,   131,
     132,   136,   137,   138,   139,   140,   141,   142,   143,   144,
     145,   146,   147,   148,   149,   150,   151,   152,   153,   154,
     155,   156,   157,   158,   159,   160,   163,   164,   165,   166,
     167,   169,   169,   170,   170,   173,   174,   178,   179,   180,
     181,   182,   188,   189,   193,   194,   198,   199,   200,   201,
     202,   203,   206,   207,   210,   211,   214,   215,   215,   216,
     216,   217,   217,   218,   218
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
  "[ scalars ], once or more", "( scalars ), once or more",
  "< scalars >, once or more", "NAME[] { scalars }, once or more",
  "NAME { scalars }, once or more", "NAME => or NAME[] =>",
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
  "open_struct", "values", "any_values", "none_or_cut", "printed_before",
  "type", "compound_type", "built_type", "open_list_type",
  "open_type_group", "suffix", "signature", "types", "any_types",
  "dimensions", "dimension", YY_NULLPTR
  };
  return yy_sname[yysymbol];
}
#endif

#define YYPACT_NINF (-279)

#define yypact_value_is_default(Yyn) \
  ((Yyn) == YYPACT_NINF)

#define YYTABLE_NINF (-94)

#define yytable_value_is_error(Yyn) \
  0

/* YYPACT[STATE-NUM] -- Index in YYTABLE of the portion describing
   STATE-NUM.  */
static const yytype_int16 yypact[] =
{
     145,   439,  1029,    20,  -279,  -279,  -279,  -279,  -279,  -279,
    -279,  -279,  -279,   309,    15,  -279,  -279,  -279,  -279,     8,
    -279,  -279,  -279,  -279,  -279,  1330,    30,  -279,  -279,  -279,
    -279,  -279,  -279,  -279,  -279,  -279,   440,  -279,  -279,  -279,
    -279,  1072,  -279,  -279,  1115,  1158,  1373,  1416,  1201,  -279,
      11,    81,   115,   243,    71,  -279,  -279,  -279,   -27,     4,
    -279,  -279,    25,  -279,    28,  -279,   456,  1330,  -279,    50,
    -279,    -4,  -279,  -279,   209,  -279,  -279,  -279,   -19,   211,
    -279,     1,    66,   194,    49,    77,    85,   361,   260,    99,
    1330,  -279,  -279,  -279,  -279,   -21,   133,  -279,  -279,   134,
     113,   138,  -279,   479,  -279,  -279,  -279,   523,  -279,  -279,
    -279,    21,  -279,  1459,  -279,  -279,  1244,  -279,  -279,  -279,
    -279,  -279,  -279,  -279,  -279,  -279,   261,  -279,   112,  -279,
    -279,  -279,   209,  -279,  -279,  -279,   298,  -279,  -279,  -279,
    -279,  -279,  -279,  -279,  -279,  -279,   376,    75,  -279,   492,
     163,   243,    71,  -279,  -279,  -279,  -279,  -279,  -279,  -279,
    -279,  -279,  -279,   480,  -279,  -279,  -279,  -279,  -279,  -279,
    -279,  1072,  1115,  1158,  1373,  1416,  1201,  -279,   183,  -279,
    -279,  -279,  -279,  -279,  -279,  -279,  -279,  -279,  -279,   504,
    -279,  -279,  -279,  -279,  -279,  -279,  -279,  1072,  -279,  1115,
    1158,  1373,  1416,  1201,  -279,   189,  -279,  -279,  -279,  -279,
    -279,  -279,  -279,  -279,  -279,  -279,   553,  -279,  -279,  -279,
    -279,  -279,  -279,  -279,  1072,  -279,  1115,  1158,  1373,  1416,
    1201,  -279,   314,  -279,  -279,  -279,  -279,  -279,  -279,  -279,
    -279,  -279,  -279,   286,  -279,  -279,  -279,  -279,  -279,  -279,
    -279,  1072,  -279,  1115,  1158,  1373,  1416,  1201,  -279,   334,
     332,  -279,   516,    88,   243,    71,   554,  -279,   535,  -279,
     626,   243,    71,  -279,  -279,  -279,  -279,  -279,  -279,   432,
      78,   209,  -279,  -279,  1287,  1373,  1416,   209,  -279,  -279,
    -279,   -23,  -279,   622,  -279,  -279,    16,   243,    71,   335,
    -279,   127,  -279,   412,   -17,   454,  -279,   154,   152,   222,
    -279,  -279,   167,   427,   176,   511,   170,   592,   373,   181,
    -279,  -279,  -279,   196,   470,   204,   601,   205,   608,   468,
     221,  -279,  -279,  -279,   230,   519,   250,   637,   267,   647,
     517,   265,  -279,  -279,  -279,   295,   567,   307,   656,   352,
     657,   565,   319,  -279,  1502,     0,   387,  -279,   338,   366,
     227,   209,  -279,  -279,    39,   628,  -279,   388,   386,   258,
    -279,   165,  -279,   588,   175,  -279,  -279,  -279,   284,   209,
    -279,  -279,    51,    65,  -279,   404,   410,   449,  -279,  -279,
    -279,  -279,  -279,  -279,  -279,  -279,  -279,  -279,  -279,  -279,
    -279,  -279,  -279,  -279,  -279,  -279,  -279,  -279,  -279,  -279,
    -279,  -279,  -279,  -279,  -279,  -279,  -279,  -279,  -279,  -279,
    -279,  -279,  -279,  -279,  -279,  -279,  -279,  -279,  -279,   330,
    -279,  -279,  -279,  -279,  -279,  -279,  -279,   355,  -279,  -279,
    -279,  -279,  -279
};

/* YYDEFACT[STATE-NUM] -- Default reduction number in state STATE-NUM.
   Performed when YYTABLE does not specify something else to do.  Zero
   means the default is an error.  */
static const yytype_int8 yydefact[] =
{
       0,     0,     0,     0,     4,     5,     6,     7,     8,     9,
      14,    15,     2,     0,     0,    31,    32,    33,    34,     0,
      36,    37,    38,    39,    40,     0,     0,    41,    42,    43,
      44,    45,    67,    68,    30,    76,     0,    83,    82,    58,
      59,     0,     3,    26,     0,     0,     0,     0,     0,    55,
       0,     0,     0,     0,     0,     1,    10,    16,     0,     0,
      20,    22,     0,    12,     0,    18,     0,     0,    35,     0,
      28,     0,    69,    70,     0,    60,    85,    77,     0,     0,
      61,     0,     0,     0,     0,     0,     0,     0,     0,     0,
       0,    71,    56,    57,    78,     0,     0,    73,    87,     0,
       0,     0,    11,     0,    24,    23,    13,     0,    21,    29,
      94,     0,    91,     0,    53,    47,     0,    48,    49,    50,
      51,    52,    54,    27,    79,    81,     0,    80,     0,    17,
      19,    84,     0,    62,    66,    88,     0,    86,    92,    14,
       4,     5,     6,     7,     8,     9,     0,     0,    76,     0,
       0,     0,     0,    31,    32,    33,    34,    35,    36,    37,
      38,    39,    40,     0,    41,    42,    43,    44,    45,    67,
      68,     0,     0,     0,     0,     0,     0,    55,     0,    31,
      32,    33,    34,    35,    36,    37,    38,    39,    40,     0,
      41,    42,    43,    44,    45,    67,    68,     0,    61,     0,
       0,     0,     0,     0,    55,     0,    31,    32,    33,    34,
      35,    36,    37,    38,    39,    40,     0,    41,    42,    43,
      44,    45,    67,    68,     0,    61,     0,     0,     0,     0,
       0,    55,     0,    31,    32,    33,    34,    35,    36,    37,
      38,    39,    40,     0,    41,    42,    43,    44,    45,    67,
      68,     0,    61,     0,     0,     0,     0,     0,    55,     0,
       0,    76,     0,     0,     0,     0,     0,    76,     0,    73,
       0,     0,     0,     4,     5,     6,     7,     8,     9,     0,
       0,     0,    85,    77,     0,     0,     0,     0,    85,    77,
      62,     0,    76,     0,    87,    73,     0,     0,     0,     0,
      10,     0,    12,     0,     0,     0,    78,     0,     0,     0,
      69,    70,     0,     0,     0,     0,     0,     0,     0,     0,
      71,    69,    70,     0,     0,     0,     0,     0,     0,     0,
       0,    71,    69,    70,     0,     0,     0,     0,     0,     0,
       0,     0,    71,    69,    70,     0,     0,     0,     0,     0,
       0,     0,     0,    71,     0,     0,     0,    78,     0,     0,
       0,     0,    85,    77,     0,     0,    78,     0,     0,     0,
      10,     0,    12,     0,     0,    66,    62,    62,     0,     0,
      85,    77,     0,     0,    78,     0,     0,     0,    88,    11,
      13,    79,    81,    80,    53,    47,    48,    49,    50,    51,
      52,    54,    53,    47,    48,    49,    50,    51,    52,    54,
      53,    47,    48,    49,    50,    51,    52,    54,    53,    47,
      48,    49,    50,    51,    52,    54,    79,    81,    80,     0,
      79,    81,    80,    11,    13,    84,    84,     0,    79,    81,
      80,    84,    84
};

/* YYPGOTO[NTERM-NUM].  */
static const yytype_int16 yypgoto[] =
{
    -279,  -279,     6,   411,     9,  -144,  -141,   342,  -279,  -279,
      -1,   363,   458,   531,   579,   678,   751,   -12,   -32,   747,
       2,   135,    26,    80,   130,   -26,  -147,   -79,   340,  -278,
     350
};

/* YYDEFGOTO[NTERM-NUM].  */
static const yytype_int16 yydefgoto[] =
{
       0,     3,    57,   197,   147,    58,    64,    65,    66,    42,
     198,   199,   200,   201,   202,   203,    81,    82,    84,   204,
      98,   205,   150,   151,   152,   283,    99,   100,   101,   111,
     112
};

/* YYTABLE[YYPACT[STATE-NUM]] -- What to do in state STATE-NUM.  If
   positive, shift that token.  If negative, reduce the rule whose
   number is the opposite.  If YYTABLE_NINF, syntax error.  */
static const yytype_int16 yytable[] =
{
      77,    43,   301,   374,    50,   308,   303,    12,   -35,   378,
      14,   102,   379,    86,   287,   103,    74,   -72,   281,   -72,
      55,    59,   -72,    91,    70,   380,    94,   288,    52,    76,
     -46,   282,    60,    61,    62,   287,    89,    92,    67,   -64,
      80,    90,    93,   113,   225,   225,   252,   104,   288,   136,
     -46,   379,    77,    94,    63,    96,    72,    73,   -74,   131,
     -72,   -74,    79,   132,   380,    74,   109,   106,   105,   289,
     107,    75,   108,   309,   361,   280,    72,    73,    76,   263,
     270,    59,    53,   429,    59,   281,   379,   362,   117,   123,
     266,    75,    60,    61,    62,    60,    61,    62,   282,   380,
     379,   437,   267,   268,   114,    37,    38,   -75,    91,   129,
     -75,   -73,   133,   380,   302,   290,    53,   372,   359,   284,
     -89,   118,    92,   287,   306,   368,   -74,    93,   135,   119,
     294,   291,    54,   264,   271,   371,   288,    51,   122,   373,
     314,   316,   -74,   292,   293,   -74,    37,    38,     1,     2,
      74,   386,   270,   307,   296,   126,   -74,   -89,   127,   312,
      71,   -74,   -90,    76,   319,   389,    54,   325,   327,   103,
      80,   124,   225,   225,   252,   305,   178,   263,   270,   125,
     232,   232,   259,   265,   272,   323,   360,   128,    97,   269,
     -74,   330,   391,   369,   336,   338,    80,   392,   281,   225,
     225,   252,    71,   433,   -74,   394,   271,   103,   297,   -74,
     320,   282,   334,   435,   398,   396,   331,   132,   341,   387,
     401,   347,   349,    80,    92,    71,   225,   225,   252,    93,
      92,   264,   271,   115,   402,    93,   116,   357,   -75,   345,
     363,   -75,   110,   404,   366,   352,    74,   -93,   178,   406,
      80,   -93,   -75,   225,   225,   252,   272,   -75,   298,    76,
     409,   269,    95,   295,   126,   381,   358,   393,   410,   126,
     384,   -90,   428,   367,   261,   262,   -90,    37,    38,   306,
     266,   265,   272,   376,   376,   377,    97,   269,   356,   412,
     263,   270,   267,   268,   365,    37,    38,   263,   270,   385,
     126,   388,   286,   432,   417,   121,   178,   -90,   232,   232,
     259,   414,   343,   344,   140,   141,   142,   143,   144,   383,
     145,   281,   436,   263,   270,   296,   132,    75,   -46,   289,
     357,   -46,   178,   418,   282,   232,   232,   259,   363,   366,
     299,   342,   264,   -90,   264,   271,   420,    56,   271,    10,
      11,   264,   271,   290,   291,    92,   381,   384,   425,   178,
      93,   353,   232,   232,   259,    44,   292,   293,   441,    37,
      38,   -64,   132,   297,   354,    92,   426,   264,   271,   297,
      93,   140,   141,   142,   143,   144,   178,   145,    44,   232,
     232,   259,   265,   442,   265,   272,   422,   132,   272,    97,
     269,   265,   272,   285,   172,   120,    97,   269,   226,   226,
     253,   427,    13,    41,   300,   286,    10,    11,   400,   232,
     232,   259,   287,   298,   146,   -75,   430,   265,   272,   298,
      44,   431,    97,   269,   295,   288,    41,   140,   141,   142,
     143,   144,   438,   145,     4,     5,     6,     7,     8,   130,
       9,   390,   171,    44,   107,   439,   224,   224,   251,    78,
      45,   273,   274,   275,   276,   277,   395,   278,   137,   116,
     370,    35,    10,    11,    37,    38,   172,   279,    41,    10,
      11,   -75,   138,    45,   140,   141,   142,   143,   144,   281,
     145,   126,     0,     0,   440,   -75,    10,    11,   -90,   173,
     -75,    41,   282,   227,   227,   254,   310,   311,     0,   403,
     286,   304,   116,   408,   146,   281,     0,     0,   -46,    10,
      11,    75,   -46,   148,   171,    45,    37,    38,   282,    59,
     321,   322,     0,    46,   172,   355,   226,   226,   253,   281,
      60,    61,    62,   -46,     0,    75,   -46,   261,    45,     0,
      37,    38,   282,   284,   364,   397,    46,   146,   411,   286,
     172,   116,   416,   226,   226,   253,   267,     0,     0,    37,
      38,   173,   174,     0,     0,     0,   228,   228,   255,   332,
     333,    47,   171,     0,   224,   224,   251,   172,   281,   361,
     226,   226,   253,     0,    75,   -46,   -72,   -46,    46,   -72,
       0,   282,   362,   -72,    47,     0,   419,   286,   171,   116,
     424,   224,   224,   251,   172,     0,     0,   226,   226,   253,
     175,    46,     0,     0,   229,   229,   256,   434,     0,   173,
     107,   227,   227,   254,   285,   171,   399,     0,   224,   224,
     251,   382,     0,   284,   174,   405,    47,   226,   226,   253,
     285,     0,   407,   292,     0,   173,    37,    38,   227,   227,
     254,   361,   171,   361,     0,   224,   224,   251,   -74,    47,
     -75,   -74,     0,   -75,   362,   -74,   362,   -75,     0,   284,
      48,   413,   173,     0,     0,   227,   227,   254,     0,   285,
     146,   415,   175,     0,     0,   224,   224,   251,   284,   285,
     421,   423,   174,    48,   228,   228,   255,     0,     0,   173,
       0,     0,   227,   227,   254,     0,     0,     0,     0,   176,
       0,     0,     0,   230,   230,   257,     0,     0,   174,     0,
       0,   228,   228,   255,     0,     0,     0,     0,     0,     0,
       0,     0,   227,   227,   254,    48,     0,     0,     0,    49,
     175,     0,   229,   229,   256,   174,     0,     0,   228,   228,
     255,     0,     0,     0,     0,     0,     0,     0,    48,     0,
       0,     0,    49,     0,     0,     0,   175,     0,     0,   229,
     229,   256,   174,     0,     0,   228,   228,   255,   177,     0,
       0,   176,   231,   231,   258,    83,    85,    87,    88,   260,
       0,     0,     0,   175,     0,     0,   229,   229,   256,     0,
       0,     0,     0,     0,    49,   228,   228,   255,     0,     0,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
     175,     0,     0,   229,   229,   256,     0,    49,     0,     0,
       0,     0,     0,     0,     0,     0,     0,     0,     0,   176,
       0,   230,   230,   257,     0,     0,     0,     0,     0,     0,
     177,     0,     0,   229,   229,   256,     0,     0,     0,     0,
       0,     0,     0,     0,     0,   176,     0,     0,   230,   230,
     257,     0,     0,     0,     0,     0,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
       0,     0,   176,     0,     0,   230,   230,   257,     0,     0,
       0,     0,     0,     0,     0,     0,     0,     0,   177,     0,
     231,   231,   258,   313,   315,   317,   318,   260,     0,   176,
       0,     0,   230,   230,   257,     0,     0,     0,     0,     0,
       0,     0,     0,     0,   177,     0,     0,   231,   231,   258,
     324,   326,   328,   329,   260,     0,     0,     0,     0,     0,
       0,     0,   230,   230,   257,     0,     0,     0,     0,     0,
       0,   177,     0,     0,   231,   231,   258,   335,   337,   339,
     340,   260,     0,     0,     0,     0,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,     0,     0,   177,     0,
       0,   231,   231,   258,   346,   348,   350,   351,   260,     0,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,     0,     0,     0,   -25,
       0,   231,   231,   258,    15,    16,    17,    18,     0,    19,
      20,    21,    22,    23,    24,    25,     0,     0,    26,    27,
      28,    29,    30,    31,     0,    32,     0,    33,    34,     0,
      35,    36,     0,    37,    38,     0,     0,     0,     0,   139,
       0,     0,     0,     0,     0,    39,    40,   153,   154,   155,
     156,     0,   157,   158,   159,   160,   161,   162,     0,     0,
       0,   163,   164,   165,   166,   167,   168,     0,   169,     0,
     170,     0,     0,   148,   149,     0,    37,    38,     0,     0,
     -63,     0,   139,     0,     0,     0,     0,     0,    39,    40,
     179,   180,   181,   182,     0,   183,   184,   185,   186,   187,
     188,     0,     0,     0,   189,   190,   191,   192,   193,   194,
       0,   195,     0,   196,     0,     0,   148,   149,     0,    37,
      38,     0,     0,     0,   -65,   139,     0,     0,     0,     0,
       0,    39,    40,   206,   207,   208,   209,     0,   210,   211,
     212,   213,   214,   215,     0,     0,     0,   216,   217,   218,
     219,   220,   221,     0,   222,     0,   223,     0,     0,   148,
     149,     0,    37,    38,     0,     0,     0,     0,   139,     0,
       0,     0,   -65,     0,    39,    40,   179,   180,   181,   182,
       0,   183,   184,   185,   186,   187,   188,     0,     0,     0,
     189,   190,   191,   192,   193,   194,     0,   195,     0,   196,
       0,     0,   148,   149,     0,    37,    38,     0,     0,     0,
     -63,   139,     0,     0,     0,     0,     0,    39,    40,   179,
     180,   181,   182,     0,   183,   184,   185,   186,   187,   188,
       0,     0,     0,   189,   190,   191,   192,   193,   194,   134,
     195,     0,   196,     0,     0,   148,   149,     0,    37,    38,
       0,     0,     0,     0,   139,     0,     0,     0,     0,     0,
      39,    40,   206,   207,   208,   209,     0,   210,   211,   212,
     213,   214,   215,     0,     0,     0,   216,   217,   218,   219,
     220,   221,   375,   222,     0,   223,     0,     0,   148,   149,
       0,    37,    38,     0,     0,     0,     0,   139,     0,     0,
       0,     0,     0,    39,    40,    15,    16,    17,    18,     0,
      68,    20,    21,    22,    23,    24,     0,     0,     0,    69,
      27,    28,    29,    30,    31,     0,    32,     0,    33,     0,
       0,   148,   149,     0,    37,    38,     0,     0,     0,     0,
     139,     0,     0,     0,     0,     0,    39,    40,   206,   207,
     208,   209,     0,   210,   211,   212,   213,   214,   215,     0,
       0,     0,   216,   217,   218,   219,   220,   221,     0,   222,
       0,   223,     0,     0,   148,   149,     0,    37,    38,     0,
       0,     0,     0,   139,     0,     0,     0,     0,     0,    39,
      40,   233,   234,   235,   236,     0,   237,   238,   239,   240,
     241,   242,     0,     0,     0,   243,   244,   245,   246,   247,
     248,     0,   249,     0,   250,     0,     0,   148,   149,     0,
      37,    38,     0,     0,     0,     0,   139,     0,     0,     0,
       0,     0,    39,    40,   153,   154,   155,   156,     0,   157,
     158,   159,   160,   161,   162,     0,     0,     0,   163,   164,
     165,   166,   167,   168,     0,   169,     0,   170,     0,     0,
     148,   149,     0,    37,    38,     0,     0,     0,     0,   139,
       0,     0,     0,     0,     0,    39,    40,   179,   180,   181,
     182,     0,   183,   184,   185,   186,   187,   188,     0,     0,
       0,   189,   190,   191,   192,   193,   194,     0,   195,     0,
     196,     0,     0,   148,   149,     0,    37,    38,     0,     0,
       0,     0,   139,     0,     0,     0,     0,     0,    39,    40
};

static const yytype_int16 yycheck[] =
{
      26,     2,   146,   281,     2,   152,   147,     1,     0,   287,
       1,    38,    35,    45,    35,    42,    35,    38,    35,    42,
       0,     6,    45,    27,    25,    48,    52,    48,     2,    48,
       0,    48,    17,    18,    19,    35,    48,    41,    30,    38,
      41,    30,    46,    42,    45,    46,    47,    43,    48,   128,
       0,    35,    78,    79,    39,    53,    26,    27,    42,    38,
      30,    45,    36,    42,    48,    35,    67,    39,    43,    95,
      42,    41,    66,   152,    35,    66,    26,    27,    48,    53,
      54,     6,     2,   361,     6,    35,    35,    48,    39,    90,
      19,    41,    17,    18,    19,    17,    18,    19,    48,    48,
      35,   379,    31,    32,    38,    34,    35,    42,    27,   103,
      45,    30,   113,    48,    39,   116,    36,    39,   265,    42,
      49,    44,    41,    35,   150,   272,    38,    46,   126,    44,
     128,    19,     2,    53,    54,   279,    48,     2,    39,   280,
     172,   173,    27,    31,    32,    30,    34,    35,     3,     4,
      35,   298,   126,   151,   128,    42,    41,    45,    45,   171,
      25,    46,    49,    48,   176,    38,    36,   199,   200,    42,
     171,    38,   173,   174,   175,   149,    41,   151,   152,    45,
      45,    46,    47,    53,    54,   197,   265,    49,    53,    54,
      27,   203,    38,   272,   226,   227,   197,    45,    35,   200,
     201,   202,    67,    38,    41,    38,   126,    42,   128,    46,
      27,    48,   224,    38,    44,    39,    27,    42,   230,   298,
      39,   253,   254,   224,    41,    90,   227,   228,   229,    46,
      41,   151,   152,    39,    38,    46,    42,   263,    27,   251,
     266,    30,    33,    39,   270,   257,    35,    38,   113,    44,
     251,    42,    41,   254,   255,   256,   126,    46,   128,    48,
      39,   126,    19,   128,    42,   291,   264,    45,    38,    42,
     296,    49,    45,   271,    31,    32,    49,    34,    35,   305,
      19,   151,   152,   284,   285,   286,   151,   152,   262,    39,
     264,   265,    31,    32,   268,    34,    35,   271,   272,   297,
      42,   299,    42,    45,    39,    45,   171,    49,   173,   174,
     175,    44,    26,    27,     5,     6,     7,     8,     9,   293,
      11,    35,    38,   297,   298,   299,    42,    41,    42,   355,
     356,    45,   197,    38,    48,   200,   201,   202,   364,   365,
      42,    27,   262,    45,   264,   265,    39,    38,   268,    40,
      41,   271,   272,   354,    19,    41,   382,   383,    39,   224,
      46,    27,   227,   228,   229,     2,    31,    32,    38,    34,
      35,    39,    42,   293,    42,    41,    38,   297,   298,   299,
      46,     5,     6,     7,     8,     9,   251,    11,    25,   254,
     255,   256,   262,    38,   264,   265,    44,    42,   268,   264,
     265,   271,   272,    42,    41,    44,   271,   272,    45,    46,
      47,    45,     1,     2,    38,    42,    40,    41,    45,   284,
     285,   286,    35,   293,    13,    38,    38,   297,   298,   299,
      67,    45,   297,   298,   299,    48,    25,     5,     6,     7,
       8,     9,    38,    11,     5,     6,     7,     8,     9,   107,
      11,    39,    41,    90,    42,    45,    45,    46,    47,    19,
       2,     5,     6,     7,     8,     9,    39,    11,   128,    42,
      38,    31,    40,    41,    34,    35,   113,    66,    67,    40,
      41,    27,   132,    25,     5,     6,     7,     8,     9,    35,
      11,    42,    -1,    -1,    45,    41,    40,    41,    49,    41,
      46,    90,    48,    45,    46,    47,    26,    27,    -1,    39,
      42,    19,    42,    45,   103,    35,    -1,    -1,    38,    40,
      41,    41,    42,    31,   113,    67,    34,    35,    48,     6,
      26,    27,    -1,     2,   171,    19,   173,   174,   175,    35,
      17,    18,    19,    39,    -1,    41,    42,    31,    90,    -1,
      34,    35,    48,    42,    19,    44,    25,   146,    39,    42,
     197,    42,    45,   200,   201,   202,    31,    -1,    -1,    34,
      35,   113,    41,    -1,    -1,    -1,    45,    46,    47,    26,
      27,     2,   171,    -1,   173,   174,   175,   224,    35,    35,
     227,   228,   229,    -1,    41,    42,    42,    44,    67,    45,
      -1,    48,    48,    49,    25,    -1,    39,    42,   197,    42,
      45,   200,   201,   202,   251,    -1,    -1,   254,   255,   256,
      41,    90,    -1,    -1,    45,    46,    47,    39,    -1,   171,
      42,   173,   174,   175,    42,   224,    44,    -1,   227,   228,
     229,    19,    -1,    42,   113,    44,    67,   284,   285,   286,
      42,    -1,    44,    31,    -1,   197,    34,    35,   200,   201,
     202,    35,   251,    35,    -1,   254,   255,   256,    42,    90,
      42,    45,    -1,    45,    48,    49,    48,    49,    -1,    42,
       2,    44,   224,    -1,    -1,   227,   228,   229,    -1,    42,
     279,    44,   113,    -1,    -1,   284,   285,   286,    42,    42,
      44,    44,   171,    25,   173,   174,   175,    -1,    -1,   251,
      -1,    -1,   254,   255,   256,    -1,    -1,    -1,    -1,    41,
      -1,    -1,    -1,    45,    46,    47,    -1,    -1,   197,    -1,
      -1,   200,   201,   202,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,   284,   285,   286,    67,    -1,    -1,    -1,     2,
     171,    -1,   173,   174,   175,   224,    -1,    -1,   227,   228,
     229,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    90,    -1,
      -1,    -1,    25,    -1,    -1,    -1,   197,    -1,    -1,   200,
     201,   202,   251,    -1,    -1,   254,   255,   256,    41,    -1,
      -1,   113,    45,    46,    47,    44,    45,    46,    47,    48,
      -1,    -1,    -1,   224,    -1,    -1,   227,   228,   229,    -1,
      -1,    -1,    -1,    -1,    67,   284,   285,   286,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
     251,    -1,    -1,   254,   255,   256,    -1,    90,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,   171,
      -1,   173,   174,   175,    -1,    -1,    -1,    -1,    -1,    -1,
     113,    -1,    -1,   284,   285,   286,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,   197,    -1,    -1,   200,   201,
     202,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,   224,    -1,    -1,   227,   228,   229,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,   171,    -1,
     173,   174,   175,   172,   173,   174,   175,   176,    -1,   251,
      -1,    -1,   254,   255,   256,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,   197,    -1,    -1,   200,   201,   202,
     199,   200,   201,   202,   203,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,   284,   285,   286,    -1,    -1,    -1,    -1,    -1,
      -1,   224,    -1,    -1,   227,   228,   229,   226,   227,   228,
     229,   230,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,   251,    -1,
      -1,   254,   255,   256,   253,   254,   255,   256,   257,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,     0,
      -1,   284,   285,   286,     5,     6,     7,     8,    -1,    10,
      11,    12,    13,    14,    15,    16,    -1,    -1,    19,    20,
      21,    22,    23,    24,    -1,    26,    -1,    28,    29,    -1,
      31,    32,    -1,    34,    35,    -1,    -1,    -1,    -1,    40,
      -1,    -1,    -1,    -1,    -1,    46,    47,     5,     6,     7,
       8,    -1,    10,    11,    12,    13,    14,    15,    -1,    -1,
      -1,    19,    20,    21,    22,    23,    24,    -1,    26,    -1,
      28,    -1,    -1,    31,    32,    -1,    34,    35,    -1,    -1,
      38,    -1,    40,    -1,    -1,    -1,    -1,    -1,    46,    47,
       5,     6,     7,     8,    -1,    10,    11,    12,    13,    14,
      15,    -1,    -1,    -1,    19,    20,    21,    22,    23,    24,
      -1,    26,    -1,    28,    -1,    -1,    31,    32,    -1,    34,
      35,    -1,    -1,    -1,    39,    40,    -1,    -1,    -1,    -1,
      -1,    46,    47,     5,     6,     7,     8,    -1,    10,    11,
      12,    13,    14,    15,    -1,    -1,    -1,    19,    20,    21,
      22,    23,    24,    -1,    26,    -1,    28,    -1,    -1,    31,
      32,    -1,    34,    35,    -1,    -1,    -1,    -1,    40,    -1,
      -1,    -1,    44,    -1,    46,    47,     5,     6,     7,     8,
      -1,    10,    11,    12,    13,    14,    15,    -1,    -1,    -1,
      19,    20,    21,    22,    23,    24,    -1,    26,    -1,    28,
      -1,    -1,    31,    32,    -1,    34,    35,    -1,    -1,    -1,
      39,    40,    -1,    -1,    -1,    -1,    -1,    46,    47,     5,
       6,     7,     8,    -1,    10,    11,    12,    13,    14,    15,
      -1,    -1,    -1,    19,    20,    21,    22,    23,    24,    25,
      26,    -1,    28,    -1,    -1,    31,    32,    -1,    34,    35,
      -1,    -1,    -1,    -1,    40,    -1,    -1,    -1,    -1,    -1,
      46,    47,     5,     6,     7,     8,    -1,    10,    11,    12,
      13,    14,    15,    -1,    -1,    -1,    19,    20,    21,    22,
      23,    24,    25,    26,    -1,    28,    -1,    -1,    31,    32,
      -1,    34,    35,    -1,    -1,    -1,    -1,    40,    -1,    -1,
      -1,    -1,    -1,    46,    47,     5,     6,     7,     8,    -1,
      10,    11,    12,    13,    14,    15,    -1,    -1,    -1,    19,
      20,    21,    22,    23,    24,    -1,    26,    -1,    28,    -1,
      -1,    31,    32,    -1,    34,    35,    -1,    -1,    -1,    -1,
      40,    -1,    -1,    -1,    -1,    -1,    46,    47,     5,     6,
       7,     8,    -1,    10,    11,    12,    13,    14,    15,    -1,
      -1,    -1,    19,    20,    21,    22,    23,    24,    -1,    26,
      -1,    28,    -1,    -1,    31,    32,    -1,    34,    35,    -1,
      -1,    -1,    -1,    40,    -1,    -1,    -1,    -1,    -1,    46,
      47,     5,     6,     7,     8,    -1,    10,    11,    12,    13,
      14,    15,    -1,    -1,    -1,    19,    20,    21,    22,    23,
      24,    -1,    26,    -1,    28,    -1,    -1,    31,    32,    -1,
      34,    35,    -1,    -1,    -1,    -1,    40,    -1,    -1,    -1,
      -1,    -1,    46,    47,     5,     6,     7,     8,    -1,    10,
      11,    12,    13,    14,    15,    -1,    -1,    -1,    19,    20,
      21,    22,    23,    24,    -1,    26,    -1,    28,    -1,    -1,
      31,    32,    -1,    34,    35,    -1,    -1,    -1,    -1,    40,
      -1,    -1,    -1,    -1,    -1,    46,    47,     5,     6,     7,
       8,    -1,    10,    11,    12,    13,    14,    15,    -1,    -1,
      -1,    19,    20,    21,    22,    23,    24,    -1,    26,    -1,
      28,    -1,    -1,    31,    32,    -1,    34,    35,    -1,    -1,
      -1,    -1,    40,    -1,    -1,    -1,    -1,    -1,    46,    47
};

/* YYSTOS[STATE-NUM] -- The symbol kind of the accessing symbol of
   state STATE-NUM.  */
static const yytype_int8 yystos[] =
{
       0,     3,     4,    51,     5,     6,     7,     8,     9,    11,
      40,    41,    52,    53,    54,     5,     6,     7,     8,    10,
      11,    12,    13,    14,    15,    16,    19,    20,    21,    22,
      23,    24,    26,    28,    29,    31,    32,    34,    35,    46,
      47,    53,    59,    60,    61,    62,    63,    64,    65,    69,
      70,    71,    72,    73,    74,     0,    38,    52,    55,     6,
      17,    18,    19,    39,    56,    57,    58,    30,    10,    19,
      60,    71,    26,    27,    35,    41,    48,    75,    19,    72,
      60,    66,    67,    66,    68,    66,    68,    66,    66,    67,
      30,    27,    41,    46,    75,    19,    70,    71,    70,    76,
      77,    78,    38,    42,    43,    43,    39,    42,    52,    60,
      33,    79,    80,    42,    38,    39,    42,    39,    44,    44,
      44,    45,    39,    60,    38,    45,    42,    45,    49,    52,
      57,    38,    42,    60,    25,    70,    77,    78,    80,    40,
       5,     6,     7,     8,     9,    11,    53,    54,    31,    32,
      72,    73,    74,     5,     6,     7,     8,    10,    11,    12,
      13,    14,    15,    19,    20,    21,    22,    23,    24,    26,
      28,    53,    61,    62,    63,    64,    65,    69,    71,     5,
       6,     7,     8,    10,    11,    12,    13,    14,    15,    19,
      20,    21,    22,    23,    24,    26,    28,    53,    60,    61,
      62,    63,    64,    65,    69,    71,     5,     6,     7,     8,
      10,    11,    12,    13,    14,    15,    19,    20,    21,    22,
      23,    24,    26,    28,    53,    60,    61,    62,    63,    64,
      65,    69,    71,     5,     6,     7,     8,    10,    11,    12,
      13,    14,    15,    19,    20,    21,    22,    23,    24,    26,
      28,    53,    60,    61,    62,    63,    64,    65,    69,    71,
      66,    31,    32,    72,    73,    74,    19,    31,    32,    71,
      72,    73,    74,     5,     6,     7,     8,     9,    11,    53,
      54,    35,    48,    75,    42,    42,    42,    35,    48,    75,
      60,    19,    31,    32,    70,    71,    72,    73,    74,    42,
      38,    55,    39,    56,    19,    72,    75,    70,    76,    77,
      26,    27,    67,    66,    68,    66,    68,    66,    66,    67,
      27,    26,    27,    67,    66,    68,    66,    68,    66,    66,
      67,    27,    26,    27,    67,    66,    68,    66,    68,    66,
      66,    67,    27,    26,    27,    67,    66,    68,    66,    68,
      66,    66,    67,    27,    42,    19,    72,    75,    70,    76,
      77,    35,    48,    75,    19,    72,    75,    70,    76,    77,
      38,    55,    39,    56,    79,    25,    60,    60,    79,    35,
      48,    75,    19,    72,    75,    70,    76,    77,    70,    38,
      39,    38,    45,    45,    38,    39,    39,    44,    44,    44,
      45,    39,    38,    39,    39,    44,    44,    44,    45,    39,
      38,    39,    39,    44,    44,    44,    45,    39,    38,    39,
      39,    44,    44,    44,    45,    39,    38,    45,    45,    79,
      38,    45,    45,    38,    39,    38,    38,    79,    38,    45,
      45,    38,    38
};

/* YYR1[RULE-NUM] -- Symbol kind of the left-hand side of rule RULE-NUM.  */
static const yytype_int8 yyr1[] =
{
       0,    50,    51,    51,    52,    52,    52,    52,    52,    52,
      52,    52,    52,    52,    53,    54,    55,    55,    56,    56,
      57,    57,    58,    58,    58,    59,    59,    59,    59,    59,
      59,    60,    60,    60,    60,    60,    60,    60,    60,    60,
      60,    60,    60,    60,    60,    60,    60,    60,    60,    60,
      60,    60,    60,    60,    60,    60,    61,    62,    63,    64,
      65,    66,    66,    67,    67,    68,    68,    69,    69,    69,
      69,    69,    70,    70,    71,    71,    72,    72,    72,    72,
      72,    72,    73,    74,    75,    75,    76,    77,    77,    78,
      78,    79,    79,    80,    80
};

/* YYR2[RULE-NUM] -- Number of symbols on the right-hand side of rule RULE-NUM.  */
static const yytype_int8 yyr2[] =
{
       0,     2,     2,     2,     1,     1,     1,     1,     1,     1,
       2,     3,     2,     3,     1,     1,     1,     3,     1,     3,
       1,     2,     1,     2,     2,     0,     1,     3,     2,     3,
       1,     1,     1,     1,     1,     1,     1,     1,     1,     1,
       1,     1,     1,     1,     1,     1,     1,     3,     3,     3,
       3,     3,     3,     3,     3,     1,     2,     2,     1,     1,
       2,     1,     3,     0,     1,     0,     3,     1,     1,     2,
       2,     2,     1,     1,     1,     2,     1,     2,     2,     3,
       3,     3,     1,     1,     3,     1,     3,     1,     3,     0,
       1,     1,     3,     0,     1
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

  case 9: /* json: "[ scalars ], once or more"  */
                                        { DO(add_rows(reader)); }
    break;

  case 10: /* json: open_list ']'  */
                                        { DO(close_container(reader)); }
    break;

  case 11: /* json: open_list json_values ']'  */
                                        { DO(close_container(reader)); }
    break;

  case 12: /* json: open_object '}'  */
                                        { DO(close_container(reader)); }
    break;

  case 13: /* json: open_object members '}'  */
                                        { DO(close_container(reader)); }
    break;

  case 14: /* open_list: '['  */
                                        { DO(open_array(reader)); }
    break;

  case 15: /* open_object: '{'  */
                                        { DO(open_object(reader)); }
    break;

  case 20: /* member: "STRING ':' scalar, once or more"  */
                                        { DO(add_run(reader)); }
    break;

  case 22: /* key: "STRING ':', perhaps after MEMBERS"  */
                                        { DO(add_run(reader)); }
    break;

  case 23: /* key: "NAME such as Shot or math.sin" ':'  */
                                        { DO(add_bare_key(reader, yyvsp[-1])); }
    break;

  case 25: /* reply: %empty  */
                                        { DO(add_null(reader)); }
    break;

  case 30: /* reply: "ERROR and the rest of the text"  */
                                        { DO(refuse_remote_error(reader)); }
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

  case 39: /* value: "NAME[] { scalars }, once or more"  */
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

  case 56: /* open_array: compound_type '{'  */
                                        { DO(open_steve_array(reader)); }
    break;

  case 57: /* open_angled_array: compound_type '<'  */
                                        { DO(open_steve_array(reader)); }
    break;

  case 58: /* open_vector: '<'  */
                                        { DO(open_steve_array(reader)); }
    break;

  case 59: /* open_tuple: '('  */
                                        { DO(open_steve_array(reader)); }
    break;

  case 60: /* open_struct: "NAME such as Shot or math.sin" '{'  */
                                        { DO(open_struct(reader, yyvsp[-1])); }
    break;

  case 66: /* none_or_cut: values ',' "TRUNCATED for ...truncated..."  */
                                        { DO(allow_truncation(reader)); }
    break;

  case 79: /* built_type: open_list_type type ']'  */
                                        { leave_type(reader); }
    break;

  case 80: /* built_type: open_type_group types ')'  */
                                        { leave_type(reader); }
    break;

  case 81: /* built_type: open_type_group signature ')'  */
                                        { leave_type(reader); }
    break;

  case 82: /* open_list_type: "[ in a type"  */
                                        { DO(enter_type(reader)); }
    break;

  case 83: /* open_type_group: "( in a type"  */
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
