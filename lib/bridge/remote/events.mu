// Forwards RV's events to the clients that asked for them.
//
// bind() replaces whatever a mode had for an event, so these bindings live in a mode of their own.
// It is ordered before the others and rejects every event, which passes it on to them.

module: THIS_MODULE
{
    class: Subscription { string event; string client; }

    global string mode = "THIS_MODULE";
    global Subscription[] subscriptions = Subscription[] {};

    \: forward (void; Event event)
    {
        event.reject();

        // Key and pointer events have no contents, and asking throws.
        string contents = "";
        try { contents = event.contents(); } catch (...) { ; }

        let name = event.name();
        for_each (contact; commands.remoteConnections())
        {
            for_each (s; subscriptions)
            {
                if (s.event == name && contact.contains(s.client + "@") == 0)
                {
                    commands.remoteSendEvent(name, "*", contents, string[] {contact});
                }
            }
        }
    }

    \: subscribe (void; string event, string client)
    {
        if (!commands.isModeActive(mode))
        {
            commands.defineMinorMode(mode, "", -1000000);
            commands.activateMode(mode);
        }
        commands.bind(mode, "global", event, forward, "Forward to steve-parse clients");
        subscriptions.push_back(Subscription(event, client));
    }

    \: unsubscribe (void; string event, string client)
    {
        Subscription[] others;
        bool stillWanted = false;
        for_each (s; subscriptions)
        {
            if (s.event != event || s.client != client)
            {
                others.push_back(s);
                if (s.event == event) stillWanted = true;
            }
        }
        subscriptions = others;
        if (!stillWanted) commands.unbind(mode, "global", event);
    }
}
