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
  YYSYMBOL_ARRAY_ROWS = 46,                /* "NAME [ dimensions ] { scalars }, once or more, or once after its type and =>"  */
  YYSYMBOL_STRUCT_ROWS = 47,               /* "NAME { scalars }, once or more"  */
  YYSYMBOL_ARRAY_TYPE = 48,                /* "NAME [ dimensions ]"  */
  YYSYMBOL_ARRAY_OPEN = 49,                /* "NAME [ dimensions ] {"  */
  YYSYMBOL_TYPE_AND_ARROW = 50,            /* "NAME with or without dimensions, and =>"  */
  YYSYMBOL_TYPED_SCALAR = 51,              /* "NAME => and a NUMBER or STRING"  */
  YYSYMBOL_GROUP_OPEN = 52,                /* "( names ) [ ] {"  */
  YYSYMBOL_GROUP_AND_ARROW = 53,           /* "( names ) [ ] =>"  */
  YYSYMBOL_OBJECT_ROWS = 54,               /* "{ members }, once or more"  */
  YYSYMBOL_FIRST_KEY = 55,                 /* "{ any members, and then STRING :"  */
  YYSYMBOL_NEXT_KEY = 56,                  /* ", any members, and then STRING :"  */
  YYSYMBOL_LAST_MEMBERS = 57,              /* ", members }"  */
  YYSYMBOL_YYACCEPT = 58,                  /* $accept  */
  YYSYMBOL_text = 59,                      /* text  */
  YYSYMBOL_json = 60,                      /* json  */
  YYSYMBOL_open_list = 61,                 /* open_list  */
  YYSYMBOL_open_object = 62,               /* open_object  */
  YYSYMBOL_json_values = 63,               /* json_values  */
  YYSYMBOL_begun_object = 64,              /* begun_object  */
  YYSYMBOL_key = 65,                       /* key  */
  YYSYMBOL_value = 66,                     /* value  */
  YYSYMBOL_open_array = 67,                /* open_array  */
  YYSYMBOL_open_angled_array = 68,         /* open_angled_array  */
  YYSYMBOL_open_vector = 69,               /* open_vector  */
  YYSYMBOL_open_tuple = 70,                /* open_tuple  */
  YYSYMBOL_open_struct = 71,               /* open_struct  */
  YYSYMBOL_values = 72,                    /* values  */
  YYSYMBOL_any_values = 73,                /* any_values  */
  YYSYMBOL_none_or_cut = 74,               /* none_or_cut  */
  YYSYMBOL_printed_before = 75,            /* printed_before  */
  YYSYMBOL_type = 76,                      /* type  */
  YYSYMBOL_compound_type = 77,             /* compound_type  */
  YYSYMBOL_name_and_suffix = 78,           /* name_and_suffix  */
  YYSYMBOL_base_name = 79,                 /* base_name  */
  YYSYMBOL_open_list_type = 80,            /* open_list_type  */
  YYSYMBOL_open_type_group = 81,           /* open_type_group  */
  YYSYMBOL_open_dimensions = 82,           /* open_dimensions  */
  YYSYMBOL_suffix = 83,                    /* suffix  */
  YYSYMBOL_signature = 84,                 /* signature  */
  YYSYMBOL_result = 85,                    /* result  */
  YYSYMBOL_types = 86,                     /* types  */
  YYSYMBOL_any_types = 87,                 /* any_types  */
  YYSYMBOL_dimensions = 88,                /* dimensions  */
  YYSYMBOL_dimension = 89,                 /* dimension  */
  YYSYMBOL_first_key = 90,                 /* first_key  */
  YYSYMBOL_next_key = 91                   /* next_key  */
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
#define YYFINAL  68
/* YYLAST -- Last index in YYTABLE.  */
#define YYLAST   1652

/* YYNTOKENS -- Number of terminals.  */
#define YYNTOKENS  58
/* YYNNTS -- Number of nonterminals.  */
#define YYNNTS  34
/* YYNRULES -- Number of rules.  */
#define YYNRULES  105
/* YYNSTATES -- Number of states.  */
#define YYNSTATES  486

