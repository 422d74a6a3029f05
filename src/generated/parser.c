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
  YYSYMBOL_GROUP_OPEN = 51,                /* "( names ) [ ] {"  */
  YYSYMBOL_GROUP_AND_ARROW = 52,           /* "( names ) [ ] =>"  */
  YYSYMBOL_OBJECT_ROWS = 53,               /* "{ members }, once or more"  */
  YYSYMBOL_FIRST_KEY = 54,                 /* "{ any members, and then STRING :"  */
  YYSYMBOL_NEXT_KEY = 55,                  /* ", any members, and then STRING :"  */
  YYSYMBOL_LAST_MEMBERS = 56,              /* ", members }"  */
  YYSYMBOL_YYACCEPT = 57,                  /* $accept  */
  YYSYMBOL_text = 58,                      /* text  */
  YYSYMBOL_json = 59,                      /* json  */
  YYSYMBOL_open_list = 60,                 /* open_list  */
  YYSYMBOL_open_object = 61,               /* open_object  */
  YYSYMBOL_json_values = 62,               /* json_values  */
  YYSYMBOL_begun_object = 63,              /* begun_object  */
  YYSYMBOL_key = 64,                       /* key  */
  YYSYMBOL_value = 65,                     /* value  */
  YYSYMBOL_open_array = 66,                /* open_array  */
  YYSYMBOL_open_angled_array = 67,         /* open_angled_array  */
  YYSYMBOL_open_vector = 68,               /* open_vector  */
  YYSYMBOL_open_tuple = 69,                /* open_tuple  */
  YYSYMBOL_open_struct = 70,               /* open_struct  */
  YYSYMBOL_values = 71,                    /* values  */
  YYSYMBOL_any_values = 72,                /* any_values  */
  YYSYMBOL_none_or_cut = 73,               /* none_or_cut  */
  YYSYMBOL_printed_before = 74,            /* printed_before  */
  YYSYMBOL_type = 75,                      /* type  */
  YYSYMBOL_compound_type = 76,             /* compound_type  */
  YYSYMBOL_name_and_suffix = 77,           /* name_and_suffix  */
  YYSYMBOL_base_name = 78,                 /* base_name  */
  YYSYMBOL_open_list_type = 79,            /* open_list_type  */
  YYSYMBOL_open_type_group = 80,           /* open_type_group  */
  YYSYMBOL_open_dimensions = 81,           /* open_dimensions  */
  YYSYMBOL_suffix = 82,                    /* suffix  */
  YYSYMBOL_signature = 83,                 /* signature  */
  YYSYMBOL_result = 84,                    /* result  */
  YYSYMBOL_types = 85,                     /* types  */
  YYSYMBOL_any_types = 86,                 /* any_types  */
  YYSYMBOL_dimensions = 87,                /* dimensions  */
  YYSYMBOL_dimension = 88,                 /* dimension  */
  YYSYMBOL_first_key = 89,                 /* first_key  */
  YYSYMBOL_next_key = 90                   /* next_key  */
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
#define YYFINAL  67
/* YYLAST -- Last index in YYTABLE.  */
#define YYLAST   1655

/* YYNTOKENS -- Number of terminals.  */
#define YYNTOKENS  57
/* YYNNTS -- Number of nonterminals.  */
#define YYNNTS  34
/* YYNRULES -- Number of rules.  */
#define YYNRULES  104
/* YYNSTATES -- Number of states.  */
#define YYNSTATES  485

/* YYMAXUTOK -- Last valid token kind.  */
#define YYMAXUTOK   299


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
      47,    48,    49,    50,    51,    52,    53,    54,    55,    56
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
     188,   189,   189,   190,   190,   193,   194,   224,   224,   227,
     228,   229,   230,   233,   233,   234,   235,   238,   239,   240,
     241,   242,   246,   247,   250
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
  "( names ) [ ] {", "( names ) [ ] =>", "{ members }, once or more",
  "{ any members, and then STRING :", ", any members, and then STRING :",
  ", members }", "$accept", "text", "json", "open_list", "open_object",
  "json_values", "begun_object", "key", "value", "open_array",
  "open_angled_array", "open_vector", "open_tuple", "open_struct",
  "values", "any_values", "none_or_cut", "printed_before", "type",
  "compound_type", "name_and_suffix", "base_name", "open_list_type",
  "open_type_group", "open_dimensions", "suffix", "signature", "result",
  "types", "any_types", "dimensions", "dimension", "first_key", "next_key", YY_NULLPTR
  };
  return yy_sname[yysymbol];
}
#endif

#define YYPACT_NINF (-300)

#define yypact_value_is_default(Yyn) \
  ((Yyn) == YYPACT_NINF)

#define YYTABLE_NINF (-86)

#define yytable_value_is_error(Yyn) \
  0

/* YYPACT[STATE-NUM] -- Index in YYTABLE of the portion describing
   STATE-NUM.  */
