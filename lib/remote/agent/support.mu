// What the agent needs done in Mu. The functions that it generates join this module.
// Every result here is of a type that RV's Python converts exactly.

require python;

module: THIS_MODULE
{
    use runtime;

    // Values that Python cannot convert stay here, and Python knows them by their index.

    global object[] held = object[] {};

    \: hold (int; object value) { held.push_back(value); held.size() - 1; }
    \: release (void;)          { held = object[] {}; }

    \: printed (string; int handle) { string([held[handle]]).substr(1, -1); }

    \: hasNil (bool; string[] texts)
    {
        bool found = false;
        for_each (text; texts) if (text eq nil) found = true;
        found;
    }

    // Python drops the bytes that are not UTF-8, so a text that comes back the same has none.
    \: areText (bool; string[] texts)
    {
        let all  = string.join(texts, " "),
            sent = python.PyObject((all, 0)),
            back = to_string(python.PyTuple_GetItem(sent, 0));
        python.Py_DECREF(sent);
        back == all;
    }

    // How the latest run of the user's code ended.

    global object returned = nil;
    global object thrown = nil;
    global object taken = nil;

    \: takeThrown (string;)
    {
        taken = thrown;
        thrown = nil;
        string([taken]).substr(1, -1);
    }

    \: thrownSays (bool; string message)
    {
        exception e = taken;
        e == exception(message);
    }

    \: thrownIs (bool; string text)
    {
        string s = taken;
        s == text;
    }

    // Queries, which Python knows by their index.

    global object[] queries = object[] {};

    \: keepQuery (int; string path)
    {
        queries.push_back(lookup_function(intern_name(path)));
        queries.size() - 1;
    }

    // Properties

    \: propertyTypes (int[]; string[] names)
    {
        int[] all;
        for_each (each; names) all.push_back(commands.propertyInfo(each).type);
        all;
    }

    // Reflection

    \: nameOf (string; type_symbol t) { symbol_fully_qualified_name(symbol(t)); }

    \: named (symbol[]; string path)
    {
        symbol[] all;
        let found = symbol_from_name(intern_name(path));
        if (!symbol_is_nil(found)) for_each (s; symbol_overloaded_symbols(found)) all.push_back(s);
        all;
    }

    \: functionsNamed (function_symbol[]; string path)
    {
        function_symbol[] all;
        for_each (s; named(path)) if (symbol_is_function(s))
        {
            // A definition that failed can leave a function with no type, whose signature crashes RV.
            try { function_type(function_from_symbol(s)); all.push_back(function_from_symbol(s)); }
            catch (...) { ; }
        }
        all;
    }

    \: isType (bool; string path)
    {
        bool found = false;
        for_each (s; named(path)) if (symbol_is_type(s)) found = true;
        found;
    }

    \: countOverloads (int; string path) { functionsNamed(path).size(); }

    // The name, the type and the default of each parameter.
    \: parametersOf ((string,string,string)[]; function_symbol f)
    {
        let signature = function_signature(f), rest = signature._2;
        (string,string,string)[] all;
        for_each (t; signature._1)
        {
            let p = head(rest), unnamed = symbol_is_nil(symbol(p));
            string own = nil, usual = nil;
            if (!unnamed) { own = symbol_name(symbol(p)); usual = parameter_default_value_as_string(p); }
            all.push_back((own, nameOf(t), usual));
            if (!(tail(rest) eq nil)) rest = tail(rest);
        }
        all;
    }

    \: signatures ((string,(string,string,string)[])[]; string path)
    {
        (string,(string,string,string)[])[] all;
        for_each (f; functionsNamed(path)) all.push_back((nameOf(function_signature(f)._0), parametersOf(f)));
        all;
    }

    \: help (string[]; string path)
    {
        string[] all;
        for_each (f; functionsNamed(path)) all.push_back(symbol_documentation(symbol(f)));
        all;
    }

    // The functions of a module, each with nil, and its constants, each with its printed value.
    \: members ((string,string)[]; string moduleName)
    {
        (string,string)[] all;
        for_each (m; named(moduleName)) for_each (s; symbol_symbols_in_scope(m))
        {
            string value = nil;
            if (symbol_is_symbolic_constant(s)) value = symbolic_constant_value_as_string(symbolic_constant_from_symbol(s));
            if (symbol_is_function(s) || value neq nil) all.push_back((symbol_name(s), value));
        }
        all;
    }

    // A type that is built of others has no symbol to look up, but a function can take one.
    \: typeAt (type_symbol; string path)
    {
        for_each (s; named(path)) if (symbol_is_type(s)) return type_from_symbol(s);
        head(function_signature(functionsNamed(path)[0])._1);
    }

    // The name of a type, its kind, its fields, and its constructors.
    \: structure ((string, string, (string,string)[], (string,(string,string,string)[])[]); string path)
    {
        let t    = typeAt(path),
            info = type_structure_info(t),
            kind = if type_is_union(t) then "union" else if type_is_union_tag(t) then "tag"
                   else if type_is_interface(t) then "interface"
                   else if type_is_class(t) then "class" else "other";

        (string,string)[] fields;
        for_each (field; info._1) fields.push_back((symbol_name(symbol(field)), nameOf(variable_type(field))));

        (string,(string,string,string)[])[] constructors;
        for_each (f; info._0) constructors.push_back((symbol_name(symbol(f)), parametersOf(f)));

        (nameOf(t), kind, fields, constructors);
    }
}