/* YYMAXUTOK -- Last valid token kind.  */
#define YYMAXUTOK   300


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
      47,    48,    49,    50,    51,    52,    53,    54,    55,    56,
      57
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
     188,   189,   189,   190,   190,   193,   194,   226,   227,   228,
     232,   233,   234,   235,   238,   238,   239,   240,   243,   244,
     245,   246,   247,   251,   252,   255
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
  "NAME [ dimensions ] { scalars }, once or more, or once after its type and =>",
  "NAME { scalars }, once or more", "NAME [ dimensions ]",
  "NAME [ dimensions ] {", "NAME with or without dimensions, and =>",
  "NAME => and a NUMBER or STRING", "( names ) [ ] {", "( names ) [ ] =>",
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
      35,   481,  1082,    66,    18,  -300,  -300,  -300,  -300,  -300,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,   553,   124,    -6,
     902,  -300,  -300,  -300,  -300,    20,  -300,  -300,   121,  -300,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,   -13,  -300,  -300,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,  1412,  -300,  -300,
    1412,  1130,  -300,  1177,  1224,  1459,  1506,  1271,  -300,   -17,
     298,  -300,    60,   265,   147,     1,  -300,    32,  -300,  -300,
    -300,    61,    -3,    38,  -300,   902,  -300,   210,  -300,  -300,
     902,  -300,  1412,  -300,  -300,  -300,  -300,  -300,  -300,   150,
    -300,   362,  -300,  -300,   133,   -11,   315,    51,   331,    68,
     409,   195,    77,  1412,  -300,  -300,  -300,  -300,  -300,    43,
    -300,  -300,   107,  -300,    90,   240,    79,   111,  -300,   964,
    -300,  -300,  -300,   902,  -300,  -300,  1553,  -300,  -300,  1318,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,   245,  -300,
    -300,  -300,   257,  -300,   446,  -300,  -300,  -300,  -300,  -300,
    -300,  -300,    43,  -300,  -300,  -300,   -12,  -300,  -300,   105,
     265,   147,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,
     825,   171,    52,  -300,  -300,  -300,  -300,  -300,  -300,  -300,
    -300,   880,   212,   209,    -4,  -300,  -300,   123,   265,   147,
    -300,  -300,  -300,  -300,  -300,   401,  -300,  -300,  -300,  -300,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  1130,  1177,
    1224,  1459,  1506,  1271,  -300,   614,  -300,  -300,  -300,  -300,
    -300,   503,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,
    -300,  -300,  -300,  -300,  1130,  -300,  1177,  1224,  1459,  1506,
    1271,  -300,   615,  -300,  -300,  -300,  -300,  -300,  1003,  -300,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,
    -300,  1130,  -300,  1177,  1224,  1459,  1506,  1271,  -300,   648,
    -300,  -300,  -300,  -300,  -300,   697,  -300,  -300,  -300,  -300,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  1130,  -300,
    1177,  1224,  1459,  1506,  1271,  -300,   691,   434,   149,    -1,
    -300,   220,  -300,   151,   265,   147,   778,    11,  -300,   833,
    -300,   186,   265,   147,  -300,    43,  -300,  -300,    43,  -300,
    1365,  1459,  1506,   -15,    22,  -300,  -300,    98,  -300,   228,
     265,   147,  -300,   502,  -300,  -300,   113,   128,   352,  -300,
     264,  -300,  -300,  -300,  -300,   271,  -300,  -300,  -300,  -300,
    -300,   154,   144,   389,  -300,  -300,   161,   474,   178,   504,
     165,   528,   290,   196,  -300,  -300,  -300,   205,   540,   217,
     541,   201,   542,   324,   238,  -300,  -300,  -300,   244,   548,
     239,   549,   249,   555,   351,   248,  -300,  -300,  -300,   272,
     566,   276,   565,   268,   573,   382,   277,  -300,  1600,  -300,
    -300,    43,  -300,  -300,   292,   297,   441,  -300,  -300,    43,
    -300,  -300,   309,   311,   460,   386,   431,  -300,  -300,  -300,
    -300,  -300,    43,  -300,  -300,   322,   320,   461,  -300,  -300,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,
    -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,  -300,   445,
    -300,  -300,  -300,   471,  -300,  -300,  -300,  -300,  -300,   473,
    -300,  -300,  -300,  -300,  -300,  -300
};

/* YYDEFACT[STATE-NUM] -- Default reduction number in state STATE-NUM.
   Performed when YYTABLE does not specify something else to do.  Zero
   means the default is an error.  */
static const yytype_int8 yydefact[] =
{
       0,     0,     0,     0,     0,     9,    10,    11,    12,    13,
      18,    19,    90,    91,    92,    96,     2,     0,     0,     0,
       0,    26,    27,    28,    29,     0,    49,    48,     0,    31,
      32,    33,    34,    35,    57,    58,     7,     0,    73,    72,
      98,    99,   100,   101,   102,   105,   103,     0,    89,   104,
       0,     0,     4,     0,     0,     0,     0,     0,    45,     0,
       0,    64,     0,     0,     0,     0,     8,     0,     1,    14,
      20,     0,     0,     0,    16,     0,    17,     0,    97,    93,
       0,    94,     0,    59,    60,    50,    71,    65,    30,     0,
      87,     0,    88,    51,     0,     0,     0,     0,     0,     0,
       0,     0,     0,     0,    47,    61,    74,    46,    76,     0,
      66,    70,     0,    79,     0,     0,     0,     0,    15,     0,
      24,    25,    22,     0,    95,     6,     0,    43,    37,     0,
      38,    39,    40,    41,    42,    44,     5,    86,     0,    83,
      67,    69,     0,    77,     0,    68,    78,    21,    23,    52,
      56,    75,     0,    80,    84,    18,     0,   105,    64,     0,
       0,     0,     9,    10,    11,    12,    13,    90,    91,    92,
       0,     0,     0,     9,    10,    11,    12,    13,    90,    91,
      92,     0,     0,     0,     0,   105,    64,     0,     0,     0,
      26,    27,    28,    29,    30,     0,    31,    32,    33,    34,
      35,    57,    58,    98,    99,   100,   101,   102,     0,     0,
       0,     0,     0,     0,    45,     0,    26,    27,    28,    29,
      30,     0,    31,    32,    33,    34,    35,    57,    58,    98,
      99,   100,   101,   102,     0,    51,     0,     0,     0,     0,
       0,    45,     0,    26,    27,    28,    29,    30,     0,    31,
      32,    33,    34,    35,    57,    58,    98,    99,   100,   101,
     102,     0,    51,     0,     0,     0,     0,     0,    45,     0,
      26,    27,    28,    29,    30,     0,    31,    32,    33,    34,
      35,    57,    58,    98,    99,   100,   101,   102,     0,    51,
       0,     0,     0,     0,     0,    45,     0,     0,     0,     0,
     105,     0,    64,     0,     0,     0,     0,     0,   105,     0,
      64,     0,     0,     0,    76,     0,    66,    76,     0,    66,
       0,     0,     0,     0,     0,   105,    79,     0,    64,     0,
       0,     0,    52,     0,    65,    70,     0,     0,     0,    14,
       0,    16,    17,    93,    14,     0,    16,    17,    93,    65,
      70,     0,     0,     0,    59,    60,     0,     0,     0,     0,
       0,     0,     0,     0,    61,    59,    60,     0,     0,     0,
       0,     0,     0,     0,     0,    61,    59,    60,     0,     0,
       0,     0,     0,     0,     0,     0,    61,    59,    60,     0,
       0,     0,     0,     0,     0,     0,     0,    61,     0,    65,
      76,     0,    66,    70,     0,     0,     0,    65,    76,     0,
      66,    70,     0,     0,     0,     0,     0,    56,    52,    52,
      65,    76,     0,    66,    70,     0,     0,     0,    80,    67,
      69,    68,    15,    15,    67,    69,    68,    43,    37,    38,
      39,    40,    41,    42,    44,    43,    37,    38,    39,    40,
      41,    42,    44,    43,    37,    38,    39,    40,    41,    42,
      44,    43,    37,    38,    39,    40,    41,    42,    44,     0,
      67,    69,    68,     0,    67,    69,    68,    75,    75,     0,
      67,    69,    68,    75,    75,    75
};