static const yytype_int16 yypact[] =
{
     345,   987,   921,    65,     5,  -300,  -300,  -300,  -300,  -300,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,   467,    -4,   126,
    1039,  -300,  -300,  -300,  -300,    20,  -300,  -300,    14,  -300,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,   -13,  -300,  -300,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,  1420,  -300,  1420,
    1144,  -300,  1190,  1236,  1466,  1512,  1282,  -300,    -1,   297,
    -300,    -6,   264,   146,     1,  -300,    38,  -300,  -300,  -300,
     -10,    21,    32,  -300,  1039,  -300,    78,  -300,  -300,  1039,
    -300,  1420,  -300,  -300,  -300,  -300,  -300,  -300,    97,  -300,
     483,  -300,  -300,   193,     6,   -15,    36,   107,    51,   148,
     228,    42,  1420,  -300,  -300,  -300,  -300,  -300,   144,  -300,
    -300,    63,  -300,    71,   230,   340,    73,  -300,  1095,  -300,
    -300,  -300,  1039,  -300,  -300,  1558,  -300,  -300,  1328,  -300,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,   232,  -300,  -300,
    -300,   267,  -300,   382,  -300,  -300,  -300,  -300,  -300,  -300,
    -300,   144,  -300,  -300,  -300,     2,  -300,  -300,    31,   264,
     146,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,   949,
     121,   182,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,
     971,   137,   216,    59,  -300,  -300,   138,   264,   146,  -300,
    -300,  -300,  -300,  -300,   635,  -300,  -300,  -300,  -300,  -300,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,  1144,  1190,  1236,
    1466,  1512,  1282,  -300,   545,  -300,  -300,  -300,  -300,  -300,
     762,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,
    -300,  -300,  -300,  1144,  -300,  1190,  1236,  1466,  1512,  1282,
    -300,   551,  -300,  -300,  -300,  -300,  -300,   509,  -300,  -300,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,
    1144,  -300,  1190,  1236,  1466,  1512,  1282,  -300,   603,  -300,
    -300,  -300,  -300,  -300,   781,  -300,  -300,  -300,  -300,  -300,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,  1144,  -300,  1190,
    1236,  1466,  1512,  1282,  -300,   604,   168,   247,    60,  -300,
     295,  -300,   185,   264,   146,   110,    69,  -300,   149,  -300,
     214,   264,   146,  -300,   144,  -300,  -300,   144,  -300,  1374,
    1466,  1512,   256,    90,  -300,  -300,   384,  -300,   236,   264,
     146,  -300,   466,  -300,  -300,    88,    95,   357,  -300,   325,
    -300,  -300,  -300,  -300,   326,  -300,  -300,  -300,  -300,  -300,
     106,   118,   446,  -300,  -300,   132,   332,   159,   354,   128,
     391,   379,   190,  -300,  -300,  -300,   178,   421,   196,   456,
     204,   524,   408,   215,  -300,  -300,  -300,   248,   527,   265,
     562,   266,   563,   427,   271,  -300,  -300,  -300,   276,   578,
     290,   593,   272,   617,   433,   307,  -300,  1604,  -300,  -300,
     144,  -300,  -300,   321,   328,   450,  -300,  -300,   144,  -300,
    -300,   327,   335,   476,   486,   493,  -300,  -300,  -300,  -300,
    -300,   144,  -300,  -300,   342,   341,   553,  -300,  -300,  -300,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,   494,  -300,
    -300,  -300,   500,  -300,  -300,  -300,  -300,  -300,   515,  -300,
    -300,  -300,  -300,  -300,  -300
};

/* YYDEFACT[STATE-NUM] -- Default reduction number in state STATE-NUM.
   Performed when YYTABLE does not specify something else to do.  Zero
   means the default is an error.  */
static const yytype_int8 yydefact[] =
{
       0,     0,     0,     0,     0,     9,    10,    11,    12,    13,
      18,    19,    89,    90,    91,    95,     2,     0,     0,     0,
       0,    26,    27,    28,    29,     0,    49,    48,     0,    31,
      32,    33,    34,    35,    57,    58,     7,     0,    73,    72,
      97,    98,    99,   100,   101,   104,   102,     0,   103,     0,
       0,     4,     0,     0,     0,     0,     0,    45,     0,     0,
      64,     0,     0,     0,     0,     8,     0,     1,    14,    20,
       0,     0,     0,    16,     0,    17,     0,    96,    92,     0,
      93,     0,    59,    60,    50,    71,    65,    30,     0,    87,
       0,    88,    51,     0,     0,     0,     0,     0,     0,     0,
       0,     0,     0,    47,    61,    74,    46,    76,     0,    66,
      70,     0,    79,     0,     0,     0,     0,    15,     0,    24,
      25,    22,     0,    94,     6,     0,    43,    37,     0,    38,
      39,    40,    41,    42,    44,     5,    86,     0,    83,    67,
      69,     0,    77,     0,    68,    78,    21,    23,    52,    56,
      75,     0,    80,    84,    18,     0,   104,    64,     0,     0,
       0,     9,    10,    11,    12,    13,    89,    90,    91,     0,
       0,     0,     9,    10,    11,    12,    13,    89,    90,    91,
       0,     0,     0,     0,   104,    64,     0,     0,     0,    26,
      27,    28,    29,    30,     0,    31,    32,    33,    34,    35,
      57,    58,    97,    98,    99,   100,   101,     0,     0,     0,
       0,     0,     0,    45,     0,    26,    27,    28,    29,    30,
       0,    31,    32,    33,    34,    35,    57,    58,    97,    98,
      99,   100,   101,     0,    51,     0,     0,     0,     0,     0,
      45,     0,    26,    27,    28,    29,    30,     0,    31,    32,
      33,    34,    35,    57,    58,    97,    98,    99,   100,   101,
       0,    51,     0,     0,     0,     0,     0,    45,     0,    26,
      27,    28,    29,    30,     0,    31,    32,    33,    34,    35,
      57,    58,    97,    98,    99,   100,   101,     0,    51,     0,
       0,     0,     0,     0,    45,     0,     0,     0,     0,   104,
       0,    64,     0,     0,     0,     0,     0,   104,     0,    64,
       0,     0,     0,    76,     0,    66,    76,     0,    66,     0,
       0,     0,     0,     0,   104,    79,     0,    64,     0,     0,
       0,    52,     0,    65,    70,     0,     0,     0,    14,     0,
      16,    17,    92,    14,     0,    16,    17,    92,    65,    70,
       0,     0,     0,    59,    60,     0,     0,     0,     0,     0,
       0,     0,     0,    61,    59,    60,     0,     0,     0,     0,
       0,     0,     0,     0,    61,    59,    60,     0,     0,     0,
       0,     0,     0,     0,     0,    61,    59,    60,     0,     0,
       0,     0,     0,     0,     0,     0,    61,     0,    65,    76,
       0,    66,    70,     0,     0,     0,    65,    76,     0,    66,
      70,     0,     0,     0,     0,     0,    56,    52,    52,    65,
      76,     0,    66,    70,     0,     0,     0,    80,    67,    69,
      68,    15,    15,    67,    69,    68,    43,    37,    38,    39,
      40,    41,    42,    44,    43,    37,    38,    39,    40,    41,
      42,    44,    43,    37,    38,    39,    40,    41,    42,    44,
      43,    37,    38,    39,    40,    41,    42,    44,     0,    67,
      69,    68,     0,    67,    69,    68,    75,    75,     0,    67,
      69,    68,    75,    75,    75
};

