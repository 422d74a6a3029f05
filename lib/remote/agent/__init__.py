"""The agent: what the bridge installs in RV. It runs in RV's Python, on the standard library alone.

Start at server.py. The requests and replies are described in ../messages.js.
"""