/* YYPGOTO[NTERM-NUM].  */
static const yytype_int16 yypgoto[] =
{
    -300,  -300,     3,   360,     7,  -112,     9,   291,    -2,   402,
     464,   501,   694,   756,   562,   204,   169,   793,   139,    10,
      40,    96,     4,    53,    45,   388,  -156,  -300,   -98,   260,
    -299,   229,  -300,  -300
};

/* YYDEFGOTO[NTERM-NUM].  */
static const yytype_int16 yydefgoto[] =
{
       0,     4,    70,   234,   171,    71,   172,    75,   235,   236,
     237,   238,   239,   240,    94,    95,    97,   241,   113,   242,
     186,   187,   188,   189,   318,   319,   114,   115,   116,   117,
     138,   139,    20,    80
};

/* YYTABLE[YYPACT[STATE-NUM]] -- What to do in state STATE-NUM.  If
   positive, shift that token.  If negative, reduce the rule whose
   number is the opposite.  If YYTABLE_NINF, syntax error.  */
static const yytype_int16 yytable[] =
{
      52,   -62,    86,    86,    16,   337,    63,   160,    18,   103,
      19,    86,    60,    67,    86,   -71,   415,   142,    68,   416,
     -30,   -62,   127,    81,   -62,   -71,    86,   182,    76,   183,
      77,   -71,   -63,   352,   120,    45,   157,    86,     1,     2,
       3,   -71,    61,   158,   185,    90,    82,   300,    92,    93,
      78,    79,   262,   262,   289,    64,   161,    91,   340,   308,
      91,   215,   106,   338,   269,   269,   296,   304,   312,   345,
     325,   137,   314,   301,   309,   121,   -85,    87,   122,   -85,
     125,    65,   182,   124,   183,   130,   342,   182,    77,   183,
     106,   353,    91,   156,   118,    38,    39,   119,    62,   159,
     108,   136,   469,   302,   310,   109,   132,   109,    78,   343,
     473,   135,   315,    91,   157,   144,   305,   313,   145,   330,
     -82,   -36,   147,   479,   149,   327,   148,   332,   106,   141,
     182,    72,   183,    62,   -63,   106,   215,   -63,   421,    73,
     140,    59,    66,    83,    84,   314,   429,   -62,   312,   405,
     -36,   -71,   146,   106,   309,   328,    85,   413,    74,   303,
     311,   -71,   306,   317,   304,   312,   -54,   430,   331,   126,
     301,   309,    83,    84,   307,   426,    38,    39,    72,   -71,
     -71,   106,   -62,   435,   310,    85,    73,   434,   -81,   -71,
     -71,   400,   304,   312,   437,   308,   334,   313,   301,   309,
     302,   310,   112,   441,   315,   341,    93,   406,   262,   262,
     289,   329,   439,   305,   313,   414,   106,    72,   215,    72,
     269,   269,   296,    99,   349,    73,   408,    73,   302,   310,
     444,   322,    93,   427,   134,   262,   262,   289,   445,   449,
     311,   305,   313,   347,   215,    77,   346,   269,   269,   296,
     106,   447,   159,   -63,   326,   323,   303,   311,   106,    93,
     400,   102,   262,   262,   289,    78,   348,   324,   421,    38,
      39,   215,   452,   455,   269,   269,   296,   453,   151,   -81,
     298,   152,   460,   153,   303,   311,    93,   457,   325,   262,
     262,   289,   299,   333,    38,    39,   -82,   432,   215,   336,
     119,   269,   269,   296,   433,   461,   465,   119,   304,   312,
     463,   468,   104,   300,   301,   309,   304,   312,   418,   418,
     419,   105,   301,   309,   -63,   470,   322,   351,   106,   443,
     269,   269,   296,   107,   304,   312,   471,   330,   108,   399,
     301,   309,   474,   327,   302,   310,   401,   407,   401,   128,
     475,   129,   302,   310,   409,   480,   409,   305,   313,   481,
     322,    17,    51,   451,   420,   305,   313,   320,   123,   131,
     302,   310,   422,   328,   422,   143,   104,   170,   358,   360,
     181,   154,     0,   305,   313,   105,   331,   322,   144,     0,
     459,   431,   106,   -82,     0,   303,   332,   107,     0,     0,
     303,   311,   317,   311,    53,   369,   371,    51,   303,   311,
      51,   208,   356,     0,   261,   261,   288,   363,   322,   477,
     329,   467,   152,   354,   355,   144,   303,   311,   436,   329,
     -82,   -71,   380,   382,   -36,   181,    85,   -36,   367,     0,
     181,   -71,    51,   404,   374,   321,     0,   133,   110,    53,
     111,   412,    53,   209,     0,   316,   263,   263,   290,   391,
     393,   306,     0,    51,   478,   378,    54,   152,   -54,   425,
     398,   385,   428,   307,     0,    38,    39,   144,   483,   170,
     472,   152,   -82,   181,    53,     0,   208,     5,     6,     7,
       8,     9,   389,    10,   308,     0,   144,   144,   396,   476,
     482,   -82,   -82,    55,   484,    53,   485,   152,   438,   152,
     129,    54,     0,     0,    54,   210,    11,   323,   264,   264,
     291,     0,     0,    12,    13,   365,   366,     0,   209,   324,
     170,    38,    39,   -71,     0,    14,    15,   -36,    85,   -36,
     320,   170,   440,   -71,     0,     0,    54,   335,    55,     0,
     325,    55,   211,     0,     0,   265,   265,   292,     0,   162,
     163,   164,   165,   166,   321,    10,   442,    54,   208,     0,
     261,   261,   288,     0,   446,   350,   129,   320,   321,   448,
     450,     0,   454,    55,   129,   320,    69,   456,    11,     0,
     210,   321,     0,   458,   208,   167,   168,   261,   261,   288,
     462,   320,   129,   464,    55,     0,     0,   169,    15,   321,
     209,   466,   263,   263,   290,    96,    98,   100,   101,   297,
       0,   208,     0,     0,   261,   261,   288,   211,   104,   104,
       0,     0,     0,     0,     0,     0,   209,   364,   375,   263,
     263,   290,     0,     0,   106,   106,     0,     0,   208,   107,
     107,   261,   261,   288,   317,   317,     0,     0,     0,     0,
       0,     0,   104,   209,     0,     0,   263,   263,   290,     0,
       0,   386,   210,     0,   264,   264,   291,     0,   106,     0,
     261,   261,   288,   107,     0,     0,     0,     0,   317,   402,
     209,   403,     0,   263,   263,   290,    56,   410,   210,   411,
       0,   264,   264,   291,     0,   104,     0,     0,     0,   211,
       0,   265,   265,   292,   397,   423,     0,   424,     0,   387,
     388,   106,   263,   263,   290,   210,   107,   -71,   264,   264,
     291,   317,    85,   -36,     0,   211,   -36,   -71,   265,   265,
     292,    56,     0,     0,    56,   212,     0,     0,   266,   266,
     293,     0,   210,     0,     0,   264,   264,   291,    57,     0,
       0,     0,   211,     0,     0,   265,   265,   292,     0,     0,
       0,   357,   359,   361,   362,   297,    56,     0,     0,     0,
       0,     0,     0,     0,   264,   264,   291,     0,     0,   211,
       0,     0,   265,   265,   292,    58,     0,    56,   368,   370,
     372,   373,   297,    57,     0,     0,    57,   213,   -71,     0,
     267,   267,   294,     0,   -62,     0,     0,   -62,   -71,   -62,
     212,   265,   265,   292,     0,   379,   381,   383,   384,   297,
       0,   162,   163,   164,   165,   166,     0,    10,    57,     0,
      58,     0,     0,    58,   214,     0,     0,   268,   268,   295,
       0,     0,   390,   392,   394,   395,   297,     0,   339,    57,
      11,     0,     0,   106,     0,     0,     0,   167,   168,   -63,
       0,     0,   -63,   408,   -63,    58,     0,     0,     0,   169,
      15,     0,   213,     0,     0,     0,   162,   163,   164,   165,
     166,     0,    10,     0,     0,     0,    58,     0,     0,     0,
       0,     0,   212,     0,   266,   266,   293,     0,   173,   174,
     175,   176,   177,   344,    10,    11,     0,     0,     0,   214,
       0,     0,   167,   168,     0,     0,     0,     0,   212,     0,
       0,   266,   266,   293,   169,    15,     0,    11,     0,     0,
       0,     0,     0,     0,   178,   179,     0,     0,     0,     0,
       0,     0,     0,     0,     0,   212,   180,    15,   266,   266,
     293,     0,     0,     0,   213,     0,   267,   267,   294,     0,
     162,   163,   164,   165,   166,     0,    10,     0,     0,     0,
       0,     0,   212,     0,     0,   266,   266,   293,     0,     0,
     213,     0,     0,   267,   267,   294,     0,     0,     0,    11,
       0,   214,     0,   268,   268,   295,   167,   168,     0,     0,
       0,     0,     0,     0,   266,   266,   293,   213,   169,    15,
     267,   267,   294,     0,     0,   376,   377,   214,     0,     0,
     268,   268,   295,   -71,     0,     0,     0,     0,    85,   -36,
       0,   -36,     0,   -71,   213,     0,     0,   267,   267,   294,
       0,     0,     0,     0,   214,     0,     0,   268,   268,   295,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,   267,   267,   294,     0,
       0,   214,    -3,     0,   268,   268,   295,     0,    21,    22,
      23,    24,     0,    25,   155,    26,    27,    28,    29,    30,
      31,    32,    33,     0,    34,     0,    35,    36,     0,    37,
       0,    38,    39,   268,   268,   295,     0,     0,     0,     0,
       0,     0,     0,     0,     0,    40,    41,    42,    43,    44,
      45,    46,    47,    48,    49,    50,   190,   191,   192,   193,
       0,   194,   155,    26,    27,   195,   196,   197,   198,   199,
     200,     0,   201,     0,   202,     0,     0,   184,     0,    38,
      39,     0,     0,   -53,     0,     0,     0,     0,     0,     0,
       0,     0,     0,   203,   204,   205,   206,   207,   185,    46,
       0,     0,    49,   216,   217,   218,   219,     0,   220,   155,
      26,    27,   221,   222,   223,   224,   225,   226,     0,   227,
       0,   228,     0,     0,   184,     0,    38,    39,     0,     0,
       0,   -55,     0,     0,     0,     0,     0,     0,     0,     0,
     229,   230,   231,   232,   233,   185,    46,     0,     0,    49,
     243,   244,   245,   246,     0,   247,   155,    26,    27,   248,
     249,   250,   251,   252,   253,     0,   254,     0,   255,     0,
       0,   184,     0,    38,    39,     0,     0,     0,     0,     0,
       0,     0,   -55,     0,     0,     0,     0,   256,   257,   258,
     259,   260,   185,    46,     0,     0,    49,   216,   217,   218,
     219,     0,   220,   155,    26,    27,   221,   222,   223,   224,
     225,   226,     0,   227,     0,   228,     0,     0,   184,     0,
      38,    39,     0,     0,     0,   -53,     0,     0,     0,     0,
       0,     0,     0,     0,   229,   230,   231,   232,   233,   185,
      46,     0,     0,    49,   216,   217,   218,   219,     0,   220,
     155,    26,    27,   221,   222,   223,   224,   225,   226,   150,
     227,     0,   228,     0,     0,   184,     0,    38,    39,     0,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
       0,   229,   230,   231,   232,   233,   185,    46,     0,     0,
      49,   243,   244,   245,   246,     0,   247,   155,    26,    27,
     248,   249,   250,   251,   252,   253,   417,   254,     0,   255,
       0,     0,   184,     0,    38,    39,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,     0,     0,   256,   257,
     258,   259,   260,   185,    46,     0,     0,    49,    21,    22,
      23,    24,     0,    88,   155,    26,    27,    89,    29,    30,
      31,    32,    33,     0,    34,     0,    35,     0,     0,   184,
       0,    38,    39,     0,     0,     0,     0,     0,     0,     0,
       0,     0,     0,     0,     0,    40,    41,    42,    43,    44,
     185,    46,     0,     0,    49,   243,   244,   245,   246,     0,
     247,   155,    26,    27,   248,   249,   250,   251,   252,   253,
       0,   254,     0,   255,     0,     0,   184,     0,    38,    39,
       0,     0,     0,     0,     0,     0,     0,     0,     0,     0,
       0,     0,   256,   257,   258,   259,   260,   185,    46,     0,
       0,    49,   270,   271,   272,   273,     0,   274,   155,    26,
      27,   275,   276,   277,   278,   279,   280,     0,   281,     0,
     282,     0,     0,   184,     0,    38,    39,     0,     0,     0,
       0,     0,     0,     0,     0,     0,     0,     0,     0,   283,
     284,   285,   286,   287,   185,    46,     0,     0,    49,   190,
     191,   192,   193,     0,   194,   155,    26,    27,   195,   196,
     197,   198,   199,   200,     0,   201,     0,   202,     0,     0,
     184,     0,    38,    39,     0,     0,     0,     0,     0,     0,
       0,     0,     0,     0,     0,     0,   203,   204,   205,   206,
     207,   185,    46,     0,     0,    49,   216,   217,   218,   219,
       0,   220,   155,    26,    27,   221,   222,   223,   224,   225,
     226,     0,   227,     0,   228,     0,     0,   184,     0,    38,
      39,     0,     0,     0,     0,     0,     0,     0,     0,     0,
       0,     0,     0,   229,   230,   231,   232,   233,   185,    46,
       0,     0,    49
};