/* YYPGOTO[NTERM-NUM].  */
static const yytype_int16 yypgoto[] =
{
    -300,  -300,     7,   386,     8,  -147,     9,   310,    -2,   399,
     488,   503,   523,   779,   627,   177,   169,   798,   139,    10,
      40,    96,     4,    53,    45,   586,  -156,  -300,   -98,   277,
    -299,   262,  -300,  -300
};

/* YYDEFGOTO[NTERM-NUM].  */
static const yytype_int16 yydefgoto[] =
{
       0,     4,    69,   233,   170,    70,   171,    74,   234,   235,
     236,   237,   238,   239,    93,    94,    96,   240,   112,   241,
     185,   186,   187,   188,   317,   318,   113,   114,   115,   116,
     137,   138,    20,    79
};

/* YYTABLE[YYPACT[STATE-NUM]] -- What to do in state STATE-NUM.  If
   positive, shift that token.  If negative, reduce the rule whose
   number is the opposite.  If YYTABLE_NINF, syntax error.  */
static const yytype_int16 yytable[] =
{
      51,   -62,    85,    71,   336,    67,    62,   159,    16,    18,
      19,    72,    59,    66,   -36,   414,   141,    85,   415,   127,
     -30,   128,   339,   117,   105,   102,   118,    80,   181,   182,
      73,   -71,   351,   344,   107,    45,    82,    83,   -63,   126,
     -62,   -71,    60,   157,   -71,    89,    81,    91,    92,    84,
     156,   261,   261,   288,   -71,    63,   160,    90,   119,    90,
     214,   105,   337,   268,   268,   295,   303,   311,   105,   120,
     129,   313,   300,   308,    85,    85,   134,    86,   313,   124,
      64,   121,   181,   182,    85,    71,   123,   181,   182,   131,
     352,    90,   155,    72,    38,    39,   139,   -36,    61,   158,
     135,   468,   301,   309,   108,    85,   108,   184,   299,   472,
     140,   314,    90,   156,   145,   304,   312,   307,   329,    82,
      83,   428,   478,   148,   326,   146,   331,   -71,    71,   147,
     181,   182,    84,    61,   429,   214,    72,   -71,   324,   433,
     -71,    58,    65,   319,    71,   130,   -62,   311,   404,   -62,
     -71,   -62,    72,   308,   327,   340,   412,   434,   302,   310,
      75,   305,    76,   303,   311,   436,   440,   330,   105,   300,
     308,   345,   136,   306,   425,    38,    39,   -85,   316,   105,
     -85,    77,    78,   309,   320,   -63,   132,   -81,   -63,   407,
     -63,   303,   311,   438,   307,   333,   312,   300,   308,   301,
     309,   111,   -54,   314,   397,    92,   405,   261,   261,   288,
     328,   444,   304,   312,   413,   105,   341,   214,    76,   268,
     268,   295,    98,   348,   443,   399,   -54,   301,   309,   125,
     446,    92,   426,   101,   261,   261,   288,    77,   342,   310,
     304,   312,   448,   214,   105,   322,   268,   268,   295,   451,
     346,   158,    76,   325,   407,   302,   310,   323,    92,    38,
      39,   261,   261,   288,   321,   150,   105,   133,   151,   -81,
     214,    77,   347,   268,   268,   295,   420,   -71,   324,   297,
     -62,   452,   152,   302,   310,    92,   -71,   -71,   261,   261,
     288,   298,   -62,    38,    39,   -62,   -71,   214,   335,   454,
     268,   268,   295,   332,   456,   459,   -82,   303,   311,   460,
     464,   103,   299,   300,   308,   303,   311,   417,   417,   418,
     104,   300,   308,   -63,   462,   105,   350,   105,   -63,   268,
     268,   295,   106,   303,   311,   399,   329,   107,   398,   300,
     308,   467,   326,   301,   309,   400,   406,   400,     1,     2,
       3,   301,   309,   408,   469,   408,   304,   312,   431,   432,
     473,   118,   118,   419,   304,   312,   437,   470,   128,   301,
     309,   421,   327,   421,   474,   479,   143,   357,   359,   144,
     480,   -82,   304,   312,   355,   330,   122,    17,    50,   362,
     319,   142,   439,   143,   302,   331,   430,   305,   -82,   302,
     310,    52,   310,   169,   368,   370,   180,   302,   310,   306,
     366,    38,    39,   153,   105,   321,   373,     0,   442,   328,
     -63,     0,     0,   -63,   420,   302,   310,   320,   328,   441,
     307,   379,   381,    50,     0,    50,   207,   377,     0,   260,
     260,   287,   403,   384,   321,     0,    52,   450,    52,   208,
     411,     0,   262,   262,   289,   445,     0,   128,   390,   392,
     180,     0,     0,   321,   388,   180,   458,    50,   424,   321,
     395,   427,   466,   161,   162,   163,   164,   165,     0,    10,
      52,   322,   143,     0,     0,   435,   143,   -82,    50,   471,
      53,   -82,   319,   323,   447,    38,    39,   103,     0,     0,
      68,    52,    11,     0,   169,    54,   104,     0,   180,   166,
     167,   207,   143,   105,   324,   475,     0,   -82,   106,   476,
     168,    15,   151,   316,   208,    55,   477,   482,     0,   151,
     151,   375,   376,   483,     0,    53,   151,    53,   209,   -71,
       0,   263,   263,   290,    84,   -36,     0,   -36,   484,   -71,
      54,   151,    54,   210,     0,   169,   264,   264,   291,   103,
     320,   453,   449,   128,     0,   103,   169,     0,   363,    53,
      55,     0,    55,   211,   374,   105,   265,   265,   292,     0,
     106,   105,     0,     0,    54,   316,   106,     0,     0,   143,
      53,   316,   481,   207,   -82,   260,   260,   287,   319,   320,
     455,   457,     0,     0,    55,    54,   208,     0,   262,   262,
     289,     0,   461,   209,   128,     0,     0,   103,   103,   207,
       0,     0,   260,   260,   287,    55,   385,   396,   210,   319,
       0,   463,   208,   105,   105,   262,   262,   289,   106,   106,
       0,     0,     0,   316,   316,   109,   207,   110,   211,   260,
     260,   287,   315,   320,     0,   465,     0,   353,   354,   208,
       0,     0,   262,   262,   289,   -71,     0,     0,   -36,     0,
      84,   -36,     0,   207,     0,   -71,   260,   260,   287,    95,
      97,    99,   100,   296,     0,     0,   208,     0,     0,   262,
     262,   289,     0,     0,     0,   209,     0,   263,   263,   290,
       0,     0,     0,     0,     0,   260,   260,   287,     0,     0,
     210,     0,   264,   264,   291,     0,     0,     0,   262,   262,
     289,   209,     0,     0,   263,   263,   290,     0,     0,     0,
     211,     0,   265,   265,   292,     0,   210,     0,     0,   264,
     264,   291,     0,     0,   334,     0,     0,     0,   209,     0,
       0,   263,   263,   290,     0,     0,   211,     0,     0,   265,
     265,   292,     0,   210,     0,     0,   264,   264,   291,     0,
       0,     0,   349,     0,     0,   209,     0,     0,   263,   263,
     290,    56,     0,   211,   364,   365,   265,   265,   292,     0,
     210,     0,   -71,   264,   264,   291,   -36,    84,   -36,     0,
      57,     0,   -71,   386,   387,     0,     0,   263,   263,   290,
     211,   -71,     0,   265,   265,   292,    84,   -36,     0,     0,
     -36,   -71,   264,   264,   291,     0,    56,     0,    56,   212,
       0,     0,   266,   266,   293,   356,   358,   360,   361,   296,
       0,     0,   265,   265,   292,    57,     0,    57,   213,     0,
       0,   267,   267,   294,     0,     0,     0,     0,     0,     0,
      56,     0,   367,   369,   371,   372,   296,     0,     0,     0,
       0,     0,     0,     0,     0,     0,     0,     0,     0,    57,
       0,    56,     0,     0,     0,     0,   401,     0,   402,   378,
     380,   382,   383,   296,   409,     0,   410,     0,     0,     0,
      57,     0,     0,     0,   212,     0,     0,     0,     0,     0,
       0,     0,   422,     0,   423,     0,   389,   391,   393,   394,
     296,    -3,     0,   213,     0,     0,     0,    21,    22,    23,
      24,     0,    25,   154,    26,    27,    28,    29,    30,    31,
      32,    33,     0,    34,     0,    35,    36,     0,    37,     0,
      38,    39,     0,     0,     0,   161,   162,   163,   164,   165,
       0,    10,     0,     0,    40,    41,    42,    43,    44,    45,
      46,    47,    48,    49,     0,     0,     0,   161,   162,   163,
     164,   165,   338,    10,    11,     0,   212,     0,   266,   266,
     293,   166,   167,     5,     6,     7,     8,     9,     0,    10,
       0,     0,   168,    15,   343,   213,    11,   267,   267,   294,
       0,     0,   212,   166,   167,   266,   266,   293,     0,     0,
       0,     0,    11,     0,   168,    15,     0,     0,     0,    12,
      13,   213,     0,     0,   267,   267,   294,     0,     0,   212,
      14,    15,   266,   266,   293,   172,   173,   174,   175,   176,
       0,    10,     0,     0,     0,     0,     0,     0,   213,     0,
       0,   267,   267,   294,     0,     0,   212,     0,     0,   266,
     266,   293,     0,     0,    11,     0,     0,     0,     0,     0,
       0,   177,   178,     0,     0,   213,     0,     0,   267,   267,
     294,     0,   179,    15,     0,     0,     0,     0,   266,   266,
     293,   161,   162,   163,   164,   165,     0,    10,     0,     0,
       0,     0,     0,     0,     0,     0,     0,   267,   267,   294,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
      11,     0,     0,     0,     0,     0,     0,   166,   167,     0,
       0,     0,     0,     0,     0,     0,     0,     0,   168,    15,
     189,   190,   191,   192,     0,   193,   154,    26,    27,   194,
     195,   196,   197,   198,   199,     0,   200,     0,   201,     0,
       0,   183,     0,    38,    39,     0,     0,   -53,     0,     0,
       0,     0,     0,     0,     0,     0,     0,   202,   203,   204,
     205,   206,   184,    46,     0,    48,   215,   216,   217,   218,
       0,   219,   154,    26,    27,   220,   221,   222,   223,   224,
     225,     0,   226,     0,   227,     0,     0,   183,     0,    38,
      39,     0,     0,     0,   -55,     0,     0,     0,     0,     0,
       0,     0,     0,   228,   229,   230,   231,   232,   184,    46,
       0,    48,   242,   243,   244,   245,     0,   246,   154,    26,
      27,   247,   248,   249,   250,   251,   252,     0,   253,     0,
     254,     0,     0,   183,     0,    38,    39,     0,     0,     0,
       0,     0,     0,     0,   -55,     0,     0,     0,     0,   255,
     256,   257,   258,   259,   184,    46,     0,    48,   215,   216,
     217,   218,     0,   219,   154,    26,    27,   220,   221,   222,
     223,   224,   225,     0,   226,     0,   227,     0,     0,   183,
       0,    38,    39,     0,     0,     0,   -53,     0,     0,     0,
       0,     0,     0,     0,     0,   228,   229,   230,   231,   232,
     184,    46,     0,    48,   215,   216,   217,   218,     0,   219,
     154,    26,    27,   220,   221,   222,   223,   224,   225,   149,
     226,     0,   227,     0,     0,   183,     0,    38,    39,     0,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
       0,   228,   229,   230,   231,   232,   184,    46,     0,    48,
     242,   243,   244,   245,     0,   246,   154,    26,    27,   247,
     248,   249,   250,   251,   252,   416,   253,     0,   254,     0,
       0,   183,     0,    38,    39,     0,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,     0,   255,   256,   257,
     258,   259,   184,    46,     0,    48,    21,    22,    23,    24,
       0,    87,   154,    26,    27,    88,    29,    30,    31,    32,
      33,     0,    34,     0,    35,     0,     0,   183,     0,    38,
      39,     0,     0,     0,     0,     0,     0,     0,     0,     0,
       0,     0,     0,    40,    41,    42,    43,    44,   184,    46,
       0,    48,   242,   243,   244,   245,     0,   246,   154,    26,
      27,   247,   248,   249,   250,   251,   252,     0,   253,     0,
     254,     0,     0,   183,     0,    38,    39,     0,     0,     0,
       0,     0,     0,     0,     0,     0,     0,     0,     0,   255,
     256,   257,   258,   259,   184,    46,     0,    48,   269,   270,
     271,   272,     0,   273,   154,    26,    27,   274,   275,   276,
     277,   278,   279,     0,   280,     0,   281,     0,     0,   183,
       0,    38,    39,     0,     0,     0,     0,     0,     0,     0,
       0,     0,     0,     0,     0,   282,   283,   284,   285,   286,
     184,    46,     0,    48,   189,   190,   191,   192,     0,   193,
     154,    26,    27,   194,   195,   196,   197,   198,   199,     0,
     200,     0,   201,     0,     0,   183,     0,    38,    39,     0,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
       0,   202,   203,   204,   205,   206,   184,    46,     0,    48,
     215,   216,   217,   218,     0,   219,   154,    26,    27,   220,
     221,   222,   223,   224,   225,     0,   226,     0,   227,     0,
       0,   183,     0,    38,    39,     0,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,     0,   228,   229,   230,
     231,   232,   184,    46,     0,    48
};

