// Gets the whole value of an expression out of Steve. Printing a value cuts arrays at 82 elements,
// rounds floats to six digits and leaves backslashes ambiguous, so query() makes its own text.
//
// That text starts with a letter: J before JSON, S before Steve's language, E before an exception,
// and C if the code did not compile. It holds no control characters.

module: THIS_MODULE
{
    use runtime;

    class: Call { bool started; string reply; }

    global Call current;
    global bool never = false;

    // Exact text

    \: exact (string; double x) { ("%.17g" % x) + (if math.floor(x) == x then ".0" else ""); }
    \: exact (string; float x)  { exact(double(x)); }

    \: exact (string; vector float[2] v) { "<%s, %s>" % (exact(v[0]), exact(v[1])); }
    \: exact (string; vector float[3] v) { "<%s, %s, %s>" % (exact(v[0]), exact(v[1]), exact(v[2])); }
    \: exact (string; vector float[4] v)
    {
        "<%s, %s, %s, %s>" % (exact(v[0]), exact(v[1]), exact(v[2]), exact(v[3]));
    }

    // The printer escapes everything but backslashes. With those doubled, it writes JSON.
    \: exact (string; string s)
    {
        if (s eq nil) return "null";
        // split() drops an empty last piece, so it is given one to drop.
        let doubled = string.join((s + "\\").split("\\", true), "\\\\");
        string([doubled]).substr(1, -1);
    }

    \: listed (string; string[] texts) { "[" + string.join(texts, ", ") + "]"; }

    // Values come paired with a 0, since a tuple is never converted to fit an overload. Alone, a
    // char or an opaque value would pass for a string, and a union value for nothing at all.

    \: text (string; object pair)                  { "S" + string(pair); }
    \: text (string; (string, int) pair)           { "J" + exact(pair._0); }
    \: text (string; (float, int) pair)            { "S(%s, 0)" % exact(pair._0); }
    \: text (string; (double, int) pair)           { "S(%s, 0)" % exact(pair._0); }
    \: text (string; (vector float[2], int) pair)  { "S(%s, 0)" % exact(pair._0); }
    \: text (string; (vector float[3], int) pair)  { "S(%s, 0)" % exact(pair._0); }
    \: text (string; (vector float[4], int) pair)  { "S(%s, 0)" % exact(pair._0); }

    \: text (string; (string[], int) pair)
    {
        if (pair._0 eq nil) return "Jnull";
        string[] texts;
        for_each (s; pair._0) texts.push_back(exact(s));
        "J" + listed(texts);
    }

    // A generic function would crash the interpreter, so each array type has its own loop.

    \: numbers (string; bool isNil, string[] texts)
    {
        "S(" + (if isNil then "nil" else listed(texts)) + ", 0)";
    }

    \: text (string; (float[], int) pair)
    {
        string[] texts;
        if (pair._0 neq nil) for_each (x; pair._0) texts.push_back(exact(x));
        numbers(pair._0 eq nil, texts);
    }

    \: text (string; (double[], int) pair)
    {
        string[] texts;
        if (pair._0 neq nil) for_each (x; pair._0) texts.push_back(exact(x));
        numbers(pair._0 eq nil, texts);
    }

    \: text (string; (float[4,4], int) pair)
    {
        string[] texts;
        if (pair._0 neq nil) for_each (x; pair._0) texts.push_back(exact(x));
        numbers(pair._0 eq nil, texts);
    }

    \: text (string; ((vector float[2])[], int) pair)
    {
        string[] texts;
        if (pair._0 neq nil) for_each (x; pair._0) texts.push_back(exact(x));
        numbers(pair._0 eq nil, texts);
    }

    \: text (string; ((vector float[3])[], int) pair)
    {
        string[] texts;
        if (pair._0 neq nil) for_each (x; pair._0) texts.push_back(exact(x));
        numbers(pair._0 eq nil, texts);
    }

    \: text (string; ((vector float[4])[], int) pair)
    {
        string[] texts;
        if (pair._0 neq nil) for_each (x; pair._0) texts.push_back(exact(x));
        numbers(pair._0 eq nil, texts);
    }

    // A runtime.name is the one value that does not survive being put in a tuple.
    \: isName (bool; object pair)                  { false; }
    \: isName (bool; (runtime.name, int) pair)     { true; }

    // Running the caller's code

    \: start (void;)                { current.started = true; }
    \: answer (void; string reply)  { current.reply = reply; }
    \: threw (void; exception e)    { answer("E" + string(e)); }

    // Evaluates a template in which @ stands for this module, and gives nil or what was thrown.
    // A block with a call that does not resolve is refused as a whole, before any of it has run.
    \: attempt (exception; string template, string statements, string expression)
    {
        let block = string.join(template.split("@"), "THIS_MODULE") % (statements, expression);

        // A return from inside the catch would leave the caller's eval() as well.
        exception failure = nil;
        try { eval(block, ["commands"]); } catch (exception e) { failure = e; }
        failure;
    }

    \: query (string; string statements, string expression)
    {
        // Only what has a value converts to a string. The probe tells which without running it.
        // An exception loses its message on the way out of eval(), so it is caught inside.
        let probe    = "if (@.never) { %s\nstring((%s\n)); }\n;",
            begin    = "try { @.start(); %s\n",
            keep     = "let __value = (%s\n); @.answer(@.text((__value, 0))); " +
                       "if (@.isName((__value, 0))) @.answer(\"J\" + @.exact(string(__value)));",
            justRun  = "%s\n;",
            end      = "} catch (exception e) { @.threw(e); } " +
                       "catch (string s) { @.threw(exception(s)); }\n;",
            hasValue = expression != "nil" && attempt(probe, statements, expression) eq nil;

        // The code may process events, and so start another query before this one ends.
        let outer = current, call = Call(false, "Jnull");
        current = call;
        let failure = attempt(begin + (if hasValue then keep else justRun) + end, statements, expression);
        current = outer;

        if (failure eq nil) return call.reply;
        (if call.started then "E" else "C") + string(failure);
    }

    // The fields of a struct in printed order, or nil if the name is something else.
    \: fields (string; string typeName)
    {
        let found = symbol_from_name(intern_name(typeName));
        if (symbol_is_nil(found)) return "Jnull";

        for_each (candidate; symbol_overloaded_symbols(found))
        {
            if (symbol_is_type(candidate) && type_is_class(type_from_symbol(candidate)))
            {
                string[] texts;
                for_each (field; type_structure_info(type_from_symbol(candidate))._1)
                {
                    // A second base class adds a member __Base, which is not printed.
                    let fieldName = symbol_name(symbol(field)),
                        fieldType = symbol_name(symbol(variable_type(field))),
                        hidden = fieldName.contains("__") == 0 && fieldType == "type_symbol";
                    if (!hidden) texts.push_back(exact(fieldName));
                }
                return "J" + listed(texts);
            }
        }
        "Jnull";
    }
}