static const yytype_int16 yycheck[] =
{
       2,     0,    15,    15,     1,   161,     2,     3,     1,    26,
       1,    15,     2,     3,    15,    30,   315,   115,     0,   318,
       0,    36,    33,    20,    39,    40,    15,    20,    34,    20,
      36,    30,     0,   189,    37,    48,    48,    15,     3,     4,
       5,    40,     2,     3,    48,    47,    26,    48,    50,    51,
      56,    57,    54,    55,    56,     2,     3,    47,   170,    48,
      50,    51,    30,   161,    54,    55,    56,    63,    64,   181,
      48,    28,    40,    63,    64,    37,    33,    37,    75,    36,
      82,    15,    75,    80,    75,    34,    34,    80,    36,    80,
      30,   189,    82,    27,    33,    29,    30,    36,     2,     3,
      40,   103,   401,    63,    64,    60,    38,    62,    56,    57,
     409,    34,    67,   103,    48,    36,    63,    64,    39,   115,
      41,     0,   119,   422,   126,   115,   123,   129,    30,    39,
     123,     7,   123,    37,    36,    30,   126,    39,    40,    15,
      33,     2,     3,    22,    23,    40,    33,    26,   144,   305,
       0,    30,    41,    30,   144,   115,    35,   313,    34,    63,
      64,    40,    15,    40,   160,   161,    33,    39,   115,    36,
     160,   161,    22,    23,    27,   331,    29,    30,     7,    30,
      30,    30,    33,    39,   144,    35,    15,    33,    41,    40,
      40,    40,   188,   189,    33,    48,   156,   144,   188,   189,
     160,   161,    63,    38,   159,    34,   208,   305,   210,   211,
     212,   115,    34,   160,   161,   313,    30,     7,   208,     7,
     210,   211,   212,    54,   184,    15,    40,    15,   188,   189,
      34,    36,   234,   331,    39,   237,   238,   239,    33,    38,
     144,   188,   189,    34,   234,    36,    34,   237,   238,   239,
      30,    34,   156,    33,   115,    15,   160,   161,    30,   261,
      40,    57,   264,   265,   266,    56,    57,    27,    40,    29,
      30,   261,    34,    34,   264,   265,   266,    33,    33,    39,
      15,    36,    34,   144,   188,   189,   288,    38,    48,   291,
     292,   293,    27,    36,    29,    30,    39,    33,   288,   160,
      36,   291,   292,   293,    33,    33,    38,    36,   304,   305,
      34,    34,    14,    48,   304,   305,   312,   313,   320,   321,
     322,    23,   312,   313,    26,    33,    36,   188,    30,    39,
     320,   321,   322,    35,   330,   331,    39,   333,    40,   299,
     330,   331,    33,   333,   304,   305,   301,   307,   303,    34,
      39,    36,   312,   313,   309,    33,   311,   304,   305,    39,
      36,     1,     2,    39,   324,   312,   313,    36,    77,    38,
     330,   331,   327,   333,   329,   115,    14,    17,   209,   210,
      20,   152,    -1,   330,   331,    23,   333,    36,    36,    -1,
      39,    39,    30,    41,    -1,   299,   398,    35,    -1,    -1,
     304,   305,    40,   307,     2,   236,   237,    47,   312,   313,
      50,    51,   208,    -1,    54,    55,    56,   213,    36,    33,
     324,    39,    36,    22,    23,    36,   330,   331,    39,   333,
      41,    30,   263,   264,    33,    75,    35,    36,   234,    -1,
      80,    40,    82,   304,   240,    36,    -1,    38,    60,    47,
      62,   312,    50,    51,    -1,    67,    54,    55,    56,   290,
     291,    15,    -1,   103,    33,   261,     2,    36,    34,   330,
      36,   267,   333,    27,    -1,    29,    30,    36,    33,   119,
      39,    36,    41,   123,    82,    -1,   126,     6,     7,     8,
       9,    10,   288,    12,    48,    -1,    36,    36,   294,    39,
      39,    41,    41,     2,    33,   103,    33,    36,    34,    36,
      36,    47,    -1,    -1,    50,    51,    35,    15,    54,    55,
      56,    -1,    -1,    42,    43,    22,    23,    -1,   126,    27,
     170,    29,    30,    30,    -1,    54,    55,    34,    35,    36,
      36,   181,    38,    40,    -1,    -1,    82,   159,    47,    -1,
      48,    50,    51,    -1,    -1,    54,    55,    56,    -1,     6,
       7,     8,     9,    10,    36,    12,    38,   103,   208,    -1,
     210,   211,   212,    -1,    34,   187,    36,    36,    36,    38,
      38,    -1,    34,    82,    36,    36,    33,    38,    35,    -1,
     126,    36,    -1,    38,   234,    42,    43,   237,   238,   239,
      34,    36,    36,    38,   103,    -1,    -1,    54,    55,    36,
     208,    38,   210,   211,   212,    53,    54,    55,    56,    57,
      -1,   261,    -1,    -1,   264,   265,   266,   126,    14,    14,
      -1,    -1,    -1,    -1,    -1,    -1,   234,    23,    23,   237,
     238,   239,    -1,    -1,    30,    30,    -1,    -1,   288,    35,
      35,   291,   292,   293,    40,    40,    -1,    -1,    -1,    -1,
      -1,    -1,    14,   261,    -1,    -1,   264,   265,   266,    -1,
      -1,    23,   208,    -1,   210,   211,   212,    -1,    30,    -1,
     320,   321,   322,    35,    -1,    -1,    -1,    -1,    40,   301,
     288,   303,    -1,   291,   292,   293,     2,   309,   234,   311,
      -1,   237,   238,   239,    -1,    14,    -1,    -1,    -1,   208,
      -1,   210,   211,   212,    23,   327,    -1,   329,    -1,    22,
      23,    30,   320,   321,   322,   261,    35,    30,   264,   265,
     266,    40,    35,    36,    -1,   234,    39,    40,   237,   238,
     239,    47,    -1,    -1,    50,    51,    -1,    -1,    54,    55,
      56,    -1,   288,    -1,    -1,   291,   292,   293,     2,    -1,
      -1,    -1,   261,    -1,    -1,   264,   265,   266,    -1,    -1,
      -1,   209,   210,   211,   212,   213,    82,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,   320,   321,   322,    -1,    -1,   288,
      -1,    -1,   291,   292,   293,     2,    -1,   103,   236,   237,
     238,   239,   240,    47,    -1,    -1,    50,    51,    30,    -1,
      54,    55,    56,    -1,    36,    -1,    -1,    39,    40,    41,
     126,   320,   321,   322,    -1,   263,   264,   265,   266,   267,
      -1,     6,     7,     8,     9,    10,    -1,    12,    82,    -1,
      47,    -1,    -1,    50,    51,    -1,    -1,    54,    55,    56,
      -1,    -1,   290,   291,   292,   293,   294,    -1,    33,   103,
      35,    -1,    -1,    30,    -1,    -1,    -1,    42,    43,    36,
      -1,    -1,    39,    40,    41,    82,    -1,    -1,    -1,    54,
      55,    -1,   126,    -1,    -1,    -1,     6,     7,     8,     9,
      10,    -1,    12,    -1,    -1,    -1,   103,    -1,    -1,    -1,
      -1,    -1,   208,    -1,   210,   211,   212,    -1,     6,     7,
       8,     9,    10,    33,    12,    35,    -1,    -1,    -1,   126,
      -1,    -1,    42,    43,    -1,    -1,    -1,    -1,   234,    -1,
      -1,   237,   238,   239,    54,    55,    -1,    35,    -1,    -1,
      -1,    -1,    -1,    -1,    42,    43,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,   261,    54,    55,   264,   265,
     266,    -1,    -1,    -1,   208,    -1,   210,   211,   212,    -1,
       6,     7,     8,     9,    10,    -1,    12,    -1,    -1,    -1,
      -1,    -1,   288,    -1,    -1,   291,   292,   293,    -1,    -1,
     234,    -1,    -1,   237,   238,   239,    -1,    -1,    -1,    35,
      -1,   208,    -1,   210,   211,   212,    42,    43,    -1,    -1,
      -1,    -1,    -1,    -1,   320,   321,   322,   261,    54,    55,
     264,   265,   266,    -1,    -1,    22,    23,   234,    -1,    -1,
     237,   238,   239,    30,    -1,    -1,    -1,    -1,    35,    36,
      -1,    38,    -1,    40,   288,    -1,    -1,   291,   292,   293,
      -1,    -1,    -1,    -1,   261,    -1,    -1,   264,   265,   266,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,   320,   321,   322,    -1,
      -1,   288,     0,    -1,   291,   292,   293,    -1,     6,     7,
       8,     9,    -1,    11,    12,    13,    14,    15,    16,    17,
      18,    19,    20,    -1,    22,    -1,    24,    25,    -1,    27,
      -1,    29,    30,   320,   321,   322,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    43,    44,    45,    46,    47,
      48,    49,    50,    51,    52,    53,     6,     7,     8,     9,
      -1,    11,    12,    13,    14,    15,    16,    17,    18,    19,
      20,    -1,    22,    -1,    24,    -1,    -1,    27,    -1,    29,
      30,    -1,    -1,    33,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    43,    44,    45,    46,    47,    48,    49,
      -1,    -1,    52,     6,     7,     8,     9,    -1,    11,    12,
      13,    14,    15,    16,    17,    18,    19,    20,    -1,    22,
      -1,    24,    -1,    -1,    27,    -1,    29,    30,    -1,    -1,
      -1,    34,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      43,    44,    45,    46,    47,    48,    49,    -1,    -1,    52,
       6,     7,     8,     9,    -1,    11,    12,    13,    14,    15,
      16,    17,    18,    19,    20,    -1,    22,    -1,    24,    -1,
      -1,    27,    -1,    29,    30,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    38,    -1,    -1,    -1,    -1,    43,    44,    45,
      46,    47,    48,    49,    -1,    -1,    52,     6,     7,     8,
       9,    -1,    11,    12,    13,    14,    15,    16,    17,    18,
      19,    20,    -1,    22,    -1,    24,    -1,    -1,    27,    -1,
      29,    30,    -1,    -1,    -1,    34,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    43,    44,    45,    46,    47,    48,
      49,    -1,    -1,    52,     6,     7,     8,     9,    -1,    11,
      12,    13,    14,    15,    16,    17,    18,    19,    20,    21,
      22,    -1,    24,    -1,    -1,    27,    -1,    29,    30,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    43,    44,    45,    46,    47,    48,    49,    -1,    -1,
      52,     6,     7,     8,     9,    -1,    11,    12,    13,    14,
      15,    16,    17,    18,    19,    20,    21,    22,    -1,    24,
      -1,    -1,    27,    -1,    29,    30,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    43,    44,
      45,    46,    47,    48,    49,    -1,    -1,    52,     6,     7,
       8,     9,    -1,    11,    12,    13,    14,    15,    16,    17,
      18,    19,    20,    -1,    22,    -1,    24,    -1,    -1,    27,
      -1,    29,    30,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    43,    44,    45,    46,    47,
      48,    49,    -1,    -1,    52,     6,     7,     8,     9,    -1,
      11,    12,    13,    14,    15,    16,    17,    18,    19,    20,
      -1,    22,    -1,    24,    -1,    -1,    27,    -1,    29,    30,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    43,    44,    45,    46,    47,    48,    49,    -1,
      -1,    52,     6,     7,     8,     9,    -1,    11,    12,    13,
      14,    15,    16,    17,    18,    19,    20,    -1,    22,    -1,
      24,    -1,    -1,    27,    -1,    29,    30,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    43,
      44,    45,    46,    47,    48,    49,    -1,    -1,    52,     6,
       7,     8,     9,    -1,    11,    12,    13,    14,    15,    16,
      17,    18,    19,    20,    -1,    22,    -1,    24,    -1,    -1,
      27,    -1,    29,    30,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    -1,    -1,    -1,    43,    44,    45,    46,
      47,    48,    49,    -1,    -1,    52,     6,     7,     8,     9,
      -1,    11,    12,    13,    14,    15,    16,    17,    18,    19,
      20,    -1,    22,    -1,    24,    -1,    -1,    27,    -1,    29,
      30,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,    -1,
      -1,    -1,    -1,    43,    44,    45,    46,    47,    48,    49,
      -1,    -1,    52
};