static const yytype_int16 yycheck[] =
{
       2,     0,    15,     7,   160,     0,     2,     3,     1,     1,
       1,    15,     2,     3,     0,   314,   114,    15,   317,    34,
       0,    36,   169,    33,    30,    26,    36,    20,    20,    20,
      34,    30,   188,   180,    40,    48,    22,    23,     0,    33,
      26,    40,     2,     3,    30,    47,    26,    49,    50,    35,
      48,    53,    54,    55,    40,     2,     3,    47,    37,    49,
      50,    30,   160,    53,    54,    55,    62,    63,    30,    37,
      34,    40,    62,    63,    15,    15,    34,    37,    40,    81,
      15,    74,    74,    74,    15,     7,    79,    79,    79,    38,
     188,    81,    27,    15,    29,    30,    33,     0,     2,     3,
     102,   400,    62,    63,    59,    15,    61,    48,    48,   408,
      39,    66,   102,    48,    41,    62,    63,    48,   114,    22,
      23,    33,   421,   125,   114,   118,   128,    30,     7,   122,
     122,   122,    35,    37,    39,   125,    15,    40,    48,    33,
      30,     2,     3,    36,     7,    38,    36,   143,   304,    39,
      40,    41,    15,   143,   114,    34,   312,    39,    62,    63,
      34,    15,    36,   159,   160,    33,    38,   114,    30,   159,
     160,    34,    28,    27,   330,    29,    30,    33,    40,    30,
      36,    55,    56,   143,    36,    36,    38,    41,    39,    40,
      41,   187,   188,    34,    48,   155,   143,   187,   188,   159,
     160,    62,    34,   158,    36,   207,   304,   209,   210,   211,
     114,    33,   159,   160,   312,    30,    34,   207,    36,   209,
     210,   211,    53,   183,    34,    40,    33,   187,   188,    36,
      34,   233,   330,    56,   236,   237,   238,    55,    56,   143,
     187,   188,    38,   233,    30,    15,   236,   237,   238,    34,
      34,   155,    36,   114,    40,   159,   160,    27,   260,    29,
      30,   263,   264,   265,    36,    33,    30,    39,    36,    39,
     260,    55,    56,   263,   264,   265,    40,    30,    48,    15,
      33,    33,   143,   187,   188,   287,    30,    40,   290,   291,
     292,    27,    36,    29,    30,    39,    40,   287,   159,    34,
     290,   291,   292,    36,    38,    34,    39,   303,   304,    33,
      38,    14,    48,   303,   304,   311,   312,   319,   320,   321,
      23,   311,   312,    26,    34,    30,   187,    30,    33,   319,
     320,   321,    35,   329,   330,    40,   332,    40,   298,   329,
     330,    34,   332,   303,   304,   300,   306,   302,     3,     4,
       5,   311,   312,   308,    33,   310,   303,   304,    33,    33,
      33,    36,    36,   323,   311,   312,    34,    39,    36,   329,
     330,   326,   332,   328,    39,    33,    36,   208,   209,    39,
      39,    41,   329,   330,   207,   332,    76,     1,     2,   212,
      36,   114,    38,    36,   298,   397,    39,    15,    41,   303,
     304,     2,   306,    17,   235,   236,    20,   311,   312,    27,
     233,    29,    30,   151,    30,    36,   239,    -1,    39,   323,
      36,    -1,    -1,    39,    40,   329,   330,    36,   332,    38,
      48,   262,   263,    47,    -1,    49,    50,   260,    -1,    53,
      54,    55,   303,   266,    36,    -1,    47,    39,    49,    50,
     311,    -1,    53,    54,    55,    34,    -1,    36,   289,   290,
      74,    -1,    -1,    36,   287,    79,    39,    81,   329,    36,
     293,   332,    39,     6,     7,     8,     9,    10,    -1,    12,
      81,    15,    36,    -1,    -1,    39,    36,    41,   102,    39,
       2,    41,    36,    27,    38,    29,    30,    14,    -1,    -1,
      33,   102,    35,    -1,   118,     2,    23,    -1,   122,    42,
      43,   125,    36,    30,    48,    39,    -1,    41,    35,    33,
      53,    54,    36,    40,   125,     2,    33,    33,    -1,    36,
      36,    22,    23,    33,    -1,    47,    36,    49,    50,    30,
      -1,    53,    54,    55,    35,    36,    -1,    38,    33,    40,
      47,    36,    49,    50,    -1,   169,    53,    54,    55,    14,
      36,    34,    38,    36,    -1,    14,   180,    -1,    23,    81,
      47,    -1,    49,    50,    23,    30,    53,    54,    55,    -1,
      35,    30,    -1,    -1,    81,    40,    35,    -1,    -1,    36,
     102,    40,    39,   207,    41,   209,   210,   211,    36,    36,
      38,    38,    -1,    -1,    81,   102,   207,    -1,   209,   210,
     211,    -1,    34,   125,    36,    -1,    -1,    14,    14,   233,
      -1,    -1,   236,   237,   238,   102,    23,    23,   125,    36,
      -1,    38,   233,    30,    30,   236,   237,   238,    35,    35,
      -1,    -1,    -1,    40,    40,    59,   260,    61,   125,   263,
     264,   265,    66,    36,    -1,    38,    -1,    22,    23,   260,
      -1,    -1,   263,   264,   265,    30,    -1,    -1,    33,    -1,
      35,    36,    -1,   287,    -1,    40,   290,   291,   292,    52,
      53,    54,    55,    56,    -1,    -1,   287,    -1,    -1,   290,
     291,   292,    -1,    -1,    -1,   207,    -1,   209,   210,   211,
      -1,    -1,    -1,    -1,    -1,   319,   320,   321,    -1,    -1,
     207,    -1,   209,   210,   211,    -1,    -1,    -1,   319,   320,
     321,   233,    -1,    -1,   236,   237,   238,    -1,    -1,    -1,
     207,    -1,   209,   210,   211,    -1,   233,    -1,    -1,   236,
     237,   238,    -1,    -1,   158,    -1,    -1,    -1,   260,    -1,
      -1,   263,   264,   265,    -1,    -1,   233,    -1,    -1,   236,
     237,   238,    -1,   260,    -1,    -1,   263,   264,   265,    -1,
      -1,    -1,   186,    -1,    -1,   287,    -1,    -1,   290,   291,
     292,     2,    -1,   260,    22,    23,   263,   264,   265,    -1,
     287,    -1,    30,   290,   291,   292,    34,    35,    36,    -1,
       2,    -1,    40,    22,    23,    -1,    -1,   319,   320,   321,
     287,    30,    -1,   290,   291,   292,    35,    36,    -1,    -1,
      39,    40,   319,   320,   321,    -1,    47,    -1,    49,    50,
      -1,    -1,    53,    54,    55,   208,   209,   210,   211,   212,
      -1,    -1,   319,   320,   321,    47,    -1,    49,    50,    -1,
      -1,    53,    54,    55,    -1,    -1,    -1,    -1,    -1,    -1,
      81,    -1,   235,   236,   237,   238,   239,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    81,
      -1,   102,    -1,    -1,    -1,    -1,   300,    -1,   302,   262,
     263,   264,   265,   266,   308,    -1,   310,    -1,    -1,    -1,
     102,    -1,    -1,    -1,   125,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,   326,    -1,   328,    -1,   289,   290,   291,   292,
     293,     0,    -1,   125,    -1,    -1,    -1,     6,     7,     8,
       9,    -1,    11,    12,    13,    14,    15,    16,    17,    18,
      19,    20,    -1,    22,    -1,    24,    25,    -1,    27,    -1,
      29,    30,    -1,    -1,    -1,     6,     7,     8,     9,    10,
      -1,    12,    -1,    -1,    43,    44,    45,    46,    47,    48,
      49,    50,    51,    52,    -1,    -1,    -1,     6,     7,     8,
       9,    10,    33,    12,    35,    -1,   207,    -1,   209,   210,
     211,    42,    43,     6,     7,     8,     9,    10,    -1,    12,
      -1,    -1,    53,    54,    33,   207,    35,   209,   210,   211,
      -1,    -1,   233,    42,    43,   236,   237,   238,    -1,    -1,
      -1,    -1,    35,    -1,    53,    54,    -1,    -1,    -1,    42,
      43,   233,    -1,    -1,   236,   237,   238,    -1,    -1,   260,
      53,    54,   263,   264,   265,     6,     7,     8,     9,    10,
      -1,    12,    -1,    -1,    -1,    -1,    -1,    -1,   260,    -1,
      -1,   263,   264,   265,    -1,    -1,   287,    -1,    -1,   290,
     291,   292,    -1,    -1,    35,    -1,    -1,    -1,    -1,    -1,
      -1,    42,    43,    -1,    -1,   287,    -1,    -1,   290,   291,
     292,    -1,    53,    54,    -1,    -1,    -1,    -1,   319,   320,
     321,     6,     7,     8,     9,    10,    -1,    12,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,   319,   320,   321,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      35,    -1,    -1,    -1,    -1,    -1,    -1,    42,    43,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    53,    54,
       6,     7,     8,     9,    -1,    11,    12,    13,    14,    15,
      16,    17,    18,    19,    20,    -1,    22,    -1,    24,    -1,
      -1,    27,    -1,    29,    30,    -1,    -1,    33,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    43,    44,    45,
      46,    47,    48,    49,    -1,    51,     6,     7,     8,     9,
      -1,    11,    12,    13,    14,    15,    16,    17,    18,    19,
      20,    -1,    22,    -1,    24,    -1,    -1,    27,    -1,    29,
      30,    -1,    -1,    -1,    34,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    43,    44,    45,    46,    47,    48,    49,
      -1,    51,     6,     7,     8,     9,    -1,    11,    12,    13,
      14,    15,    16,    17,    18,    19,    20,    -1,    22,    -1,
      24,    -1,    -1,    27,    -1,    29,    30,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    38,    -1,    -1,    -1,    -1,    43,
      44,    45,    46,    47,    48,    49,    -1,    51,     6,     7,
       8,     9,    -1,    11,    12,    13,    14,    15,    16,    17,
      18,    19,    20,    -1,    22,    -1,    24,    -1,    -1,    27,
      -1,    29,    30,    -1,    -1,    -1,    34,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    43,    44,    45,    46,    47,
      48,    49,    -1,    51,     6,     7,     8,     9,    -1,    11,
      12,    13,    14,    15,    16,    17,    18,    19,    20,    21,
      22,    -1,    24,    -1,    -1,    27,    -1,    29,    30,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    43,    44,    45,    46,    47,    48,    49,    -1,    51,
       6,     7,     8,     9,    -1,    11,    12,    13,    14,    15,
      16,    17,    18,    19,    20,    21,    22,    -1,    24,    -1,
      -1,    27,    -1,    29,    30,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    43,    44,    45,
      46,    47,    48,    49,    -1,    51,     6,     7,     8,     9,
      -1,    11,    12,    13,    14,    15,    16,    17,    18,    19,
      20,    -1,    22,    -1,    24,    -1,    -1,    27,    -1,    29,
      30,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    43,    44,    45,    46,    47,    48,    49,
      -1,    51,     6,     7,     8,     9,    -1,    11,    12,    13,
      14,    15,    16,    17,    18,    19,    20,    -1,    22,    -1,
      24,    -1,    -1,    27,    -1,    29,    30,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    43,
      44,    45,    46,    47,    48,    49,    -1,    51,     6,     7,
       8,     9,    -1,    11,    12,    13,    14,    15,    16,    17,
      18,    19,    20,    -1,    22,    -1,    24,    -1,    -1,    27,
      -1,    29,    30,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    43,    44,    45,    46,    47,
      48,    49,    -1,    51,     6,     7,     8,     9,    -1,    11,
      12,    13,    14,    15,    16,    17,    18,    19,    20,    -1,
      22,    -1,    24,    -1,    -1,    27,    -1,    29,    30,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    43,    44,    45,    46,    47,    48,    49,    -1,    51,
       6,     7,     8,     9,    -1,    11,    12,    13,    14,    15,
      16,    17,    18,    19,    20,    -1,    22,    -1,    24,    -1,
      -1,    27,    -1,    29,    30,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    43,    44,    45,
      46,    47,    48,    49,    -1,    51
};