/* YYSTOS[STATE-NUM] -- The symbol kind of the accessing symbol of
   state STATE-NUM.  */
static const yytype_int8 yystos[] =
{
       0,     3,     4,     5,    59,     6,     7,     8,     9,    10,
      12,    35,    42,    43,    54,    55,    60,    61,    62,    64,
      90,     6,     7,     8,     9,    11,    13,    14,    15,    16,
      17,    18,    19,    20,    22,    24,    25,    27,    29,    30,
      43,    44,    45,    46,    47,    48,    49,    50,    51,    52,
      53,    61,    66,    67,    68,    69,    70,    71,    75,    76,
      77,    78,    79,    80,    81,    15,    76,    77,     0,    33,
      60,    63,     7,    15,    34,    65,    34,    36,    56,    57,
      91,    60,    26,    22,    23,    35,    15,    78,    11,    15,
      66,    77,    66,    66,    72,    73,    72,    74,    72,    74,
      72,    72,    73,    26,    14,    23,    30,    35,    40,    82,
      83,    83,    76,    76,    84,    85,    86,    87,    33,    36,
      37,    37,    60,    65,    60,    66,    36,    33,    34,    36,
      34,    38,    38,    38,    39,    34,    66,    28,    88,    89,
      33,    39,    86,    87,    36,    39,    41,    60,    60,    66,
      21,    33,    36,    76,    89,    12,    27,    48,    78,    79,
      80,    81,     6,     7,     8,     9,    10,    42,    43,    54,
      61,    62,    64,     6,     7,     8,     9,    10,    42,    43,
      54,    61,    62,    64,    27,    48,    78,    79,    80,    81,
       6,     7,     8,     9,    11,    15,    16,    17,    18,    19,
      20,    22,    24,    43,    44,    45,    46,    47,    61,    67,
      68,    69,    70,    71,    75,    77,     6,     7,     8,     9,
      11,    15,    16,    17,    18,    19,    20,    22,    24,    43,
      44,    45,    46,    47,    61,    66,    67,    68,    69,    70,
      71,    75,    77,     6,     7,     8,     9,    11,    15,    16,
      17,    18,    19,    20,    22,    24,    43,    44,    45,    46,
      47,    61,    66,    67,    68,    69,    70,    71,    75,    77,
       6,     7,     8,     9,    11,    15,    16,    17,    18,    19,
      20,    22,    24,    43,    44,    45,    46,    47,    61,    66,
      67,    68,    69,    70,    71,    75,    77,    72,    15,    27,
      48,    77,    78,    79,    80,    81,    15,    27,    48,    77,
      78,    79,    80,    81,    40,    82,    83,    40,    82,    83,
      36,    36,    36,    15,    27,    48,    76,    77,    78,    79,
      80,    81,    66,    36,    78,    83,    76,    84,    86,    33,
      63,    34,    34,    57,    33,    63,    34,    34,    57,    78,
      83,    76,    84,    86,    22,    23,    73,    72,    74,    72,
      74,    72,    72,    73,    23,    22,    23,    73,    72,    74,
      72,    74,    72,    72,    73,    23,    22,    23,    73,    72,
      74,    72,    74,    72,    72,    73,    23,    22,    23,    73,
      72,    74,    72,    74,    72,    72,    73,    23,    36,    78,
      40,    82,    83,    83,    76,    84,    86,    78,    40,    82,
      83,    83,    76,    84,    86,    88,    88,    21,    66,    66,
      78,    40,    82,    83,    83,    76,    84,    86,    76,    33,
      39,    39,    33,    33,    33,    39,    39,    33,    34,    34,
      38,    38,    38,    39,    34,    33,    34,    34,    38,    38,
      38,    39,    34,    33,    34,    34,    38,    38,    38,    39,
      34,    33,    34,    34,    38,    38,    38,    39,    34,    88,
      33,    39,    39,    88,    33,    39,    39,    33,    33,    88,
      33,    39,    39,    33,    33,    33
};