/* YYSTOS[STATE-NUM] -- The symbol kind of the accessing symbol of
   state STATE-NUM.  */
static const yytype_int8 yystos[] =
{
       0,     3,     4,     5,    58,     6,     7,     8,     9,    10,
      12,    35,    42,    43,    53,    54,    59,    60,    61,    63,
      89,     6,     7,     8,     9,    11,    13,    14,    15,    16,
      17,    18,    19,    20,    22,    24,    25,    27,    29,    30,
      43,    44,    45,    46,    47,    48,    49,    50,    51,    52,
      60,    65,    66,    67,    68,    69,    70,    74,    75,    76,
      77,    78,    79,    80,    15,    75,    76,     0,    33,    59,
      62,     7,    15,    34,    64,    34,    36,    55,    56,    90,
      59,    26,    22,    23,    35,    15,    77,    11,    15,    65,
      76,    65,    65,    71,    72,    71,    73,    71,    73,    71,
      71,    72,    26,    14,    23,    30,    35,    40,    81,    82,
      82,    75,    75,    83,    84,    85,    86,    33,    36,    37,
      37,    59,    64,    59,    65,    36,    33,    34,    36,    34,
      38,    38,    38,    39,    34,    65,    28,    87,    88,    33,
      39,    85,    86,    36,    39,    41,    59,    59,    65,    21,
      33,    36,    75,    88,    12,    27,    48,    77,    78,    79,
      80,     6,     7,     8,     9,    10,    42,    43,    53,    60,
      61,    63,     6,     7,     8,     9,    10,    42,    43,    53,
      60,    61,    63,    27,    48,    77,    78,    79,    80,     6,
       7,     8,     9,    11,    15,    16,    17,    18,    19,    20,
      22,    24,    43,    44,    45,    46,    47,    60,    66,    67,
      68,    69,    70,    74,    76,     6,     7,     8,     9,    11,
      15,    16,    17,    18,    19,    20,    22,    24,    43,    44,
      45,    46,    47,    60,    65,    66,    67,    68,    69,    70,
      74,    76,     6,     7,     8,     9,    11,    15,    16,    17,
      18,    19,    20,    22,    24,    43,    44,    45,    46,    47,
      60,    65,    66,    67,    68,    69,    70,    74,    76,     6,
       7,     8,     9,    11,    15,    16,    17,    18,    19,    20,
      22,    24,    43,    44,    45,    46,    47,    60,    65,    66,
      67,    68,    69,    70,    74,    76,    71,    15,    27,    48,
      76,    77,    78,    79,    80,    15,    27,    48,    76,    77,
      78,    79,    80,    40,    81,    82,    40,    81,    82,    36,
      36,    36,    15,    27,    48,    75,    76,    77,    78,    79,
      80,    65,    36,    77,    82,    75,    83,    85,    33,    62,
      34,    34,    56,    33,    62,    34,    34,    56,    77,    82,
      75,    83,    85,    22,    23,    72,    71,    73,    71,    73,
      71,    71,    72,    23,    22,    23,    72,    71,    73,    71,
      73,    71,    71,    72,    23,    22,    23,    72,    71,    73,
      71,    73,    71,    71,    72,    23,    22,    23,    72,    71,
      73,    71,    73,    71,    71,    72,    23,    36,    77,    40,
      81,    82,    82,    75,    83,    85,    77,    40,    81,    82,
      82,    75,    83,    85,    87,    87,    21,    65,    65,    77,
      40,    81,    82,    82,    75,    83,    85,    75,    33,    39,
      39,    33,    33,    33,    39,    39,    33,    34,    34,    38,
      38,    38,    39,    34,    33,    34,    34,    38,    38,    38,
      39,    34,    33,    34,    34,    38,    38,    38,    39,    34,
      33,    34,    34,    38,    38,    38,    39,    34,    87,    33,
      39,    39,    87,    33,    39,    39,    33,    33,    87,    33,
      39,    39,    33,    33,    33
};