/* YYR1[RULE-NUM] -- Symbol kind of the left-hand side of rule RULE-NUM.  */
static const yytype_int8 yyr1[] =
{
       0,    58,    59,    59,    59,    59,    59,    59,    59,    60,
      60,    60,    60,    60,    60,    60,    60,    60,    61,    62,
      63,    63,    64,    64,    65,    65,    66,    66,    66,    66,
      66,    66,    66,    66,    66,    66,    66,    66,    66,    66,
      66,    66,    66,    66,    66,    66,    67,    68,    69,    70,
      71,    72,    72,    73,    73,    74,    74,    75,    75,    75,
      75,    75,    76,    76,    77,    77,    77,    77,    77,    77,
      78,    79,    80,    81,    82,    83,    83,    84,    85,    86,
      86,    87,    87,    88,    88,    89,    89,    59,    59,    59,
      60,    60,    60,    60,    64,    64,    90,    91,    66,    66,
      66,    66,    66,    67,    67,    78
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
       3,     0,     1,     1,     3,     0,     1,     3,     3,     2,
       1,     1,     1,     2,     2,     3,     1,     1,     1,     1,
       1,     1,     1,     1,     1,     1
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

  case 89: /* text: AS_STEVE "NAME => and a NUMBER or STRING"  */
                                        { DO(add_run(reader)); }
    break;

  case 90: /* json: "[ ]"  */
                                        { DO(add_empty_array(reader)); }
    break;

  case 91: /* json: "[ scalars ], once or more"  */
                                        { DO(add_rows(reader)); }
    break;

  case 92: /* json: "{ members }, once or more"  */
                                        { DO(add_object_rows(reader)); }
    break;

  case 93: /* json: begun_object ", members }"  */
                                        { DO(add_run(reader) && close_container(reader)); }
    break;

  case 96: /* first_key: "{ any members, and then STRING :"  */
                                        { DO(open_object(reader) && add_run(reader)); }
    break;

  case 97: /* next_key: ", any members, and then STRING :"  */
                                        { DO(add_run(reader)); }
    break;

  case 98: /* value: "[ scalars ], once or more"  */
                                        { DO(add_rows(reader)); }
    break;

  case 99: /* value: "( scalars ), once or more"  */
                                        { DO(add_tuple_rows(reader)); }
    break;

  case 100: /* value: "< scalars >, once or more"  */
                                        { DO(add_steve_rows(reader)); }
    break;

  case 101: /* value: "NAME [ dimensions ] { scalars }, once or more, or once after its type and =>"  */
                                        { DO(add_steve_rows(reader)); }
    break;

  case 102: /* value: "NAME { scalars }, once or more"  */
                                        { DO(add_struct_rows(reader, yyvsp[0])); }
    break;

  case 103: /* open_array: "NAME [ dimensions ] {"  */
                                        { DO(open_steve_array(reader)); }
    break;

  case 104: /* open_array: "( names ) [ ] {"  */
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