/* YYR1[RULE-NUM] -- Symbol kind of the left-hand side of rule RULE-NUM.  */
static const yytype_int8 yyr1[] =
{
       0,    57,    58,    58,    58,    58,    58,    58,    58,    59,
      59,    59,    59,    59,    59,    59,    59,    59,    60,    61,
      62,    62,    63,    63,    64,    64,    65,    65,    65,    65,
      65,    65,    65,    65,    65,    65,    65,    65,    65,    65,
      65,    65,    65,    65,    65,    65,    66,    67,    68,    69,
      70,    71,    71,    72,    72,    73,    73,    74,    74,    74,
      74,    74,    75,    75,    76,    76,    76,    76,    76,    76,
      77,    78,    79,    80,    81,    82,    82,    83,    84,    85,
      85,    86,    86,    87,    87,    88,    88,    58,    58,    59,
      59,    59,    59,    63,    63,    89,    90,    65,    65,    65,
      65,    65,    66,    66,    77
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
       3,     0,     1,     1,     3,     0,     1,     3,     3,     1,
       1,     1,     2,     2,     3,     1,     1,     1,     1,     1,
       1,     1,     1,     1,     1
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

  case 89: /* json: "[ ]"  */
                                        { DO(add_empty_array(reader)); }
    break;

  case 90: /* json: "[ scalars ], once or more"  */
                                        { DO(add_rows(reader)); }
    break;

  case 91: /* json: "{ members }, once or more"  */
                                        { DO(add_object_rows(reader)); }
    break;

  case 92: /* json: begun_object ", members }"  */
                                        { DO(add_run(reader) && close_container(reader)); }
    break;

  case 95: /* first_key: "{ any members, and then STRING :"  */
                                        { DO(open_object(reader) && add_run(reader)); }
    break;

  case 96: /* next_key: ", any members, and then STRING :"  */
                                        { DO(add_run(reader)); }
    break;

  case 97: /* value: "[ scalars ], once or more"  */
                                        { DO(add_rows(reader)); }
    break;

  case 98: /* value: "( scalars ), once or more"  */
                                        { DO(add_tuple_rows(reader)); }
    break;

  case 99: /* value: "< scalars >, once or more"  */
                                        { DO(add_steve_rows(reader)); }
    break;

  case 100: /* value: "NAME [ dimensions ] { scalars }, once or more"  */
                                        { DO(add_steve_rows(reader)); }
    break;

  case 101: /* value: "NAME { scalars }, once or more"  */
                                        { DO(add_struct_rows(reader, yyvsp[0])); }
    break;

  case 102: /* open_array: "NAME [ dimensions ] {"  */
                                        { DO(open_steve_array(reader)); }
    break;

  case 103: /* open_array: "( names ) [ ] {"  */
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
